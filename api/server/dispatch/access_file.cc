#include "noguess/api/server/dispatch/access_file.h"

#include <algorithm>
#include <set>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/formats/orders/order_json.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/io/token_file.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Each has its own queues and metrics.
constexpr size_t kMostCallers = 256;

absl::StatusOr<Scope> ParseScope(const Json& json) {
  std::vector<std::string> names;
  for (const Scope scope : kGrantedScopes) {
    if (Lower(Trim(json.text)) == ScopeName(scope)) return scope;
    names.emplace_back(ScopeName(scope));
  }
  return json.Error(absl::StrCat("scopes: ", Quote(json.text), " is not ", JoinChoices(names)));
}

absl::StatusOr<std::optional<Rate>> ParseRate(const Json& json) {
  constexpr double kFastest = 1e6;
  NOGUESS_ASSIGN(const std::optional<std::string> text, json.Text("callsPerSecond"));
  if (!text && json.Find("burst") != nullptr) return json.Error("burst: it needs callsPerSecond");
  if (!text) return std::nullopt;
  Rate rate;
  if (!absl::SimpleAtod(*text, &rate.calls_per_second) ||
      !(rate.calls_per_second >= 1 / kFastest && rate.calls_per_second <= kFastest)) {
    return json.Find("callsPerSecond")
        ->Error(
            "callsPerSecond: it is a number from 0.000001 to 1000000; leave it out for no limit");
  }
  NOGUESS_ASSIGN(rate.burst,
                 json.Int("burst", std::max(static_cast<int>(rate.calls_per_second), 1)));
  if (rate.burst < 1) return json.Find("burst")->Error("burst: it is at least 1");
  return rate;
}

absl::Status ParseAllowance(const Json& json, CallerRule& rule) {
  for (const Json* item : json.Items("scopes")) {
    NOGUESS_ASSIGN(const Scope scope, ParseScope(*item));
    rule.scopes.Add(scope);
  }
  NOGUESS_ASSIGN(rule.rate, ParseRate(json));
  return absl::OkStatus();
}

absl::StatusOr<CallerRule> ParseCaller(const Json& json) {
  NOGUESS_TRY(json.CheckKeys({"name", "token", "scopes", "callsPerSecond", "burst"}));
  NOGUESS_ASSIGN(const std::optional<std::string> name, json.Text("name"));
  if (!name) return json.Error("name is missing");
  CallerRule rule{Trim(*name)};
  NOGUESS_TRY(Located(json.Find("name")->where, CheckPlainName("name", rule.name)));
  if (rule.name == kAnonymousCaller || rule.name == kTokenFileCaller)
    return json.Error(
        absl::StrCat("name: ", rule.name, " is kept for the callers that this file does not name"));
  for (const Json* item : json.Items("token")) {
    if (!IsToken(rule.tokens.emplace_back(Trim(item->text))))
      return item->Error("token: it is printable ASCII without spaces");
  }
  if (rule.tokens.empty()) return json.Error(absl::StrCat("token is missing for ", rule.name));
  if (json.Find("scopes") == nullptr)
    return json.Error(absl::StrCat("scopes is missing for ", rule.name));
  NOGUESS_TRY(ParseAllowance(json, rule));
  return rule;
}

}  // namespace

absl::StatusOr<AccessFile> ParseAccessFile(const Json& json) {
  NOGUESS_TRY(CheckFormatVersion(json));
  NOGUESS_TRY(json.CheckKeys({"formatVersion", "callers", "anonymous"}));
  AccessFile file;
  std::set<std::string> names;
  std::set<std::string> tokens;
  for (const Json* item : json.Items("callers")) {
    if (file.callers.size() == kMostCallers)
      return item->Error(absl::StrCat("callers: the limit is ", kMostCallers));
    NOGUESS_ASSIGN(CallerRule rule, ParseCaller(*item));
    if (!names.insert(rule.name).second)
      return item->Error(absl::StrCat("name: ", rule.name, " stands twice"));
    for (const std::string& token : rule.tokens) {
      if (!tokens.insert(token).second)
        return item->Error(absl::StrCat("token: one of ", rule.name, " stands twice in the file"));
    }
    file.callers.push_back(std::move(rule));
  }
  if (const Json* anonymous = json.Find("anonymous")) {
    NOGUESS_TRY(anonymous->CheckKeys({"scopes", "callsPerSecond", "burst"}));
    NOGUESS_TRY(ParseAllowance(*anonymous, file.anonymous));
  }
  return file;
}

absl::StatusOr<AccessFile> LoadAccessFile(const std::string& path) {
  NOGUESS_ASSIGN(const Json json, ReadJsonFile(path));
  return ParseAccessFile(json);
}

}  // namespace noguess
