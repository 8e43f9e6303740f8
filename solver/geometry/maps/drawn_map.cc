// From cells as someone has drawn them to a map.

#include <algorithm>
#include <cmath>
#include <tuple>

#include "noguess/solver/geometry/maps/places.h"
#include "noguess/solver/geometry/maps/polygons.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// A number needs about as much.
constexpr double kLeastVisibleArea = 0.15;

template <typename... Words>
absl::Status CellFault(const DrawnCell& cell, const Words&... words) {
  return Invalid("map", cell.name, " ", words...);
}

absl::Status CheckAmounts(std::span<const DrawnCell> cells) {
  if (cells.size() < 2) return Invalid("map", "it needs at least 2 cells");
  if (cells.size() > Map::kMostCells)
    return CellFault(cells[Map::kMostCells], "is one too many: the map has ", cells.size(),
                     " cells, and the most is ", Map::kMostCells);
  size_t all = 0, most = 0;
  const DrawnCell* fullest = cells.data();
  for (const DrawnCell& cell : cells) {
    size_t own = 0;
    for (const std::vector<Ring>& part : cell.parts) {
      for (const Ring& ring : part) {
        const auto is_sane = [](Point corner) {
          return std::abs(corner.x) < 1e15 && std::abs(corner.y) < 1e15;
        };
        if (!std::ranges::all_of(ring, is_sane))
          return CellFault(cell, "has a corner that is out of range");
        own += ring.size() - (ring.size() > 1 && ring.front() == ring.back() ? 1 : 0);
      }
    }
    all += own;
    if (own > most) std::tie(most, fullest) = std::pair(own, &cell);
  }
  if (all <= Map::kMostCorners) return absl::OkStatus();
  return CellFault(*fullest, "has ", most, " points, and the map ", all, " in all; the most is ",
                   Map::kMostCorners, ", so simplify the outlines");
}

// Drops the corners that repeat, and the rings that then have no area or have lost their outline.
void DropEmptyRings(std::vector<Ring>& rings) {
  bool has_outline = false;
  std::vector<Ring> kept;
  for (Ring& ring : rings) {
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
    const double area = SignedArea(ring);
    has_outline |= area > 0;
    if (area != 0 && has_outline) kept.push_back(std::move(ring));
  }
  rings = std::move(kept);
}

// As a Map::Piece has them.
std::vector<Ring> RingsOfParts(std::vector<std::vector<Ring>> parts) {
  const auto area = [](const std::vector<Ring>& part) {
    return part.empty() ? 0 : std::abs(SignedArea(part[0]));
  };
  if (!parts.empty()) std::swap(parts[0], *std::ranges::max_element(parts, {}, area));
  std::vector<Ring> rings;
  for (std::vector<Ring>& part : parts) {
    for (Ring& ring : part) {
      if ((SignedArea(ring) > 0) != (&ring == part.data())) std::ranges::reverse(ring);
      rings.push_back(std::move(ring));
    }
  }
  DropEmptyRings(rings);
  return rings;
}

absl::Status FindNeighbours(std::span<const DrawnCell> cells, std::vector<Map::Piece>& pieces) {
  std::optional<std::vector<std::vector<int>>> touching(std::in_place, cells.size());
  const auto has_list = [](const DrawnCell& cell) { return cell.neighbours.has_value(); };
  if (!std::ranges::all_of(cells, has_list)) touching = FindTouching(pieces);
  if (!touching)
    return Invalid("map",
                   "its outlines are too intricate; simplify them, or list each cell's neighbours");
  const auto too_many = [&](int index) {
    return CellFault(cells[index], "has more than ", Map::kMostNeighbours,
                     " neighbours; split it, or list fewer under neighbours");
  };
  for (int index = 0; index < std::ssize(cells); ++index) {
    const DrawnCell& cell = cells[index];
    const std::vector<int>& others = cell.neighbours ? *cell.neighbours : (*touching)[index];
    // A list may name the cell itself.
    if (others.size() > Map::kMostNeighbours + (has_list(cell) ? 1 : 0)) return too_many(index);
    for (const int other : others) {
      if (other < 0 || other >= std::ssize(cells))
        return CellFault(cell, "lists a neighbour that is not on the map");
      const std::optional<std::vector<int>>& theirs = cells[other].neighbours;
      if (other == index || (theirs && !has_list(cell))) continue;
      if (theirs && std::ranges::count(*theirs, index) == 0)
        return CellFault(cell, "lists ", cells[other].name,
                         " as a neighbour, but that does not list it");
      for (const auto& [one, two] : {std::pair{index, other}, {other, index}}) {
        std::vector<int>& list = pieces[one].neighbours;
        if (std::ranges::count(list, two) == 0) list.push_back(two);
        if (list.size() > Map::kMostNeighbours) return too_many(one);
      }
    }
  }
  return absl::OkStatus();
}

absl::Status PlaceCells(std::span<DrawnCell> cells, std::vector<Map::Piece>& pieces) {
  std::vector<Point> middles;
  middles.reserve(pieces.size());
  for (const Map::Piece& piece : pieces) middles.push_back(CentroidOf(piece.rings[0]));
  const bool are_placed =
      std::ranges::all_of(cells, [](const DrawnCell& cell) { return cell.place.has_value(); });
  const std::vector<Cell> places = are_placed ? std::vector<Cell>() : PlaceInRows(middles);
  for (size_t index = 0; index < cells.size(); ++index) {
    DrawnCell& cell = cells[index];
    const Cell place = pieces[index].cell =
        are_placed ? cell.place.value_or(Cell()) : places[index];
    cell.place = place;
    if (std::min(place.x, place.y) < 0 || std::max(place.x, place.y) >= kMaxGridSide)
      return CellFault(cell, "has a cell that is out of range; x and y go from 0 to ",
                       kMaxGridSide - 1);
    for (size_t earlier = 0; earlier < index; ++earlier) {
      if (pieces[earlier].cell == place)
        return CellFault(cell, "has the same cell as ", cells[earlier].name);
      if (middles[earlier] == middles[index] && pieces[earlier].rings == pieces[index].rings)
        return CellFault(cell, "lies on top of ", cells[earlier].name);
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Shared<Map>> Map::Draw(std::span<DrawnCell> cells) {
  NOGUESS_TRY(CheckAmounts(cells));
  std::vector<Piece> pieces;
  for (const DrawnCell& cell : cells) {
    pieces.push_back({{}, RingsOfParts(cell.parts)});
    if (!(AreaOf(pieces.back().rings) > 1e-200)) return CellFault(cell, "has no area");
  }
  NOGUESS_TRY(FindNeighbours(cells, pieces));
  FitToBoard(pieces);
  for (size_t index = 0; index < cells.size(); ++index) {
    std::vector<Ring>& rings = pieces[index].rings;
    DropEmptyRings(rings);
    if (AreaOf(rings) < kLeastVisibleArea)
      return CellFault(cells[index],
                       "is too small to be seen beside the others; join it to a neighbour");
    Box box;
    for (const Ring& ring : rings) box.Add(ring);
    if (std::max(box.most.x, box.most.y) > kLongestSide)
      return CellFault(cells[index], "lies too far from the others");
  }
  NOGUESS_TRY(PlaceCells(cells, pieces));
  int width = 2, height = 2;
  for (const Piece& piece : pieces) {
    width = std::max(width, piece.cell.x + 1);
    height = std::max(height, piece.cell.y + 1);
  }
  SortByPlace(pieces);
  return Shared(Map(width, height, std::move(pieces)));
}

}  // namespace noguess
