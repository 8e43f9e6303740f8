#include "noguess/generator/methods/rim_trades.h"

#include "noguess/generator/methods/methods.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess::version3 {
namespace {

// Most fair boards have a place on the rim that only the mine total settles. Repair makes too few
// of them, and a window none, so one round of trades is judged on the whole board. On a huge board
// that would take longer than all the rest.
absl::StatusOr<std::optional<CellSet>> RunAndTrade(Search& search, Method method) {
  NOGUESS_ASSIGN(std::optional<CellSet> mines, version2::RunMethod(search, method));
  const bool trades = mines && method != Method::kCarve && version2::IsUsual(search.order) &&
                      version2::IsLarge(search) && !IsHuge(search.order.size);
  if (!trades) return mines;
  Editor editor(search.sieve, *std::move(mines), search.start);
  NOGUESS_TRY(version2::TradeWithRim(search, editor, 1));
  return editor.mines();
}

}  // namespace

const Methods kOwnMethods = {version2::RejectionLimit, version2::FirstMethod, RunAndTrade};

}  // namespace noguess::version3
