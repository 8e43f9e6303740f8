#include "noguess/api/formats/header_lines.h"

#include <cmath>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

bool HeaderLines::Add(const std::string& line) {
  constexpr size_t kMostKeys = 200;
  constexpr size_t kLongestKept = 64;
  const size_t colon = line.find(':');
  if (colon > kLongestKept) return false;
  const std::string key = KeyOf(Trim(line.substr(0, colon)));
  const std::string value = Trim(line.substr(colon + 1)).substr(0, kLongestKept);
  // Links, game IDs and JSON have colons too.
  if (key.empty() || value.starts_with("//") || key.find_first_of("\"#{[") != key.npos ||
      (absl::ascii_isdigit(key[0]) && !key.starts_with("3bv")))
    return false;
  if (values_.size() < kMostKeys) values_.emplace(key, value);
  return true;
}

bool HeaderLines::Has(std::string_view key) const { return values_.contains(KeyOf(key)); }

std::string HeaderLines::TextAt(std::string_view key) const {
  const auto found = values_.find(KeyOf(key));
  return found == values_.end() ? "" : found->second;
}

bool HeaderLines::Is(std::string_view key, std::string_view word) const {
  return Lower(TextAt(key)) == word;
}

absl::StatusOr<int> HeaderLines::IntAt(const char* key) const {
  int value = 0;
  if (absl::SimpleAtoi(TextAt(key), &value)) return value;
  return absl::InvalidArgumentError(
      absl::StrCat("it needs a line \"", key, ": N\" with a whole number"));
}

absl::StatusOr<Size> HeaderLines::SizeAt(const char* width_key, const char* height_key) const {
  Size size;
  NOGUESS_ASSIGN(size.width, IntAt(width_key));
  NOGUESS_ASSIGN(size.height, IntAt(height_key));
  NOGUESS_TRY(CheckSize(size));
  return size;
}

absl::Status HeaderLines::CheckMines(int count) const {
  NOGUESS_ASSIGN(const int stated, IntAt("mines"));
  return CheckStatedMines(stated, count);
}

absl::Status CheckStatedMines(int stated, int count) {
  if (stated == count) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("it says ", stated, " mines, but its board has ", count));
}

std::optional<std::string> NextFilledLine(TextSource& source) {
  while (const std::optional<std::string> line = source.ReadLine()) {
    std::string text = Trim(*line);
    if (!text.empty() && !text.starts_with("```")) return text;
  }
  return std::nullopt;
}

std::optional<std::string> PeekFilledLine(TextSource& source, size_t& ahead) {
  constexpr size_t kFurthestPeek = size_t{1} << 20;
  for (std::string line; ahead < kFurthestPeek; ++ahead) {
    const int c = source.Peek(ahead);
    if (c != '\n' && c != TextSource::kEnd) {
      line += static_cast<char>(c);
      continue;
    }
    line = Trim(line);
    if (!line.empty() && !line.starts_with("```")) return line;
    if (c == TextSource::kEnd) break;
    line.clear();
  }
  return std::nullopt;
}

std::optional<double> ParseDecimal(std::string_view text) {
  double value = 0;
  const bool read = absl::SimpleAtod(absl::StrReplaceAll(std::string(text), {{",", "."}}), &value);
  return read && std::abs(value) < 1e9 ? std::optional(value) : std::nullopt;
}

}  // namespace noguess
