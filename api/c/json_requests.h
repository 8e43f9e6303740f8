#pragma once

#include <array>
#include <string>
#include <vector>

#include "noguess/api/formats/rows.h"
#include "noguess/api/io/json.h"
#include "noguess/generator/order.h"
#include "noguess/solver/replay.h"

// The API's requests from JSON, without Protobuf. As there, an unknown key is an error, and a zero
// means that a field is not set unless the field is optional.

namespace noguess {

inline constexpr std::array kActionNames = {"ACTION_OPEN", "ACTION_FLAG", "ACTION_CHORD"};

struct BoardRequest {
  Order order;
  std::string seed;
  int index = 0;
};

absl::StatusOr<BoardRequest> ReadGenerateRequest(const Json& request);
absl::StatusOr<BoardRequest> ReadClassicRequest(const Json& request);

// Only its mines and start. These two take null for a message that is missing.
absl::StatusOr<Board> ReadBoardMessage(const Json* board);
absl::StatusOr<GivenPosition> ReadPositionMessage(const Json* position);
absl::StatusOr<std::vector<Move>> ReadMovesOf(const Json& request);

}  // namespace noguess
