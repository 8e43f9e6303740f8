#include "noguess/api/formats/orders/schedule_files.h"

#include <algorithm>
#include <functional>

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/formats/maps/map_files.h"
#include "noguess/api/formats/orders/order_json.h"
#include "noguess/api/io/file.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr const char* kBuiltInNames = "paced, graded or ungraded";

std::optional<Period> PeriodNamed(std::string_view text) {
  const std::string name = Lower(Trim(text));
  if (name == "paced") return PacedSchedule().periods.front();
  if (name == "graded") return GradedSchedule().periods.front();
  if (name == "ungraded") return UngradedSchedule().periods.front();
  return std::nullopt;
}

// One value for the whole week, or seven. Of those, an empty one leaves the field out on its day.
absl::StatusOr<std::optional<std::string>> ValueOnDay(const Json& json, const OrderField& field,
                                                      int day) {
  const char* key = field.in_schedule.name;
  const std::vector<const Json*> values = json.Items(key);
  const bool has_rows = field.form == OrderField::Form::kRows;
  if (json.Find(key) == nullptr) return std::nullopt;
  if (has_rows && std::ranges::count(values, Json::Type::kList, &Json::type) == 0)
    return ListText(json, key);
  if (field.form == OrderField::Form::kNames && values.size() != 7)
    return FieldText(json, key, field);
  if (values.size() != 1 && values.size() != 7)
    return json.Find(key)->Error(absl::StrCat(key, ": give one, or seven from Monday to Sunday"));
  const Json& own = *values[day % values.size()];
  if (field.form == OrderField::Form::kMap && (!own.text.empty() || !own.children.empty()))
    return LoadMap(own);
  Json value = own;
  if (value.type != Json::Type::kScalar && (!has_rows || value.type != Json::Type::kList))
    return value.Error(absl::StrCat(key, ": must be text or a number"));
  if (values.size() == 7 && value.text.empty() && value.children.empty()) return std::nullopt;
  value.key = key;
  return ListText({.type = Json::Type::kObject, .children = {std::move(value)}}, key);
}

absl::StatusOr<OrderText> OrderTextOnDay(const Json& density, int day) {
  OrderText text;
  for (const OrderField& field : OrderField::All()) {
    const auto [key, by_weekday] = field.in_schedule;
    if (key == nullptr) continue;
    NOGUESS_ASSIGN(text[field.key],
                   by_weekday ? ValueOnDay(density, field, day) : FieldText(density, key, field));
  }
  const std::string drawn = Lower(text["template"].value_or(""));
  const bool start_is_drawn = drawn.find('s') < drawn.find("colo");
  if (!text["start"] && !start_is_drawn) text["start"] = "random";
  return text;
}

absl::StatusOr<Days> ParseDays(const Json& density) {
  NOGUESS_ASSIGN(const std::optional<std::string> text, ListText(density, "days"));
  if (!text) return kEveryDay;
  const std::string field = density.Find("days")->where + ": days";
  Days days{};
  for (const std::string& name : Split(Lower(*text), ", ")) {
    const auto* day = std::ranges::find_if(kDayNames, [&](std::string_view whole) {
      return name.size() >= 3 && whole.starts_with(name);
    });
    if (day == kDayNames.end()) return NotA(field, name, "a day such as sunday");
    days[day - kDayNames.begin()] = true;
  }
  if (days == Days{}) return NotA(field, *text, "a list of one day or more");
  return days;
}

// If neither it nor `inherited` names a version, its week gets one, from `least_version` on.
absl::StatusOr<ScheduledDensity> ParseDensity(const Json& json, int inherited, int least_version) {
  std::vector<std::string> keys = {"name", "days"};
  for (const OrderField& field : OrderField::All()) {
    if (field.in_schedule.name != nullptr) keys.emplace_back(field.in_schedule.name);
  }
  NOGUESS_TRY(json.CheckKeys(keys));
  NOGUESS_ASSIGN(const std::optional<std::string> name, json.Text("name"));
  if (!name || (json.Find("sizes") == nullptr && json.Find("template") == nullptr &&
                json.Find("map") == nullptr))
    return json.Error("a density needs a name, and sizes, a template or a map");
  ScheduledDensity density{.name = *name};
  NOGUESS_ASSIGN(density.days, ParseDays(json));
  NOGUESS_ASSIGN(const int version, NamedVersion(json, inherited));
  for (int day = 0; day < 7; ++day) {
    NOGUESS_ASSIGN(const OrderText text, OrderTextOnDay(json, day));
    absl::StatusOr<v1::BoardSpec> spec = ParseSpec(text);
    NOGUESS_TRY(Located(json.where, spec.status()));
    spec->generator_version = version;
    const absl::StatusOr<Order> order = OrderFromVersion(OldestVersionWithKeys(text), *spec);
    NOGUESS_TRY(Located(json.where, order.status()));
    density.orders[day] = *order;
    least_version = std::max(least_version, order->generator_version);
  }
  for (Order& order : density.orders)
    order.generator_version = version == 0 ? least_version : version;
  return density;
}

