#include "noguess/api/formats/orders/order_files.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/order_fields.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/io/file.h"
#include "noguess/api/io/text.h"
#include "noguess/api/io/text_source.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

// One value for the whole week, or seven.
absl::StatusOr<std::optional<std::string>> ValueOnDay(const Json& json, const char* key, int day) {
  const std::vector<const Json*> values = json.Items(key);
  if (json.Find(key) == nullptr) return std::nullopt;
  if (values.size() != 1 && values.size() != 7)
    return json.Find(key)->Error(absl::StrCat(key, ": give one, or seven from Monday to Sunday"));
  const Json& value = *values[day % values.size()];
  if (value.type != Json::Type::kScalar)
    return value.Error(absl::StrCat(key, ": must be text or a number"));
  return value.text;
}

absl::StatusOr<OrderText> OrderTextOnDay(const Json& density, int day) {
  OrderText text;
  for (const OrderField& field : OrderField::All()) {
    const auto [key, by_weekday] = field.in_schedule;
    if (key == nullptr) continue;
    NOGUESS_ASSIGN(text[field.key], by_weekday ? ValueOnDay(density, key, day) : density.Text(key));
  }
  if (!text["start"]) text["start"] = "random";
  return text;
}

absl::StatusOr<ScheduledDensity> ParseDensity(const Json& json,
                                              const std::string& generator_version) {
  std::vector<std::string> keys = {"name"};
  for (const OrderField& field : OrderField::All()) {
    if (field.in_schedule.name != nullptr) keys.emplace_back(field.in_schedule.name);
  }
  NOGUESS_TRY(json.CheckKeys(keys));
  NOGUESS_ASSIGN(const std::optional<std::string> name, json.Text("name"));
  if (!name || json.Find("sizes") == nullptr) return json.Error("a density needs a name and sizes");
  ScheduledDensity density{.name = *name};
  for (int day = 0; day < 7; ++day) {
    NOGUESS_ASSIGN(OrderText text, OrderTextOnDay(json, day));
    text["generatorVersion"] = generator_version;
    const absl::StatusOr<Order> order = ParseOrder(text, /*has_seed=*/true);
    if (!order.ok()) return Located(json.where, order.status());
    density.orders[day] = *order;
  }
  return density;
}

std::optional<Schedule> ScheduleNamed(std::string_view name) {
  if (Lower(Trim(name)) == "graded") return GradedSchedule();
  if (Lower(Trim(name)) == "ungraded") return DefaultSchedule();
  return std::nullopt;
}

absl::StatusOr<Period> ParsePeriod(const Json& json) {
  NOGUESS_ASSIGN(const std::optional<std::string> built_in, json.Text("use"));
  NOGUESS_TRY(built_in ? json.CheckKeys({"from", "use"})
                       : json.CheckKeys({"from", "generatorVersion", "densities", "use"}));
  NOGUESS_ASSIGN(const std::optional<std::string> from, json.Text("from"));
  NOGUESS_ASSIGN(const std::optional<std::string> version, json.Text("generatorVersion"));
  Period period;
  NOGUESS_ASSIGN(period.from, ParseDate(json.where + ": from", Trim(from.value_or(""))));
  if (built_in) {
    const std::optional<Schedule> schedule = ScheduleNamed(*built_in);
    if (!schedule) return NotA(json.where + ": use", *built_in, "graded or ungraded");
    period.densities = schedule->periods.front().densities;
  }
  for (const Json* density : json.Items("densities")) {
    NOGUESS_ASSIGN(period.densities.emplace_back(), ParseDensity(*density, version.value_or("1")));
  }
  return period;
}

absl::StatusOr<Section> ParseSection(const Json& json, bool has_seed) {
  std::vector<std::string> keys = {"title", "id", "count", "sorted", "ramp"};
  for (const OrderField& field : OrderField::All()) keys.emplace_back(field.key);
  NOGUESS_TRY(json.CheckKeys(keys));
  OrderText text;
  for (const OrderField& field : OrderField::All()) {
    NOGUESS_ASSIGN(text[field.key], json.Text(field.key));
  }
  const absl::StatusOr<Order> order = ParseOrder(text, has_seed);
  if (!order.ok()) return Located(json.where, order.status());
  NOGUESS_ASSIGN(const std::optional<std::string> title, json.Text("title"));
  Section section{.title = title.value_or(""), .order = *order};
  NOGUESS_ASSIGN(section.count, json.Int("count", 0));
  if (section.count < 1) return json.Error("count: a section needs at least 1 board");
  NOGUESS_ASSIGN(section.sorted, json.Bool("sorted"));
  NOGUESS_ASSIGN(section.ramp, json.Bool("ramp"));
  NOGUESS_ASSIGN(const std::optional<std::string> id, json.Text("id"));
  section.id = id.value_or("");
  return section;
}

