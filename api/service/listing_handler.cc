#include <algorithm>

#include "absl/strings/escaping.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/service/handlers.h"
#include "noguess/api/service/proto_codec.h"
#include "noguess/api/store/daily/time_zones.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/digest/digest.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kDefaultPageSize = 28;
constexpr int kCalendarPageSize = 1000;

// A date, and how many of its densities are done.
struct Cursor {
  Date date;
  int done = 0;
};

// A token holds the filter too, so that it cannot continue another listing.
std::string PageToken(const v1::ListDailyBoardsRequest& request, Cursor cursor) {
  const std::string filter =
      absl::StrCat(request.density, "/", request.start_date, "/", request.end_date);
  return absl::WebSafeBase64Escape(absl::StrCat(DateName(cursor.date), "/", cursor.done, "/",
                                                ToHex(Sha256(filter)).substr(0, 8)));
}

absl::StatusOr<Cursor> ReadPageToken(const v1::ListDailyBoardsRequest& request) {
  std::string text;
  const std::vector<std::string> parts = absl::WebSafeBase64Unescape(request.page_token, &text)
                                             ? Split(text, "/")
                                             : std::vector<std::string>();
  Cursor cursor;
  if (parts.size() == 3 && absl::SimpleAtoi(parts[1], &cursor.done) && cursor.done >= 0) {
    cursor.date = ParseDate("", parts[0]).value_or(Date());
    if (PageToken(request, cursor) == request.page_token) return cursor;
  }
  return Invalid("page_token", "it is not the next_page_token of a listing with the same fields");
}

// Nothing if no period of the schedule has that density.
std::optional<Period> FirstPeriodWith(const std::string& name, const DailyBoards& dailies) {
  const std::shared_ptr<const Schedule> schedule = dailies.schedule();
  for (const Period& period : schedule->periods) {
    if (std::ranges::count(period.densities, name, &ScheduledDensity::name) > 0) return period;
  }
  return std::nullopt;
}

absl::Status CheckDensityIsKnown(const std::string& name, Date last, const Context& context) {
  DailyBoards& dailies = *context.dailies;
  const std::optional<Period> first = FirstPeriodWith(name, dailies);
  if (first && MaySee(*first, context)) return absl::OkStatus();
  // This finds one that only the archive knows, or says which there are.
  const absl::Status status = dailies.Get({last, name}, context.deadline).status();
  return absl::IsDataLoss(status) ? absl::OkStatus() : status;
}

// The oldest date to list, and the newest.
absl::StatusOr<Range<Date>> ListedDates(const v1::ListDailyBoardsRequest& request, Date today,
                                        const DailyBoards& dailies) {
  Date end = today;
  if (!request.end_date.empty() && request.end_date != "today") {
    NOGUESS_ASSIGN(end, ParseDate("end_date", request.end_date));
  }
  if (!request.calendar) NOGUESS_TRY(CheckHasBegun("end_date", end, dailies.now()));
  const Date first_daily = dailies.schedule()->periods.front().from;
  Date start = request.calendar ? Date(absl::CivilMonth(end)) : first_daily;
  if (!request.start_date.empty()) {
    NOGUESS_ASSIGN(start, ParseDate("start_date", request.start_date));
    const bool month_to_come = request.calendar && request.end_date.empty();
    if (start > end && !month_to_come)
      return Invalid("start_date", "it is after the end date, ", DateName(end));
  }
  return Range<Date>{std::max(start, first_daily), request.calendar ? std::min(end, today) : end};
}

// If `only` is scheduled, no other name matters, and the boards in memory need no archive.
absl::StatusOr<std::vector<std::string>> NamesToList(Date date, const std::string& only,
                                                     DailyBoards& dailies) {
  const std::shared_ptr<const Schedule> schedule = dailies.schedule();
  if (schedule->Find(date, only) == nullptr) return dailies.DensitiesOn(date);
  return DensityNames(*schedule, date);
}

