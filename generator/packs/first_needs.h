#pragma once

#include <map>
#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "noguess/generator/order.h"
#include "noguess/solver/deadline.h"

namespace noguess {

// Where a run of boards first needs each pattern, and where it teaches it.
class FirstNeeds {
 public:
  struct Need {
    Pattern pattern;
    int index;
    std::optional<int> lesson_index;

    bool before_its_lesson() const { return lesson_index > index; }
  };

  // Takes the next board, which has a way in; `lesson` is what it is meant to teach.
  absl::Status Add(const Board& board, std::optional<Pattern> lesson, const Deadline& deadline);
  // In order of `index`, for the patterns that an order can take as known.
  std::vector<Need> needs() const;

 private:
  int boards_ = 0;
  Patterns needed_;
  std::vector<Need> needs_;
  std::map<Pattern, int> first_lessons_;
};

}  // namespace noguess
