#include "noguess/api/service/rpcs.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "absl/strings/str_cat.h"
#include "noguess/api/service/handlers.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

template <typename Type>
Message EmptyMessage() {
  static const auto* const kEmpty = new Type;
  return *kEmpty;
}

// The types of a handler's messages, and how its result is encoded.
template <typename Handler>
struct Signature;
template <typename In, typename Out, typename AnyContext>
struct Signature<absl::StatusOr<Out> (*)(const In&, const AnyContext&)> {
  using Request = In;
  using Response = Out;
  static Reply ToReply(const Out& response, const Context& context) {
    absl::StatusOr<std::string> body = Encode(response, context.encoding, context.deadline);
    return body.ok() ? Reply{.body = *std::move(body)} : Reply{body.status()};
  }
};
template <typename In, typename Out>
struct Signature<absl::StatusOr<ReplyOf<Out>> (*)(const In&, const Context&)> {
  using Request = In;
  using Response = Out;
  static Reply ToReply(Reply reply, const Context& /*context*/) { return reply; }
};

// `kGlance` takes the handler's type of request; see Rpc.
template <auto kHandler, auto kGlance = nullptr>
constexpr Rpc Unary(const char* service, const char* name, const char* http_method,
                    const char* http_path, Admission admission) {
  using Types = Signature<decltype(kHandler)>;
  using Request = typename Types::Request;
  Rpc rpc{service,
          name,
          http_method,
          http_path,
          admission,
          EmptyMessage<Request>,
          EmptyMessage<typename Types::Response>};
  rpc.handle = [](RawRequest raw, const Context& context) -> Reply {
    Request request;
    absl::Status decoded =
        std::exchange(raw, {}).decode(request, context.limits.max_request_bytes, context.deadline);
    if (!decoded.ok()) return {std::move(decoded)};
    auto result = kHandler(request, context);
    if (!result.ok()) return {result.status()};
    return Types::ToReply(*std::move(result), context);
  };
  if constexpr (!std::is_null_pointer_v<decltype(kGlance)>) {
    rpc.glance = [](const RawRequest& raw, const Context& context) -> Glance {
      Request request;
      const size_t most = std::min<size_t>(kLargestGlancedAt, context.limits.max_request_bytes);
      absl::Status decoded = raw.decode(request, most, context.deadline);
      if (HasReason(decoded, Reason::kRequestTooLarge)) return {};
      return decoded.ok() ? kGlance(request, context) : Glance{Reply{std::move(decoded)}};
    };
  }
  return rpc;
}

constexpr const char* kBoards = "noguess.v1.BoardService";
constexpr const char* kSolver = "noguess.v1.SolverService";
constexpr const char* kEditor = "noguess.v1.EditorService";

constexpr Admission kForAnyone = {Scope::kPublic, Queue::kArchive};
constexpr Admission kToGenerate = {Scope::kGenerate, Queue::kWork};
constexpr Admission kToSolve = {Scope::kSolve, Queue::kWork};
constexpr Admission kToPreview = {Scope::kPreview, Queue::kArchive};
constexpr Admission kToEdit = {Scope::kEdit, Queue::kArchive};

constexpr std::array kRpcs = {
    Unary<GetDailyBoard, GlanceAtDaily>(kBoards, "GetDailyBoard", "GET",
                                        "/v1/daily/{date}/{density}", kForAnyone),
    Unary<ListDailyBoards>(kBoards, "ListDailyBoards", "GET", "/v1/daily", kForAnyone),
    Unary<GetSchedule, GlanceAtSchedule>(kBoards, "GetSchedule", "GET", "/v1/schedule", kForAnyone),
    Unary<DealClassicBoardOrDaily, GlanceAtClassic>(kBoards, "DealClassicBoard", "POST",
                                                    "/v1/boards:dealClassic", kToGenerate),
    Unary<GenerateBoard>(kBoards, "GenerateBoard", "POST", "/v1/boards:generate", kToGenerate),
    Rpc{kBoards,
        "GeneratePack",
        "POST",
        "/v1/packs:generate",
        {Scope::kPacks, Queue::kPacks},
        EmptyMessage<v1::GeneratePackRequest>,
        EmptyMessage<v1::GeneratePackResponse>},
    Unary<GetMap>(kBoards, "GetMap", "POST", "/v1/boards:map", kForAnyone),
    Unary<MendBoard>(kBoards, "MendBoard", "POST", "/v1/boards:mend", kToGenerate),
    Unary<VerifyBoard>(kSolver, "VerifyBoard", "POST", "/v1/boards:verify", kToSolve),
    Unary<SolveBoard>(kSolver, "SolveBoard", "POST", "/v1/boards:solve", kToSolve),
    Unary<GetHint>(kSolver, "GetHint", "POST", "/v1/positions:hint", kToSolve),
    Unary<GetOdds>(kSolver, "GetOdds", "POST", "/v1/positions:odds", kToSolve),
    Unary<DeducePosition>(kSolver, "Deduce", "POST", "/v1/positions:deduce", kToSolve),
    Unary<ReplayGameOrDaily>(kSolver, "ReplayGame", "POST", "/v1/games:replay", kToSolve),
    Unary<GenerateDrill>(kSolver, "GenerateDrill", "POST", "/v1/drills:generate", kToGenerate),
    Unary<PreviewDailyBoard>(kEditor, "PreviewDailyBoard", "GET", "/v1/previews/{date}/{density}",
                             kToPreview),
    Unary<PinDailyBoard>(kEditor, "PinDailyBoard", "PUT", "/v1/pins/{date}/{density}", kToEdit),
    Unary<UnpinDailyBoard>(kEditor, "UnpinDailyBoard", "DELETE", "/v1/pins/{date}/{density}",
                           kToEdit),
    Unary<ListPins>(kEditor, "ListPins", "GET", "/v1/pins", kToPreview),
};

}  // namespace

std::span<const Rpc> Rpc::All() { return kRpcs; }

const Rpc& Rpc::Taking(Message request) {
  const auto* rpc = std::find_if(kRpcs.begin(), kRpcs.end(), [&](const Rpc& each) {
    return &each.request_type().type() == &request.type();
  });
  assert(rpc != kRpcs.end());
  return *rpc;
}

std::string Rpc::grpc_path() const { return absl::StrCat("/", service, "/", name); }

}  // namespace noguess
