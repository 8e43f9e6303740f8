#include "noguess/generator/generator.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/generator/search/search.h"
#include "noguess/solver/prover/prover.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

std::string WhatToLoosen(const Order& order) {
  std::vector<std::string> ways;
  if (order.three_bv != kAnyThreeBv) ways.emplace_back("a wider 3BV range");
  if (order.levels != kAnyLevel) ways.emplace_back("a wider level range");
  if (order.method != Method::kAuto) ways.emplace_back("the auto method");
  if (order.method == Method::kAuto && IsHuge(order.size))
    ways.emplace_back("the quicker but less fair carve method");
  const bool two_wide = std::min(order.size.width, order.size.height) == 2;
  ways.emplace_back(two_wide ? "an even mine count or a wider board" : "fewer mines");
  return absl::StrJoin(ways, ", ");
}

std::string Describe(const Order& order) {
  return absl::StrCat(SizeName(order.size), " with ", order.mines,
                      order.mines == 1 ? " mine from " : " mines from ",
                      order.start ? CellName(*order.start) : "any start");
}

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

}  // namespace

class Generator::Engines {
 public:
  explicit Engines(const Order& order)
      : order_(order),
        starts_(StartsWithRoom(order)),
        dealer_(order.size),
        sieve_(order.size, order.levels.max),
        prover_(order.size) {}

  int64_t candidates() const { return candidates_; }

  absl::StatusOr<Board> Generate(std::string_view seed, int index, const Deadline& deadline) {
    std::optional<RandomStream> start_stream;
    if (!order_.start) start_stream.emplace(Key("start", std::nullopt, seed, index));
    for (CellSet starts = starts_; !starts.Empty();) {
      const Cell start =
          start_stream ? dealer_.Pick(starts, *start_stream) : order_.start.value_or(Cell());
      if (order_.classic())
        return Prove(DealClassic(start, seed, index), start, order_.method, deadline);
      Search search{order_,
                    dealer_,
                    sieve_,
                    deadline,
                    start,
                    CellSet::Around(order_.size, start),
                    RandomStream(Key("guess-free", start, seed, index)),
                    candidates_};
      NOGUESS_ASSIGN(std::optional<Found> found, FindLayout(search));
      if (found) return SignOff(*std::move(found), start, deadline);
      starts.Erase(start);
    }
    return absl::FailedPreconditionError(absl::StrCat(
        "no guess-free layout exists for ", Describe(order_),
        order_.levels == kAnyLevel && order_.three_bv == kAnyThreeBv ? ""
                                                                     : " in the ranges asked for",
        "; try ", WhatToLoosen(order_), order_.start ? ", or another start" : ""));
  }

  absl::Status Explain(const absl::Status& error) const {
    if (!absl::IsDeadlineExceeded(error) || order_.classic()) return error;
    return absl::DeadlineExceededError(
        absl::StrCat("no guess-free board of ", Describe(order_), " was found in time; try ",
                     WhatToLoosen(order_), ", a smaller board, or more time"));
  }

 private:
  StreamKey Key(std::string_view purpose, std::optional<Cell> cell, std::string_view seed,
                int index) const {
    return {purpose, order_.size, order_.mines, cell, index, seed};
  }

  CellSet DealClassic(Cell click, std::string_view seed, int index) {
    ++candidates_;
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

  absl::StatusOr<Board> Prove(CellSet mines, Cell start, Method method, const Deadline& deadline) {
    Game game(mines);
    NOGUESS_ASSIGN(const std::optional<Level> level, prover_.Play(game, start, deadline));
    const Metrics metrics = Measure(mines);
    return Board{std::move(mines), start,  Kind::kClassic,          level,
                 metrics,          method, order_.generator_version};
  }

  absl::StatusOr<Board> SignOff(Found found, Cell start, const Deadline& deadline) {
    absl::StatusOr<Board> board = Prove(std::move(found.mines), start, found.method, deadline);
    if (!board.ok()) return board;
    if (board->level != found.level)
      return absl::InternalError("the prover disagrees with the sieve, so the board is withheld");
    board->kind = Kind::kGuessFree;
    return board;
  }

  Order order_;
  CellSet starts_;
  Dealer dealer_;
  Sieve sieve_;
  Prover prover_;
  int64_t candidates_ = 0;
};

Generator::Generator(const Order& order) : engines_(std::make_unique<Engines>(order)) {}
Generator::Generator(Generator&&) noexcept = default;
Generator& Generator::operator=(Generator&&) noexcept = default;
Generator::~Generator() = default;

absl::StatusOr<Generator> Generator::For(const Order& order) {
  NOGUESS_TRY(CheckOrder(order));
  return Generator(order);
}

absl::StatusOr<Board> Generator::Generate(std::string_view seed, int index,
                                          const Deadline& deadline) {
  absl::StatusOr<Board> board = engines_->Generate(seed, index, deadline);
  if (!board.ok()) board = engines_->Explain(board.status());
  return board;
}

int64_t Generator::candidates() const { return engines_->candidates(); }

absl::StatusOr<Board> Generate(const Order& order, std::string_view seed,
                               const Deadline& deadline) {
  NOGUESS_ASSIGN(Generator generator, Generator::For(order));
  return generator.Generate(seed, 0, deadline);
}

}  // namespace noguess
