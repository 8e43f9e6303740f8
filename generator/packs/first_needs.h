#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "noguess/generator/order.h"
#include "noguess/solver/deadline.h"

namespace noguess {

// Where a run of boards first needs each pattern, where it teaches it, and how it goes on with it.
class FirstNeeds {
 public:
  struct Need {
    bool before_its_lesson() const { return lesson_index > index; }
    bool is_hardly_practised() const {
      return later_boards >= 10 && 10 * later_needs <= later_boards;
    }

    Pattern pattern;
    int index;
    std::optional<int> lesson_index;
    // Up to 50 boards that follow those of its first lesson, and how many of them need it.
    int later_boards = 0;
    int later_needs = 0;
  };

  // Takes the next board, which has a way in; `lesson` is what it is meant to teach. A lesson goes
  // on while its boards have the same `title`.
  absl::Status Add(const Board& board, std::optional<Pattern> lesson, const std::string& title,
                   const Deadline& deadline);
  // In order of `index`.
  std::vector<Need> needs() const;

 private:
  struct Lesson {
    int index;
    std::string title;
    int later_boards = 0;
    int later_needs = 0;
  };

  absl::StatusOr<std::vector<Pattern>> NeededBy(const Board& board, const Deadline& deadline) const;

  int boards_ = 0;
  std::vector<Need> needs_;
  std::map<Pattern, Lesson> first_lessons_;
};

}  // namespace noguess
