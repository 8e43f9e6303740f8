#include "noguess/solver/hint.h"

#include <algorithm>

#include "noguess/solver/deduce.h"
#include "noguess/solver/prover/diagram.h"
#include "noguess/solver/prover/step_finder.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/teacher.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

constexpr size_t kMostStepsToldInFull = 2;
constexpr size_t kMostFlagsExplained = 3;

void Append(const std::vector<Sentence>& more, std::vector<Sentence>& sentences) {
  sentences.insert(sentences.end(), more.begin(), more.end());
}

std::vector<Cell> Unflagged(std::vector<Cell> mines, const Position& position) {
  std::erase_if(mines, [&](Cell mine) { return position.flags().Contains(mine); });
  return mines;
}

// Leads with the step that decides. A player who has flagged a mine needs no reason for it.
absl::Status TellSteps(const Position& position, Hint& hint, const Deadline& deadline) {
  Teacher teacher(position);
  CellSet known_mines(position.size());
  std::vector<const Step*> grounds;
  for (Step& step : hint.steps) {
    NOGUESS_TRY(teacher.Explain(step, known_mines, deadline));
    for (const Cell mine : step.mines) known_mines.Insert(mine);
    const std::vector<Cell> news = Unflagged(step.mines, position);
    hint.mines.insert(hint.mines.end(), news.begin(), news.end());
    if (!news.empty() && &step != &hint.steps.back()) grounds.push_back(&step);
  }
  const Step& last = hint.steps.back();
  hint.sentences = last.sentences;
  const bool counts = last.rule == Level::kCount;
  for (const Cell mine : last.mines) known_mines.Erase(mine);
  const std::vector<Cell> taken =
      Unflagged(counts ? known_mines.Cells() : last.known_mines, position);
  if (taken.empty()) return absl::OkStatus();
  if (grounds.size() > kMostStepsToldInFull || taken.size() > kMostListed) {
    hint.sentences.push_back(ProvenElsewhere(taken, counts));
    return absl::OkStatus();
  }
  hint.sentences.push_back(
      {"known.because", {.count = static_cast<int>(taken.size()), .mines = NamesOf(taken)}, taken});
  for (const Step* step : grounds) Append(step->sentences, hint.sentences);
  return absl::OkStatus();
}

Sentence WrongFlags(const char* id, const std::vector<Cell>& flags) {
  return {flags.size() > kMostListed ? "flag.many" : id,
          {.count = static_cast<int>(flags.size()), .safe = NamesOf(flags)},
          flags};
}

absl::Status TellWrongFlags(const Position& position, Hint& hint, const Deadline& deadline) {
  std::vector<Cell> shown, others;
  for (const Cell flag : hint.wrong_flags)
    (std::ranges::count(hint.safe, flag) > 0 ? shown : others).push_back(flag);
  if (!shown.empty()) hint.sentences.push_back(WrongFlags("flag.shown", shown));
  const size_t explained = std::min(others.size(), kMostFlagsExplained);
  for (const Cell flag : std::span(others).first(explained)) {
    hint.sentences.push_back(WrongFlags("flag.wrong", {flag}));
    NOGUESS_ASSIGN(const std::vector<Sentence> reason, Teacher(position).ReasonFor(flag, deadline));
    Append(reason, hint.sentences);
  }
  others.erase(others.begin(), others.begin() + static_cast<ptrdiff_t>(explained));
  if (!others.empty()) hint.sentences.push_back(WrongFlags("flag.more", others));
  return absl::OkStatus();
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
    hint.sentences = {{hint.guess_needed ? "hint.guess" : "hint.won"}};
    return hint;
  }
  NOGUESS_ASSIGN(hint.steps, StepFinder(position).ToSafety(deadline));
  if (hint.steps.empty())
    return facts.ok() ? absl::InternalError("a safe cell has no step that proves it")
                      : facts.status();
  hint.safe = hint.steps.back().safe;
  hint.level = std::ranges::max(hint.steps, {}, &Step::rule).rule;
  NOGUESS_TRY(TellSteps(position, hint, deadline));
  CellSet safe = facts.ok() ? facts->safe : CellSet(position.size());
  for (const Cell cell : hint.safe) safe.Insert(cell);
  hint.wrong_flags = (safe & position.flags()).Cells();
  NOGUESS_TRY(TellWrongFlags(position, hint, deadline));
  return hint;
}

}  // namespace

absl::StatusOr<Hint> FindHint(const Position& position, const Deadline& deadline) {
  NOGUESS_ASSIGN(Hint hint, HintFrom(Deduce(position, deadline), position, deadline));
  hint.explanation = InEnglish(hint.sentences);
  return hint;
}

absl::StatusOr<Hint> FindHintWithoutTotal(const Position& position, const Deadline& deadline) {
  NOGUESS_ASSIGN(Hint hint, HintFrom(DeduceWithoutTotal(position, deadline), position, deadline));
  hint.numbers_only = true;
  if (hint.guess_needed) hint.sentences.clear();
  hint.sentences.push_back({hint.guess_needed ? "hint.needsTotal" : "hint.numbersOnly"});
  hint.explanation = InEnglish(hint.sentences);
  return hint;
}

}  // namespace noguess
