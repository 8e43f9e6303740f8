#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/api/calls/maps.h"
#include "noguess/api/calls/messages.h"
#include "noguess/generator/board.h"
#include "noguess/solver/geometry/layout.h"
#include "noguess/solver/position.h"

// Boards and positions as rows of characters.

namespace noguess {

// Names the place of a row for an error, such as "boards.txt:12".
using RowPlace = std::function<std::string(int row)>;

// The characters that a row may hold, in lower case. Any row may also have gaps, and on some grids
// the high numbers.
inline constexpr std::string_view kBoardLetters = "o~=.*xms012345678";
inline constexpr std::string_view kPositionLetters = "~?hf012345678";
inline constexpr std::string_view kTemplateLetters = "o~=?.*xms";
inline constexpr std::string_view kHighNumbers = "9abcde";
inline constexpr char kGap = '_';
inline constexpr char kGiven = 'o', kHidden = '~', kGivenAndHidden = '=';

// For errors.
inline constexpr const char* kBoardHelp =
    "a board has * for a mine, . for a safe cell and S for the start";
inline constexpr const char* kPositionHelp =
    "a position has ? for a covered cell, F for a flag and 0 to 8 for an open cell";
inline constexpr const char* kTemplateHelp =
    "a template has ? for a free cell, _ for a gap, * for a mine, . for a safe cell and S for the "
    "start";

// What rows do not say of a board. A part is missing where nothing has said it.
struct Joins {
  // Without the parts that a plain board has.
  static Joins Of(const Size& size);
  // From the fields of a message.
  static absl::StatusOr<Joins> Read(std::optional<Grid> grid, std::optional<bool> wrap,
                                    const std::optional<v1::Map>& map,
                                    Islands islands = Islands::kAllowed);

  bool are_plain() const { return Sized(0, 0).plain(); }
  bool are_staggered() const { return grid && IsStaggered(*grid); }
  // Those of kHighNumbers that its cells can show.
  std::string_view high_numbers() const {
    return kHighNumbers.substr(0, std::max(MostNeighbours(grid.value_or(Grid::kSquare)) - 8, 0));
  }
  // Those of its parts that are missing are taken from `other`.
  Joins Or(const Joins& other) const;
  Size Sized(int width, int height) const;
  bool Fits(const Size& size) const {
    return grid.value_or(size.grid) == size.grid && wrap.value_or(size.wrap) == size.wrap &&
           (!map || map == size.map);
  }

  std::optional<Grid> grid;
  std::optional<bool> wrap;
  // With Grid::kMap.
  Shared<Map> map;
};

// The size, with its gaps, of rows that hold only those and `letters`. `help` ends the error
// for another character. Where a map has no cell, a . or a ? is a gap too.
absl::StatusOr<Size> MeasureRows(std::span<const std::string> rows, const Joins& joins,
                                 std::string_view letters, const char* help, const RowPlace& place);
// '0' to '9', and 'a' to 'e'.
char LetterOfNumber(int number);

// A position as users give it. Without a total, its mine count is 0 and means nothing.
struct GivenPosition {
  Position position;
  bool has_total = true;
  // A cell that the player was told is safe.
  std::optional<Cell> start;
};

// Mines are one of '*', 'x' and 'M'; safe cells '.' or their number; the start 'S'. Either case
// will do. It has no zones yet, and may not pass CheckPuzzle.
absl::StatusOr<Board> ParseBoardRows(std::span<const std::string> rows, const RowPlace& place,
                                     const Joins& joins = {});
// Covered cells are '?' or 'H', flags 'F', and open cells their number.
absl::StatusOr<GivenPosition> ParsePositionRows(std::span<const std::string> rows,
                                                std::optional<int> total, const RowPlace& place,
                                                const Joins& joins = {},
                                                std::span<const v1::Zone> zones = {});

// Row `y` as '*' and '.', with its gaps, given cells and hidden numbers.
void AppendRow(const Board& board, int y, std::string& out);
// Puts the last two into a row.
void MarkClues(uint64_t given, uint64_t hidden, char* row);
std::vector<std::string> PositionRows(const Position& position);

// A board in named fields, as JSON, CSV and the API have it. Rows or a code is enough.
struct BoardFields {
  std::vector<std::string> rows;
  std::string code;
  std::optional<int> width, height, mine_count;
  std::optional<Cell> start;
  Joins joins;
  std::vector<v1::Zone> zones;
  // In the place of the joins' own.
  std::optional<v1::Map> map;
};

// An error if the fields contradict each other. `where` names the board.
absl::StatusOr<Board> ParseBoardFields(const BoardFields& fields, const std::string& where,
                                       const RowPlace& place);

}  // namespace noguess
