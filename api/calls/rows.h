#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/generator/board.h"
#include "noguess/solver/position.h"

// Boards and positions as rows of characters.

namespace noguess {

// Names the place of a row for an error, such as "boards.txt:12".
using RowPlace = std::function<std::string(int row)>;

// The characters that a row may hold, in lower case.
inline constexpr std::string_view kBoardLetters = ".*xms012345678";
inline constexpr std::string_view kPositionLetters = "?hf012345678";

// A position as users give it. Without a total, its mine count is 0 and means nothing.
struct GivenPosition {
  Position position;
  bool has_total = true;
};

// Mines are '*', 'x' or 'M'; safe cells '.' or their number; the start 'S'. Either case will do.
absl::StatusOr<Board> ParseBoardRows(std::span<const std::string> rows, const RowPlace& place);
// Covered cells are '?' or 'H', flags 'F', and open cells their number.
absl::StatusOr<GivenPosition> ParsePositionRows(std::span<const std::string> rows,
                                                std::optional<int> total, const RowPlace& place);

// Row `y` as '*' and '.'.
void AppendRow(const CellSet& mines, int y, std::string& out);
std::vector<std::string> PositionRows(const Position& position);

// A board in named fields, as JSON, CSV and the API have it. Rows or a code is enough.
struct BoardFields {
  std::vector<std::string> rows;
  std::string code;
  std::optional<int> width, height, mine_count;
  std::optional<Cell> start;
};

// An error if the fields contradict each other. `where` names the board.
absl::StatusOr<Board> ParseBoardFields(const BoardFields& fields, const std::string& where,
                                       const RowPlace& place);

}  // namespace noguess
