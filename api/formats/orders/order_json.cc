#include "noguess/api/formats/orders/order_json.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/order_spec.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/formats/maps/map_files.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::Status CheckFormatVersion(const Json& json, int newest) {
  NOGUESS_ASSIGN(const int version, json.Int("formatVersion", 1));
  if (version >= 1 && version <= newest) return absl::OkStatus();
  return absl::FailedPreconditionError(absl::StrCat(
      json.where, ": format version ", version, " is not one that this release reads; it reads 1",
      newest > 1 ? absl::StrCat(" to ", newest) : ""));
}

int OldestVersionWithKeys(const OrderText& text) {
  int version = Lower(Trim(text["preset"].value_or(""))) == kEvilPreset.name ? 2 : 1;
  for (const OrderField& field : OrderField::All()) {
    // A grid or a template counts by its value, since it may be plain.
    if (field.take != nullptr && text[field]) version = std::max(version, field.since_version);
  }
  return version;
}

absl::StatusOr<Order> OrderFromVersion(int least_version, v1::BoardSpec spec) {
  if (spec.generator_version != 0) return OrderOf(spec);
  for (spec.generator_version = least_version;; ++spec.generator_version) {
    absl::StatusOr<Order> order = OrderOf(spec);
    const bool is_too_old = FieldOf(order.status()) == "generator_version";
    if (!is_too_old || spec.generator_version >= kNewestGeneratorVersion) return order;
  }
}

absl::StatusOr<int> NamedVersion(const Json& json, int inherited) {
  NOGUESS_ASSIGN(const int version, json.Int("generatorVersion", inherited));
  if (version >= 0 && version <= kNewestGeneratorVersion) return version;
  return json.Error(absl::StrCat("generatorVersion: there is no version ", version,
                                 "; the newest is ", kNewestGeneratorVersion));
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
  if (field.form == OrderField::Form::kMap && json.Find(key) != nullptr)
    return LoadMap(*json.Find(key));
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
