#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/strings/escaping.h"

namespace noguess {

// The bytes of the character that `text` begins with, if that is UTF-8 beyond ASCII which can be
// seen, and otherwise 0.
inline size_t ShownLength(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text[0]);
  const size_t length = lead < 0xc2 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (length == 0 || length > text.size() || lead > 0xf4) return 0;
  uint32_t point = lead & (0x7fU >> length);
  for (const uint8_t byte : text.substr(1, length - 1)) {
    if (byte >> 6 != 2) return 0;
    point = point << 6 | (byte & 0x3fU);
  }
  const bool is_sound = point >= (length == 4   ? 0x10000U
                                  : length == 3 ? 0x800U
                                                : 0xa1U) &&
                        point <= 0x10ffff && point >> 11 != 0xd800 >> 11;
  // Spaces, and the marks that steer the direction of text. The joiner is a part of emoji.
  const bool is_unseen = point == 0xfeff || (point >> 4 == 0x200 && point != 0x200d) ||
                         point >> 3 == 0x2028 >> 3 || point >> 4 == 0x206;
  return is_sound && !is_unseen ? length : 0;
}

// A user's text, made fit for an error message: quoted, short, and visible on one line.
inline std::string Quote(std::string_view text) {
  constexpr size_t kLongest = 60;
  std::string quoted = "\"";
  size_t at = 0;
  while (at < std::min(text.size(), kLongest)) {
    const size_t length = ShownLength(text.substr(at));
    quoted += length > 0 ? std::string(text.substr(at, length)) : absl::CHexEscape({&text[at], 1});
    at += std::max<size_t>(length, 1);
  }
  return quoted + (at < text.size() ? "...\"" : "\"");
}

}  // namespace noguess
