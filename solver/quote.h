#pragma once

#include <string>
#include <string_view>

#include "absl/strings/escaping.h"

namespace noguess {

// A user's text, made fit for an error message: quoted, short, and printable ASCII on one line.
inline std::string Quote(std::string_view text) {
  constexpr size_t kLongest = 60;
  return "\"" + absl::CHexEscape({text.data(), std::min(text.size(), kLongest)}) +
         (text.size() > kLongest ? "...\"" : "\"");
}

}  // namespace noguess
