// The calls of the C interface that take a request and give a reply.

#include <chrono>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "noguess/api/c/boundary.h"
#include "noguess/api/c/json_replies.h"
#include "noguess/api/c/json_requests.h"
#include "noguess/api/c/noguess.h"
#include "noguess/api/formats/api_json.h"
#include "noguess/api/formats/request_rules.h"
#include "noguess/api/io/text.h"
#include "noguess/generator/generator.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

using JsonReply = absl::StatusOr<std::string>;

int32_t Answer(JsonReply (*handle)(const Json&, const Deadline&), const char* request,
               int32_t timeout_ms, char** reply) {
  constexpr int32_t kUsualTimeoutMs = 10'000;
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return Deliver(reply, [&]() -> JsonReply {
    if (timeout_ms < 0) return absl::InvalidArgumentError("timeout_ms: it is negative");
    const Deadline deadline =
        Deadline::After(std::chrono::milliseconds(timeout_ms == 0 ? kUsualTimeoutMs : timeout_ms));
    NOGUESS_ASSIGN(const Json json, ParseArgument("request", request));
    return handle(json, deadline);
  });
}

// Setting a generator up takes as long as a small board does, so each thread keeps its last small
// one.
absl::StatusOr<Board> GenerateFor(const BoardRequest& request, const Deadline& deadline) {
  constexpr int kLargestKeptArea = 1024;
  thread_local std::optional<std::pair<Order, Generator>> kept;
  // Taken out, so that one which has failed half way is not used again.
  auto last = std::exchange(kept, std::nullopt);
  if (!last || last->first != request.order) {
    NOGUESS_ASSIGN(Generator generator, Generator::For(request.order));
    last.emplace(request.order, std::move(generator));
  }
  absl::StatusOr<Board> board = last->second.Generate(request.seed, request.index, deadline);
  if (board.ok() && request.order.size.area() <= kLargestKeptArea) kept = std::move(last);
  return board;
}

template <auto kRead>
JsonReply HandleOrder(const Json& json, const Deadline& deadline) {
  NOGUESS_ASSIGN(const BoardRequest request, kRead(json));
  NOGUESS_ASSIGN(Board board, GenerateFor(request, deadline));
  std::string reply = R"({"board":)";
  AppendBoardJson({std::move(board), request.index}, reply);
  absl::StrAppend(&reply, R"(,"seed":)", JsonString(request.seed),
                  request.order.classic() ? R"(,"date":""})" : "}");
  return reply;
}

JsonReply HandleVerify(const Json& request, const Deadline& deadline) {
  NOGUESS_TRY(request.CheckKeys({"board", "allOpenings"}));
  NOGUESS_ASSIGN(const Board board, ReadBoardMessage(request.Find("board")));
  NOGUESS_ASSIGN(const bool all_openings, request.Bool("allOpenings"));
  NOGUESS_ASSIGN(const Examination found, Examine(board, all_openings, deadline));
  return VerifyReplyJson(found);
}

JsonReply HandleSolve(const Json& request, const Deadline& deadline) {
  NOGUESS_TRY(request.CheckKeys({"board"}));
  NOGUESS_ASSIGN(const Board board, ReadBoardMessage(request.Find("board")));
  NOGUESS_ASSIGN(const Cell start, StartOfProof(board, deadline));
  NOGUESS_ASSIGN(const Proof proof, Solve(board.mines, start, deadline));
  return SolveReplyJson(proof, start);
}

JsonReply HandleHint(const Json& request, const Deadline& deadline) {
  NOGUESS_TRY(request.CheckKeys({"position"}));
  NOGUESS_ASSIGN(const GivenPosition given, ReadPositionMessage(request.Find("position")));
  NOGUESS_ASSIGN(const Hint hint, HintFor(given, deadline));
  return HintJson(hint);
}

JsonReply HandleOdds(const Json& request, const Deadline& deadline) {
  NOGUESS_TRY(request.CheckKeys({"position", "best"}));
  NOGUESS_ASSIGN(const GivenPosition given, ReadPositionMessage(request.Find("position")));
  NOGUESS_ASSIGN(const bool best, request.Bool("best"));
  NOGUESS_ASSIGN(const Odds odds, OddsFor(given, best, deadline));
  return OddsJson(odds);
}

JsonReply HandleReplay(const Json& request, const Deadline& deadline) {
  NOGUESS_TRY(request.CheckKeys({"board", "moves", "earlyFlags", "seconds"}));
  NOGUESS_ASSIGN(const bool early_flags, request.Bool("earlyFlags"));
  NOGUESS_ASSIGN(const std::optional<double> seconds, ReadSeconds(request));
  NOGUESS_ASSIGN(const std::vector<Move> moves, ReadMovesOf(request));
  NOGUESS_ASSIGN(const Board board, ReadBoardMessage(request.Find("board")));
  NOGUESS_ASSIGN(const Replay replay,
                 ReplayMoves(board.mines, board.start, moves, deadline,
                             early_flags ? EarlyFlags::kAllowed : EarlyFlags::kIgnored));
  return ReplayReplyJson(replay, moves, seconds);
}

JsonReply BoardOfCode(const char* code) {
  NOGUESS_TRY(CheckGiven("code", code));
  NOGUESS_ASSIGN(Board board, ParseShareCode(Trim(code)));
  board.metrics = Measure(board.mines);
  std::string json;
  AppendBoardJson({std::move(board)}, json);
  return json;
}

absl::StatusOr<std::string> CodeOfBoard(const char* text) {
  NOGUESS_ASSIGN(const Json json, ParseArgument("board", text));
  NOGUESS_ASSIGN(const Board board, ReadBoardMessage(&json));
  return ShareCode(board);
}

}  // namespace
}  // namespace noguess

int32_t noguess_generate(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::HandleOrder<noguess::ReadGenerateRequest>, request, timeout_ms,
                         reply);
}

int32_t noguess_deal_classic(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::HandleOrder<noguess::ReadClassicRequest>, request, timeout_ms,
                         reply);
}

int32_t noguess_verify(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::HandleVerify, request, timeout_ms, reply);
}

int32_t noguess_solve(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::HandleSolve, request, timeout_ms, reply);
}

int32_t noguess_hint(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::HandleHint, request, timeout_ms, reply);
}

int32_t noguess_odds(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::HandleOdds, request, timeout_ms, reply);
}

int32_t noguess_replay(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::HandleReplay, request, timeout_ms, reply);
}

int32_t noguess_read_share_code(const char* code, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&] { return noguess::BoardOfCode(code); });
}

int32_t noguess_write_share_code(const char* board, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&] { return noguess::CodeOfBoard(board); });
}
