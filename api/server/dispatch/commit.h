#pragma once

namespace noguess {

// The commit that this was built from, or "unknown".
const char* BuiltCommit();

}  // namespace noguess
