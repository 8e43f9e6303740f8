// The calls of the C interface that take a request and give a reply.

#include "noguess/api/c/boundary.h"
#include "noguess/api/c/noguess.h"
#include "noguess/api/calls/board_messages.h"
#include "noguess/api/calls/calls.h"
#include "noguess/api/calls/json_codec.h"
#include "noguess/api/calls/order_text.h"
#include "noguess/api/svg/cell_picture.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/boards/appraise.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

template <typename Request, typename Response>
int32_t Answer(absl::StatusOr<Response> (*call)(const Request&, const CallContext&),
               const char* json, int32_t timeout_ms, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return Deliver(reply, [&]() -> absl::StatusOr<std::string> {
    NOGUESS_ASSIGN(const Deadline deadline, DeadlineOf(timeout_ms));
    Request request;
    NOGUESS_TRY(ParseArgument("request", json, request));
    NOGUESS_ASSIGN(const Response response, call(request, {.deadline = deadline}));
    return ToJson(response);
  });
}

absl::StatusOr<std::string> ManyBoards(const char* json, int count, int32_t timeout_ms) {
  constexpr std::chrono::milliseconds kLongEnough{10};
  v1::GenerateBoardRequest request;
  NOGUESS_TRY(ParseArgument("request", json, request));
  if (count < 1) return Invalid("count", "it is at least 1");
  const Deadline enough = Deadline::After(kLongEnough);
  std::string list;
  for (;; ++request.index) {
    NOGUESS_ASSIGN(const Deadline deadline, DeadlineOf(timeout_ms));
    absl::StatusOr<v1::GenerateBoardResponse> made = GenerateBoard(request, {.deadline = deadline});
    // The caller meets the error with its next call.
    if (!made.ok() && !list.empty()) return list + "]";
    NOGUESS_TRY(made.status());
    absl::StrAppend(&list, list.empty() ? "[" : ",", ToJson(made->board));
    if (--count == 0 || request.index == INT32_MAX || !enough.Check().ok()) return list + "]";
    request.seed = std::move(made->seed);
  }
}

absl::StatusOr<std::string> RequestOfOrder(const char* json) {
  NOGUESS_TRY(CheckGiven("order", json));
  NOGUESS_ASSIGN(const v1::GenerateBoardRequest request, ParseMixedOrder(json));
  return ToJson(request);
}

absl::StatusOr<std::string> PictureOfBoard(const char* json) {
  NOGUESS_ASSIGN(const Board board, ParseBoardArgument(json));
  return DrawBoard(board);
}

absl::StatusOr<std::string> BoardOfCode(const char* code) {
  NOGUESS_TRY(CheckGiven("code", code));
  NOGUESS_ASSIGN(Board board, ParseShareCode(Trim(code)));
  board.metrics = Measure(board.puzzle());
  return ToJson(ToMessage(board));
}

absl::StatusOr<std::string> CodeOfBoard(const char* json) {
  NOGUESS_ASSIGN(const Board board, ParseBoardArgument(json));
  return ShareCode(board);
}

// What the board says of its own level and difficulty is proven again.
absl::StatusOr<std::string> MovedBoard(const char* json, Cell cell) {
  v1::Board given;
  NOGUESS_TRY(ParseArgument("board", json, given));
  NOGUESS_ASSIGN(Board board, ParseBoardArgument(json));
  NOGUESS_ASSIGN(board, StartAt(std::move(board), cell));
  board.kind = given.kind;
  board.method = given.method;
  board.generator_version = given.generator_version;
  NOGUESS_TRY(Appraise(board, Deadline::After(kUsualTimeout)));
  return ToJson(ToMessage(board, given.index, given.title.value_or("")));
}

}  // namespace
}  // namespace noguess

int32_t noguess_generate(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::GenerateBoard, request, timeout_ms, reply);
}

int32_t noguess_generate_many(const char* request, int32_t count, int32_t timeout_ms,
                              char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&] { return noguess::ManyBoards(request, count, timeout_ms); });
}

int32_t noguess_deal_classic(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::DealClassicBoard, request, timeout_ms, reply);
}

int32_t noguess_mend(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::MendBoard, request, timeout_ms, reply);
}

int32_t noguess_drill(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::GenerateDrill, request, timeout_ms, reply);
}

int32_t noguess_verify(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::VerifyBoard, request, timeout_ms, reply);
}

int32_t noguess_solve(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::SolveBoard, request, timeout_ms, reply);
}

int32_t noguess_hint(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::GetHint, request, timeout_ms, reply);
}

int32_t noguess_odds(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::GetOdds, request, timeout_ms, reply);
}

int32_t noguess_deduce(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::DeducePosition, request, timeout_ms, reply);
}

int32_t noguess_replay(const char* request, int32_t timeout_ms, char** reply) {
  return noguess::Answer(noguess::ReplayGame, request, timeout_ms, reply);
}

int32_t noguess_read_order(const char* order, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&] { return noguess::RequestOfOrder(order); });
}

int32_t noguess_draw(const char* board, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&] { return noguess::PictureOfBoard(board); });
}

int32_t noguess_read_share_code(const char* code, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&] { return noguess::BoardOfCode(code); });
}

int32_t noguess_write_share_code(const char* board, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&] { return noguess::CodeOfBoard(board); });
}

int32_t noguess_start_at(const char* board, int32_t x, int32_t y, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&] { return noguess::MovedBoard(board, {x, y}); });
}