absl::StatusOr<v1::ListDailyBoardsResponse> ListPage(const v1::ListDailyBoardsRequest& request,
                                                     Date today, const Context& context) {
  DailyBoards& dailies = *context.dailies;
  NOGUESS_ASSIGN(const int page_size,
                 request.calendar
                     ? ReadPageSize(request.page_size, kCalendarPageSize, kCalendarPageSize)
                     : ReadPageSize(request.page_size, kDefaultPageSize, kLargestPageSize));
  NOGUESS_ASSIGN(const Range<Date> dates, ListedDates(request, today, dailies));
  const std::string only = Lower(request.density);
  if (!only.empty()) NOGUESS_TRY(CheckDensityIsKnown(only, dates.max, context));
  Cursor cursor{dates.max};
  if (!request.page_token.empty()) {
    NOGUESS_ASSIGN(cursor, ReadPageToken(request));
    cursor.date = std::min(cursor.date, LatestToday(dailies.now()));
  }
  v1::ListDailyBoardsResponse reply;
  for (size_t bytes = 0; cursor.date >= dates.min; cursor = {cursor.date - 1}) {
    NOGUESS_TRY(context.deadline.Checkpoint());
    NOGUESS_ASSIGN(const std::vector<std::string> names, NamesToList(cursor.date, only, dailies));
    for (; cursor.done < std::ssize(names); ++cursor.done) {
      if (!only.empty() && names[cursor.done] != only) continue;
      if (std::ssize(reply.daily_boards) + std::ssize(reply.damaged) == page_size ||
          bytes > kLargestPageBytes) {
        reply.next_page_token = PageToken(request, cursor);
        return reply;
      }
      const DailyKey key{cursor.date, names[cursor.done]};
      const absl::StatusOr<SharedDaily> daily = dailies.Get(key, context.deadline);
      if (absl::IsDataLoss(daily.status())) {
        reply.damaged.push_back(absl::StrCat(DateName(key.date), "/", ToUtf8(key.density)));
        continue;
      }
      NOGUESS_TRY(daily.status());
      v1::DailyBoard& listed = reply.daily_boards.emplace_back(ToMessage(**daily));
      if (request.calendar) LeaveOutMines(listed);
      bytes += ToProto(listed).size();
    }
  }
  return reply;
}

}  // namespace

absl::StatusOr<int> ReadPageSize(int asked, int usual, int most) {
  if (asked < 0) return Invalid("page_size", "it goes from 0 to ", most);
  return asked == 0 ? usual : std::min(asked, most);
}

absl::StatusOr<ReplyOf<v1::ListDailyBoardsResponse>> ListDailyBoards(
    const v1::ListDailyBoardsRequest& request, const Context& context) {
  NOGUESS_ASSIGN(const absl::TimeZone zone, FindTimeZone(request.time_zone));
  const absl::Time now = context.dailies->now();
  const Date today = absl::ToCivilDay(now, zone);
  NOGUESS_ASSIGN(const v1::ListDailyBoardsResponse page, ListPage(request, today, context));
  const bool has_damage = !page.damaged.empty();
  const bool has_provisional =
      std::any_of(page.daily_boards.begin(), page.daily_boards.end(),
                  [](const v1::DailyBoard& daily) { return daily.provisional.has_value(); });
  ReplyOf<v1::ListDailyBoardsResponse> reply;
  NOGUESS_ASSIGN(reply.body, Encode(page, context.encoding, context.deadline));
  // Only some callers may know of a density that is to come, so no cache may pass that reply on.
  const std::optional<Period> first = FirstPeriodWith(Lower(request.density), *context.dailies);
  const bool same_for_all = !first || first->from <= LatestToday(now);
  if (!request.calendar || has_damage || !same_for_all) return reply;
  reply.etag = EntityTag(reply.body);
  // Not for ever even in the past, to which a schedule can add a density.
  reply.fresh_for = std::min(absl::FromCivil(today + 1, zone) - context.dailies->now(),
                             has_provisional ? kProvisionalFreshness : absl::InfiniteDuration());
  return reply;
}

}  // namespace noguess
