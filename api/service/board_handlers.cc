#include <algorithm>

#include "noguess/api/formats/request_rules.h"
#include "noguess/api/service/handlers.h"
#include "noguess/api/service/order_messages.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

absl::StatusOr<v1::Board> MakeBoard(const Order& order, const std::string& seed, int index,
                                    const Context& context) {
  NOGUESS_TRY(CheckIndex(index));
  NOGUESS_ASSIGN(Generator generator, Generator::For(order));
  NOGUESS_ASSIGN(Board board, generator.Generate(seed, index, context.deadline));
  context.on_generated(generator.candidates());
  return ToMessage(BoardRecord{std::move(board), index});
}

template <typename Response, typename Request>
absl::StatusOr<Response> MakeSeededBoard(const OrderText& text, const Request& request,
                                         const Context& context) {
  NOGUESS_ASSIGN(const Order order, ReadOrder(text, !request.seed().empty(), context.limits));
  Response reply;
  NOGUESS_ASSIGN(*reply.mutable_seed(),
                 SeedOrRandom(request.seed(), context.limits.max_seed_bytes));
  NOGUESS_ASSIGN(*reply.mutable_board(), MakeBoard(order, reply.seed(), request.index(), context));
  return reply;
}

absl::StatusOr<v1::DealClassicBoardResponse> DealClassicDaily(
    const v1::DealClassicBoardRequest& request, Method method, const Context& context) {
  NOGUESS_ASSIGN(OrderText others, OrderTextOf(request));
  others["density"].reset();
  if (!others.empty() || !request.seed().empty() || request.index() != 0) {
    return absl::InvalidArgumentError(
        "date: the classic daily has its own size, mines, seed and version, so give none of them");
  }
  NOGUESS_ASSIGN(const DailyQuery query, ResolveDaily(request.date(), request.density(),
                                                      request.time_zone(), *context.dailies));
  NOGUESS_ASSIGN(const SharedDaily daily, context.dailies->Get(query.key, context.deadline));
  const Size size = daily->board.mines.size();
  const Cell click = FromMessage(request.click());
  NOGUESS_TRY(CheckCell("click", size, click));
  // A daily that starts in a corner may have more mines than fit round this click.
  const int room = size.area() - (method == Method::kRelocation ? 1 : PocketArea(size, click));
  const Order order{.size = size,
                    .mines = std::min(daily->board.mines.Count(), room),
                    .start = click,
                    .method = method,
                    .generator_version = daily->board.generator_version};
  v1::DealClassicBoardResponse reply;
  NOGUESS_ASSIGN(*reply.mutable_board(), MakeBoard(order, daily->classic_seed, 0, context));
  reply.set_date(DateName(query.key.date));
  return reply;
}

}  // namespace

std::optional<Admission> AdmitClassicDaily(const v1::DealClassicBoardRequest& request,
                                           const Context& context) {
  if (request.date().empty()) return std::nullopt;
  const absl::StatusOr<DailyQuery> query =
      ResolveDaily(request.date(), request.density(), request.time_zone(), *context.dailies);
  const bool at_hand = query.ok() && context.dailies->Find(query->key) != nullptr;
  return Admission{Scope::kPublic, at_hand ? Queue::kDailies : Queue::kArchive};
}

absl::StatusOr<v1::DealClassicBoardResponse> DealClassicBoard(
    const v1::DealClassicBoardRequest& request, const Context& context) {
  if (!request.has_click()) return MissingClickError();
  if (!v1::Placement_IsValid(request.placement()))
    return absl::InvalidArgumentError(
        "placement: it is PLACEMENT_DEFERRED or PLACEMENT_RELOCATION");
  const Method method =
      request.placement() == v1::PLACEMENT_RELOCATION ? Method::kRelocation : Method::kDeferred;
  if (!request.date().empty()) return DealClassicDaily(request, method, context);
  NOGUESS_ASSIGN(OrderText text, OrderTextOf(request));
  AddClick(FromMessage(request.click()), method, text);
  return MakeSeededBoard<v1::DealClassicBoardResponse>(text, request, context);
}

absl::StatusOr<v1::GenerateBoardResponse> GenerateBoard(const v1::GenerateBoardRequest& request,
                                                        const Context& context) {
  if (request.method() == v1::METHOD_DEFERRED || request.method() == v1::METHOD_RELOCATION)
    return ClassicMethodError();
  NOGUESS_ASSIGN(const OrderText text, OrderTextOf(request));
  return MakeSeededBoard<v1::GenerateBoardResponse>(text, request, context);
}

}  // namespace noguess
