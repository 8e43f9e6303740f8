#pragma once

#include <chrono>
#include <string>

#include "noguess/api/calls/order_text.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/cli/command_line.h"
#include "noguess/api/store/daily/storage.h"

// Flags that several commands have.

namespace noguess {

absl::StatusOr<int> IntFlag(const std::string& field, const TextFlag& flag, int if_missing,
                            Range<int> allowed);
// Empty if the flag is missing. An empty one is an error: it is usually a variable that was not
// set.
absl::StatusOr<std::string> SeedFlag(const TextFlag& flag);
absl::StatusOr<int> ThreadsFlag(const TextFlag& flag);
absl::StatusOr<std::chrono::nanoseconds> TimeoutFlag(const TextFlag& flag);
// Whether --format asks for JSON, where the only other choice is text.
absl::StatusOr<bool> WantsJson(const TextFlag& format);

void DefineLegend(Flags& flags, TextFlag& legend);

struct OrderFlags {
  // Those of the table of order fields: all, or for kClassic only the ones that `classic` has too.
  void Define(Flags& flags, Kind kind);
  // In the place of that: only those that are limits.
  void DefineLimits(Flags& flags);
  // Of those flags, --template and --map name files. This puts what those hold in their places.
  absl::StatusOr<OrderText> Read() const;

  OrderText text;
  TextFlag legend;
};

struct StorageFlags {
  // Those that say where the archive and the secret are.
  void DefineArchive(Flags& flags);
  void Define(Flags& flags);
  bool any() const { return data || archive || secret_file || schedule || clock_file || game; }
  StorageOptions Options() const;
  // An error if `output` is the archive, the secret or the schedule.
  absl::Status CheckSpares(const std::string& output) const;

  TextFlag data, archive, secret_file, schedule, clock_file, game;
};

struct DailyFlags {
  void Define(Flags& flags, const char* date_help);

  TextFlag date, time_zone;
};

}  // namespace noguess
