#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>

#include "noguess/generator/order.h"

namespace noguess {

// How a step above single numbers looks to a player.
struct Look {
  static Look Of(const Step& step) { return {step.pattern, step.shape, step.reduced}; }

  // The lessons that show in it.
  Patterns lessons() const;

  Pattern pattern;
  Shape shape = Shape::kNone;
  bool reduced = false;
};

// What an order's `pattern` and `known` let a board's proof need.
class Syllabus {
 public:
  explicit Syllabus(const Order& order);

  const std::optional<Pattern>& lesson() const { return lesson_; }
  // Single numbers cannot open the way into a hole or a triangle, so another step comes first.
  bool needs_a_step_before() const {
    return lesson_ == Pattern::kHole || lesson_ == Pattern::kTriangle;
  }
  // How often a player must meet the lesson; 0 if there is none.
  int times() const { return lesson_ ? std::max(times_, 1) : 0; }
  // Whether the lesson must come early, and counts only with its numbers side by side.
  bool is_strict() const { return times_ > 0; }
  // Whether a corner is anything but one more chain.
  bool tells_corners() const {
    return lesson_ == Pattern::kCorner ||
           (known_ && known_->Has(Pattern::kCorner) && !known_->Has(Pattern::kChain));
  }
  // Whether a step is what the lesson is about.
  bool Teaches(Look look) const;
  bool Allows(Look look) const;
  // Whether it allows any step of that level.
  bool AllowsLevel(Level level) const;
  // The highest such level.
  Level highest() const;
  // Whether it has no lesson, and allows every step up to that level.
  bool IsOnlyALevel() const;

 private:
  bool Covers(Pattern pattern) const { return lesson_ == pattern || known_->Has(pattern); }
  bool CoversShape(Shape shape) const;

  std::optional<Pattern> lesson_;
  std::optional<Patterns> known_;
  int times_;
  bool chains_may_subtract_;
};

// "1-1, 1-2 or subset".
std::string ListPatterns(std::span<const Pattern> patterns);

}  // namespace noguess
