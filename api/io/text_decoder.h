#pragma once

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace noguess {

inline constexpr const char* kTextEncodings = "UTF-8, or UTF-16 with a byte-order mark";

// Turns a file's bytes into UTF-8, a piece at a time. They are UTF-8 already, unless they begin
// with the byte-order mark of another encoding. The mark is kept.
class TextDecoder {
 public:
  // Null if `head` begins with no mark.
  static const char* MarkedEncoding(std::string_view head);

  explicit TextDecoder(std::string_view head);

  const char* encoding() const { return encoding_; }
  // Appends to `text`. Empty `bytes` are the end. False at what is not valid in the encoding.
  bool Decode(std::string_view bytes, std::string& text);

 private:
  using Converter = std::unique_ptr<UConverter, void (*)(UConverter*)>;

  const char* encoding_;
  Converter from_, to_;
};

}  // namespace noguess
