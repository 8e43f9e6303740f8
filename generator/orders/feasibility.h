#pragma once

#include <optional>

#include "absl/status/status.h"
#include "noguess/generator/order.h"

namespace noguess {

// FAILED_PRECONDITION, with what to change, if counting alone shows that no layout meets `order`,
// which must pass CheckOrder. OK promises nothing.
absl::Status CheckFeasible(const Order& order);
// The part of that for the figures and the patterns.
absl::Status CheckLimitsFeasible(const Order& order);

// The highest level that the order leaves a stall for.
Level UsefulLevel(const Order& order);
// The lowest and highest scores that the order's other fields leave possible.
int LeastScore(const Order& order);
int MostScore(const Order& order);
// The scores that hardly any board has.
enum class RareScores : uint8_t { kAsked, kPassedOver };
// Of the ordered scores that its stalls can add up to, the nearest to `score`; of two, the lower.
// `score` must not be above MostScore.
std::optional<int> NearestScore(const Order& order, int score, RareScores rare);

}  // namespace noguess
