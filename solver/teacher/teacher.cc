#include "noguess/solver/teacher/teacher.h"

#include <algorithm>
#include <numeric>

#include "noguess/solver/prover/step_finder.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/arguer.h"
#include "noguess/solver/teacher/narrator.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

std::vector<int> AllOf(const Premises& premises) {
  std::vector<int> all(premises.all.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

void TellShape(Shape shape, const Premises& premises, Narrator& narrator) {
  if (shape == Shape::kNone) return;
  narrator.Say(shape == Shape::kHole       ? "shape.hole"
               : shape == Shape::kTriangle ? "shape.triangle"
                                           : "shape.corner",
               AllOf(premises));
}

void TellPair(const Step& step, const Premises& premises, Narrator& narrator) {
  TellShape(step.shape, premises, narrator);
  for (const int number : AllOf(premises)) {
    if (!premises.all[number].known_mines.empty()) narrator.TellNeed(number);
  }
  if (step.numbers.size() > 2) {
    narrator.Say(step.pattern == Pattern::kOneTwoOne ? "pair.oneTwoOne" : "pair.oneTwoTwoOne",
                 AllOf(premises));
  } else {
    const char* id = step.pattern == Pattern::kOneOne   ? "pair.oneOne"
                     : step.pattern == Pattern::kOneTwo ? "pair.oneTwo"
                     : step.pattern == Pattern::kSubset ? "pair.subset"
                                                        : "pair.overlap";
    const CitedNumber& poorer = step.numbers[0];
    const CitedNumber& richer = step.numbers[1];
    narrator.Say(id, AllOf(premises)).values = {richer.remaining,      poorer.remaining,
                                                CellName(richer.cell), richer.number,
                                                CellName(poorer.cell), poorer.number};
  }
  narrator.sentences().push_back(Conclusion(step.mines, step.safe));
}

Argument ArgumentOf(const Inference& first) {
  if (first.kind == Inference::Kind::kCases) return Argument::kCases;
  return first.kind == Inference::Kind::kSupposition ? Argument::kSuppose : Argument::kSum;
}

// A long run of single numbers at the end is named, and not spelt out.
void TellAll(std::span<const Inference> inferences, const Premises& premises, Narrator& narrator) {
  constexpr size_t kMostSpeltOut = 3;
  size_t run = inferences.size();
  while (run > 1 && inferences[run - 1].kind == Inference::Kind::kSingle &&
         !premises.all[inferences[run - 1].premises.front()].is_total())
    --run;
  const bool skims = inferences.size() - run > kMostSpeltOut;
  for (const Inference& inference : skims ? inferences.first(run) : inferences)
    narrator.Tell(inference);
  if (skims) narrator.Skim(inferences.subspan(run));
}

}  // namespace

absl::Status Teacher::Explain(Step& step, const CellSet& known_mines, const Deadline& deadline) {
  if (step.rule > Level::kPair) return Argue(step, known_mines, std::nullopt, deadline);
  const Premises premises(position_, known_mines, CluesOf(step, position_),
                          /*with_total=*/false);
  Narrator narrator(premises);
  if (step.rule == Level::kPair) {
    TellPair(step, premises, narrator);
  } else {
    Inference single{.premises = {0}};
    (step.safe.empty() ? single.mines : single.safe) = premises.all.front().cells;
    narrator.Tell(single);
  }
  step.sentences = std::move(narrator.sentences());
  return absl::OkStatus();
}

absl::Status Teacher::Argue(Step& step, const CellSet& known_mines, std::optional<Cell> goal,
                            const Deadline& deadline) {
  const std::vector<ClueId> numbers = CluesOf(step, position_);
  const Premises premises(position_, known_mines, numbers, step.rule == Level::kCount);
  const auto oracle = [&](Truths truths) -> absl::StatusOr<Truths> {
    Facts facts(position_.size());
    facts.mines = known_mines;
    for (size_t cell = 0; cell < truths.size(); ++cell) {
      if (truths[cell] != Truth::kUnknown)
        (truths[cell] == Truth::kMine ? facts.mines : facts.safe).Insert(premises.cells[cell]);
    }
    NOGUESS_TRY(reasoner_.Apply(step.rule, position_, numbers, facts, deadline).status());
    for (size_t cell = 0; cell < truths.size(); ++cell) {
      if (facts.mines.Contains(premises.cells[cell])) truths[cell] = Truth::kMine;
      if (facts.safe.Contains(premises.cells[cell])) truths[cell] = Truth::kSafe;
    }
    return truths;
  };
  const auto only_goal = [&](Cell cell) { return goal && cell != *goal; };
  std::erase_if(step.mines, only_goal);
  std::erase_if(step.safe, only_goal);
  CellSet wanted(position_.size());
  for (const Cell cell : step.mines) wanted.Insert(cell);
  for (const Cell cell : step.safe) wanted.Insert(cell);
  std::vector<int> goals;
  for (int cell = 0; cell < std::ssize(premises.cells); ++cell) {
    if (wanted.Contains(premises.cells[cell])) goals.push_back(cell);
  }
  NOGUESS_ASSIGN(const std::vector<Inference> inferences, Arguer(premises, goals, oracle).Argue());

  Narrator narrator(premises);
  std::vector<Sentence>& sentences = narrator.sentences();
  if (!inferences.empty()) {
    TellShape(step.shape, premises, narrator);
    TellAll(inferences, premises, narrator);
    if (goal ? sentences.back().id == "then.follows" : inferences.size() > 1)
      sentences.push_back(Conclusion(step.mines, step.safe, goal ? "so" : "all"));
    step.argument = ArgumentOf(inferences.front());
  }
  if (inferences.empty() || sentences.size() > kMostSentences) {
    Narrator honest(premises);
    honest.Say(step.rule == Level::kCount ? "search.withTotal" : "search.numbers", AllOf(premises))
        .values.count = static_cast<int>(numbers.size());
    sentences = {std::move(honest.sentences().front()), Conclusion(step.mines, step.safe)};
    step.argument = Argument::kSearch;
  }
  step.sentences = std::move(sentences);
  return absl::OkStatus();
}

absl::StatusOr<std::vector<Sentence>> Teacher::ReasonFor(Cell cell, const Deadline& deadline) {
  StepFinder finder(position_);
  NOGUESS_ASSIGN(Step step, finder.StepFor(cell, deadline));
  NOGUESS_TRY(Argue(step, finder.known_mines(), cell, deadline));
  const bool counts = step.rule == Level::kCount;
  std::vector<Cell> mines = counts ? finder.known_mines().Cells() : step.known_mines;
  std::erase_if(mines, [&](Cell mine) { return position_.flags().Contains(mine); });
  if (!mines.empty()) step.sentences.push_back(ProvenElsewhere(mines, counts));
  return std::move(step.sentences);
}

Sentence ProvenElsewhere(const std::vector<Cell>& mines, bool counted) {
  return {counted || mines.size() > kMostListed ? "known.counted" : "known.listed",
          {.count = static_cast<int>(mines.size()), .mines = NamesOf(mines)},
          mines};
}

}  // namespace noguess
