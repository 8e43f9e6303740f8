#include "noguess/api/server/dispatch/access.h"

#include <openssl/crypto.h>

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/errors.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"

namespace noguess {

absl::Status Identity::Check(Scope scope) const {
  if (scope == Scope::kPublic) return absl::OkStatus();
  if (token == Token::kUnknown)
    return Because(Reason::kTokenUnknown, "the token is not one that this server knows");
  if (scopes.Has(scope)) return absl::OkStatus();
  if (token == Token::kMissing)
    return Because(Reason::kTokenMissing,
                   "this call needs a token: send \"authorization: Bearer TOKEN\"");
  return Because(Reason::kScopeMissing, "this call needs the scope ", ScopeName(scope), ", which ",
                 has_access_file ? absl::StrCat("the caller ", account->name, " does not have")
                                 : "only the server's access file can give");
}

absl::Status Identity::CountAgainstRate() const {
  if (!rate) return absl::OkStatus();
  const absl::Duration wait = account->rate_limit.Take(*rate, Deadline::Clock::now());
  if (wait == absl::ZeroDuration()) return absl::OkStatus();
  return WithWait(wait, Because(Reason::kRateLimited, "the caller ", account->name, " may make ",
                                rate->calls_per_second, " calls a second; try again in ",
                                absl::FormatDuration(absl::Ceil(wait, absl::Milliseconds(1)))));
}

Access::Access(std::vector<std::string> tokens, std::optional<AccessFile> file, Monitor& monitor)
    : monitor_(monitor), tokens_(std::move(tokens)), file_(std::move(file)) {
  const absl::MutexLock lock(&mutex_);
  Compile();
}

std::vector<std::string> Access::tokens() const {
  const absl::MutexLock lock(&mutex_);
  return tokens_;
}

bool Access::Replace(std::vector<std::string> tokens) {
  const absl::MutexLock lock(&mutex_);
  if (tokens == tokens_) return false;
  tokens_ = std::move(tokens);
  Compile();
  return true;
}

bool Access::Replace(AccessFile file) {
  const absl::MutexLock lock(&mutex_);
  if (file == file_) return false;
  file_ = std::move(file);
  Compile();
  return true;
}

Account* Access::AccountOf(const std::string& name) {
  const auto lane = static_cast<int>(accounts_.size());
  return &accounts_.try_emplace(name, name, lane, monitor_).first->second;
}

void Access::Compile() {
  const bool open = tokens_.empty() && !file_;
  AccessFile rules = file_.value_or(AccessFile());
  if (open) rules.anonymous.scopes = kUsualScopes;
  // First, so that a token which is in both files is the named caller's.
  if (!tokens_.empty())
    rules.callers.insert(rules.callers.begin(), {kTokenFileCaller, tokens_, kUsualScopes});
  anonymous_ = {
      AccountOf(kAnonymousCaller), rules.anonymous.scopes,
      rules.anonymous.rate,        open ? Identity::Token::kNotLookedAt : Identity::Token::kMissing,
      file_.has_value(),           rules.anonymous.scopes};
  by_token_.clear();
  for (const CallerRule& rule : rules.callers) {
    const Identity named{AccountOf(rule.name),    rule.scopes,       rule.rate,
                         Identity::Token::kKnown, file_.has_value(), rules.anonymous.scopes};
    for (const std::string& token : rule.tokens) by_token_.emplace_back(Sha256(token), named);
  }
}

Identity Access::Identify(std::string_view authorization) const {
  constexpr std::string_view kScheme = "bearer ";
  const absl::MutexLock lock(&mutex_);
  Identity identity = anonymous_;
  if (identity.token == Identity::Token::kNotLookedAt ||
      Lower(authorization.substr(0, kScheme.size())) != kScheme)
    return identity;
  identity.token = Identity::Token::kUnknown;
  // Digests all have one length, so not even a token's length shows.
  const Digest offered = Sha256(Trim(authorization.substr(kScheme.size())));
  for (const auto& [digest, named] : by_token_) {
    if (CRYPTO_memcmp(digest.data(), offered.data(), digest.size()) == 0) identity = named;
  }
  return identity;
}

}  // namespace noguess
