#include "noguess/api/text/json_writer.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/text/text.h"

namespace noguess {
namespace {

template <typename Bytes>
auto NeedsEscape(Bytes c) {
  return (c < ' ') | (c >= 0x7f) | (c == '"') | (c == '\\');
}

// Returns whether it needs no escapes. The last eight bytes may overlap those before.
bool CopyPlain(std::string_view text, char* out) {
  using EightBytes = uint8_t __attribute__((vector_size(8)));
  uint64_t special = 0;
  if (text.size() < 8) {
    for (const char c : text) {
      *out++ = c;
      special |= NeedsEscape(static_cast<uint8_t>(c));
    }
    return special == 0;
  }
  for (size_t i = 0; i < text.size(); i += 8) {
    const size_t from = std::min(i, text.size() - 8);
    EightBytes bytes;
    std::memcpy(&bytes, &text[from], 8);
    std::memcpy(&out[from], &bytes, 8);
    special |= reinterpret_cast<uint64_t>(NeedsEscape(bytes));
  }
  return special == 0;
}

std::string Escaped(std::string_view text) {
  std::string out;
  const std::string valid = ToUtf8(text);
  for (size_t at = 0; at < valid.size(); ++at) {
    const char c = valid[at];
    if (absl::ascii_iscntrl(c) || IsHighControl(valid, at)) {
      absl::StrAppend(&out, "\\u", absl::Hex(c == '\xc2' ? valid[++at] : c, absl::kZeroPad4));
      continue;
    }
    if (c == '"' || c == '\\') out += '\\';
    out += c;
  }
  return out;
}

}  // namespace

inline void JsonWriter::PutQuoted(std::string_view text) {
  char* const out = Extend(text.size() + 2);
  out[0] = out[text.size() + 1] = '"';
  if (CopyPlain(text, out + 1)) return;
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

JsonWriter& JsonWriter::PlainKey(std::string_view key) {
  BeginItem();
  char* const out = Extend(key.size() + 3);
  out[0] = out[key.size() + 1] = '"';
  out[key.size() + 2] = ':';
  std::memcpy(out + 1, key.data(), key.size());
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

JsonWriter& JsonWriter::Rounded(double number) { return Literal(absl::StrCat(number)); }

std::string JsonWriter::TakeText() {
  text_.resize(std::exchange(used_, 0));
  return std::exchange(text_, std::string());
}

std::string JsonWriter::Finish() {
  while (!open_.empty()) End();
  return TakeText();
}

}  // namespace noguess
