#include "noguess/solver/teacher/reasons.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "noguess/solver/prover/step_finder.h"
#include "noguess/solver/teacher/grounds.h"
#include "noguess/solver/teacher/narrator.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

std::vector<int> AllOf(const Premises& premises) {
  std::vector<int> all(premises.all.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

// It has the step's cells, and nothing else.
Inference Shown(const Step& step, const Premises& premises) {
  return {.mines = premises.PlacesOf(step.mines), .safe = premises.PlacesOf(step.safe)};
}

void TellShape(Shape shape, const Premises& premises, const std::vector<int>& numbers,
               const std::optional<Patterns>& known, Narrator& narrator) {
  if (shape == Shape::kNone || (known && !known->Has(PatternOf(shape)))) return;
  narrator.Light(Narrator::kFirst, numbers);
  if (shape != Shape::kCorner) {
    narrator.Say(shape == Shape::kHole ? "shape.hole" : "shape.triangle", numbers);
    return;
  }
  // The middle number is in a row with one of the others, and in a column with the other.
  const std::vector<Cell> three = premises.NumbersAt(numbers);
  const Cell middle{three[0].x == three[1].x ? three[0].x : three[2].x,
                    three[0].y == three[1].y ? three[0].y : three[2].y};
  narrator.Say("shape.corner", numbers).values.cell = CellName(middle);
}

void TellNamedPair(const Step& step, const Premises& premises, Narrator& narrator) {
  const bool is_line = step.numbers.size() > 2;
  narrator.Light(Narrator::kFirst, is_line ? AllOf(premises) : std::vector{1});
  if (!is_line) narrator.Light(Narrator::kOther, std::array{0});
  for (const int number : AllOf(premises)) {
    if (!premises.all[number].known_mines.empty()) narrator.TellMinesOf(number);
  }
  if (is_line) {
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
  narrator.Conclude(Shown(step, premises));
}

// A pair is the smallest of sums.
Inference SumOfPair(const Step& step, const Premises& premises) {
  Inference sum = Shown(step, premises);
  sum.kind = Inference::Kind::kSum;
  // The mines lie in the clue that needs, and the safe cells in the one that supplies.
  const int cell = sum.mines.empty() ? sum.safe.front() : sum.mines.front();
  const bool is_in_first = std::ranges::count(premises.all[0].cells, cell) > 0;
  const int needing = is_in_first == sum.mines.empty() ? 1 : 0;
  sum.premises = {needing};
  sum.suppliers = {1 - needing};
  return sum;
}

Argument ArgumentOf(const Inference& first) {
  if (first.kind == Inference::Kind::kCases) return Argument::kCases;
  return first.kind == Inference::Kind::kSupposition ? Argument::kSuppose : Argument::kSum;
}

}  // namespace

void GiveQuickReasons(Step& step, const Position& position, const std::optional<Patterns>& known) {
  CellSet known_mines(position.size());
  for (const Cell mine : step.known_mines) known_mines.Insert(mine);
  const Premises premises(position, known_mines, CluesOf(step, position), /*with_total=*/false);
  Narrator narrator(premises);
  TellShape(step.shape, premises, AllOf(premises), known, narrator);
  if (step.rule == Level::kSingle) {
    Inference single = Shown(step, premises);
    single.premises = {0};
    narrator.Tell(single);
  } else if (step.zones.empty() && (!known || known->Has(step.pattern))) {
    TellNamedPair(step, premises, narrator);
  } else {
    narrator.Tell(SumOfPair(step, premises));
  }
  step.sentences = std::move(narrator.sentences());
}

void GiveReasons(Step& step, const Premises& premises, std::span<const Inference> inferences,
                 const std::optional<Patterns>& known) {
  Narrator narrator(premises);
  TellShape(step.shape, premises, PremisesOf(inferences), known, narrator);
  for (const Inference& inference : inferences) narrator.Tell(inference);
  if (inferences.size() > 1) {
    narrator.Dim();
    narrator.Conclude(Shown(step, premises), "all");
  }
  step.argument = ArgumentOf(inferences.front());
  step.sentences = std::move(narrator.sentences());
}

void AdmitSearch(Step& step, const Premises& premises) {
  Narrator narrator(premises);
  narrator.Light(Narrator::kFirst, AllOf(premises));
  const bool counts = step.rule == Level::kCount;
  const char* id = step.zones.empty() ? (counts ? "search.withTotal" : "search.numbers")
                                      : (counts ? "search.cluesWithTotal" : "search.clues");
  narrator.Say(id, AllOf(premises)).values.count =
      static_cast<int>(step.numbers.size() + step.zones.size());
  narrator.Conclude(Shown(step, premises));
  step.argument = Argument::kSearch;
  step.sentences = std::move(narrator.sentences());
}

Sentence ProvenElsewhere(const Position& position, const std::vector<Cell>& mines, bool counted) {
  const std::string id = counted || mines.size() > kMostListed ? "known.counted" : "known.listed";
  return {.id = position.zones().empty() ? id : id + "ByClues",
          .values = {.count = static_cast<int>(mines.size()), .mines = NamesOf(mines)},
          .cells = mines,
          .marks = MarksOf(mines, Role::kMine)};
}

}  // namespace noguess
