#pragma once

#include <string_view>

namespace noguess {

// A file that is compiled in.
struct Asset {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace noguess
