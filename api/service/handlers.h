#pragma once

#include <optional>
#include <string>

#include "noguess/api/service/call.h"
#include "noguess/api/service/messages.h"
#include "noguess/api/service/rpcs.h"
#include "noguess/api/store/daily/daily_boards.h"

// The calls that need the dailies. The others are in api/calls.

namespace noguess {

struct DailyQuery {
  DailyKey key;
  // Set if the request asked for today.
  std::optional<absl::Time> next_board_time;
};

// What a request's date, density and time zone mean just now.
absl::StatusOr<DailyQuery> ResolveDaily(const std::string& date, const std::string& density,
                                        const std::string& time_zone, const DailyBoards& dailies);

// Caches may keep a reply that has a provisional board for no longer than this.
inline constexpr absl::Duration kProvisionalFreshness = absl::Minutes(1);

// 0 means `usual`, and more than `most` means that.
absl::StatusOr<int> ReadPageSize(int asked, int usual, int most);

// Whether the caller may know of this period of the schedule.
bool MaySee(const Period& period, const Context& context);

// It has the reply if that is at hand, with no solving and no wait.
Glance GlanceAtDaily(const v1::GetDailyBoardRequest& request, const Context& context);
absl::StatusOr<ReplyOf<v1::DailyBoard>> GetDailyBoard(const v1::GetDailyBoardRequest& request,
                                                      const Context& context);
absl::StatusOr<ReplyOf<v1::ListDailyBoardsResponse>> ListDailyBoards(
    const v1::ListDailyBoardsRequest& request, const Context& context);
absl::StatusOr<v1::Schedule> GetSchedule(const v1::GetScheduleRequest& request,
                                         const Context& context);
Glance GlanceAtSchedule(const v1::GetScheduleRequest& request, const Context& context);

// The classic daily is public.
Glance GlanceAtClassic(const v1::DealClassicBoardRequest& request, const Context& context);
absl::StatusOr<v1::DealClassicBoardResponse> DealClassicBoardOrDaily(
    const v1::DealClassicBoardRequest& request, const Context& context);
absl::StatusOr<v1::ReplayGameResponse> ReplayGameOrDaily(const v1::ReplayGameRequest& request,
                                                         const Context& context);

absl::StatusOr<v1::DailyBoard> PreviewDailyBoard(const v1::PreviewDailyBoardRequest& request,
                                                 const Context& context);
absl::StatusOr<v1::Pin> PinDailyBoard(const v1::PinDailyBoardRequest& request,
                                      const Context& context);
absl::StatusOr<v1::UnpinDailyBoardResponse> UnpinDailyBoard(
    const v1::UnpinDailyBoardRequest& request, const Context& context);
absl::StatusOr<v1::ListPinsResponse> ListPins(const v1::ListPinsRequest& request,
                                              const Context& context);

}  // namespace noguess
