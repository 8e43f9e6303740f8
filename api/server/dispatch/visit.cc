#include "noguess/api/server/dispatch/visit.h"

#include "noguess/api/io/log.h"
#include "noguess/api/store/daily/daily.h"

namespace noguess {
namespace {

LogFields LogFieldsOf(const Visit& visit, const LogFields& own) {
  LogFields fields = {{"caller", visit.who.account->name}, {"rpc", visit.rpc->name}};
  fields.insert(fields.end(), own.begin(), own.end());
  fields.push_back({"request_id", visit.trace.request_id});
  if (!visit.trace.parent.empty()) fields.push_back({"traceparent", visit.trace.parent});
  return fields;
}

}  // namespace

void Visit::LogRequest(const absl::Status& outcome) const {
  LogRoutine("request",
             LogFieldsOf(*this, {{"transport", kTransportNames.at(static_cast<size_t>(transport))},
                                 {"code", absl::StatusCodeToString(outcome.code())},
                                 {"seconds", seconds()}}));
}

void Visit::LogInternalError(const absl::Status& error) const {
  LogError("internal_error", LogFieldsOf(*this, {{"error", std::string(error.message())}}));
}

void Visit::LogEdit(const char* edit, const DailyKey& key, const absl::Status& outcome) const {
  const LogFields fields =
      LogFieldsOf(*this, {{"date", DateName(key.date)}, {"density", key.density}});
  if (outcome.ok()) LogInfo(edit, fields);
  // The archive may have gone away just after it had stored the change.
  if (absl::IsUnavailable(outcome)) LogError("edit_in_doubt", fields);
}

}  // namespace noguess
