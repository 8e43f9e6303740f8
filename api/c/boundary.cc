#include "noguess/api/c/boundary.h"

#include <cstdlib>
#include <cstring>
#include <new>

#include "noguess/api/c/noguess.h"
#include "noguess/api/calls/board_messages.h"
#include "noguess/api/calls/errors.h"
#include "noguess/api/calls/json_codec.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

static_assert(NOGUESS_INVALID_ARGUMENT == static_cast<int>(absl::StatusCode::kInvalidArgument));
static_assert(NOGUESS_DEADLINE_EXCEEDED == static_cast<int>(absl::StatusCode::kDeadlineExceeded));
static_assert(NOGUESS_RESOURCE_EXHAUSTED == static_cast<int>(absl::StatusCode::kResourceExhausted));
static_assert(NOGUESS_FAILED_PRECONDITION ==
              static_cast<int>(absl::StatusCode::kFailedPrecondition));
static_assert(NOGUESS_INTERNAL == static_cast<int>(absl::StatusCode::kInternal));

absl::StatusOr<std::string> Attempt(absl::FunctionRef<absl::StatusOr<std::string>()> work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return absl::ResourceExhaustedError("there is not enough memory");
  } catch (const std::exception& error) {
    return absl::InternalError(error.what());
  }
}

}  // namespace

int32_t Deliver(char** reply, absl::FunctionRef<absl::StatusOr<std::string>()> work) noexcept {
  if (reply != nullptr) *reply = nullptr;
  try {
    absl::StatusOr<std::string> result = Attempt(work);
    const int32_t code = result.status().raw_code();
    const std::string text = result.ok() ? *std::move(result) : StatusJson(result.status());
    if (reply == nullptr || text.empty()) return code;
    *reply = static_cast<char*>(std::malloc(text.size() + 1));
    if (*reply == nullptr) return NOGUESS_RESOURCE_EXHAUSTED;
    std::memcpy(*reply, text.c_str(), text.size() + 1);
    return code;
  } catch (const std::bad_alloc&) {
    return NOGUESS_RESOURCE_EXHAUSTED;
  }
}

absl::StatusOr<Deadline> DeadlineOf(int32_t timeout_ms) {
  if (timeout_ms < 0) return Invalid("timeout_ms", "it is negative");
  return Deadline::After(timeout_ms == 0 ? kUsualTimeout : std::chrono::milliseconds(timeout_ms));
}

absl::Status CheckGiven(const char* name, const void* pointer) {
  return pointer != nullptr ? absl::OkStatus() : Invalid(name, "it is null");
}

absl::Status ParseArgument(const char* name, const char* json, Message message) {
  NOGUESS_TRY(CheckGiven(name, json));
  return FromJson(json, message);
}

absl::StatusOr<Board> ParseBoardArgument(const char* json) {
  v1::Board message;
  NOGUESS_TRY(ParseArgument("board", json, message));
  return ReadBoard(message, Limits());
}

}  // namespace noguess

const char* noguess_version() { return NOGUESS_VERSION; }

void noguess_free(char* text) { std::free(text); }
