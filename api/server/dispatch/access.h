#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/synchronization/mutex.h"
#include "noguess/api/server/dispatch/access_file.h"
#include "noguess/api/server/dispatch/monitor.h"
#include "noguess/api/server/dispatch/rate_limit.h"
#include "noguess/api/service/queues.h"
#include "noguess/generator/digest/digest.h"

namespace noguess {

// What the server keeps for one caller's name, whatever becomes of its tokens and scopes.
struct Account {
  Account(const std::string& caller, int lane, Monitor& monitor)
      : name(caller), tenant(lane), meter(monitor.AddMeter(caller)) {}

  const std::string name;
  Tenant tenant;
  Monitor::Meter& meter;
  RateLimit rate_limit;
};

// Who made a call, by the rules of that moment.
struct Identity {
  // With an unknown token, a caller is anonymous and may make only the public calls.
  enum class Token : uint8_t { kNotLookedAt, kMissing, kUnknown, kKnown };

  // UNAUTHENTICATED or PERMISSION_DENIED unless the caller has `scope`.
  absl::Status Check(Scope scope) const;
  // RESOURCE_EXHAUSTED, with a time to wait, for one call too many.
  absl::Status CountAgainstRate() const;

  Account* account = nullptr;
  Scopes scopes;
  std::optional<Rate> rate;
  Token token = Token::kNotLookedAt;
  // Of the server.
  bool has_access_file = false;
  Scopes anonymous_scopes;
};

// Who may make which calls. Safe from many threads.
class Access {
 public:
  // With neither tokens nor a file, everyone has the usual scopes.
  Access(std::vector<std::string> tokens, std::optional<AccessFile> file, Monitor& monitor);

  // Those of the token file.
  std::vector<std::string> tokens() const ABSL_LOCKS_EXCLUDED(mutex_);
  // Each returns whether anything changed. Calls that were let in go on.
  bool Replace(std::vector<std::string> tokens) ABSL_LOCKS_EXCLUDED(mutex_);
  bool Replace(AccessFile file) ABSL_LOCKS_EXCLUDED(mutex_);

  // `authorization` is "Bearer" and a token. The time that this takes tells nothing of the tokens.
  Identity Identify(std::string_view authorization) const ABSL_LOCKS_EXCLUDED(mutex_);

 private:
  void Compile() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  Account* AccountOf(const std::string& name) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);

  Monitor& monitor_;
  mutable absl::Mutex mutex_;
  std::vector<std::string> tokens_ ABSL_GUARDED_BY(mutex_);
  std::optional<AccessFile> file_ ABSL_GUARDED_BY(mutex_);
  // None is ever removed, since a call may be under way.
  std::map<std::string, Account> accounts_ ABSL_GUARDED_BY(mutex_);
  Identity anonymous_ ABSL_GUARDED_BY(mutex_);
  std::vector<std::pair<Digest, Identity>> by_token_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace noguess
