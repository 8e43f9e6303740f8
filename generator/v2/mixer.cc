#include "noguess/generator/v2/mixer.h"

#include <algorithm>

#include "noguess/solver/status_macros.h"

namespace noguess::version2 {

Mixer::Mixer(version1::Search& search, Editor& editor, const CellSet& cells)
    : search_(search),
      editor_(editor),
      mines_((cells & editor.mines()).Cells()),
      safe_((cells - editor.mines()).Cells()) {}

Cell Mixer::Draw(std::vector<Cell>& cells, int place) {
  const int drawn = place + search_.random.Below(static_cast<int>(cells.size()) - place);
  std::swap(cells[place], cells[drawn]);
  return cells[place];
}

absl::StatusOr<int> Mixer::Offer(int wanted) {
  int added = 0;
  for (int place = 0; place < safe_count() && added < wanted; ++place) {
    NOGUESS_TRY(search_.Tick());
    NOGUESS_ASSIGN(const bool kept,
                   editor_.TryMove(std::nullopt, Draw(safe_, place), search_.deadline));
    added += kept ? 1 : 0;
  }
  return added;
}

absl::Status Mixer::Sweep() {
  for (int place = 0; place < std::min(std::ssize(mines_), std::ssize(safe_)); ++place) {
    NOGUESS_TRY(search_.Tick());
    const Cell from = Draw(mines_, place);
    NOGUESS_TRY(editor_.TryMove(from, Draw(safe_, place), search_.deadline).status());
  }
  return absl::OkStatus();
}

}  // namespace noguess::version2
