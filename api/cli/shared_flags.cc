#include "noguess/api/cli/shared_flags.h"

#include <cstdlib>

#include "noguess/api/calls/calls.h"
#include "noguess/api/formats/maps/map_files.h"
#include "noguess/api/formats/orders/template_files.h"
#include "noguess/api/io/quotas.h"
#include "noguess/api/store/daily/secret_file.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<int> IntFlag(const std::string& field, const TextFlag& flag, int if_missing,
                            Range<int> allowed) {
  if (!flag) return if_missing;
  NOGUESS_ASSIGN(const int value, ParseInt(field, *flag));
  if (value >= allowed.min && value <= allowed.max) return value;
  return Invalid(field, value, " is out of range; it goes from ", allowed.min, " to ", allowed.max);
}

absl::StatusOr<std::string> SeedFlag(const TextFlag& flag) {
  if (!flag) return "";
  if (flag->empty()) return Invalid("seed", "it is empty; leave --seed out for a random one");
  return SeedOrRandom(*flag);
}

absl::StatusOr<int> ThreadsFlag(const TextFlag& flag) {
  return IntFlag("threads", flag, flag ? 1 : UsableCores(), {1, 1024});
}

absl::StatusOr<std::chrono::nanoseconds> TimeoutFlag(const TextFlag& flag) {
  NOGUESS_ASSIGN(const std::chrono::nanoseconds timeout,
                 ParseDuration("timeout", flag.value_or("30s")));
  if (timeout.count() == 0) return Invalid("timeout", "it must be more than 0");
  return timeout;
}

absl::StatusOr<bool> WantsJson(const TextFlag& format) {
  const std::string name = Lower(format.value_or("text"));
  if (name == "text" || name == "json" || name == "jsonl") return name != "text";
  return Invalid("format", Quote(name), " is not text or json");
}

void DefineLegend(Flags& flags, TextFlag& legend) {
  flags.Text("--legend", "TEXT", legend,
             "What a text file's characters mean, such as 'covered=# mine=O zero=space'");
}

void OrderFlags::Define(Flags& flags, Kind kind) {
  flags.Group("Board");
  const auto define = [&](bool for_classic) {
    for (const OrderField& field : OrderField::All()) {
      const OrderField::Flag& flag = field.flag;
      if (flag.name == nullptr || flag.for_classic != for_classic) continue;
      flag.placeholder == nullptr
          ? flags.Switch(flag.name, text[field.key], flag.help)
          : flags.Text(flag.name, flag.placeholder, text[field.key], flag.help);
      if (&text[field.key] == &text["template"]) DefineLegend(flags, legend);
    }
  };
  define(/*for_classic=*/true);
  if (kind != Kind::kClassic) define(/*for_classic=*/false);
}

void OrderFlags::DefineLimits(Flags& flags) {
  flags.Group("Limits");
  for (const OrderField& field : OrderField::All()) {
    if (field.is_limit())
      flags.Text(field.flag.name, field.flag.placeholder, text[field.key], field.flag.help);
  }
}

absl::StatusOr<OrderText> OrderFlags::Read() const {
  OrderText order = text;
  if (const TextFlag& map = text["map"]) {
    NOGUESS_ASSIGN(order["map"], LoadMap(*map));
  }
  const TextFlag& path = text["template"];
  if (!path && legend) return Invalid("legend", "it needs a --template");
  if (!path) return order;
  NOGUESS_ASSIGN(const Legend parsed, Legend::Parse(legend.value_or("")));
  NOGUESS_ASSIGN(TextSource source, TextSource::Open(*path));
  NOGUESS_TRY(ReadTemplateFile(std::move(source), order, parsed));
  return order;
}

void StorageFlags::DefineArchive(Flags& flags) {
  flags.Group("Dailies");
  flags.Text("--data", "DIR", data,
             "Holds the secret and the archive. Default: ~/.local/share/noguess");
  flags.Text("--archive", "URL", archive,
             "postgres://..., sqlite:PATH or none. Default: SQLite in the data folder");
  flags.Text("--game", "NAME", game, "Recorded in the archive, which then refuses any other name");
  flags.Text("--secret-file", "FILE", secret_file,
             "At least 16 bytes of text. Default: a random one in the data folder");
}

void StorageFlags::Define(Flags& flags) {
  DefineArchive(flags);
  flags.Text("--schedule", "FILE|NAME", schedule,
             "JSON, or paced, graded or ungraded; paced:DATE switches then. Default: the one "
             "that is recorded beside the secret");
  flags.Text("--clock-file", "FILE", clock_file, "For tests: take the time from this file");
}

StorageOptions StorageFlags::Options() const {
  // Beside a server that is set up through its environment, other commands must see the same
  // dailies.
  const auto or_variable = [](const TextFlag& flag, const char* name) {
    const char* value = std::getenv(name);
    return flag.value_or(value == nullptr ? "" : value);
  };
  return {or_variable(data, "NOGUESS_DATA"),
          or_variable(archive, "NOGUESS_ARCHIVE"),
          or_variable(secret_file, "NOGUESS_SECRET_FILE"),
          or_variable(schedule, "NOGUESS_SCHEDULE"),
          or_variable(clock_file, "NOGUESS_CLOCK_FILE"),
          or_variable(game, "NOGUESS_GAME")};
}

absl::Status StorageFlags::CheckSpares(const std::string& output) const {
  const StorageOptions options = Options();
  const std::filesystem::path key = SecretPath(options).value_or("");
  return CheckIsNoInput(
      output,
      {key, ScheduleRecordOf(key), options.schedule_file,
       Archive::FileOf(Trim(options.archive_url), DataFolder(options).value_or("")).value_or("")});
}

void DailyFlags::Define(Flags& flags, const char* date_help) {
  flags.Text("--date", "D", date, date_help);
  flags.Text("--time-zone", "ZONE", time_zone,
             "An IANA name, which says what today is. Default: UTC");
}

}  // namespace noguess
