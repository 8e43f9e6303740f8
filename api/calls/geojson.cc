#include "noguess/api/calls/geojson.h"

#include <algorithm>
#include <map>

#include "absl/strings/numbers.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/geometry/maps/polygons.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Empty unless it is a string or a number.
std::string ScalarOf(const Json& json, const char* key) {
  const Json* value = json.Find(key);
  return value == nullptr ? "" : value->text;
}

// North becomes up.
absl::Status AddPolygon(const Json& rings, DrawnCell& cell) {
  std::vector<Ring>& part = cell.parts.emplace_back();
  for (const Json& line : rings.children) {
    Ring& ring = part.emplace_back();
    for (const Json& position : line.children) {
      const std::vector<Json>& numbers = position.children;
      Point corner;
      if (numbers.size() < 2 || !absl::SimpleAtod(numbers[0].text, &corner.x) ||
          !absl::SimpleAtod(numbers[1].text, &corner.y))
        return position.Error(
            cell.name +
            " has a point that is not two numbers; a Polygon is a list of rings of such points");
      ring.push_back({corner.x, -corner.y});
    }
  }
  return absl::OkStatus();
}

absl::Status AddGeometry(const Json& geometry, DrawnCell& cell) {
  const std::string type = KeyOf(ScalarOf(geometry, "type"));
  const Json* coordinates = geometry.Find("coordinates");
  if (type == "polygon" && coordinates != nullptr) return AddPolygon(*coordinates, cell);
  if (type == "multipolygon") {
    for (const Json* polygon : geometry.Items("coordinates"))
      NOGUESS_TRY(AddPolygon(*polygon, cell));
  } else if (type == "geometrycollection") {
    for (const Json* inner : geometry.Items("geometries")) {
      // Clipping leaves such lines beside its polygons.
      if (!KeyOf(ScalarOf(*inner, "type")).ends_with("linestring"))
        NOGUESS_TRY(AddGeometry(*inner, cell));
    }
  } else if (!type.ends_with("point")) {
    return geometry.Error(
        absl::StrCat(cell.name, " has the type ", Quote(ScalarOf(geometry, "type")),
                     "; a cell is a Polygon or a MultiPolygon, with coordinates"));
  }
  return absl::OkStatus();
}

// Away from the equator, a degree of longitude is shorter than one of latitude. A drawing has its
// origin near by, or numbers that are no degrees.
void NarrowLongitudes(std::vector<DrawnCell>& cells) {
  const auto for_each_corner = [&](auto visit) {
    for (DrawnCell& cell : cells) {
      for (std::vector<Ring>& part : cell.parts) {
        for (Ring& ring : part) std::ranges::for_each(ring, visit);
      }
    }
  };
  Box box;
  for_each_corner([&](Point corner) { box.Add(corner); });
  const double latitude = std::abs(box.least.y + box.most.y) / 2;
  if (box.least.x < -180 || box.most.x > 180 || box.least.y < -90 || box.most.y > 90 ||
      latitude < box.height())
    return;
  // Bhaskara's cosine, which is the same on every platform.
  const double cosine = (32'400 - 4 * latitude * latitude) / (32'400 + latitude * latitude);
  for_each_corner([&](Point& corner) { corner.x *= cosine; });
}

// What other features may call each: its id, its name, or its cell.
class FeatureNames {
 public:
  // Of two ranks that have a name, the lower counts.
  void Add(int rank, const std::string& name, int index) {
    if (name.empty()) return;
    const auto [entry, is_new] = indexes_.emplace(std::pair(name, rank), index);
    if (!is_new && entry->second != index) entry->second = kSeveral;
  }

  absl::StatusOr<int> Find(const std::string& name, const Json& list, const DrawnCell& cell) const {
    const auto entry = indexes_.lower_bound({name, 0});
    const bool is_known = entry != indexes_.end() && entry->first.first == name;
    if (is_known && entry->second != kSeveral) return entry->second;
    return list.Error(absl::StrCat(cell.name, " lists the neighbour ", Quote(name), ", but ",
                                   is_known ? "several features have" : "no feature has",
                                   " that id, name or cell"));
  }

 private:
  static constexpr int kSeveral = -1;

  std::map<std::pair<std::string, int>, int> indexes_;
};

absl::Status ReadNeighbours(const Json& properties, const FeatureNames& names, DrawnCell& cell) {
  const Json* list = properties.Find("neighbours");
  if (list == nullptr) list = properties.Find("neighbors");
  if (list == nullptr) return absl::OkStatus();
  // A table of attributes has no lists, but text with commas.
  std::vector<std::string> listed = Split(list->text, ",;");
  for (const Json& item : list->children) {
    listed.push_back(item.text);
    if (item.type != Json::Type::kObject) continue;
    NOGUESS_ASSIGN(const Cell place, ParseCellJson(item));
    listed.back() = CellName(place);
  }
  // Such a table also fills in the features that say nothing.
  if (listed.empty() && list->type == Json::Type::kScalar) return absl::OkStatus();
  std::vector<int>& neighbours = cell.neighbours.emplace();
  for (const std::string& name : listed) {
    NOGUESS_ASSIGN(neighbours.emplace_back(), names.Find(Trim(name), *list, cell));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Features> Features::Read(const Json& json) {
  static const auto* const kNoProperties = new Json();
  if (!AreIn(json))
    return json.Error("a map is a GeoJSON FeatureCollection, with a polygon for each cell");
  Features features;
  FeatureNames names;
  for (int number = 1; const Json* feature : json.Items("features")) {
    const Json* own = feature->Find("properties");
    const Json& properties = own == nullptr ? *kNoProperties : *own;
    const std::array labels = {ScalarOf(*feature, "id"), ScalarOf(properties, "id"),
                               ScalarOf(properties, "name")};
    const std::string& label = !labels[2].empty()   ? labels[2]
                               : !labels[1].empty() ? labels[1]
                                                    : labels[0];
    DrawnCell cell{
        absl::StrCat("feature ", number++, label.empty() ? "" : " (" + Quote(label) + ")")};
    if (const Json* geometry = feature->Find("geometry")) NOGUESS_TRY(AddGeometry(*geometry, cell));
    if (cell.parts.empty()) continue;
    // Under that key, a file may have something else of its own.
    if (const Json* place = properties.Find("cell");
        place != nullptr && place->type == Json::Type::kObject) {
      NOGUESS_ASSIGN(cell.place, ParseCellJson(*place));
    }
    const auto index = static_cast<int>(features.cells.size());
    if (cell.place) names.Add(0, CellName(*cell.place), index);
    // A program that exports a table numbers its features anew, so the user's own id goes first.
    for (const int label_index : {0, 1, 2})
      names.Add(label_index == 1 ? 1 : 2 + label_index, labels[label_index], index);
    features.cells.push_back(std::move(cell));
    features.properties.push_back(&properties);
  }
  for (size_t index = 0; index < features.cells.size(); ++index)
    NOGUESS_TRY(ReadNeighbours(*features.properties[index], names, features.cells[index]));
  NarrowLongitudes(features.cells);
  return features;
}

}  // namespace noguess
