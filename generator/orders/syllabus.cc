#include "noguess/generator/orders/syllabus.h"

#include <algorithm>

#include "absl/strings/str_cat.h"

namespace noguess {
namespace {

constexpr Patterns kOfTwoNumbers = {Pattern::kOneOne, Pattern::kOneTwo, Pattern::kSubset,
                                    Pattern::kOverlap};
constexpr Patterns kOfPairLevel = {Pattern::kOneOne,       Pattern::kOneTwo, Pattern::kOneTwoOne,
                                   Pattern::kOneTwoTwoOne, Pattern::kSubset, Pattern::kOverlap};

}  // namespace

Patterns Look::lessons() const {
  Patterns shown = {pattern};
  if (reduced && kOfPairLevel.Has(pattern)) shown.Add(Pattern::kReduced);
  if (shape != Shape::kNone) shown.Add(PatternOf(shape));
  return shown;
}

Syllabus::Syllabus(const Order& order)
    : lesson_(order.pattern),
      known_(order.known),
      times_(order.times),
      // Next to no board has two plain chains, or one of four numbers.
      chains_may_subtract_(known_ || order.difficulty.min > StallCost(3, 1) ||
                           std::max({order.chain_stalls.min, order.deep_stalls.min, times_}) > 1) {
  if (needs_a_step_before() && !known_) known_ = {Pattern::kOneOne, Pattern::kOneTwo};
  // The order's clues teach these two, and no step does.
  if (lesson_ && kKindsOfClue.Has(*lesson_)) {
    lesson_.reset();
    known_ = known_.value_or(Patterns());
  }
}

bool Syllabus::Teaches(Look look) const {
  if (!lesson_ || !look.lessons().Has(*lesson_) || !CoversShape(look.shape)) return false;
  // One new thing at a time: a new look shows on a pattern that is known, if any could have it.
  const auto is_known_if_any_of = [&](Patterns able) {
    return !known_ || !known_->HasAny(able) || known_->Has(look.pattern);
  };
  switch (*lesson_) {
    case Pattern::kReduced:
      return is_known_if_any_of(kOfPairLevel);
    case Pattern::kHole:
    case Pattern::kTriangle:
      return !look.reduced && is_known_if_any_of(kOfTwoNumbers);
    case Pattern::kChain:
      return !look.reduced || chains_may_subtract_;
    default:
      return !look.reduced;
  }
}

bool Syllabus::CoversShape(Shape shape) const {
  constexpr Patterns kOfShapes = {Pattern::kHole, Pattern::kTriangle, Pattern::kCorner,
                                  Pattern::kNoShapes};
  // Whoever can follow any chain can follow a corner.
  return shape == Shape::kNone || shape == Shape::kCorner || !known_ ||
         !known_->HasAny(kOfShapes) || Covers(PatternOf(shape));
}

bool Syllabus::Allows(Look look) const {
  if (!known_) return !lesson_ || Teaches(look);
  const bool subtracts = look.lessons().Has(Pattern::kReduced);
  const bool is_known_corner = look.shape == Shape::kCorner && known_->Has(Pattern::kCorner) &&
                               (!look.reduced || Covers(Pattern::kReduced));
  return Teaches(look) || is_known_corner ||
         (Covers(look.pattern) && CoversShape(look.shape) &&
          (!subtracts || Covers(Pattern::kReduced)));
}

bool Syllabus::AllowsLevel(Level level) const {
  if (level == Level::kSingle || (lesson_ && LevelOfLesson(*lesson_) == level)) return true;
  if (!known_) return !lesson_;
  return known_->HasAny(level == Level::kPair    ? kOfPairLevel
                        : level == Level::kChain ? Patterns{Pattern::kChain, Pattern::kCorner}
                                                 : Patterns{Pattern::kMineCount});
}

Level Syllabus::highest() const {
  Level highest = Level::kSingle;
  for (const Level level : kLevels) highest = AllowsLevel(level) ? level : highest;
  return highest;
}

bool Syllabus::IsOnlyALevel() const {
  if (lesson_) return false;
  if (!known_ || highest() == Level::kSingle) return true;
  return known_->HasAll(kOfPairLevel) && known_->Has(Pattern::kReduced) &&
         CoversShape(Shape::kHole) && CoversShape(Shape::kTriangle) &&
         (highest() == Level::kPair || known_->Has(Pattern::kChain));
}

std::string ListPatterns(std::span<const Pattern> patterns) {
  std::string list;
  for (const Pattern pattern : patterns)
    absl::StrAppend(&list,
                    list.empty()                 ? ""
                    : pattern == patterns.back() ? " or "
                                                 : ", ",
                    PatternName(pattern));
  return list;
}

}  // namespace noguess
