#include "noguess/generator/generator.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/generator/boards/signer.h"
#include "noguess/generator/orders/feasibility.h"
#include "noguess/generator/orders/template_faults.h"
#include "noguess/generator/versions/table.h"
#include "noguess/solver/prover/diagram.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

std::string WhatToLoosen(const Order& order) {
  return absl::StrJoin(VersionOf(order.generator_version).ways_to_loosen(order), ", ");
}

std::string Describe(const Order& order) {
  return absl::StrCat(SizeName(order.size), " with ", order.mines,
                      order.mines == 1 ? " mine" : " mines",
                      order.start         ? " from " + CellName(*order.start)
                      : order.has_start() ? " from any start"
                                          : "");
}

absl::Status NoLayoutExists(const Order& order) {
  const bool ranged = order.levels != kAnyLevel || order.three_bv != kAnyThreeBv || order.graded();
  return Because(Reason::kNoLayoutExists, "no guess-free layout exists for ", Describe(order),
                 ranged ? " in the ranges asked for" : "", "; try ", WhatToLoosen(order),
                 order.start && !order.pattern ? ", or another start" : "");
}

}  // namespace

// The order's version finds layouts, and the prover signs them off, whatever the version.
class Generator::Engines {
 public:
  explicit Engines(const Order& order)
      : order_(order),
        feasible_(CheckFeasible(order)),
        find_layout_(FinderFor(order)),
        signer_(order) {}

  int64_t candidates() const { return candidates_; }

  absl::StatusOr<Board> Generate(std::string_view seed, int index, const Deadline& deadline) {
    NOGUESS_TRY(feasible_);
    absl::StatusOr<Board> board = FindAndSignOff(seed, index, deadline);
    if (!board.ok()) board = Explain(board.status(), index);
    return board;
  }

 private:
  absl::StatusOr<Board> FindAndSignOff(std::string_view seed, int index, const Deadline& deadline) {
    if (!template_works_) NOGUESS_TRY(CheckTemplateCanWork(order_, deadline));
    template_works_ = true;
    NOGUESS_ASSIGN(std::optional<Layout> layout, find_layout_(seed, index, deadline, candidates_));
    if (!layout) return Because(Reason::kNoLayoutExists);
    return signer_.SignOff(*std::move(layout), deadline);
  }

  absl::Status Explain(const absl::Status& error, int index) const {
    if (FieldOf(error) == "template") return error;
    if (IsTooTangled(error)) {
      return Because(
          Reason::kTooTangled, "board ", index, " of this seed, ", Describe(order_),
          ", is too tangled to work out in the memory allowed; more time will not help, so try "
          "another seed, fewer mines or a smaller board");
    }
    const bool has_advice = !FieldOf(error).empty();
    const std::string advice(error.message());
    if (HasReason(error, Reason::kNoLayoutExists)) {
      return has_advice ? Reworded(error, absl::StrCat("no guess-free layout exists for ",
                                                       Describe(order_),
                                                       " in the ranges asked for; ", advice))
                        : NoLayoutExists(order_);
    }
    if (HasReason(error, Reason::kOutOfReach)) {
      return Reworded(error,
                      absl::StrCat("no search came near such a board of ", Describe(order_), "; ",
                                   has_advice ? advice : "try " + WhatToLoosen(order_)));
    }
    if (!absl::IsDeadlineExceeded(error) || order_.classic()) return error;
    if (has_advice) {
      return Reworded(error, absl::StrCat("no guess-free board of ", Describe(order_),
                                          " was found in time; ", advice, ", or allow more time"));
    }
    return absl::DeadlineExceededError(absl::StrCat(
        "no guess-free board of ", Describe(order_), " was found in time; try ",
        WhatToLoosen(order_), order_.graded() ? "" : ", a smaller board", ", or more time"));
  }

  Order order_;
  absl::Status feasible_;
  bool template_works_ = false;
  LayoutFinder find_layout_;
  Signer signer_;
  int64_t candidates_ = 0;
};

Generator::Generator(const Order& order) : engines_(std::make_unique<Engines>(order)) {}
Generator::Generator(Generator&&) noexcept = default;
Generator& Generator::operator=(Generator&&) noexcept = default;
Generator::~Generator() = default;

absl::StatusOr<Generator> Generator::For(const Order& order) {
  NOGUESS_TRY(CheckOrder(order));
  Order own = order;
  own.size.gaps = order.size.gaps.Unshared();
  own.size.map = order.size.map.Unshared();
  return Generator(own);
}

absl::StatusOr<Board> Generator::Generate(std::string_view seed, int index,
                                          const Deadline& deadline) {
  return engines_->Generate(seed, index, deadline);
}

int64_t Generator::candidates() const { return engines_->candidates(); }

absl::StatusOr<Board> Generate(const Order& order, std::string_view seed,
                               const Deadline& deadline) {
  NOGUESS_ASSIGN(Generator generator, Generator::For(order));
  return generator.Generate(seed, 0, deadline);
}

}  // namespace noguess
