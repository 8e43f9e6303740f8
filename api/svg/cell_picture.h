#pragma once

#include <optional>
#include <span>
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

// In print a 0 is written, and an open cell with a hidden number has a dot.
enum class Medium : uint8_t { kScreen, kPrint };

// Every cell, or only what the start or the given cells open.
enum class View : uint8_t { kSolved, kStart };

struct Pixels {
  int x;
  int y;
};
// With room for the counts of `zones`.
Pixels ExtentInPixels(const Size& size, std::span<const Zone> zones = {});
Pixels MiddleInPixels(const Size& size, Cell cell);
// For the `d` of a path.
std::string OutlinePath(const Size& size, Cell cell);
// A picture for a page: `cells`, with the letters and numbers of the columns and rows. On a map,
// each cell has its own name.
std::string WithAxes(const Size& size, const std::string& cells, std::span<const Zone> zones = {});

// The open cells and the zones of `position`, and `mines`.
std::string DrawCells(const Position& position, const CellSet& mines, Medium medium);
// With a ring round the start or the given cells.
std::string DrawView(const Board& board, View view);

// A whole picture, with the mines showing.
std::string DrawBoard(const Board& board);

}  // namespace noguess
