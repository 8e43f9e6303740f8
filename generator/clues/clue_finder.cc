#include "noguess/generator/clues/clue_finder.h"

#include <algorithm>
#include <memory>

#include "noguess/generator/clues/drafter.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// An order is out of reach if so many attempts win no layout.
constexpr int kAttemptsToWin = 200;

// It is so too after this many attempts that jam. The nearer one has come, the more there are.
int MostJams(int least_miss) { return std::max(3, 432 / (least_miss * least_miss)); }

class ClueFinder {
 public:
  ClueFinder(const Order& order, const Version& version)
      : order_(order),
        streams_(version.make_streams(order)),
        dealer_(order.size),
        grader_(order_) {}

  absl::StatusOr<std::optional<Layout>> Find(std::string_view seed, int index,
                                             const Deadline& deadline, int64_t& candidates) {
    nearest_.reset();
    RandomStream random = streams_(Purpose::kClues, std::nullopt, index, seed);
    absl::StatusOr<Layout> layout =
        Search({order_, grader_, dealer_, random, deadline, candidates});
    if (layout.ok()) return *std::move(layout);
    const bool gave_up = absl::IsDeadlineExceeded(layout.status()) ||
                         HasReason(layout.status(), Reason::kOutOfReach);
    return gave_up && nearest_ ? nearest_->Advise(layout.status(), order_) : layout.status();
  }

 private:
  absl::StatusOr<Layout> Search(const Drafter::Tools& tools) {
    for (int attempts = 0, jams = 0; nearest_ || attempts < kAttemptsToWin; ++attempts) {
      Drafter drafter(tools, /*needs_each_given=*/attempts == 0);
      NOGUESS_ASSIGN(std::optional<Drafter::Graded> graded, drafter.First());
      if (!graded) continue;
      NOGUESS_TRY(Anneal(drafter, *graded, tools.random));
      if (graded->miss() == 0) return grader_.LayoutOf(graded->draft, tools.deadline);
      if (nearest_ && ++jams >= MostJams(nearest_->total())) break;
    }
    return Because(Reason::kOutOfReach);
  }

  absl::Status Anneal(Drafter& drafter, Drafter::Graded& graded, RandomStream& random) {
    const int jam_after = std::clamp(4 * order_.size.cell_count(), 200, 2000);
    NOGUESS_TRY(Settle(drafter, graded));
    for (int idle = 0, least = graded.miss(); graded.miss() > 0 && idle < jam_after; ++idle) {
      NOGUESS_ASSIGN(std::optional<Drafter::Graded> next, drafter.Changed(graded.draft));
      if (!next) continue;
      NOGUESS_TRY(Settle(drafter, *next));
      // Once progress stops, a change may make things worse: each further step is less likely.
      int slack = 0;
      while (4 * idle >= jam_after && random.Below(4) == 0) slack += 2;
      if (next->miss() > graded.miss() + slack) continue;
      graded = *std::move(next);
      if (graded.miss() < least) idle = 0;
      least = std::min(least, graded.miss());
    }
    return absl::OkStatus();
  }

  // A draft meets the order only if it still does once it is finished.
  absl::Status Settle(Drafter& drafter, Drafter::Graded& graded) {
    if (graded.miss() == 0) NOGUESS_TRY(drafter.Finish(graded));
    if (graded.miss() > 0 && (!nearest_ || graded.miss() < nearest_->total()))
      nearest_ = graded.grade.misses;
    return absl::OkStatus();
  }

  Order order_;
  Streams streams_;
  Dealer dealer_;
  ClueGrader grader_;
  std::optional<Misses> nearest_;
};

}  // namespace

LayoutFinder MakeClueFinder(const Order& order, const Version& version) {
  return [finder = std::make_shared<ClueFinder>(order, version)](
             std::string_view seed, int index, const Deadline& deadline, int64_t& candidates) {
    return finder->Find(seed, index, deadline, candidates);
  };
}

}  // namespace noguess
