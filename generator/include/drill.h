#pragma once

#include <optional>
#include <string_view>

#include "absl/status/statusor.h"
#include "noguess/generator/order.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/facts.h"
#include "noguess/solver/position.h"

namespace noguess {

// What is to be the easiest way on.
struct DrillAim {
  static DrillAim At(Pattern pattern) { return {LevelOfLesson(pattern), pattern}; }

  Level level = Level::kSingle;
  // One of kAllLessonPatterns, but no kind of clue. No two numbers then show another.
  std::optional<Pattern> pattern;
};

// A position with its whole answer.
struct Drill {
  Board board;
  // The mines that single clues prove are flagged.
  Position position;
  // All that is decided, with the flagged mines.
  Facts answer;
  // The easiest way on from the flags.
  Step step;
};

// Drill `index` of `seed`. Each is from a board of its own, which meets `order`. Errors are those
// of Generate, and FAILED_PRECONDITION if such boards hardly ever have that step.
absl::StatusOr<Drill> MakeDrill(Order order, DrillAim aim, std::string_view seed, int index,
                                const Deadline& deadline = {});

}  // namespace noguess
