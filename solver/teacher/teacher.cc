#include "noguess/solver/teacher/teacher.h"

#include <algorithm>

#include "noguess/solver/prover/diagram.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/grounds.h"
#include "noguess/solver/teacher/reasons.h"

namespace noguess {
namespace {

// No argument with more can be told in few sentences.
constexpr size_t kMostPremises = 48;
constexpr int kEffortOfSearch = 10'000;

// The last step, and before it the ones that it rests on.
std::vector<Step> KeepNeeded(std::vector<Step> steps, Size size) {
  const bool needs_all = steps.back().rule == Level::kCount;
  CellSet needed(size);
  std::vector<Step> kept;
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    const auto is_needed = [&](Cell mine) { return needed.Contains(mine); };
    if (!kept.empty() && !needs_all && std::ranges::none_of(step->mines, is_needed)) continue;
    for (const Cell mine : step->known_mines) needed.Insert(mine);
    kept.push_back(std::move(*step));
  }
  std::ranges::reverse(kept);
  return kept;
}

Facts FactsOf(const Truths& truths, const Premises& premises, Size size) {
  Facts facts(size);
  for (size_t cell = 0; cell < truths.size(); ++cell) {
    if (truths[cell] != Truth::kUnknown)
      (truths[cell] == Truth::kMine ? facts.mines : facts.safe).Insert(premises.cells[cell]);
  }
  return facts;
}

std::vector<int> PlacesWith(Truth truth, const Truths& truths) {
  std::vector<int> places;
  for (int cell = 0; cell < std::ssize(truths); ++cell) {
    if (truths[cell] == truth) places.push_back(cell);
  }
  return places;
}

// `ids` are the premises.
Inference InferenceOf(const Sum& sum, const Step& step, const std::vector<ClueId>& ids,
                      const Premises& premises) {
  Inference told{Inference::Kind::kSum, premises.PlacesOf(step.mines),
                 premises.PlacesOf(step.safe)};
  for (int place = 0; place < std::ssize(premises.all); ++place) {
    const bool needs = place < std::ssize(ids) ? std::ranges::count(sum.needing, ids[place]) > 0
                                               : sum.total == Sum::Total::kNeeds;
    (needs || ids.empty() ? told.premises : told.suppliers).push_back(place);
  }
  if (ids.empty()) told.kind = Inference::Kind::kSingle;
  if (sum.total == Sum::Total::kSupplies) told.form = Inference::Form::kLastMines;
  return told;
}

}  // namespace

absl::StatusOr<Truths> Teacher::Forced(Level rule, std::span<const ClueId> ids,
                                       const Premises& premises, Truths truths,
                                       const Deadline& deadline) {
  Facts facts = FactsOf(truths, premises, position_.size());
  facts.mines |= finder_.known_mines();
  NOGUESS_TRY(reasoner_.Apply(rule, position_, ids, facts, deadline).status());
  for (size_t cell = 0; cell < truths.size(); ++cell) {
    if (facts.mines.Contains(premises.cells[cell])) truths[cell] = Truth::kMine;
    if (facts.safe.Contains(premises.cells[cell])) truths[cell] = Truth::kSafe;
  }
  return truths;
}

