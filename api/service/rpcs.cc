#include "noguess/api/service/rpcs.h"

#include <array>

#include "noguess/api/service/handlers.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

template <typename Request>
std::unique_ptr<Message> NewRequest() {
  return std::make_unique<Request>();
}

template <typename Request, typename Reply>
Request RequestOf(absl::StatusOr<Reply> (*)(const Request&, const Context&));

template <auto kHandler>
constexpr Rpc Unary(Rpc::Id id, const char* service, const char* name, const char* http_method,
                    const char* http_path) {
  using Request = decltype(RequestOf(kHandler));
  return {id,
          service,
          name,
          http_method,
          http_path,
          NewRequest<Request>,
          [](const Message& request,
             const Context& context) -> absl::StatusOr<std::unique_ptr<Message>> {
            NOGUESS_ASSIGN(auto reply, kHandler(static_cast<const Request&>(request), context));
            return std::make_unique<decltype(reply)>(std::move(reply));
          }};
}

constexpr const char* kBoards = "noguess.v1.BoardService";
constexpr const char* kSolver = "noguess.v1.SolverService";

constexpr std::array kRpcs = {
    Unary<GetDailyBoard>(Rpc::kGetDailyBoard, kBoards, "GetDailyBoard", "GET",
                         "/v1/daily/{date}/{density}"),
    Unary<ListDailyBoards>(Rpc::kListDailyBoards, kBoards, "ListDailyBoards", "GET", "/v1/daily"),
    Unary<GetSchedule>(Rpc::kGetSchedule, kBoards, "GetSchedule", "GET", "/v1/schedule"),
    Unary<DealClassicBoard>(Rpc::kDealClassicBoard, kBoards, "DealClassicBoard", "POST",
                            "/v1/boards:dealClassic"),
    Unary<GenerateBoard>(Rpc::kGenerateBoard, kBoards, "GenerateBoard", "POST",
                         "/v1/boards:generate"),
    Rpc{Rpc::kGeneratePack, kBoards, "GeneratePack", "POST", "/v1/packs:generate",
        NewRequest<v1::GeneratePackRequest>, nullptr},
    Unary<VerifyBoard>(Rpc::kVerifyBoard, kSolver, "VerifyBoard", "POST", "/v1/boards:verify"),
    Unary<SolveBoard>(Rpc::kSolveBoard, kSolver, "SolveBoard", "POST", "/v1/boards:solve"),
    Unary<GetHint>(Rpc::kGetHint, kSolver, "GetHint", "POST", "/v1/positions:hint"),
    Unary<GetOdds>(Rpc::kGetOdds, kSolver, "GetOdds", "POST", "/v1/positions:odds"),
    Unary<ReplayGame>(Rpc::kReplayGame, kSolver, "ReplayGame", "POST", "/v1/games:replay"),
};

}  // namespace

std::span<const Rpc> Rpc::All() { return kRpcs; }

}  // namespace noguess
