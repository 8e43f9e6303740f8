#pragma once

#include <functional>
#include <string>

#include "absl/status/statusor.h"
#include "noguess/api/calls/limits.h"
#include "noguess/api/calls/messages.h"
#include "noguess/solver/deadline.h"

// Each call that needs no server, once. The service, the command line, C and JavaScript are all
// doors to these functions.

namespace noguess {

// What a call is given beside its request.
struct CallContext {
  Limits limits;
  Deadline deadline;
  std::function<void(int64_t candidates)> on_generated = [](int64_t) {};
};

absl::StatusOr<v1::GenerateBoardResponse> GenerateBoard(const v1::GenerateBoardRequest& request,
                                                        const CallContext& context);
// This and ReplayGame refuse a `date`. A server first puts that daily in its place.
absl::StatusOr<v1::DealClassicBoardResponse> DealClassicBoard(
    const v1::DealClassicBoardRequest& request, const CallContext& context);
absl::StatusOr<v1::MendBoardResponse> MendBoard(const v1::MendBoardRequest& request,
                                                const CallContext& context);
absl::StatusOr<v1::GenerateDrillResponse> GenerateDrill(const v1::GenerateDrillRequest& request,
                                                        const CallContext& context);
absl::StatusOr<v1::GetMapResponse> GetMap(const v1::GetMapRequest& request,
                                          const CallContext& context);

absl::StatusOr<v1::VerifyBoardResponse> VerifyBoard(const v1::VerifyBoardRequest& request,
                                                    const CallContext& context);
absl::StatusOr<v1::SolveBoardResponse> SolveBoard(const v1::SolveBoardRequest& request,
                                                  const CallContext& context);
absl::StatusOr<v1::Hint> GetHint(const v1::GetHintRequest& request, const CallContext& context);
absl::StatusOr<v1::Odds> GetOdds(const v1::GetOddsRequest& request, const CallContext& context);
absl::StatusOr<v1::DeduceResponse> DeducePosition(const v1::DeduceRequest& request,
                                                  const CallContext& context);
absl::StatusOr<v1::ReplayGameResponse> ReplayGame(const v1::ReplayGameRequest& request,
                                                  const CallContext& context);

// The request's seed, or a random one.
absl::StatusOr<std::string> SeedOrRandom(const std::string& seed, int max_bytes = kMaxSeedBytes);
absl::Status CheckSeconds(double seconds);
absl::Status NeedsServerError();

}  // namespace noguess
