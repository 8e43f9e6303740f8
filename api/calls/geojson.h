#pragma once

#include <vector>

#include "noguess/api/text/json.h"
#include "noguess/solver/map.h"

namespace noguess {

// The polygons of a GeoJSON FeatureCollection. Points, which only label, are passed over.
struct Features {
  static bool AreIn(const Json& json) { return json.Find("features") != nullptr; }
  // It refers to `json`.
  static absl::StatusOr<Features> Read(const Json& json);

  std::vector<DrawnCell> cells;
  // One for each cell. It is empty if the feature has none.
  std::vector<const Json*> properties;
};

}  // namespace noguess
