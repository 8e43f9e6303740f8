#include <optional>
#include <utility>

#include "noguess/api/calls/board_messages.h"
#include "noguess/api/calls/calls.h"
#include "noguess/api/calls/order_spec.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/digest/digest.h"
#include "noguess/generator/drill.h"
#include "noguess/generator/generator.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Setting a generator up takes as long as a small board does, so each thread keeps its last small
// one. Not under a meter, though, which its buffers would outlive.
absl::StatusOr<Board> MakeBoard(const Order& order, const std::string& seed, int index,
                                const CallContext& context) {
  constexpr int kLargestKeptArea = 1024;
  thread_local std::optional<std::pair<Order, Generator>> kept;
  // Taken out, so that one which has failed half way is not used again.
  auto last = std::exchange(kept, std::nullopt);
  if (!last || last->first != order) {
    NOGUESS_ASSIGN(Generator generator, Generator::For(order));
    last.emplace(order, std::move(generator));
  }
  NOGUESS_ASSIGN(Board board, last->second.Generate(seed, index, context.deadline));
  context.on_generated(last->second.candidates());
  if (order.size.area() <= kLargestKeptArea && context.deadline.meter() == nullptr)
    kept = std::move(last);
  return board;
}

absl::Status CheckIndex(int index) {
  return index < 0 ? Invalid("index", index, " is negative; boards count from 0")
                   : absl::OkStatus();
}

absl::StatusOr<DrillAim> ParseAim(const std::string& text, const Order& order) {
  if (text.empty() && order.pattern) return DrillAim::At(*order.pattern);
  for (const Level level : kLevels) {
    if (KeyOf(Trim(text)) == LevelName(level)) return DrillAim{level};
  }
  if (const absl::StatusOr<Pattern> pattern = ParsePattern(text); pattern.ok())
    return DrillAim::At(*pattern);
  const char* const expected = "single, pair, chain, count, or a pattern such as 1-2-1";
  return text.empty() ? Invalid("step", Reason::kMissingField, "it is required: ", expected)
                      : NotA("step", text, expected);
}

template <typename Response, typename Request>
absl::StatusOr<Response> MakeSeededBoard(const v1::BoardSpec& spec, const Request& request,
                                         const CallContext& context) {
  NOGUESS_ASSIGN(const Order order, OrderOf(spec, context.limits.max_side));
  NOGUESS_ASSIGN(std::string seed, SeedOrRandom(request.seed, context.limits.max_seed_bytes));
  NOGUESS_TRY(CheckIndex(request.index));
  NOGUESS_ASSIGN(const Board board, MakeBoard(order, seed, request.index, context));
  return Response{ToMessage(board, request.index), std::move(seed)};
}

}  // namespace

absl::StatusOr<std::string> SeedOrRandom(const std::string& seed, int max_bytes) {
  NOGUESS_TRY(CheckSeed(seed, max_bytes));
  if (!IsUtf8(seed)) return Invalid("seed", "it is not UTF-8 text");
  return seed.empty() ? RandomSeed() : seed;
}

absl::Status NeedsServerError() { return Invalid("date", "only a server has the dailies"); }

absl::StatusOr<v1::GenerateBoardResponse> GenerateBoard(const v1::GenerateBoardRequest& request,
                                                        const CallContext& context) {
  if (Order{.method = request.spec.method}.classic())
    return Invalid("method", "that one makes classic boards; call DealClassicBoard");
  return MakeSeededBoard<v1::GenerateBoardResponse>(request.spec, request, context);
}

absl::StatusOr<v1::GenerateDrillResponse> GenerateDrill(const v1::GenerateDrillRequest& request,
                                                        const CallContext& context) {
  NOGUESS_ASSIGN(const Order order, OrderOf(request.order.spec, context.limits.max_side));
  NOGUESS_ASSIGN(const DrillAim aim, ParseAim(request.step, order));
  NOGUESS_ASSIGN(std::string seed, SeedOrRandom(request.order.seed, context.limits.max_seed_bytes));
  NOGUESS_TRY(CheckIndex(request.order.index));
  NOGUESS_ASSIGN(const Drill drill,
                 MakeDrill(order, aim, seed, request.order.index, context.deadline));
  return v1::GenerateDrillResponse{{ToMessage(GivenPosition{drill.position}),
                                    drill.answer.safe.Cells(),
                                    drill.answer.mines.Cells(),
                                    {drill.step, Explain(drill.step)},
                                    ShareCode(drill.board)},
                                   std::move(seed)};
}

absl::StatusOr<v1::DealClassicBoardResponse> DealClassicBoard(
    const v1::DealClassicBoardRequest& request, const CallContext& context) {
  if (!request.date.empty()) return NeedsServerError();
  if (!request.click) {
    return Invalid("click", Reason::kMissingField,
                   "it is required: the cell that the player opens first");
  }
  v1::BoardSpec spec = request.spec;
  spec.start = request.click;
  spec.method =
      request.placement == v1::Placement::kRelocation ? Method::kRelocation : Method::kDeferred;
  return MakeSeededBoard<v1::DealClassicBoardResponse>(spec, request, context);
}

}  // namespace noguess
