#include "noguess/solver/geometry/maps/places.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "noguess/solver/geometry/maps/polygons.h"

namespace noguess {
namespace {

Box BoxOf(std::span<const Point> points) {
  Box box;
  for (const Point point : points) box.Add(point);
  return box;
}

// Each cell has its row. It gets the nearest column that leaves room for the rest of that.
void PlaceInColumns(std::span<const Point> middles, int width, std::vector<Cell>& places) {
  const Box box = BoxOf(middles);
  std::vector<Point> keys;
  std::array<int, kMaxGridSide> left{}, next{};
  for (size_t i = 0; i < middles.size(); ++i) {
    keys.push_back({middles[i].x, middles[i].y});
    ++left[places[i].y];
  }
  for (const int i : OrderBy(keys)) {
    const int y = places[i].y;
    const double share = box.width() > 0 ? (middles[i].x - box.least.x) / box.width() : 0;
    places[i].x =
        std::clamp(static_cast<int>(std::lround(share * (width - 1))), next[y], width - left[y]--);
    next[y] = places[i].x + 1;
  }
}

// For each point, how many lines lie before its own. Points that are within `slack` share one.
std::vector<int> LinesOf(std::span<const Point> points, double Point::*axis, double slack) {
  std::vector<Point> keys;
  keys.reserve(points.size());
  for (const Point& point : points) keys.push_back({point.*axis, 0});
  const std::vector<int> order = OrderBy(keys);
  std::vector<int> lines(points.size());
  double first = keys[order[0]].x;
  int line = 0;
  for (const int i : order) {
    if (keys[i].x > first + slack) std::tie(first, line) = std::pair(keys[i].x, line + 1);
    lines[i] = line;
  }
  return lines;
}

}  // namespace

std::vector<Cell> PlaceInRows(std::span<const Point> middles, int width, int height) {
  const auto count = static_cast<int>(middles.size());
  std::vector<Point> keys;
  keys.reserve(count);
  for (const Point middle : middles) keys.push_back({middle.y, middle.x});
  // A line of cells that two rows must share is shared out along its whole length.
  constexpr uint32_t kGoldenShare = 0x9e3779b9;
  for (uint32_t rank = 0; const int i : OrderBy(keys)) keys[i].y = rank++ * kGoldenShare;
  std::vector<Cell> places(count);
  for (int rank = 0; const int i : OrderBy(keys)) places[i].y = rank++ * height / count;
  PlaceInColumns(middles, width, places);
  return places;
}

std::vector<Cell> PlaceInRows(std::span<const Point> middles) {
  const auto count = static_cast<int>(middles.size());
  const Box box = BoxOf(middles);
  // A few times what rounding moves a cell.
  const double slack = 0.05;
  const std::vector<int> rows = LinesOf(middles, &Point::y, slack);
  const int row_count = std::ranges::max(rows) + 1;
  std::vector<int> lengths(row_count);
  for (const int row : rows) ++lengths[row];
  const int longest = std::ranges::max(lengths);
  // Cells that are only mirror images make many short rows, which lie close together.
  const bool are_rows_apart =
      4 * box.height() * (longest - 1) + slack >= box.width() * (row_count - 1);
  if (std::max(row_count, longest) <= kMaxGridSide && row_count * longest <= 2 * count &&
      are_rows_apart) {
    const int columns = std::ranges::max(LinesOf(middles, &Point::x, slack)) + 1;
    std::vector<Cell> places(count);
    for (int i = 0; i < count; ++i) places[i].y = rows[i];
    PlaceInColumns(
        middles, 2 * columns <= 3 * longest ? std::clamp(columns, longest, kMaxGridSide) : longest,
        places);
    return places;
  }
  const double even = std::sqrt(count * box.height() / std::max(box.width(), slack));
  const int height = std::clamp(static_cast<int>(std::lround(even)), (count - 1) / kMaxGridSide + 1,
                                std::min(count, kMaxGridSide));
  return PlaceInRows(middles, (count - 1) / height + 1, height);
}

void SortByPlace(std::vector<Map::Piece>& pieces) {
  std::vector<Point> keys;
  keys.reserve(pieces.size());
  for (const Map::Piece& piece : pieces) keys.push_back({1.0 * piece.cell.y, 1.0 * piece.cell.x});
  std::vector<Map::Piece> sorted;
  std::vector<int> moved_to(pieces.size());
  for (const int i : OrderBy(keys)) {
    moved_to[i] = static_cast<int>(sorted.size());
    sorted.push_back(std::move(pieces[i]));
  }
  for (Map::Piece& piece : sorted) {
    for (int& other : piece.neighbours) other = moved_to[other];
    std::sort(piece.neighbours.begin(), piece.neighbours.end());
  }
  pieces = std::move(sorted);
}

}  // namespace noguess
