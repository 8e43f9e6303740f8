#include "noguess/api/io/json_writer.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/io/text.h"

namespace noguess {
namespace {

constexpr auto kNeedsEscape = [] {
  std::array<bool, 256> needs{};
  for (int c = 0; c < 256; ++c) needs[c] = c < ' ' || c >= 0x7f || c == '"' || c == '\\';
  return needs;
}();

std::string Escaped(std::string_view text) {
  std::string out;
  for (const char c : ToUtf8(text)) {
    if (absl::ascii_iscntrl(c)) {
      absl::StrAppend(&out, "\\u", absl::Hex(c, absl::kZeroPad4));
      continue;
    }
    if (c == '"' || c == '\\') out += '\\';
    out += c;
  }
  return out;
}

}  // namespace

inline void JsonWriter::PutQuoted(std::string_view text) {
  char* out = Extend(text.size() + 2);
  *out++ = '"';
  bool special = false;
  for (const char c : text) {
    *out++ = c;
    special |= kNeedsEscape[static_cast<uint8_t>(c)];
  }
  *out = '"';
  if (!special) return;
  used_ -= text.size() + 1;
  const std::string rest = Escaped(text) + '"';
  std::ranges::copy(rest, Extend(rest.size()));
}

void JsonWriter::BreakLine() {
  Put('\n');
  std::fill_n(Extend(2 * open_.size()), 2 * open_.size(), ' ');
}

inline void JsonWriter::BeginItem() {
  if (std::exchange(after_key_, false) || open_.empty()) return;
  Bracket& bracket = open_.back();
  const bool first = std::exchange(bracket.empty, false);
  if (!first) Put(',');
  if (!first && bracket.layout == Layout::kSpaced) Put(' ');
  if (bracket.layout == Layout::kLines) BreakLine();
}

JsonWriter& JsonWriter::Open(char opening, char closing, Layout layout) {
  BeginItem();
  Put(opening);
  open_.push_back({closing, layout});
  return *this;
}

JsonWriter& JsonWriter::End() {
  const Bracket bracket = open_.back();
  open_.pop_back();
  if (bracket.layout == Layout::kLines) BreakLine();
  Put(bracket.closing);
  return *this;
}

JsonWriter& JsonWriter::Key(std::string_view key) {
  BeginItem();
  PutQuoted(key);
  Put(':');
  if (open_.back().layout != Layout::kTight) Put(' ');
  after_key_ = true;
  return *this;
}

JsonWriter& JsonWriter::Literal(std::string_view text) {
  BeginItem();
  std::ranges::copy(text, Extend(text.size()));
  return *this;
}

JsonWriter& JsonWriter::Value(std::string_view text) {
  BeginItem();
  PutQuoted(text);
  return *this;
}

JsonWriter& JsonWriter::Value(int64_t number) {
  const absl::AlphaNum digits(number);
  return Literal({digits.data(), digits.size()});
}

JsonWriter& JsonWriter::Value(double number) { return Literal(ShortestDecimal(number)); }

JsonWriter& JsonWriter::Rounded(double number) { return Literal(absl::StrCat(number)); }

std::string JsonWriter::Finish() {
  while (!open_.empty()) End();
  text_.resize(std::exchange(used_, 0));
  return std::move(text_);
}

}  // namespace noguess
