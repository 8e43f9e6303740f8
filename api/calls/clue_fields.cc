#include "noguess/api/calls/clue_fields.h"

#include "absl/strings/str_join.h"
#include "noguess/api/calls/range_ends.h"
#include "noguess/api/calls/values.h"

namespace noguess {
namespace {

v1::AmountRange GivenEnds(Range<int> range) { return {range.min, GivenEnd(range.max)}; }

absl::Status ReadHidden(const OrderField& field, const std::string& text, v1::BoardSpec& spec) {
  v1::HiddenShare& hidden = spec.hidden.emplace();
  if (KeyOf(Trim(text)) == "most") {
    hidden.most = true;
    return absl::OkStatus();
  }
  if (ReadEnds(field.api_name, text, hidden.shares).ok()) return absl::OkStatus();
  return NotA(field.api_name, text, "most, or a range of shares such as 20%..40%");
}

absl::StatusOr<bool> TakeHidden(const OrderField& field, const v1::BoardSpec& spec, Order& order) {
  if (!spec.hidden) return false;
  const auto& [least, most] = spec.hidden->shares;
  order.hides_most = spec.hidden->most.value_or(false);
  if (least || most) order.hidden = kAnyShare;
  NOGUESS_TRY(TakeEnd(field.api_name, least, order.hidden.min));
  NOGUESS_TRY(TakeEnd(field.api_name, most, order.hidden.max));
  return true;
}

void GiveHidden(const Order& order, v1::BoardSpec& spec) {
  if (order.hides_most) spec.hidden = {.most = true};
  if (order.hidden != kNoShare)
    spec.hidden = v1::HiddenShare{{GivenEnd(order.hidden.min), GivenEnd(order.hidden.max)}};
}

std::string HiddenText(const Order& order) {
  return order.hides_most ? "most" : order.hidden == kNoShare ? "" : EndsText(order.hidden);
}

absl::StatusOr<bool> TakeGiven(const OrderField& /*field*/, const v1::BoardSpec& spec,
                               Order& order) {
  if (spec.given)
    order.given = {spec.given->min.value_or(0), spec.given->max.value_or(kAnyAmount.max)};
  return spec.given.has_value();
}

absl::StatusOr<bool> TakeZones(const OrderField& field, const v1::BoardSpec& spec, Order& order) {
  if (spec.zones.empty()) return false;
  const std::string text = absl::StrJoin(spec.zones, ",");
  if (KeyOf(Trim(text)) == kNoPatterns) return true;
  const char* const expected = "rows, columns or colours";
  for (const std::string& word : Split(Lower(text), ",; ")) {
    std::string name = KeyOf(word);
    if (name.starts_with("zone")) name.erase(0, 4);
    if (name.ends_with('s')) name.pop_back();
    bool* const kind = name == "row"                         ? &order.zones.rows
                       : name == "column" || name == "col"   ? &order.zones.columns
                       : name == "colour" || name == "color" ? &order.zones.colours
                                                             : nullptr;
    if (kind == nullptr) return NotA(field.api_name, word, expected);
    *kind = true;
  }
  if (!order.zones.any()) return NotA(field.api_name, text, expected);
  return true;
}

std::vector<std::string> ZoneKindNames(const Order& order) {
  std::vector<std::string> names;
  if (order.zones.rows) names.emplace_back("rows");
  if (order.zones.columns) names.emplace_back("columns");
  if (order.zones.colours) names.emplace_back("colours");
  return names;
}

absl::StatusOr<bool> TakeZoneCount(const OrderField& /*field*/, const v1::BoardSpec& spec,
                                   Order& order) {
  if (!spec.zone_count) return false;
  const int most = spec.zone_count->max.value_or(kAnyAmount.max);
  order.zone_count = {spec.zone_count->min.value_or(std::min(kUsualZoneCount.min, most)), most};
  return true;
}

}  // namespace

std::vector<OrderField> ClueFields() {
  using Spec = v1::BoardSpec;
  std::vector<OrderField> fields = {
      {.key = "hidden",
       .api_name = "hidden",
       .flag = {"--hidden", "MIN%..MAX%|most",
                "The share of the safe cells that show no number; or as many as the order allows"},
       .read = ReadHidden,
       .take = TakeHidden,
       .give = GiveHidden,
       .write = HiddenText},
      {.key = "given",
       .api_name = "given",
       .flag = {"--given", "MIN..MAX", "How many cells are open at first, in the place of a start"},
       .read = [](const OrderField& field, const std::string& text,
                  Spec& spec) { return ReadEnds(field.api_name, text, spec.given.emplace()); },
       .take = TakeGiven,
       .give =
           [](const Order& order, Spec& spec) {
             if (order.given) spec.given = GivenEnds(*order.given);
           },
       .write = [](const Order& order) { return order.given ? EndsText(*order.given) : ""; }},
      {.key = "zones",
       .api_name = "zones",
       .flag = {"--zones", "A,B",
                "Tell the mines of some rows, columns or colours. Each is needed"},
       .read =
           [](const OrderField&, const std::string& text, Spec& spec) {
             spec.zones = {text};
             return absl::OkStatus();
           },
       .take = TakeZones,
       .give = [](const Order& order, Spec& spec) { spec.zones = ZoneKindNames(order); },
       .write = [](const Order& order) { return absl::StrJoin(ZoneKindNames(order), ","); },
       .form = OrderField::Form::kNames},
      {.key = "zoneCount",
       .api_name = "zone_count",
       .flag = {"--zone-count", "MIN..MAX", "How many zones. Default: 2.."},
       .read = [](const OrderField& field, const std::string& text,
                  Spec& spec) { return ReadEnds(field.api_name, text, spec.zone_count.emplace()); },
       .take = TakeZoneCount,
       .give =
           [](const Order& order, Spec& spec) {
             if (order.zone_count != kUsualZoneCount) spec.zone_count = GivenEnds(order.zone_count);
           },
       .write =
           [](const Order& order) {
             return order.zone_count == kUsualZoneCount ? "" : EndsText(order.zone_count);
           }},
      {.key = "paper",
       .api_name = "paper",
       .flag = {"--paper", nullptr,
                "A puzzle to print: only given cells show numbers, and each is needed"},
       .read = [](const OrderField& field, const std::string& text,
                  Spec& spec) { return Store(ParseTruth(field.api_name, text), spec.paper); },
       .take = [](const OrderField&, const Spec& spec, Order& order) -> absl::StatusOr<bool> {
         order.paper = spec.paper.value_or(false);
         return order.paper;
       },
       .give =
           [](const Order& order, Spec& spec) {
             if (order.paper) spec.paper = true;
           },
       .write = [](const Order& order) -> std::string { return order.paper ? "true" : ""; },
       .form = OrderField::Form::kTruth}};
  for (OrderField& field : fields) {
    field.in_schedule = {field.key, true};
    field.since_version = 3;
    field.came_later = true;
  }
  return fields;
}

}  // namespace noguess
