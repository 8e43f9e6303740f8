#include "noguess/generator/v1/version1.h"

#include "noguess/generator/v1/search.h"
#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/status_macros.h"

namespace noguess::version1 {
namespace {

CellSet StartsWithRoom(const Order& order) {
  CellSet starts(order.size);
  if (order.start) {
    starts.Insert(*order.start);
    return starts;
  }
  starts = ~starts;
  for (const Cell cell : starts.Cells()) {
    if (order.method != Method::kRelocation &&
        order.mines > order.size.area() - PocketArea(order.size, cell))
      starts.Erase(cell);
  }
  return starts;
}

class Finder {
 public:
  Finder(const Order& order, const Methods& methods, Search::Grader grader)
      : order_(order),
        methods_(methods),
        grader_(std::move(grader)),
        starts_(StartsWithRoom(order)),
        dealer_(order.size),
        sieve_(order.size, order.levels.max, ActiveKernels().sieve) {}

  absl::StatusOr<std::optional<Layout>> operator()(std::string_view seed, int index,
                                                   const Deadline& deadline, int64_t& candidates) {
    std::optional<RandomStream> start_stream;
    if (!order_.start) start_stream.emplace(Key("start", std::nullopt, seed, index));
    for (CellSet starts = starts_; !starts.Empty();) {
      const Cell start =
          start_stream ? dealer_.Pick(starts, *start_stream) : order_.start.value_or(Cell());
      if (order_.classic()) {
        ++candidates;
        return Layout{DealClassic(start, seed, index), start, order_.method};
      }
      Search search{.order = order_,
                    .dealer = dealer_,
                    .sieve = sieve_,
                    .deadline = deadline,
                    .start = start,
                    .pocket = CellSet::Around(order_.size, start),
                    .random = RandomStream(Key("guess-free", start, seed, index)),
                    .candidates = candidates,
                    .grader = grader_ ? &grader_ : nullptr};
      NOGUESS_ASSIGN(std::optional<Found> found, FindLayout(search, methods_));
      if (found) return Layout{std::move(found->mines), start, found->method, found->level};
      starts.Erase(start);
    }
    return std::nullopt;
  }

 private:
  StreamKey Key(std::string_view purpose, std::optional<Cell> cell, std::string_view seed,
                int index) const {
    return {purpose, order_.size, order_.mines, cell, index, seed, order_.generator_version};
  }

  CellSet DealClassic(Cell click, std::string_view seed, int index) {
    if (order_.method == Method::kDeferred) {
      RandomStream random(Key("deferred", click, seed, index));
      return dealer_.Deal(order_.mines, CellSet::Around(order_.size, click), random);
    }
    RandomStream random(Key("relocation", std::nullopt, seed, index));
    CellSet mines = dealer_.Deal(order_.mines, CellSet(order_.size), random);
    if (mines.Contains(click)) {
      mines.Insert((~mines).Cells().front());
      mines.Erase(click);
    }
    return mines;
  }

  Order order_;
  Methods methods_;
  Search::Grader grader_;
  CellSet starts_;
  Dealer dealer_;
  Sieve sieve_;
};

LayoutFinder MakeFinder(const Order& order) { return Finder(order, kOwnMethods, nullptr); }

// By level, then by 3BV, which is less than 2^16.
int Rank(const Board& board) {
  const int level = board.level ? static_cast<int>(*board.level) : static_cast<int>(kLevels.size());
  return level << 16 | board.metrics.three_bv;
}

std::vector<std::string> WaysToLoosen(const Order& order) {
  std::vector<std::string> ways;
  if (order.three_bv != kAnyThreeBv) ways.emplace_back("a wider 3BV range");
  if (order.levels != kAnyLevel) ways.emplace_back("a wider level range");
  if (order.method != Method::kAuto) ways.emplace_back("the auto method");
  if (order.generator_version == 1 && order.method == Method::kAuto && IsHuge(order.size))
    ways.emplace_back("the quicker but less fair carve method");
  ways.emplace_back(order.size.two_wide() ? "an even mine count or a wider board" : "fewer mines");
  return ways;
}

}  // namespace

LayoutFinder MakeFinderWith(const Order& order, const Methods& methods, Search::Grader grader) {
  return Finder(order, methods, std::move(grader));
}

const Version kVersion = {MakeFinder, Rank, WaysToLoosen};

}  // namespace noguess::version1