absl::StatusOr<Period> ParsePeriod(const Json& json, int version_of_file) {
  NOGUESS_TRY(json.CheckKeys({"from", "generatorVersion", "densities", "use"}));
  NOGUESS_ASSIGN(const std::optional<std::string> built_in, json.Text("use"));
  NOGUESS_ASSIGN(const std::optional<std::string> from, json.Text("from"));
  NOGUESS_ASSIGN(int version, NamedVersion(json, version_of_file));
  Period period;
  int least_version = 1;
  if (built_in) {
    const std::optional<Period> named = PeriodNamed(*built_in);
    if (!named) return NotA(json.where + ": use", *built_in, kBuiltInNames);
    if (json.Find("generatorVersion") != nullptr)
      return json.Error(
          "generatorVersion: a built-in schedule has its own, so give it only in a density");
    period = *named;
    least_version = period.densities.front().orders.front().generator_version;
  } else if (version == 0) {
    version = 1;
  }
  NOGUESS_ASSIGN(period.from, ParseDate(json.where + ": from", Trim(from.value_or(""))));
  std::vector<std::string> replaceable;
  replaceable.reserve(period.densities.size());
  for (const ScheduledDensity& density : period.densities) replaceable.push_back(density.name);
  for (const Json* item : json.Items("densities")) {
    NOGUESS_ASSIGN(ScheduledDensity density, ParseDensity(*item, version, least_version));
    if (std::erase(replaceable, density.name) > 0) {
      *std::ranges::find(period.densities, density.name, &ScheduledDensity::name) =
          std::move(density);
    } else {
      period.densities.push_back(std::move(density));
    }
  }
  return period;
}

void WriteDensity(const ScheduledDensity& density, JsonWriter& json) {
  json.Object(JsonWriter::Layout::kLines).Add("name", density.name);
  if (density.days != kEveryDay) {
    json.Key("days").List(JsonWriter::Layout::kSpaced);
    for (const std::string& day : DayNames(density.days)) json.Value(day);
    json.End();
  }
  for (const OrderField& field : OrderField::All()) {
    if (field.in_schedule.name == nullptr || field.write == nullptr) continue;
    std::vector<std::string> week;
    week.reserve(density.orders.size());
    for (const Order& order : density.orders) week.push_back(field.write(order));
    if (std::ranges::count(week, week.front()) < std::ssize(week)) {
      json.Key(field.in_schedule.name).List(JsonWriter::Layout::kSpaced);
      for (const std::string& text : week) WriteFieldText(field, text, json);
      json.End();
    } else if (!week.front().empty() &&
               (field.take == nullptr || week.front() != field.write(Order()))) {
      WriteFieldText(field, week.front(), json.Key(field.in_schedule.name));
    }
  }
  json.End();
}

}  // namespace

absl::StatusOr<Schedule> ParseSchedule(const Json& json) {
  NOGUESS_TRY(CheckFormatVersion(json));
  NOGUESS_TRY(json.CheckKeys({"formatVersion", "generatorVersion", "periods"}));
  NOGUESS_ASSIGN(const int version, NamedVersion(json));
  Schedule schedule;
  for (const Json* period : json.Items("periods")) {
    NOGUESS_ASSIGN(schedule.periods.emplace_back(), ParsePeriod(*period, version));
    // With only the one before it, or a long schedule would take quadratic time.
    const auto end = schedule.periods.end();
    const Schedule last_two{{end - std::min<ptrdiff_t>(2, std::ssize(schedule.periods)), end}};
    NOGUESS_TRY(Located(period->where, CheckSchedule(last_two)));
  }
  NOGUESS_TRY(Located(json.where, CheckSchedule(schedule)));
  return schedule;
}

absl::StatusOr<Schedule> LoadSchedule(const std::string& path) {
  NOGUESS_ASSIGN(const Json json, ReadJsonFile(path));
  return ParseSchedule(json);
}

std::string ScheduleText(const Schedule& schedule) {
  JsonWriter json;
  json.Object(JsonWriter::Layout::kLines).Key("periods").List(JsonWriter::Layout::kLines);
  for (const Period& period : schedule.periods) {
    json.Object(JsonWriter::Layout::kLines).Add("from", DateName(period.from));
    json.Key("densities").List(JsonWriter::Layout::kLines);
    for (const ScheduledDensity& density : period.densities) WriteDensity(density, json);
    json.End().End();
  }
  return json.FinishLine();
}

bool NamesBuiltInSchedule(const std::string& name) {
  return PeriodNamed(name.substr(0, name.find_first_of(":,"))) && !Exists(name);
}

absl::StatusOr<Schedule> BuiltInSchedule(const std::string& name,
                                         const std::function<absl::StatusOr<Schedule>()>& usual) {
  Schedule schedule;
  for (const std::string& part : Split(name, ",")) {
    const size_t colon = part.find(':');
    const std::string kind = Lower(Trim(part.substr(0, colon)));
    std::optional<Period> period = PeriodNamed(kind);
    if (!period) return NotA("schedule", part, "paced, graded or ungraded, with or without :DATE");
    if (colon != std::string::npos) {
      NOGUESS_ASSIGN(period->from, ParseDate("schedule", Trim(part.substr(colon + 1))));
      if (schedule.periods.empty()) {
        NOGUESS_ASSIGN(schedule, kind == "graded" ? UngradedSchedule() : usual());
        // A chart passes the recorded name on as a flag, so the switch may be there already.
        std::erase_if(schedule.periods, [&](const Period& each) { return each == *period; });
      }
    }
    schedule.periods.push_back(*std::move(period));
  }
  NOGUESS_TRY(Located("schedule", CheckSchedule(schedule)));
  return schedule;
}

}  // namespace noguess
