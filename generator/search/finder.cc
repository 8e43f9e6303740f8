#include "noguess/generator/search/finder.h"

#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

CellSet StartsWithRoom(const Order& order) {
  CellSet starts(order.size);
  if (order.start) {
    starts.Insert(*order.start);
    return starts;
  }
  starts = ~starts;
  for (const Cell cell : starts.Cells()) {
    if (order.method != Method::kRelocation && order.mines > order.RoomFrom(cell))
      starts.Erase(cell);
  }
  if (!order.drawn_hidden.empty()) starts -= CellSet(order.size, order.drawn_hidden);
  return starts;
}

namespace {

class Finder {
 public:
  Finder(const Order& order, const Version& version, SearchPlan plan, Search::Grader grader)
      : order_(order),
        version_(version),
        plan_(std::move(plan)),
        grader_(std::move(grader)),
        starts_(StartsWithRoom(order)),
        streams_(version.make_streams(order)),
        dealer_(order.size),
        sieve_(order.size, order.levels.max, ActiveKernels().sieve) {}

  absl::StatusOr<std::optional<Layout>> operator()(std::string_view seed, int index,
                                                   const Deadline& deadline, int64_t& candidates) {
    std::optional<RandomStream> start_stream;
    if (!order_.start) start_stream = streams_(Purpose::kStart, std::nullopt, index, seed);
    for (CellSet starts = starts_; !starts.Empty();) {
      const Cell start =
          start_stream ? dealer_.Pick(starts, *start_stream) : order_.start.value_or(Cell());
      if (order_.classic()) {
        ++candidates;
        NOGUESS_ASSIGN(CellSet mines, DealClassic(start, seed, index));
        return Layout{std::move(mines), start, order_.method};
      }
      Search search{.order = order_,
                    .version = version_,
                    .dealer = dealer_,
                    .sieve = sieve_,
                    .deadline = deadline,
                    .random = streams_(Purpose::kGuessFree, start, index, seed),
                    .candidates = candidates,
                    .grader = grader_ ? &grader_ : nullptr};
      search.StartAt(start);
      NOGUESS_ASSIGN(std::optional<Found> found, plan_(search));
      if (found) return Layout{std::move(found->mines), search.start, found->method, found->level};
      starts.Erase(start);
    }
    return std::nullopt;
  }

 private:
  absl::StatusOr<CellSet> DealClassic(Cell click, std::string_view seed, int index) {
    if (order_.method == Method::kDeferred) {
      constexpr int kMostDeals = 4096;
      RandomStream random = streams_(Purpose::kDeferred, click, index, seed);
      for (int deals = 0; deals < kMostDeals; ++deals) {
        CellSet mines = dealer_.Deal(order_.mines - order_.drawn_mines.count(),
                                     FixedFrom(order_, click), random) |
                        CellSet(order_.size, order_.drawn_mines);
        if (Overflowing(mines).empty()) return mines;
      }
      return Invalid("mine_count", Reason::kTooManyMines, "with ", order_.mines,
                     " mines, some number here is nearly always over ", Map::kHighestNumber,
                     "; try fewer");
    }
    RandomStream random = streams_(Purpose::kRelocation, std::nullopt, index, seed);
    CellSet mines = dealer_.Deal(order_.mines, CellSet(order_.size), random);
    if (mines.Contains(click)) {
      mines.Insert((~mines).Cells().front());
      mines.Erase(click);
    }
    return mines;
  }

  Order order_;
  const Version& version_;
  SearchPlan plan_;
  Search::Grader grader_;
  CellSet starts_;
  Streams streams_;
  Dealer dealer_;
  Sieve sieve_;
};

}  // namespace

LayoutFinder MakeFinderWith(const Order& order, const Version& version, SearchPlan plan,
                            Search::Grader grader) {
  return Finder(order, version, std::move(plan), std::move(grader));
}

}  // namespace noguess
