#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "noguess/api/calls/rows.h"
#include "noguess/api/formats/drawings/legend.h"

// From the lines of a grid to its rows. What fits two readings is refused.

namespace noguess {

inline constexpr size_t kNowhere = std::string::npos;
inline constexpr std::string_view kCellSeparators = " \t,;|\"";
inline constexpr std::string_view kTableSeparators = "\t,;|";

// The line without its separators.
std::string CellsOf(std::string_view line);

// "grid: hex, wrap", above rows that are not plain. For those that are, JoinsLine is empty.
std::string JoinsLine(const Size& size);
// For a map of the user's own, it is "map: " and that map's code.
std::string JoinsLineWithMap(const Size& size);
bool IsJoinsLine(std::string_view line);
absl::StatusOr<Joins> ParseJoinsLine(std::string_view line, const std::string& where);

// What a grid is of.
struct Notation {
  bool HasCell(char mark, const Joins& joins) const;

  // The marks that may be cells, in lower case.
  std::string_view letters;
  // For each of Legend::kNames, its letter, or a space if it has no use here.
  std::string_view named;
  const char* help;
  // The name that an unknown character is likely to have: the first, unless that has its mark.
  std::array<int, 2> likely_names;
};

inline constexpr Notation kOfBoard{kBoardLetters, "  0*._ ", kBoardHelp, {4, 3}};
// With minesweepr's x and star, and JSMinesweeper's M.
inline constexpr Notation kOfPosition{"~?hf.x*m012345678", "?f0  _ ", kPositionHelp, {0, 1}};
inline constexpr Notation kOfTemplate{kTemplateLetters, "   *._?", kTemplateHelp, {6, 5}};

struct Drawing {
  RowPlace place() const {
    return [this](int row) { return lines[row].where; };
  }
  bool IsTable() const;
  // Leaves each field's marks, and a tab for an empty one.
  void TakeSeparatorsOut();
  // The distance between cells, if each row is shifted against the last by a part of it, or else 0.
  size_t StaggeredPitch() const;
  absl::StatusOr<std::vector<std::string>> ReadRows(const Notation& notation) const;

  // Without their numbers.
  std::vector<MarkedLine> lines;
  Joins joins;
  std::vector<v1::Zone> zones;
  // The mark of a space or an empty field, if the legend has one.
  char blank = 0;
  // So many were named above it, if any.
  size_t columns = 0;
  // Whether its rows were numbered, as in the grids that the commands print.
  bool numbered = false;
  // The places of lines of blanks that touch it.
  std::string blanks_above, blanks_below;
};

// Whether the rows would also be sound if their blanks were zeros or safe cells.
bool BlanksMayBeCells(const std::vector<std::string>& rows);

}  // namespace noguess
