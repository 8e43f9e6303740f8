#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "noguess/api/io/text_source.h"
#include "noguess/solver/geometry.h"

namespace noguess {

// The "Key: value" lines at the top of another program's file. Keys are found in any letter case.
// No error quotes a line, since it may name a player.
class HeaderLines {
 public:
  // Returns whether it is such a line.
  bool Add(const std::string& line);

  bool Has(std::string_view key) const;
  // Empty if it is missing.
  std::string TextAt(std::string_view key) const;
  // `word` is in lower case.
  bool Is(std::string_view key, std::string_view word) const;
  absl::StatusOr<int> IntAt(const char* key) const;
  absl::StatusOr<Size> SizeAt(const char* width_key, const char* height_key) const;
  // An error unless the key "mines" says `count`.
  absl::Status CheckMines(int count) const;

 private:
  std::map<std::string, std::string> values_;
};

// An error unless a header's number of mines is its board's.
absl::Status CheckStatedMines(int stated, int count);

// The next line that is not blank, trimmed.
std::optional<std::string> NextFilledLine(TextSource& source);
// The same without reading it, from `ahead` characters on, which it moves past the line. It looks
// only at the start of the file.
std::optional<std::string> PeekFilledLine(TextSource& source, size_t& ahead);

// A number of moderate size, with a decimal point or comma.
std::optional<double> ParseDecimal(std::string_view text);

}  // namespace noguess
