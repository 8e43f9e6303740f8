#include "noguess/api/text/text.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <iterator>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

// Debian's Abseil has a string_view of its own.
absl::string_view View(std::string_view text) { return {text.data(), text.size()}; }

bool IsWordBreak(char c) { return c == '_' || c == '-' || c == ' '; }

}  // namespace

std::string Trim(std::string_view text) {
  return std::string(absl::StripAsciiWhitespace(View(text)));
}

std::string Lower(std::string_view text) { return absl::AsciiStrToLower(View(text)); }

std::string KeyOf(std::string_view name) {
  std::string key = Lower(name);
  std::erase_if(key, IsWordBreak);
  return key;
}

bool IsSameKey(std::string_view a, std::string_view b) {
  if (a == b) return true;
  for (size_t i = 0, j = 0;; ++i, ++j) {
    while (i < a.size() && IsWordBreak(a[i])) ++i;
    while (j < b.size() && IsWordBreak(b[j])) ++j;
    if (i == a.size() || j == b.size()) return i == a.size() && j == b.size();
    if (absl::ascii_tolower(a[i]) != absl::ascii_tolower(b[j])) return false;
  }
}

std::vector<std::string> Split(std::string_view text, std::string_view separators) {
  return absl::StrSplit(View(text), absl::ByAnyChar(View(separators)), absl::SkipEmpty());
}

std::string JoinChoices(const std::vector<std::string>& choices) {
  if (choices.size() < 2) return absl::StrJoin(choices, "");
  return absl::StrCat(absl::StrJoin(choices.begin(), choices.end() - 1, ", "), " or ",
                      choices.back());
}

absl::StatusOr<int> ParseInt(const std::string& field, std::string_view text) {
  int value = 0;
  if (absl::SimpleAtoi(View(text), &value)) return value;
  const bool digits = !text.empty() && std::all_of(text.begin(), text.end(), absl::ascii_isdigit);
  return Invalid(field, Quote(text), digits ? " is too large" : " is not a whole number");
}

std::string ToUtf8(std::string_view text) {
  std::string valid;
  utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  return valid;
}

bool IsUtf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

bool IsHighControl(const std::string& text, size_t at) {
  return text[at] == '\xc2' && static_cast<uint8_t>(text[at + 1]) < 0xa0;
}

std::string OneLine(std::string_view text) {
  std::string line = ToUtf8(text);
  std::replace_if(line.begin(), line.end(), absl::ascii_iscntrl, ' ');
  for (size_t at = 0; (at = line.find('\xc2', at)) != std::string::npos; ++at) {
    if (IsHighControl(line, at)) line.replace(at, 2, " ");
  }
  return line;
}

std::string EscapeMarkup(std::string_view text) {
  // XML forbids U+FFFE and U+FFFF.
  return absl::StrReplaceAll(OneLine(text), {{"&", "&amp;"},
                                             {"<", "&lt;"},
                                             {">", "&gt;"},
                                             {"\"", "&quot;"},
                                             {"'", "&#39;"},
                                             {"\xef\xbf\xbe", " "},
                                             {"\xef\xbf\xbf", " "}});
}

std::string DescribeJsonError(std::string what) {
  // What comes before the dash repeats the place, and what comes after "last read" the text.
  if (const size_t dash = what.find(" - "); dash != std::string::npos) what.erase(0, dash + 3);
  return "not valid JSON: " +
         OneLine(what.substr(0, std::min<size_t>(what.find("; last read"), 200)));
}

absl::Status Located(const std::string& where, const absl::Status& status) {
  return status.ok() ? status : Reworded(status, absl::StrCat(where, ": ", status.message()));
}

absl::Status CheckPlainName(const std::string& field, std::string_view name) {
  const bool plain = std::all_of(name.begin(), name.end(), [](char c) {
    return absl::ascii_isalnum(c) || c == '-' || c == '_' || c == '.';
  });
  if (plain && !name.empty() && name.size() <= 64) return absl::OkStatus();
  return Invalid(field, Quote(name), " is not 1 to 64 letters, digits, '-', '_' or '.'");
}

std::string ShortestDecimal(double value) {
#if defined(__EMSCRIPTEN__)
  // JavaScript reads this as the same number, and the tables of to_chars would be a fifth of the
  // module.
  return absl::StrFormat("%.17g", value);
#else
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr};
#endif
}

}  // namespace noguess
