#include "noguess/generator/packs/first_needs.h"

#include <algorithm>

#include "noguess/generator/orders/syllabus.h"
#include "noguess/solver/solve.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<std::vector<Pattern>> FirstNeeds::NeededBy(const Board& board,
                                                          const Deadline& deadline) const {
  std::vector<Pattern> needed;
  if (!board.extra.hidden.empty()) needed.push_back(Pattern::kHidden);
  if (!board.extra.zones.empty()) needed.push_back(Pattern::kZone);
  if (!board.level || board.level == Level::kSingle) return needed;
  NOGUESS_ASSIGN(const Proof proof, SolveWithoutReasons(board.puzzle(), deadline));
  // A corner is a chain, so the lesson in either will do for it.
  const bool has_corners = first_lessons_.contains(Pattern::kCorner);
  const bool has_chains = first_lessons_.contains(Pattern::kChain);
  for (const Step& step : proof.steps) {
    Patterns shown = Look::Of(step).lessons();
    if (step.shape == Shape::kCorner && has_corners != has_chains)
      shown = {has_corners ? Pattern::kCorner : Pattern::kChain};
    for (const Pattern pattern : kAllLessonPatterns) {
      if (shown.Has(pattern) && std::ranges::count(needed, pattern) == 0) needed.push_back(pattern);
    }
  }
  return needed;
}

absl::Status FirstNeeds::Add(const Board& board, std::optional<Pattern> lesson,
                             const std::string& title, const Deadline& deadline) {
  const int index = boards_++;
  if (lesson) first_lessons_.try_emplace(*lesson, Lesson{index, title});
  NOGUESS_ASSIGN(const std::vector<Pattern> needed, NeededBy(board, deadline));
  for (const Pattern pattern : needed) {
    if (std::ranges::count(needs_, pattern, &Need::pattern) == 0)
      needs_.push_back({pattern, index});
  }
  // Practice that comes any later is too late.
  constexpr int kMostLaterBoards = 50;
  for (auto& [pattern, first] : first_lessons_) {
    const bool is_in_lesson = first.later_boards == 0 && lesson == pattern && title == first.title;
    if (is_in_lesson || first.later_boards == kMostLaterBoards) continue;
    ++first.later_boards;
    first.later_needs += std::ranges::count(needed, pattern) > 0 ? 1 : 0;
  }
  return absl::OkStatus();
}

std::vector<FirstNeeds::Need> FirstNeeds::needs() const {
  std::vector<Need> needs = needs_;
  for (Need& need : needs) {
    const auto found = first_lessons_.find(need.pattern);
    if (found == first_lessons_.end()) continue;
    const Lesson& lesson = found->second;
    need = {need.pattern, need.index, lesson.index, lesson.later_boards, lesson.later_needs};
  }
  return needs;
}

}  // namespace noguess
