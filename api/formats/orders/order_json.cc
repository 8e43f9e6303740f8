#include "noguess/api/formats/orders/order_json.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/status_macros.h"

namespace noguess {

absl::Status CheckFormatVersion(const Json& json, int newest) {
  NOGUESS_ASSIGN(const int version, json.Int("formatVersion", 1));
  if (version >= 1 && version <= newest) return absl::OkStatus();
  return absl::FailedPreconditionError(absl::StrCat(
      json.where, ": format version ", version, " is not one that this release reads; it reads 1",
      newest > 1 ? absl::StrCat(" to ", newest) : ""));
}

absl::StatusOr<std::optional<std::string>> ListText(const Json& json, const char* key) {
  if (json.Find(key) == nullptr) return std::nullopt;
  std::string text;
  for (const Json* item : json.Items(key)) {
    if (item->type != Json::Type::kScalar)
      return item->Error(absl::StrCat(key, ": each must be text"));
    absl::StrAppend(&text, text.empty() ? "" : ",", item->text);
  }
  return text;
}

absl::StatusOr<std::optional<std::string>> FieldText(const Json& json, const char* key,
                                                     const OrderField& field) {
  if (field.form == OrderField::Form::kRows) return ListText(json, key);
  if (field.form != OrderField::Form::kNames) return json.Text(key);
  const bool is_empty_list = json.Find(key) != nullptr && json.Items(key).empty();
  return is_empty_list ? std::optional<std::string>(kNoPatterns) : ListText(json, key);
}

void WriteFieldText(const OrderField& field, const std::string& text, JsonWriter& json) {
  if (field.form == OrderField::Form::kNumber) {
    json.Value(*ParseInt(field.key, text));
  } else if (field.form == OrderField::Form::kTruth) {
    json.Value(!text.empty());
  } else if (field.form == OrderField::Form::kRows) {
    json.List(JsonWriter::Layout::kSpaced);
    for (const std::string& row : Split(text, ",")) json.Value(row);
    json.End();
  } else {
    json.Value(text);
  }
}

}  // namespace noguess
