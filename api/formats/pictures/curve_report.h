#pragma once

#include <optional>
#include <span>
#include <string>

#include "noguess/generator/packs/first_needs.h"
#include "noguess/solver/difficulty.h"

namespace noguess {

// How hard each board of a run is.

struct RatedBoard {
  std::string title;
  // Nothing if it needs a guess.
  std::optional<Difficulty> difficulty;
};

// A line for each chapter, which is a run of boards with one title.
std::string CurveText(std::span<const RatedBoard> boards);
std::string CurveJsonLines(std::span<const RatedBoard> boards,
                           std::span<const FirstNeeds::Need> needs);
// A line for each pattern.
std::string NeedsText(std::span<const RatedBoard> boards, std::span<const FirstNeeds::Need> needs);
// Each board's score, in order.
std::string CurveSvg(std::span<const RatedBoard> boards);

}  // namespace noguess
