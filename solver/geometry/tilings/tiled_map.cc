// A rectangle grows from the tiling's middle, for as long as the tiles whose middles it holds have
// room in the rows. Tiles that stick out are then trimmed off. Of a few rectangles in nearly the
// shape of the board, the one that leaves the most tiles is taken.

#include "noguess/solver/geometry/tilings/tiled_map.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "noguess/solver/geometry/maps/places.h"
#include "noguess/solver/geometry/maps/polygons.h"
#include "noguess/solver/geometry/tilings/walk.h"

namespace noguess {
namespace {

// Every tile's number of corners divides this.
constexpr int64_t kCornersInCommon = 840;

// Each pair stretches the rectangle across and down.
constexpr std::array<std::array<int, 2>, 7> kStretches = {
    {{1, 1}, {16, 15}, {15, 16}, {8, 7}, {7, 8}, {5, 4}, {4, 5}}};

struct NearTile {
  // The mean of its corners, times kCornersInCommon. Here and below, a double holds a whole number
  // exactly.
  Point middle;
  int index;
};

// Those whose middles are within `reach`, from the left, and each once.
std::vector<NearTile> TilesWithin(const Tiles& tiles, WholePoint reach) {
  std::vector<Point> middles;
  std::vector<int> indexes;
  for (int index = 0; index < std::ssize(tiles); ++index) {
    WholePoint sum;
    for (const WholePoint corner : tiles[index]) sum = {sum.x + corner.x, sum.y + corner.y};
    const int64_t corners = std::ssize(tiles[index]), times = kCornersInCommon / corners;
    if (std::abs(sum.x) > reach.x * corners || std::abs(sum.y) > reach.y * corners) continue;
    middles.push_back({static_cast<double>(sum.x * times), static_cast<double>(sum.y * times)});
    indexes.push_back(index);
  }
  std::vector<NearTile> near;
  for (const int i : OrderBy(middles)) {
    if (near.empty() || near.back().middle != middles[i]) near.push_back({middles[i], indexes[i]});
  }
  return near;
}

// For each tile, whether the largest rectangle of that shape with at most `most` tiles holds it.
std::vector<bool> InRectangle(const std::vector<NearTile>& tiles, int across, int down,
                              size_t most) {
  std::vector<Point> growths;
  growths.reserve(tiles.size());
  for (const NearTile& tile : tiles)
    growths.push_back({std::max(std::abs(tile.middle.x) * down, std::abs(tile.middle.y) * across)});
  const double too_far = growths[OrderBy(growths)[most]].x;
  std::vector<bool> is_held;
  is_held.reserve(tiles.size());
  for (const Point growth : growths) is_held.push_back(growth.x < too_far);
  return is_held;
}

// Takes off the tiles that hang on by one side, or by under a third of their sides.
void TrimTiles(const std::vector<std::vector<int>>& across, std::vector<bool>& is_kept) {
  for (bool has_trimmed = true; std::exchange(has_trimmed, false);) {
    for (size_t index = 0; index < across.size(); ++index) {
      const auto shared = std::ranges::count_if(
          across[index], [&](int other) { return other >= 0 && is_kept[other]; });
      if (!is_kept[index] || (shared > 1 && 3 * shared >= std::ssize(across[index]))) continue;
      is_kept[index] = false;
      has_trimmed = true;
    }
  }
}

Map CutFromTiling(Grid grid, int width, int height) {
  const auto tiles_near = grid >= Grid::kHat            ? Monotiles
                          : grid >= Grid::kPenroseRhomb ? PenroseTiles
                                                        : PeriodicTiles;
  const auto places = static_cast<size_t>(width) * height;
  Tiles tiles;
  std::vector<NearTile> near;
  // With so many, every stretched rectangle lies inside.
  for (int64_t growth = Walk::kStep / 2; 2 * near.size() <= 3 * places; growth += growth / 3) {
    const WholePoint reach = {growth * width, growth * height};
    tiles = tiles_near(grid, reach);
    near = TilesWithin(tiles, reach);
  }
  std::vector<Map::Piece> all(near.size(), {{}, {Ring()}});
  for (size_t i = 0; i < near.size(); ++i) {
    for (const auto [x, y] : tiles[near[i].index])
      all[i].rings[0].push_back({static_cast<double>(x), static_cast<double>(y)});
  }
  const std::vector<std::vector<int>> across = PiecesAcrossSides(all);
  std::vector<bool> best;
  for (const auto [wider, taller] : kStretches) {
    std::vector<bool> is_kept = InRectangle(near, width * wider, height * taller, places);
    TrimTiles(across, is_kept);
    // A shape further from the board's must be worth it.
    if (20 * std::ranges::count(is_kept, true) > 21 * std::ranges::count(best, true))
      best = std::move(is_kept);
  }
  std::vector<Map::Piece> pieces;
  std::vector<Point> middles;
  for (size_t i = 0; i < best.size(); ++i) {
    if (!best[i]) continue;
    pieces.push_back(std::move(all[i]));
    middles.push_back(near[i].middle);
  }
  const std::vector<Cell> cells = PlaceInRows(middles, width, height);
  auto touching = FindTouching(pieces).value_or(std::vector<std::vector<int>>());
  for (size_t i = 0; i < pieces.size(); ++i) {
    pieces[i].cell = cells[i];
    pieces[i].neighbours = std::move(touching.at(i));
  }
  FitToBoard(pieces);
  SortByPlace(pieces);
  return {width, height, std::move(pieces)};
}

}  // namespace

Shared<Map> TiledMap(Grid grid, int width, int height) {
  // Most callers ask for a few sizes again and again, and the largest takes a moment to cut.
  constexpr size_t kMostKept = 8;
  constexpr int kMostKeptCells = Map::kMostCells;
  thread_local std::vector<std::pair<Grid, Shared<Map>>> kept;
  int cells = width * height;
  for (const auto& [own_grid, map] : kept) {
    if (own_grid == grid && map->width() == width && map->height() == height) return map;
    cells += map->width() * map->height();
  }
  if (kept.size() == kMostKept || cells > kMostKeptCells) kept.clear();
  return kept.emplace_back(grid, Shared(CutFromTiling(grid, width, height))).second;
}

}  // namespace noguess
