#include "noguess/solver/hint.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/solver/deduce.h"
#include "noguess/solver/prover/diagram.h"
#include "noguess/solver/prover/step_finder.h"
#include "noguess/solver/status_macros.h"
#include "noguess/solver/wording.h"

namespace noguess {
namespace {

constexpr size_t kMostStepsToldInFull = 2;

// The last step, and before it the ones that it rests on.
std::vector<Step> KeepNeeded(std::vector<Step> steps, Size size) {
  const bool needs_all = steps.back().rule == Level::kCount;
  CellSet needed(size);
  std::vector<Step> kept;
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    const auto is_needed = [&](Cell mine) { return needed.Contains(mine); };
    if (!kept.empty() && !needs_all &&
        std::none_of(step->mines.begin(), step->mines.end(), is_needed))
      continue;
    for (const Cell mine : step->known_mines) needed.Insert(mine);
    kept.push_back(std::move(*step));
  }
  std::reverse(kept.begin(), kept.end());
  return kept;
}

std::string Tell(const std::vector<Step>& steps, const CellSet& flags,
                 std::vector<Cell>& unflagged_mines) {
  std::vector<std::string> sentences;
  for (const Step& step : steps) {
    const bool last = &step == &steps.back();
    if (last && sentences.size() > kMostStepsToldInFull) {
      sentences = {absl::StrCat("Other numbers prove mines at ", NameCells(unflagged_mines), ".")};
    }
    const size_t before = unflagged_mines.size();
    std::copy_if(step.mines.begin(), step.mines.end(), std::back_inserter(unflagged_mines),
                 [&](Cell mine) { return !flags.Contains(mine); });
    if (last || unflagged_mines.size() > before) sentences.push_back(Explain(step));
  }
  return absl::StrJoin(sentences, " ");
}

// The steps up to the first that proves a safe cell; none if there is no such step.
absl::StatusOr<std::vector<Step>> StepsToSafety(const Position& position,
                                                const Deadline& deadline) {
  StepFinder finder(position);
  std::vector<Step> steps;
  while (steps.empty() || steps.back().safe.empty()) {
    NOGUESS_ASSIGN(std::optional<Step> step, finder.Next(deadline));
    if (!step || (step->safe.empty() && step->mines.empty())) return std::vector<Step>();
    steps.push_back(*std::move(step));
  }
  return steps;
}

// Steps go only as far as they must, so they need the total only if `facts` did.
absl::StatusOr<Hint> HintFrom(const absl::StatusOr<Facts>& facts, const Position& position,
                              const Deadline& deadline) {
  // A tangle in one place leaves the easy steps elsewhere as good as ever.
  if (!IsTooTangled(facts.status())) NOGUESS_TRY(facts.status());
  Hint hint;
  if (facts.ok() && facts->safe.Empty()) {
    hint.mines = (facts->mines - position.flags()).Cells();
    hint.guess_needed = !Undecided(position, *facts).Empty();
    hint.explanation = !hint.guess_needed
                           ? "Every safe cell is open: the game is won."
                           : "No covered cell is provably safe, so the next move is a guess.";
    return hint;
  }
  NOGUESS_ASSIGN(std::vector<Step> steps, StepsToSafety(position, deadline));
  if (steps.empty())
    return facts.ok() ? absl::InternalError("a safe cell has no step that proves it")
                      : facts.status();
  hint.steps = KeepNeeded(std::move(steps), position.size());
  hint.safe = hint.steps.back().safe;
  hint.level = std::ranges::max(hint.steps, {}, &Step::rule).rule;
  hint.explanation = Tell(hint.steps, position.flags(), hint.mines);
  CellSet safe = facts.ok() ? facts->safe : CellSet(position.size());
  for (const Cell cell : hint.safe) safe.Insert(cell);
  hint.wrong_flags = (safe & position.flags()).Cells();
  if (!hint.wrong_flags.empty()) {
    const bool one = hint.wrong_flags.size() == 1;
    absl::StrAppend(&hint.explanation, one ? " The flag on " : " The flags on ",
                    NameCells(hint.wrong_flags), one ? " is wrong." : " are wrong.");
  }
  return hint;
}

}  // namespace

absl::StatusOr<Hint> FindHint(const Position& position, const Deadline& deadline) {
  return HintFrom(Deduce(position, deadline), position, deadline);
}

absl::StatusOr<Hint> FindHintWithoutTotal(const Position& position, const Deadline& deadline) {
  NOGUESS_ASSIGN(Hint hint, HintFrom(DeduceWithoutTotal(position, deadline), position, deadline));
  hint.numbers_only = true;
  if (hint.guess_needed) {
    hint.explanation = "The numbers alone prove no cell safe. With the mine total, one may be.";
  } else {
    hint.explanation += " No mine total was given, so this is from the numbers alone.";
  }
  return hint;
}

}  // namespace noguess
