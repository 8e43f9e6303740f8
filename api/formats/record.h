#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/generator/board.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/position.h"

namespace noguess {

// A board as it stands in a file or a reply.
struct BoardRecord {
  Board board;
  // Its place among the boards of its seed or pack, if it says.
  std::optional<int> index;
  std::string title;
};

// Names the place of a row for an error, such as "boards.txt:12".
using RowPlace = std::function<std::string(int row)>;

// The characters that a row may hold, in lower case.
inline constexpr std::string_view kBoardLetters = ".*xms012345678";
inline constexpr std::string_view kPositionLetters = "?hf012345678";

// Mines are '*', 'x' or 'M'; safe cells '.' or their number; the start 'S'. Either case will do.
absl::StatusOr<Board> ParseBoardRows(std::span<const std::string> rows, const RowPlace& place);
// Covered cells are '?' or 'H', flags 'F', and open cells their number.
absl::StatusOr<Position> ParsePositionRows(std::span<const std::string> rows, int mine_count,
                                           const RowPlace& place);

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

// Works out the level and metrics of a board from elsewhere. It is called guess-free exactly if
// the prover wins it from its start and it does not say that it is classic.
absl::Status Appraise(Board& board, const Deadline& deadline);

}  // namespace noguess
