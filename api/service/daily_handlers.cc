#include "noguess/api/calls/order_spec.h"
#include "noguess/api/service/handlers.h"
#include "noguess/api/store/daily/time_zones.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

Reply ReplyWith(const Daily& daily, const DailyQuery& query, const Context& context) {
  const bool is_json = context.encoding == Encoding::kJson;
  Reply reply{.gzipped = is_json && context.takes_gzip};
  reply.body = reply.gzipped ? GzippedDailyReply(daily, query.next_board_time)
                             : DailyReply(daily, query.next_board_time, context.encoding);
  if (is_json) reply.etag = daily.bytes.etag;
  if (query.next_board_time) reply.fresh_for = *query.next_board_time - context.dailies->now();
  if (daily.provisional)
    reply.fresh_for =
        std::min(reply.fresh_for.value_or(kProvisionalFreshness), kProvisionalFreshness);
  return reply;
}

}  // namespace

absl::StatusOr<DailyQuery> ResolveDaily(const std::string& date, const std::string& density,
                                        const std::string& time_zone, const DailyBoards& dailies) {
  NOGUESS_ASSIGN(const absl::TimeZone zone, FindTimeZone(time_zone));
  DailyQuery query;
  if (date.empty() || date == "today") {
    query.key.date = absl::ToCivilDay(dailies.now(), zone);
    query.next_board_time = absl::FromCivil(query.key.date + 1, zone);
  } else {
    NOGUESS_ASSIGN(query.key.date, ParseDate("date", date));
  }
  query.key.density = dailies.DensityOrDefault(query.key.date, density);
  return query;
}

Glance GlanceAtDaily(const v1::GetDailyBoardRequest& request, const Context& context) {
  const absl::StatusOr<DailyQuery> query =
      ResolveDaily(request.date, request.density, request.time_zone, *context.dailies);
  if (!query.ok()) return {Reply{query.status()}};
  const SharedDaily daily = context.dailies->Find(query->key);
  if (daily == nullptr) return {};
  return {ReplyWith(*daily, *query, context)};
}

absl::StatusOr<ReplyOf<v1::DailyBoard>> GetDailyBoard(const v1::GetDailyBoardRequest& request,
                                                      const Context& context) {
  NOGUESS_ASSIGN(const DailyQuery query,
                 ResolveDaily(request.date, request.density, request.time_zone, *context.dailies));
  NOGUESS_ASSIGN(const SharedDaily daily, context.dailies->Get(query.key, context.deadline));
  return ReplyOf<v1::DailyBoard>{ReplyWith(*daily, query, context)};
}

bool MaySee(const Period& period, const Context& context) {
  return context.sees_coming_periods || period.from <= LatestToday(context.dailies->now());
}

Glance GlanceAtSchedule(const v1::GetScheduleRequest& /*request*/, const Context& context) {
  constexpr size_t kMostDensities = 64;
  const std::shared_ptr<const Schedule> schedule = context.dailies->schedule();
  size_t densities = 0;
  for (const Period& period : schedule->periods) {
    densities += period.densities.size();
    if (densities > kMostDensities) return {};
  }
  return {.admission = Admission{Scope::kPublic, Queue::kDailies}};
}

absl::StatusOr<v1::Schedule> GetSchedule(const v1::GetScheduleRequest& /*request*/,
                                         const Context& context) {
  const std::shared_ptr<const Schedule> schedule = context.dailies->schedule();
  const Limits& limits = context.limits;
  v1::Schedule reply{.limits = {limits.max_side, limits.max_seed_bytes, limits.max_request_bytes,
                                std::chrono::duration<double>(limits.max_work_time).count(),
                                limits.max_pack_boards},
                     .token_required = context.token_required};
  for (const Period& period : schedule->periods) {
    if (!MaySee(period, context)) break;
    v1::Period& message = reply.periods.emplace_back(v1::Period{DateName(period.from)});
    for (const ScheduledDensity& density : period.densities) {
      v1::Density& each = message.densities.emplace_back(v1::Density{density.name});
      for (const Order& order : density.orders) each.weekdays.push_back(SpecOf(order));
      each.days = DayNames(density.days);
    }
  }
  for (const Scope scope : kGrantedScopes) {
    if (context.scopes.Has(scope)) reply.scopes.emplace_back(ScopeName(scope));
  }
  return reply;
}

}  // namespace noguess