absl::Status Teacher::Offer(Level rule, const std::vector<ClueId>& ids, std::optional<Cell> goal,
                            Search search, Easiest<Step>& easiest, const Deadline& deadline) {
  const Premises premises(position_, finder_.known_mines(), ids, rule == Level::kCount);
  const Truths nothing(premises.cells.size());
  const auto oracle = [&](Truths truths) {
    return Forced(rule, ids, premises, std::move(truths), deadline);
  };
  NOGUESS_ASSIGN(const Truths forced, oracle(nothing));
  std::vector<int> goals = goal ? premises.PlacesOf({&*goal, 1}) : PlacesWith(Truth::kSafe, forced);
  if (goals.empty() && position_.has_extra_clues()) goals = PlacesWith(Truth::kMine, forced);
  if (goals.empty()) return absl::OkStatus();
  const Arguer arguer(premises, forced, goals, oracle);
  std::vector<Inference> inferences;
  if (search == Search::kOneSum) {
    inferences = arguer.ArgueByOneSum(easiest.effort());
    if (inferences.empty()) return absl::OkStatus();
  } else if (ids.size() < kMostPremises) {
    NOGUESS_ASSIGN(inferences, arguer.Argue());
  }

  if (!inferences.empty()) {
    const int effort = EffortOf(premises, nothing, inferences);
    if (effort >= easiest.effort()) return absl::OkStatus();
    Truths shown = nothing;
    for (const Inference& inference : inferences) inference.ApplyTo(shown);
    const Facts facts = FactsOf(shown, premises, position_.size());
    std::vector<ClueId> used;
    Level used_rule = Level::kChain;
    for (const int premise : PremisesOf(inferences)) {
      if (premises.all[premise].is_total()) used_rule = Level::kCount;
      if (!premises.all[premise].is_total()) used.push_back(ids[premise]);
    }
    // A step promises that none of its numbers can be left out.
    NOGUESS_ASSIGN(const std::vector<ClueId> fewest,
                   finder_.FewestCluesFor(facts, used_rule, used, deadline));
    if (fewest.size() < used.size())
      return Offer(used_rule, fewest, goal, Search::kFull, easiest, deadline);
    Step step = finder_.DeepStep(used_rule, used, facts);
    GiveReasons(step, premises, inferences, known_);
    if (step.sentences.size() <= kMostSentences) {
      easiest.Offer(std::move(step), effort);
      return absl::OkStatus();
    }
    if (search == Search::kOneSum) return absl::OkStatus();
  }
  Truths shown = goal ? nothing : forced;
  shown[goals.front()] = forced[goals.front()];
  Step step = finder_.DeepStep(rule, ids, FactsOf(shown, premises, position_.size()));
  AdmitSearch(step, premises);
  easiest.Offer(std::move(step), kEffortOfSearch + static_cast<int>(ids.size()));
  return absl::OkStatus();
}

absl::Status Teacher::OfferSmallestSum(const Sum& sum, Easiest<Step>& easiest,
                                       const Deadline& deadline) {
  Step step = finder_.StepOfSum(sum);
  const std::vector<ClueId> ids = CluesOf(step, position_);
  Facts facts(position_.size());
  sum.AddTo(facts);
  // Now and then fewer of its clues show as much, by another argument.
  NOGUESS_ASSIGN(const std::vector<ClueId> fewest,
                 finder_.FewestCluesFor(facts, step.rule, ids, deadline));
  if (fewest.size() < ids.size())
    return Offer(step.rule, fewest, std::nullopt, Search::kFull, easiest, deadline);
  const Premises premises(position_, finder_.known_mines(), ids, step.rule == Level::kCount);
  const Inference inference = InferenceOf(sum, step, ids, premises);
  GiveReasons(step, premises, {&inference, 1}, known_);
  easiest.Offer(std::move(step), EffortOf(premises, Truths(premises.cells.size()), inference));
  return absl::OkStatus();
}

absl::Status Teacher::OfferOneSum(Level rule, Easiest<Step>& easiest, const Deadline& deadline) {
  NOGUESS_ASSIGN(const std::optional<Sum> sum, finder_.EasiestSum(rule, deadline));
  if (sum) return OfferSmallestSum(*sum, easiest, deadline);
  const std::vector<ClueId> ids = finder_.LiveClues();
  // With zones, all the clues together are slow to work out.
  if (ids.empty() || ids.size() >= kMostPremises || ids.back().is_zone()) return absl::OkStatus();
  return Offer(rule, ids, std::nullopt, Search::kOneSum, easiest, deadline);
}

