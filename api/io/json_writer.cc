#include "noguess/api/io/json_writer.h"

#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/io/text.h"

namespace noguess {
namespace {

// Without a branch for each byte, as boards are written by the million.
bool NeedsNoEscape(std::string_view text) {
  int special = 0;
  for (const char c : text) {
    special |= static_cast<int>(static_cast<uint8_t>(c - ' ') >= 0x7f - ' ') |
               static_cast<int>(c == '"') | static_cast<int>(c == '\\');
  }
  return special == 0;
}

void AppendEscaped(std::string_view text, std::string& out) {
  for (const char c : ToUtf8(text)) {
    if (absl::ascii_iscntrl(c)) {
      absl::StrAppend(&out, "\\u", absl::Hex(c, absl::kZeroPad4));
      continue;
    }
    if (c == '"' || c == '\\') out += '\\';
    out += c;
  }
}

}  // namespace

void JsonWriter::BreakLine() {
  text_ += '\n';
  text_.append(2 * open_.size(), ' ');
}

void JsonWriter::BeginItem() {
  if (std::exchange(after_key_, false) || open_.empty()) return;
  Bracket& bracket = open_.back();
  const bool first = std::exchange(bracket.empty, false);
  if (!first) text_ += ',';
  if (!first && bracket.layout == Layout::kSpaced) text_ += ' ';
  if (bracket.layout == Layout::kLines) BreakLine();
}

JsonWriter& JsonWriter::Open(char opening, char closing, Layout layout) {
  BeginItem();
  text_ += opening;
  open_.push_back({closing, layout});
  return *this;
}

JsonWriter& JsonWriter::End() {
  const Bracket bracket = open_.back();
  open_.pop_back();
  if (bracket.layout == Layout::kLines) BreakLine();
  text_ += bracket.closing;
  return *this;
}

JsonWriter& JsonWriter::Key(std::string_view key) {
  Value(key);
  text_ += ':';
  if (open_.back().layout != Layout::kTight) text_ += ' ';
  after_key_ = true;
  return *this;
}

JsonWriter& JsonWriter::Literal(std::string_view text) {
  BeginItem();
  text_ += text;
  return *this;
}

JsonWriter& JsonWriter::Value(std::string_view text) {
  BeginItem();
  text_ += '"';
  if (NeedsNoEscape(text)) {
    text_ += text;
  } else {
    AppendEscaped(text, text_);
  }
  text_ += '"';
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
  return std::move(text_);
}

}  // namespace noguess