void WriteSection(const Section& section, JsonWriter& json) {
  json.Object(JsonWriter::Layout::kSpaced).Add("title", section.title).Add("count", section.count);
  for (const OrderField& field : OrderField::All()) {
    if (field.write == nullptr || field.since_version > section.order.generator_version) continue;
    // Where the manifests that exist have it.
    if (field.key == std::string_view("generatorVersion")) json.Add("sorted", section.sorted);
    const std::string text = field.write(section.order);
    if (text.empty()) continue;
    field.is_number ? json.Add(field.key, *ParseInt(field.key, text)) : json.Add(field.key, text);
  }
  if (section.ramp) json.Add("ramp", true);
  if (!section.id.empty()) json.Add("id", section.id);
  json.End();
}

}  // namespace

absl::Status CheckFormatVersion(const Json& json, int newest) {
  NOGUESS_ASSIGN(const int version, json.Int("formatVersion", 1));
  if (version >= 1 && version <= newest) return absl::OkStatus();
  return absl::FailedPreconditionError(absl::StrCat(
      json.where, ": format version ", version, " is not one that this release reads; it reads 1",
      newest > 1 ? absl::StrCat(" to ", newest) : ""));
}

absl::StatusOr<Schedule> ParseSchedule(const Json& json) {
  NOGUESS_TRY(CheckFormatVersion(json));
  NOGUESS_TRY(json.CheckKeys({"formatVersion", "periods"}));
  Schedule schedule;
  for (const Json* period : json.Items("periods")) {
    NOGUESS_ASSIGN(schedule.periods.emplace_back(), ParsePeriod(*period));
    // With only the one before it, or a long schedule would take quadratic time.
    const auto end = schedule.periods.end();
    const Schedule last_two{{end - std::min<ptrdiff_t>(2, std::ssize(schedule.periods)), end}};
    NOGUESS_TRY(Located(period->where, CheckSchedule(last_two)));
  }
  NOGUESS_TRY(Located(json.where, CheckSchedule(schedule)));
  return schedule;
}

absl::StatusOr<Schedule> LoadSchedule(const std::string& name) {
  if (!Exists(name) && ScheduleNamed(name.substr(0, name.find(':')))) return BuiltInSchedule(name);
  NOGUESS_ASSIGN(const Json json, ReadJsonFile(name));
  return ParseSchedule(json);
}

absl::StatusOr<Schedule> BuiltInSchedule(const std::string& name) {
  const size_t colon = name.find(':');
  const std::optional<Schedule> built_in = ScheduleNamed(name.substr(0, colon));
  if (built_in && colon == std::string::npos) return *built_in;
  if (!built_in || Lower(name.substr(0, colon)) != "graded")
    return NotA("schedule", name, "graded, graded:DATE or ungraded");
  Schedule schedule = DefaultSchedule();
  Period& graded = schedule.periods.emplace_back(built_in->periods.front());
  NOGUESS_ASSIGN(graded.from, ParseDate("schedule", name.substr(colon + 1)));
  NOGUESS_TRY(Located("schedule", CheckSchedule(schedule)));
  return schedule;
}

absl::StatusOr<Pack> ParseRecipe(const Json& json, const std::string& seed,
                                 std::optional<bool> as_seeded) {
  NOGUESS_TRY(CheckFormatVersion(json));
  NOGUESS_TRY(json.CheckKeys({"formatVersion", "seed", "unique", "sections"}));
  NOGUESS_ASSIGN(const std::optional<std::string> own_seed, json.Text("seed"));
  Pack pack{.seed = seed.empty() ? own_seed.value_or("") : seed};
  NOGUESS_ASSIGN(pack.unique, json.Bool("unique"));
  for (const Json* section : json.Items("sections")) {
    NOGUESS_ASSIGN(pack.sections.emplace_back(),
                   ParseSection(*section, as_seeded.value_or(!pack.seed.empty())));
  }
  NOGUESS_TRY(Located(json.where, CheckPack(pack, kMaxPackBoards)));
  return pack;
}

JsonWriter& WriteRecipe(const Pack& pack, JsonWriter& json) {
  json.Object(JsonWriter::Layout::kLines).Add("seed", pack.seed).Add("unique", pack.unique);
  json.Key("sections").List(JsonWriter::Layout::kLines);
  for (const Section& section : pack.sections) WriteSection(section, json);
  return json.End().End();
}

std::string RecipeText(const Pack& pack) {
  JsonWriter json;
  return WriteRecipe(pack, json).Finish();
}

}  // namespace noguess
