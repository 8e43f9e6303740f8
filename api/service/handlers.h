#pragma once

#include <optional>
#include <string>

#include "noguess/api/service/call.h"
#include "noguess/api/service/messages.h"
#include "noguess/api/service/rpcs.h"
#include "noguess/api/store/daily/daily_boards.h"
#include "noguess/v1/editor_service.pb.h"

// What each RPC does. gRPC, HTTP and the command line are doors to these functions.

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

// Whether the caller may know of this period of the schedule.
bool MaySee(const Period& period, const Context& context);

// Nothing unless the answer is at hand, with no solving and no wait.
std::optional<Reply> DailyFromMemory(const v1::GetDailyBoardRequest& request,
                                     const Context& context);
absl::StatusOr<ReplyOf<v1::DailyBoard>> GetDailyBoard(const v1::GetDailyBoardRequest& request,
                                                      const Context& context);
absl::StatusOr<ReplyOf<v1::ListDailyBoardsResponse>> ListDailyBoards(
    const v1::ListDailyBoardsRequest& request, const Context& context);
absl::StatusOr<v1::Schedule> GetSchedule(const v1::GetScheduleRequest& request,
                                         const Context& context);
std::optional<Admission> AdmitShortSchedule(const v1::GetScheduleRequest& request,
                                            const Context& context);
// Nothing unless it asks for the classic daily, which is public.
std::optional<Admission> AdmitClassicDaily(const v1::DealClassicBoardRequest& request,
                                           const Context& context);
absl::StatusOr<v1::DealClassicBoardResponse> DealClassicBoard(
    const v1::DealClassicBoardRequest& request, const Context& context);
absl::StatusOr<v1::GenerateBoardResponse> GenerateBoard(const v1::GenerateBoardRequest& request,
                                                        const Context& context);

absl::StatusOr<v1::VerifyBoardResponse> VerifyBoard(const v1::VerifyBoardRequest& request,
                                                    const Context& context);
absl::StatusOr<v1::SolveBoardResponse> SolveBoard(const v1::SolveBoardRequest& request,
                                                  const Context& context);
absl::StatusOr<v1::Hint> GetHint(const v1::GetHintRequest& request, const Context& context);
absl::StatusOr<v1::Odds> GetOdds(const v1::GetOddsRequest& request, const Context& context);
absl::StatusOr<v1::ReplayGameResponse> ReplayGame(const v1::ReplayGameRequest& request,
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
