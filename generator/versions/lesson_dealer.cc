#include "noguess/generator/versions/lesson_dealer.h"

#include <algorithm>

#include "noguess/generator/search/streams.h"
#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess::version2 {
namespace {

// On a large board chance is no help, and steering is.
int Candidates(int power_of_two, Size size) {
  const int64_t area = std::max(size.area(), 64);
  return static_cast<int>((int64_t{1} << power_of_two) / (area * area));
}

CellSet Near(Size size, Cell cell) {
  return Neighbourhood(Neighbourhood(CellSet::Around(size, cell)));
}

class LessonDealer {
 public:
  LessonDealer(const Order& order, const Version& version, Search::Grader grader)
      : order_(order),
        version_(version),
        grader_(std::move(grader)),
        dealer_(order.size),
        sieve_(order.size, order.levels.max, ActiveKernels().sieve) {}

  absl::StatusOr<std::optional<Layout>> operator()(std::string_view seed, int index,
                                                   const Deadline& deadline, int64_t& candidates) {
    const Size size = order_.size;
    Search search{
        .order = order_,
        .version = version_,
        .dealer = dealer_,
        .sieve = sieve_,
        .deadline = deadline,
        .random = version_.make_streams(order_)(Purpose::kLesson, std::nullopt, index, seed),
        .candidates = candidates,
        .grader = &grader_};
    const CellSet all = CellSet::All(size);
    const int even = Candidates(30, size);
    for (int tried = 0, most = even + Candidates(35, size); tried < most; ++tried) {
      search.StartAt(order_.start ? *order_.start : dealer_.Pick(all, search.random));
      if (order_.mines > search.free_cells) continue;
      CellSet mines = tried < even ? dealer_.Deal(order_.mines, search.fixed, search.random)
                                   : DealCrowded(search);
      NOGUESS_ASSIGN(const auto grade, search.Judge(mines, 0));
      if (!grade) continue;
      if (tried < even)
        return Layout{std::move(mines), search.start, Method::kReject, grade->level};
      NOGUESS_ASSIGN(std::optional<Found> found,
                     Steer(search, std::move(mines), Method::kStir, /*always_stir=*/true));
      if (found) return Layout{std::move(found->mines), search.start, found->method, found->level};
    }
    return std::nullopt;
  }

 private:
  // A third of the cells near the start, if there are mines enough, and the rest anywhere.
  CellSet DealCrowded(Search& search) const {
    const CellSet near = Near(order_.size, search.start) - search.fixed;
    const int count = std::min(order_.mines, near.Count() / 3);
    const CellSet crowd = dealer_.Deal(count, ~near, search.random);
    return crowd | dealer_.Deal(order_.mines - count, crowd | search.fixed, search.random);
  }

  Order order_;
  const Version& version_;
  Search::Grader grader_;
  Dealer dealer_;
  Sieve sieve_;
};

}  // namespace

LayoutFinder MakeLessonDealer(const Order& order, const Version& version, Search::Grader grader) {
  return LessonDealer(order, version, std::move(grader));
}

}  // namespace noguess::version2
