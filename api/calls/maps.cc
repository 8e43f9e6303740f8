#include "noguess/api/calls/maps.h"

#include <algorithm>
#include <cmath>

#include "noguess/api/calls/geojson.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/geometry/layout.h"
#include "noguess/solver/geometry/maps/polygons.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Far finer than any screen and shorter to write.
Point Rounded(Point point) {
  return {std::round(point.x * 1e4) / 1e4, std::round(point.y * 1e4) / 1e4};
}

absl::StatusOr<Shared<Map>> ReadGeoJsonText(const std::string& text, Islands islands) {
  // A point is three values. So many take about as much memory as a request's lists may.
  constexpr int kMostValues = 3 * Map::kMostCorners + 16 * Map::kMostCells;
  NOGUESS_ASSIGN(const Json json, Json::Parse(text, "map", 1, kMostValues));
  NOGUESS_ASSIGN(Features features, Features::Read(json));
  return DrawMap(features.cells, islands);
}

absl::StatusOr<Shared<Map>> ReadMapCells(const std::vector<v1::MapCell>& messages,
                                         Islands islands) {
  std::vector<int> index_at(size_t{kMaxGridSide} * kMaxGridSide, -1);
  const Size all{kMaxGridSide, kMaxGridSide};
  std::vector<DrawnCell> cells;
  for (const v1::MapCell& message : messages) {
    if (message.cell && all.Contains(*message.cell))
      index_at[all.IndexOf(*message.cell)] = static_cast<int>(cells.size());
    DrawnCell& cell = cells.emplace_back(
        DrawnCell{absl::StrCat("cells[", cells.size(), "]"), {{message.outline}}, message.cell});
    for (const v1::Ring& ring : message.rings) {
      if ((SignedArea(ring.corners) > 0) == (SignedArea(message.outline) > 0))
        cell.parts.emplace_back();
      cell.parts.back().push_back(ring.corners);
    }
    if (cells.size() > Map::kMostCells) break;
  }
  for (size_t index = 0; index < cells.size(); ++index) {
    if (messages[index].neighbours.empty()) continue;
    std::vector<int>& neighbours = cells[index].neighbours.emplace();
    for (const Cell other : messages[index].neighbours)
      neighbours.push_back(all.Contains(other) ? index_at[all.IndexOf(other)] : -1);
  }
  return DrawMap(cells, islands);
}

absl::StatusOr<Shared<Map>> ReadAnyForm(const v1::Map& message, Islands islands) {
  if (message.geojson && (message.code || !message.cells.empty()))
    return Invalid("map", "give its geojson alone");
  if (message.geojson) return ReadGeoJsonText(*message.geojson, islands);
  if (!message.code) return ReadMapCells(message.cells, islands);
  NOGUESS_ASSIGN(Shared<Map> map, ParseMapCode(Trim(*message.code)));
  const auto is_same = [size = SizeOn(map)](const v1::MapCell& sent, const Map::Piece& piece) {
    v1::MapCell own = MapCellOf(size, piece.cell);
    own.middle = sent.middle;
    return sent == own;
  };
  if (!message.cells.empty() && !std::ranges::equal(message.cells, map->pieces(), is_same))
    return Invalid("map", "its cells and its code are different maps; leave one out");
  return map;
}

}  // namespace

v1::MapCell MapCellOf(const Size& size, Cell cell) {
  v1::MapCell message{cell, {}, Neighbours(size, cell), Rounded(Middle(size, cell))};
  for (Ring& ring : Rings(size, cell)) {
    for (Point& corner : ring) corner = Rounded(corner);
    (message.outline.empty() ? message.outline : message.rings.emplace_back().corners) =
        std::move(ring);
  }
  return message;
}

v1::Map MapMessageOf(const Size& size) {
  v1::Map map{.step = StepOf(size)};
  for (const Cell cell : CellSet::All(size).Cells()) map.cells.push_back(MapCellOf(size, cell));
  if (size.map) map.irregular = true;
  return map;
}

std::optional<v1::Map> OwnMapOf(const Size& size) {
  if (size.grid != Grid::kMap) return std::nullopt;
  v1::Map map = MapMessageOf(SizeOn(size.map));
  map.code = MapCode(*size.map);
  return map;
}

std::optional<v1::Map> OwnMapByCode(const Size& size) {
  if (size.grid != Grid::kMap) return std::nullopt;
  return v1::Map{.step = StepOf(size), .code = MapCode(*size.map)};
}

absl::StatusOr<Shared<Map>> DrawMap(std::span<DrawnCell> cells, Islands islands) {
  NOGUESS_ASSIGN(Shared<Map> map, Map::Draw(cells));
  const std::optional<Cell> island =
      islands == Islands::kRefused ? map->FindIsland() : std::nullopt;
  if (!island) return map;
  return Invalid("map", std::ranges::find(cells, island, &DrawnCell::place)->name,
                 " is on an island, which no player could reach; make it touch the rest, or list "
                 "its neighbours");
}

absl::StatusOr<Shared<Map>> ReadMap(const v1::Map& message, Islands islands) {
  absl::StatusOr<Shared<Map>> map = ReadAnyForm(message, islands);
  NOGUESS_TRY(Blaming("map", map.status()));
  return map;
}

}  // namespace noguess
