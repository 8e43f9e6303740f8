// The calls that may name a daily in the place of a board.

#include <algorithm>

#include "noguess/api/calls/board_messages.h"
#include "noguess/api/calls/order_spec.h"
#include "noguess/api/service/handlers.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::StatusOr<SharedDaily> NamedDaily(const std::string& date, const std::string& density,
                                       const std::string& time_zone, const Context& context) {
  NOGUESS_ASSIGN(const DailyQuery query, ResolveDaily(date, density, time_zone, *context.dailies));
  return context.dailies->Get(query.key, context.deadline);
}

}  // namespace

Glance GlanceAtClassic(const v1::DealClassicBoardRequest& request, const Context& context) {
  if (request.date.empty()) return {};
  const absl::StatusOr<DailyQuery> query =
      ResolveDaily(request.date, request.spec.density, request.time_zone, *context.dailies);
  const bool at_hand = query.ok() && context.dailies->Find(query->key) != nullptr;
  return {.admission = Admission{Scope::kPublic, at_hand ? Queue::kDailies : Queue::kArchive}};
}

absl::StatusOr<v1::DealClassicBoardResponse> DealClassicBoardOrDaily(
    const v1::DealClassicBoardRequest& request, const Context& context) {
  if (request.date.empty()) return DealClassicBoard(request, context);
  if (!request.click) return DealClassicBoard({}, context);
  if (request.spec != v1::BoardSpec{.density = request.spec.density} || !request.seed.empty() ||
      request.index != 0) {
    return Invalid(
        "date",
        "the classic daily has its own size, mines, seed and version, so give none of them");
  }
  NOGUESS_ASSIGN(const SharedDaily daily,
                 NamedDaily(request.date, request.spec.density, request.time_zone, context));
  const Size size = daily->board.mines.size();
  NOGUESS_TRY(CheckCell("click", size, *request.click));
  // A daily that starts in a corner may have more mines than fit round this click.
  const int kept_safe =
      request.placement == v1::Placement::kRelocation ? 1 : PocketArea(size, *request.click);
  Order order{.size = size,
              .mines = std::min(daily->board.mines.Count(), size.cell_count() - kept_safe),
              .start = request.click};
  // A pin may have a grid that the version of its density lacks.
  order.generator_version = std::max(daily->board.generator_version, order.lowest_version());
  const v1::BoardSpec spec = SpecOf(order);
  // The server's limits are for what callers send.
  NOGUESS_ASSIGN(v1::DealClassicBoardResponse reply,
                 DealClassicBoard({spec, request.click, request.placement, daily->classic_seed},
                                  {Limits(), context.deadline, context.on_generated}));
  return v1::DealClassicBoardResponse{.board = std::move(reply.board),
                                      .date = DateName(daily->key.date)};
}

absl::StatusOr<v1::ReplayGameResponse> ReplayGameOrDaily(const v1::ReplayGameRequest& request,
                                                         const Context& context) {
  if (request.board || request.date.empty()) return ReplayGame(request, context);
  NOGUESS_ASSIGN(const SharedDaily daily,
                 NamedDaily(request.date, request.density, request.time_zone, context));
  v1::ReplayGameRequest on_board = request;
  on_board.board = ByCode(daily->board);
  on_board.date = on_board.density = "";
  return ReplayGame(on_board, {.deadline = context.deadline});
}

}  // namespace noguess
