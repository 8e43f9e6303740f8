#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <tuple>

#include "absl/status/status.h"
#include "noguess/solver/map.h"

namespace noguess {

inline constexpr int kMinSide = 2;
inline constexpr int kMaxSide = 255;

// Which cells touch. grid.h answers that, and says how they are drawn.
enum class Grid : uint8_t {
  kSquare,
  kHex,
  kTriangle,
  kOctagon,
  kSnubSquare,
  kCairo,
  kKite,
  kGreatHexagon,
  kKagome,
  kFloret,
  kDodecagon,
  kGreatDodecagon,
  kGreatGreatDodecagon,
  kCompassDodecagon,
  kPenroseRhomb,
  kPenroseKite,
  kHat,
  kSpectre,
  // A map of the caller's own.
  kMap,
};
// The lattices, whose cells lie in rows and columns. Every other grid has a Map.
inline constexpr std::array kGrids = {Grid::kSquare, Grid::kHex, Grid::kTriangle};
constexpr bool IsLattice(Grid grid) { return grid <= Grid::kTriangle; }
// The grids whose maps follow from their sides.
inline constexpr auto kTilings = [] {
  std::array<Grid, static_cast<size_t>(Grid::kMap) - kGrids.size()> tilings{};
  for (size_t i = 0; i < tilings.size(); ++i) tilings[i] = static_cast<Grid>(kGrids.size() + i);
  return tilings;
}();

// The cells of a board. `auto [width, height] = size` gives its sides.
struct Size {
  int width = 0;
  int height = 0;
  Grid grid = Grid::kSquare;
  // Whether opposite edges are joined.
  bool wrap = false;
  // Places that have no cell.
  CellMask gaps;
  // Unless the grid is a lattice. SizeOn sets it, and its gaps.
  Shared<Map> map;

  // A rectangle of squares, as in the classic game.
  bool plain() const { return grid == Grid::kSquare && !wrap && gaps.empty(); }
  // Whether it has gaps where its grid has cells.
  bool has_cut_cells() const { return gaps.count() > (map ? map->gaps().count() : 0); }
  // The places, gaps included.
  int area() const { return width * height; }
  int cell_count() const { return area() - gaps.count(); }
  // Whether it is plain and a side is 2. No number tells apart two cells that lie across that.
  bool two_wide() const { return (width == 2 || height == 2) && plain(); }
  Cell center() const { return {width / 2, height / 2}; }
  // False for a gap.
  bool Contains(Cell cell) const {
    return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height &&
           (gaps.empty() || (gaps.Row(cell.y) >> cell.x & 1) == 0);
  }
  // The place at `offset` from a cell, across joined edges. No offset is longer than a joined side.
  Cell Moved(Cell cell, Offset offset) const {
    const auto along = [&](int at, int side) {
      return !wrap ? at : at < 0 ? at + side : at >= side ? at - side : at;
    };
    return {along(cell.x + offset.dx, width), along(cell.y + offset.dy, height)};
  }
  // The square of the shortest way between two places, in steps along x and y.
  int Distance(Cell a, Cell b) const;
  // Places are numbered row by row.
  int IndexOf(Cell cell) const { return cell.y * width + cell.x; }
  Cell CellAt(int index) const { return {index % width, index / width}; }
  friend bool operator==(const Size&, const Size&) = default;

  template <size_t kSide>
  constexpr int& get() & {
    return kSide == 0 ? width : height;
  }
  template <size_t kSide>
  constexpr int&& get() && {
    return std::move(get<kSide>());
  }
  template <size_t kSide>
  constexpr const int& get() const& {
    return kSide == 0 ? width : height;
  }
};

// All the cells of a lattice or a tiling, or of a map. The result may not pass CheckSize.
Size SizeOn(Grid grid, int width, int height);
Size SizeOn(Shared<Map> map);

// The number of cells in the pocket: `start` and its neighbours.
int PocketArea(Size size, Cell start);

// "B1" for {1, 0}; columns go on Z, AA, AB.
std::string CellName(Cell cell);
std::string ColumnName(int x);
// "30x16", or "16x16 (hex, wrap, gaps)".
std::string SizeName(Size size);

// INVALID_ARGUMENT unless both sides are from kMinSide to `max_side`, and suit its grid.
absl::Status CheckSize(Size size, int max_side = kMaxSide);
// INVALID_ARGUMENT, naming `field`, unless the cell is on the board.
absl::Status CheckCell(const std::string& field, Size size, Cell cell);

}  // namespace noguess

template <>
struct std::tuple_size<noguess::Size> : std::integral_constant<size_t, 2> {};
template <size_t kSide>
struct std::tuple_element<kSide, noguess::Size> {
  using type = int;
};
