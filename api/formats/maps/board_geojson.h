#pragma once

#include "noguess/api/formats/format.h"

namespace noguess {

absl::Status CheckFitsGeoJson(const Board& board);
// One FeatureCollection, on one line.
void AppendGeoJsonLine(const BoardRecord& record, std::string& out);
absl::StatusOr<BoardRecord> ParseGeoJsonBoard(const Json& json);

}  // namespace noguess
