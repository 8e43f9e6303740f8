#include "noguess/solver/hint.h"

#include <algorithm>

#include "noguess/solver/deduce.h"
#include "noguess/solver/prover/diagram.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/reasons.h"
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
void TellSteps(const Position& position, const HintOptions& options, Hint& hint) {
  CellSet known_mines(position.size());
  std::vector<const Step*> grounds;
  for (Step& step : hint.steps) {
    if (step.rule <= Level::kPair) GiveQuickReasons(step, position, options.known);
    for (const Cell mine : step.mines) known_mines.Insert(mine);
    const std::vector<Cell> news = Unflagged(step.mines, position);
    hint.mines.insert(hint.mines.end(), news.begin(), news.end());
    if (!news.empty() && &step != &hint.steps.back()) grounds.push_back(&step);
  }
  const Step& last = hint.steps.back();
  Append(last.sentences, hint.sentences);
  const bool counts = last.rule == Level::kCount;
  for (const Cell mine : last.mines) known_mines.Erase(mine);
  const std::vector<Cell> taken =
      Unflagged(counts ? known_mines.Cells() : last.known_mines, position);
  if (taken.empty()) return;
  Sentence& sentence = hint.sentences.emplace_back(ProvenElsewhere(position, taken, counts));
  if (grounds.size() > kMostStepsToldInFull || taken.size() > kMostListed) return;
  sentence.id = "known.because";
  for (const Step* step : grounds) Append(step->sentences, hint.sentences);
}

Sentence OfSafeCells(const char* id, const std::vector<Cell>& cells) {
  return {.id = id,
          .values = {.count = static_cast<int>(cells.size()), .safe = NamesOf(cells)},
          .cells = cells,
          .marks = MarksOf(cells, Role::kSafe)};
}

// The reason for the flags on the hint's own cells is the rest of the hint, so those come last.
absl::Status TellWrongFlags(const Position& position, const HintOptions& options, Hint& hint,
                            const Deadline& deadline) {
  std::vector<Cell> shown, others;
  for (const Cell flag : hint.wrong_flags)
    (std::ranges::count(hint.safe, flag) > 0 ? shown : others).push_back(flag);
  const size_t explained = std::min(others.size(), kMostFlagsExplained);
  for (const Cell flag : std::span(others).first(explained)) {
    hint.sentences.push_back(OfSafeCells("flag.wrong", {flag}));
    NOGUESS_ASSIGN(const std::vector<Sentence> reason,
                   Teacher(position, options.known).ReasonFor(flag, deadline));
    Append(reason, hint.sentences);
  }
  others.erase(others.begin(), others.begin() + static_cast<ptrdiff_t>(explained));
  if (!others.empty())
    hint.sentences.push_back(
        OfSafeCells(others.size() > kMostListed ? "flag.many" : "flag.more", others));
  if (!shown.empty()) {
    hint.sentences.push_back(
        OfSafeCells(shown.size() > kMostListed ? "flag.wrongCounted" : "flag.wrong", shown));
  } else if (!hint.sentences.empty()) {
    hint.sentences.push_back({"hint.next"});
  }
  return absl::OkStatus();
}

// Fills in `safe`, unless no cell is.
absl::Status FindWayOn(const absl::StatusOr<Facts>& facts, const Position& position,
                       const HintOptions& options, Hint& hint, const Deadline& deadline) {
  if (options.start && !position.open().Contains(*options.start)) {
    if (facts.ok() && facts->mines.Contains(*options.start))
      return Invalid("start", "it must be safe, but ", CellName(*options.start),
                     " is provably a mine");
    hint.safe = {*options.start};
    return absl::OkStatus();
  }
  if (facts.ok() && facts->safe.Empty()) return absl::OkStatus();
  Teacher teacher(position, options.known);
  if (!options.use_total) teacher.LeaveOutTotal();
  NOGUESS_ASSIGN(hint.steps, teacher.ToSafety(deadline));
  if (hint.steps.empty())
    return facts.ok() ? absl::InternalError("a safe cell has no step that proves it")
                      : facts.status();
  hint.safe = hint.steps.back().safe;
  hint.level = std::ranges::max(hint.steps, {}, &Step::rule).rule;
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Hint> FindHintWith(const HintOptions& options, const Position& position,
                                  const Deadline& deadline) {
  if (options.start) NOGUESS_TRY(CheckCell("start", position.size(), *options.start));
  const absl::StatusOr<Facts> facts =
      options.use_total ? Deduce(position, deadline) : DeduceWithoutTotal(position, deadline);
  // A tangle in one place leaves the easy steps elsewhere as good as ever.
  if (!IsTooTangled(facts.status())) NOGUESS_TRY(facts.status());
  Hint hint{.numbers_only = !options.use_total};
  NOGUESS_TRY(FindWayOn(facts, position, options, hint, deadline));
  if (hint.safe.empty()) {
    hint.mines = (facts->mines - position.flags()).Cells();
    hint.guess_needed = !Undecided(position, *facts).Empty();
    hint.sentences = {{!hint.guess_needed  ? "hint.won"
                       : hint.numbers_only ? "hint.needsTotal"
                                           : "hint.guess"}};
  } else {
    CellSet safe = facts.ok() ? facts->safe : CellSet(position.size());
    for (const Cell cell : hint.safe) safe.Insert(cell);
    hint.wrong_flags = (safe & position.flags()).Cells();
    NOGUESS_TRY(TellWrongFlags(position, options, hint, deadline));
    if (hint.steps.empty()) hint.sentences.push_back(OfSafeCells("hint.start", hint.safe));
    if (!hint.steps.empty()) TellSteps(position, options, hint);
  }
  if (hint.numbers_only && !hint.guess_needed) hint.sentences.push_back({"hint.numbersOnly"});
  hint.explanation = InEnglish(hint.sentences);
  return hint;
}

absl::StatusOr<Hint> FindHint(const Position& position, const Deadline& deadline) {
  return FindHintWith({}, position, deadline);
}

absl::StatusOr<Hint> FindHintWithoutTotal(const Position& position, const Deadline& deadline) {
  return FindHintWith({.use_total = false}, position, deadline);
}

}  // namespace noguess
