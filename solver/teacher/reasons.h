#pragma once

#include <optional>
#include <span>
#include <vector>

#include "noguess/solver/position.h"
#include "noguess/solver/step.h"
#include "noguess/solver/teacher/inference.h"

namespace noguess {

// These fill in the argument and the sentences of a step. With `known`, they name no pattern or
// shape that is not among those.

// For a step of the level single or pair, in the position in which it was found.
void GiveQuickReasons(Step& step, const Position& position, const std::optional<Patterns>& known);
// For a step that has all the cells which `inferences` show.
void GiveReasons(Step& step, const Premises& premises, std::span<const Inference> inferences,
                 const std::optional<Patterns>& known);
// For a step that has no short argument. `premises` are just those that it cites.
void AdmitSearch(Step& step, const Premises& premises);

// Says that other clues prove `mines`, which a step has taken as known. `counted` is for a step
// that uses the total.
Sentence ProvenElsewhere(const Position& position, const std::vector<Cell>& mines, bool counted);

}  // namespace noguess
