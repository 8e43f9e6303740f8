#pragma once

#include <optional>
#include <string>

#include "noguess/generator/board.h"
#include "noguess/solver/position.h"

namespace noguess {

// A board's cells in SVG.

inline constexpr int kCellPitch = 24;
inline constexpr int kAxisRoom = 18;
inline constexpr const char* kCellStyle =
    ".cells text{font:bold 15px "
    "sans-serif;text-anchor:middle}.n1{fill:#1d4ed8}.n2{fill:#15803d}.n3{fill:#b91c1c}"
    ".n4{fill:#5b21b6}.n5{fill:#92400e}.n6{fill:#0e7490}.n7,.n8{fill:#111}";

enum class Zeros : uint8_t { kBlank, kWritten };

struct Pixels {
  int x;
  int y;
};
Pixels ExtentInPixels(const Size& size);
Pixels MiddleInPixels(Grid grid, Cell cell);
// For the `d` of a path.
std::string OutlinePath(Grid grid, Cell cell);
// A picture for a page: `cells`, with the letters and numbers of the columns and rows.
std::string WithAxes(const Size& size, const std::string& cells);

// The open cells of `position`, and `mines`.
std::string DrawCells(const Position& position, const CellSet& mines, std::optional<Cell> start,
                      Zeros zeros = Zeros::kBlank);

// A whole picture, with the mines showing.
std::string DrawBoard(const Board& board);

}  // namespace noguess
