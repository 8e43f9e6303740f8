#pragma once

#include <functional>
#include <optional>
#include <string>

#include "noguess/api/daily/daily_boards.h"
#include "noguess/api/service/messages.h"

// What each RPC does. gRPC, HTTP and the command line are doors to these functions.

namespace noguess {

struct Context {
  Limits limits;
  // May be null if the request is not about a daily.
  DailyBoards* dailies = nullptr;
  Deadline deadline;
  bool token_required = false;
  std::function<void(int64_t candidates)> on_generated = [](int64_t) {};
};

struct DailyQuery {
  DailyKey key;
  // Set if the request asked for today.
  std::optional<absl::Time> next_board_time;
};

// What a request's date, density and time zone mean just now.
absl::StatusOr<DailyQuery> ResolveDaily(const std::string& date, const std::string& density,
                                        const std::string& time_zone, const DailyBoards& dailies);

absl::StatusOr<v1::DailyBoard> GetDailyBoard(const v1::GetDailyBoardRequest& request,
                                             const Context& context);
absl::StatusOr<v1::ListDailyBoardsResponse> ListDailyBoards(
    const v1::ListDailyBoardsRequest& request, const Context& context);
absl::StatusOr<v1::Schedule> GetSchedule(const v1::GetScheduleRequest& request,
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

}  // namespace noguess
