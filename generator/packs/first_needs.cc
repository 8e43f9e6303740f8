#include "noguess/generator/packs/first_needs.h"

#include "noguess/generator/orders/syllabus.h"
#include "noguess/solver/solve.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::Status FirstNeeds::Add(const Board& board, std::optional<Pattern> lesson,
                             const Deadline& deadline) {
  const int index = boards_++;
  if (lesson) first_lessons_.try_emplace(*lesson, index);
  const auto need = [&](Pattern pattern) {
    if (!needed_.Has(pattern)) needs_.push_back({pattern, index});
    needed_.Add(pattern);
  };
  if (!board.extra.hidden.empty()) need(Pattern::kHidden);
  if (!board.extra.zones.empty()) need(Pattern::kZone);
  if (needs_.size() == kKnowablePatterns.size() || board.level == Level::kSingle)
    return absl::OkStatus();
  NOGUESS_ASSIGN(const Proof proof, SolveWithoutReasons(board.puzzle(), deadline));
  if (!proof.level) return absl::OkStatus();
  for (const Step& step : proof.steps) {
    for (const Pattern pattern : kKnowablePatterns) {
      if (Look::Of(step).lessons().Has(pattern)) need(pattern);
    }
  }
  return absl::OkStatus();
}

std::vector<FirstNeeds::Need> FirstNeeds::needs() const {
  std::vector<Need> needs = needs_;
  for (Need& need : needs) {
    const auto lesson = first_lessons_.find(need.pattern);
    if (lesson != first_lessons_.end()) need.lesson_index = lesson->second;
  }
  return needs;
}

}  // namespace noguess
