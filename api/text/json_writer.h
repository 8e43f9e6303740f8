#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "absl/container/inlined_vector.h"

namespace noguess {

// Writes all of our JSON, and minds its quotes, commas and brackets.
//
//     JsonWriter().Object().Add("x", 1).Key("rows").List().Value("*.").Finish()
class JsonWriter {
 public:
  // Of an object or a list: with no spaces, with spaces on one line, or with an item to a line.
  enum class Layout : uint8_t { kTight, kSpaced, kLines };

  // It writes after `text`.
  explicit JsonWriter(std::string text = "") : text_(std::move(text)), used_(text_.size()) {}

  JsonWriter& Object(Layout layout = Layout::kTight) { return Open('{', '}', layout); }
  JsonWriter& List(Layout layout = Layout::kTight) { return Open('[', ']', layout); }
  JsonWriter& End();
  JsonWriter& Key(std::string_view key);
  // Quicker, for a key that needs no escapes, in a tight object.
  JsonWriter& PlainKey(std::string_view key);

  // What is not UTF-8 becomes U+FFFD.
  JsonWriter& Value(std::string_view text);
  JsonWriter& Value(const char* text) { return Value(std::string_view(text)); }
  JsonWriter& Value(bool truth) { return Literal(truth ? "true" : "false"); }
  JsonWriter& Value(int number) { return Value(int64_t{number}); }
  JsonWriter& Value(int64_t number);
  // `text` is JSON already.
  JsonWriter& Literal(std::string_view text);
  JsonWriter& Null() { return Literal("null"); }
  // To six significant digits, for a measurement.
  JsonWriter& Rounded(double number);

  template <typename T>
  JsonWriter& Add(std::string_view key, const T& value) {
    return Key(key).Value(value);
  }

  // Gives away the text so far, and goes on.
  std::string TakeText();
  // Ends all that is open, and gives the text away.
  std::string Finish();
  std::string FinishLine() { return Finish() + '\n'; }

 private:
  struct Bracket {
    char closing;
    Layout layout;
    bool empty = true;
  };

  JsonWriter& Open(char opening, char closing, Layout layout);
  void BeginItem();
  void BreakLine();
  // The next `bytes` of the text, to be filled.
  char* Extend(size_t bytes) {
    constexpr size_t kSpare = 512;
    if (used_ + bytes > text_.size()) text_.resize(used_ + bytes + kSpare);
    return &text_[std::exchange(used_, used_ + bytes)];
  }
  void Put(char c) { *Extend(1) = c; }
  void PutQuoted(std::string_view text);

  // It is longer than what is written: appending piece by piece would slow bulk output by a fifth.
  std::string text_;
  size_t used_;
  absl::InlinedVector<Bracket, 8> open_;
  bool after_key_ = false;
};

}  // namespace noguess
