#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "noguess/api/calls/rows.h"

namespace noguess {

// What one line of a grid may be, beside a plain row.

inline constexpr std::string_view kCellSeparators = " \t,;|\"";

// Without what editors and word processors put in unasked.
std::string WithoutTypography(const std::string& line);
// The line without its separators.
std::string CellsOf(std::string_view line);
// Two separators of a table with no cell between them.
bool HasEmptyCell(std::string_view line);
// "1." or "12)".
bool IsItemNumber(std::string_view text);

// "grid: hex, wrap", above rows that are not plain. For those that are, JoinsLine is empty.
std::string JoinsLine(const Size& size);
bool IsJoinsLine(std::string_view line);
absl::StatusOr<Joins> ParseJoinsLine(std::string_view line, const std::string& where);

// "A B C", as above the grids that the commands print.
bool IsColumnHeading(std::string_view line);
// The cells of a line that starts with the number of `row`, from 0. A word, such as a chance in
// percent, stands for a covered cell.
std::optional<std::string> LabelledCells(std::string_view line, int row);

}  // namespace noguess
