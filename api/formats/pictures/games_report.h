#pragma once

#include <string>
#include <vector>

#include "noguess/api/calls/record.h"
#include "noguess/api/formats/games/game_tally.h"

namespace noguess {

// `tally` must have a game, and its boards must be rated. Only so many of them are listed.
absl::Status WriteGamesText(const GameTally& tally, size_t most_boards, const Sink& sink);
absl::Status WriteGamesJson(const GameTally& tally, size_t most_boards, const Sink& sink);

// The text and the page say the same. These are its parts.

// The first row has the headings.
using Table = std::vector<std::vector<std::string>>;

std::string GamesHeadline(const GameTally& tally);
// Its label, size, score and 3BV.
std::string BoardHeading(const BoardTally& board);
// A sentence or two each: the plays, the winning times and the costliest stalls.
std::vector<std::string> BoardFindings(const BoardTally& board);
// Empty if all were listed.
std::string UnlistedBoards(const GameTally& tally, size_t listed);
Table SizeTable(const GameTally& tally);
Table PatternTable(const GameTally& tally);
Table PredictionTable(const GameTally& tally);

inline constexpr const char* kSizeCaption =
    "Games by size, and the times within which their wins came.";
inline constexpr const char* kPatternCaption =
    "Stalls by pattern. A stall has failed if the player lost or left.";
inline constexpr const char* kPredictionCaption =
    "How well the score and 3BV rank the guess-free boards by their median winning time: 1 is "
    "perfectly, and 0 not at all.";

}  // namespace noguess