absl::Status Teacher::OfferAll(Level rule, Easiest<Step>& easiest, const Deadline& deadline) {
  NOGUESS_TRY(OfferOneSum(rule, easiest, deadline));
  // Only another sum could be easier than that. With extra clues, any sum will do.
  if (easiest.effort() <=
      (position_.has_extra_clues() ? kEffortOfSearch : kLeastEffortOfSupposition))
    return absl::OkStatus();
  NOGUESS_ASSIGN(const auto sets, finder_.SetsOfClues(rule, deadline));
  for (const std::vector<ClueId>& ids : sets)
    NOGUESS_TRY(Offer(rule, ids, std::nullopt, Search::kFull, easiest, deadline));
  return absl::OkStatus();
}

absl::StatusOr<std::optional<Step>> Teacher::Next(const Deadline& deadline) {
  NOGUESS_TRY(deadline.Checkpoint());
  std::optional<Step> step = finder_.FindQuick();
  if (step) GiveQuickReasons(*step, position_, known_);
  for (const Level rule : {Level::kChain, Level::kCount}) {
    if (step || (rule == Level::kCount && !has_total_)) break;
    Easiest<Step> easiest;
    NOGUESS_TRY(OfferAll(rule, easiest, deadline));
    step = easiest.Take();
  }
  if (step) finder_.Take(*step);
  return step;
}

absl::StatusOr<std::optional<Step>> Teacher::FindDeepHint(bool only_known,
                                                          const Deadline& deadline) {
  const auto may_take = [&](Pattern pattern) {
    return !only_known || (known_ && known_->Has(pattern));
  };
  Easiest<Step> easiest;
  if (may_take(Pattern::kChain)) NOGUESS_TRY(OfferAll(Level::kChain, easiest, deadline));
  if (has_total_ && may_take(Pattern::kMineCount)) {
    const bool has_chain = easiest.effort() < kEffortOfSearch;
    NOGUESS_TRY(has_chain ? OfferOneSum(Level::kCount, easiest, deadline)
                          : OfferAll(Level::kCount, easiest, deadline));
  }
  std::optional<Step> step = easiest.Take();
  // A pair that the player does not know is no chain, and must not pass for one.
  if (step && only_known &&
      (!may_take(step->pattern) || step->argument == Argument::kSearch ||
       (step->rule == Level::kChain && step->numbers.size() + step->zones.size() < 3)))
    return std::nullopt;
  return step;
}

absl::StatusOr<std::vector<Step>> Teacher::ToSafety(const Deadline& deadline) {
  std::vector<Step> steps;
  while (steps.empty() || steps.back().safe.empty()) {
    NOGUESS_TRY(deadline.Checkpoint());
    std::optional<Step> step = finder_.FindQuick(known_);
    if (known_ && (!step || !IsKnown(*step, *known_))) {
      absl::StatusOr<std::optional<Step>> deep = FindDeepHint(/*only_known=*/true, deadline);
      if (!step || !IsTooTangled(deep.status())) NOGUESS_TRY(deep.status());
      if (deep.ok() && *deep) step = *std::move(deep);
    }
    if (!step) {
      NOGUESS_ASSIGN(step, FindDeepHint(/*only_known=*/false, deadline));
    }
    if (!step) return std::vector<Step>();
    finder_.Take(*step);
    steps.push_back(*std::move(step));
  }
  return KeepNeeded(std::move(steps), position_.size());
}

absl::StatusOr<std::vector<Sentence>> Teacher::ReasonFor(Cell cell, const Deadline& deadline) {
  NOGUESS_ASSIGN(const Step found, finder_.StepFor(cell, deadline));
  Easiest<Step> easiest;
  NOGUESS_TRY(Offer(found.rule, CluesOf(found, position_), cell, Search::kFull, easiest, deadline));
  Step step = easiest.Take().value_or(found);
  const bool counts = step.rule == Level::kCount;
  std::vector<Cell> mines = counts ? finder_.known_mines().Cells() : step.known_mines;
  std::erase_if(mines, [&](Cell mine) { return position_.flags().Contains(mine); });
  if (!mines.empty()) step.sentences.push_back(ProvenElsewhere(position_, mines, counts));
  return std::move(step.sentences);
}

}  // namespace noguess
