#pragma once

#include <string>
#include <vector>

#include "noguess/generator/search/version.h"

namespace noguess {

// Steers to all the ranges of `order`, and blames the one that it could not meet.
LayoutFinder MakeGradedFinder(const Order& order, const Version& version);

// By score, then by 3BV. Boards that need a guess come last.
int RankByScore(const Board& board);

// For when no layout at all was won, and so none shows which range was missed. The last is about
// the mines.
std::vector<std::string> WaysToWin(const Order& order);

}  // namespace noguess
