#pragma once

#include "noguess/api/calls/record.h"
#include "noguess/api/formats/games/game_tally.h"

namespace noguess {

// As WriteGamesText, but one HTML file, with a heat map on each board.
absl::Status WriteGamesPage(const GameTally& tally, size_t most_boards, const Sink& sink);

}  // namespace noguess
