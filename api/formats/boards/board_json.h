#pragma once

#include <string>

#include "noguess/api/calls/rows.h"
#include "noguess/api/formats/format.h"
#include "noguess/api/text/json.h"

namespace noguess {

void AppendJsonLine(const BoardRecord& record, std::string& out);

// A board, or a reply of the API that holds some.
absl::Status ReadJsonBlock(const FoundBlock& found);

// Keys that it does not know are left alone, as later releases may add some.
absl::StatusOr<BoardRecord> ParseBoardJson(const Json& json);

// The list under "rows", and the place of each.
absl::StatusOr<std::vector<std::string>> ParseRowsJson(const Json& json);
// Each is a message, or a line as in text.
absl::StatusOr<std::vector<v1::Zone>> ParseZonesJson(const Json& json);
// A message or a code, under "map".
absl::StatusOr<std::optional<v1::Map>> ParseMapJson(const Json& json);
// That, with "grid" and "wrap".
absl::StatusOr<Joins> ParseJoinsJson(const Json& json);
RowPlace RowPlaces(const Json& json);

}  // namespace noguess
