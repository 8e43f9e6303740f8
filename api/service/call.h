#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/time/time.h"
#include "noguess/api/calls/calls.h"
#include "noguess/api/service/byte_budget.h"
#include "noguess/api/service/encoding.h"
#include "noguess/api/service/scope.h"
#include "noguess/solver/deadline.h"

namespace noguess {

class DailyBoards;
struct DailyKey;

// A request as it came. Decoding can cost far more than receiving, so it is left to a worker.
struct RawRequest {
  size_t bytes = 0;
  // It owns the bytes. REQUEST_TOO_LARGE if they are compressed, and make more than `most_bytes`.
  std::function<absl::Status(Message request, size_t most_bytes, const Deadline& deadline)> decode;
  ByteBudget::Lease lease;
};

// What a handler is given beside its request.
struct Context : CallContext {
  // May be null if the request is not about a daily.
  DailyBoards* dailies = nullptr;
  Encoding encoding = Encoding::kProto;
  // Whether a reply that is at hand in gzip may be sent so.
  bool takes_gzip = false;
  bool token_required = false;
  // Who is calling, and what they may do and see.
  std::string_view caller = "command-line";
  Scopes scopes = kUsualScopes;
  bool sees_coming_periods = true;
  // Told how each "pin" and "unpin" has ended.
  std::function<void(const char* edit, const DailyKey& key, const absl::Status& outcome)> on_edit =
      [](const char*, const DailyKey&, const absl::Status&) {};
};

// What a call comes to.
struct Reply {
  absl::Status status;
  std::string body;
  bool gzipped = false;
  // If it may be cached: the tag of the plain body, and unless it never changes, for how long.
  std::string etag;
  std::optional<absl::Duration> fresh_for;
  // To be kept until the body has been sent.
  ByteBudget::Lease lease;
};

// From a handler that encodes its `Response` itself.
template <typename Response>
struct ReplyOf : Reply {};

}  // namespace noguess
