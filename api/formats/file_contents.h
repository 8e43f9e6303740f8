#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/api/calls/rows.h"
#include "noguess/solver/replay.h"

namespace noguess {

// Moves on a board, or on the daily of a date and density.
struct RecordedGame {
  std::optional<Board> board;
  std::string date;
  std::string density;
  std::vector<Move> moves;
  bool early_flags = false;
  std::optional<double> seconds;
  // Whether its player had hints or other help.
  bool assisted = false;
  // Of its board.
  std::string title;
  // Those of its JSON that were passed over.
  std::vector<std::string> other_keys;
};

// What a file that holds one game has to give. A part that it lacks says why.
struct FileContents {
  absl::StatusOr<Board> board =
      absl::InvalidArgumentError("it holds a position, but not the mines; try hint or odds");
  absl::StatusOr<GivenPosition> position =
      absl::InvalidArgumentError("it holds a board, but no position; try verify or solve");
  absl::StatusOr<RecordedGame> game =
      absl::InvalidArgumentError("it holds no moves; for a plain board, give --moves");
  std::string title;
};

}  // namespace noguess
