#pragma once

#include <cstdint>

namespace noguess {

// Of the cells that a rule decides. To stop at the first is quicker, as single numbers then often
// do the rest.
enum class Wanted : uint8_t { kSome, kAll };

}  // namespace noguess
