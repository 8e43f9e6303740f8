#pragma once

#include <functional>
#include <string>
#include <vector>

#include "absl/time/time.h"
#include "noguess/generator/schedule.h"

namespace noguess {

using WallClock = std::function<absl::Time()>;

// The real time; or, if `file` is not empty, the RFC 3339 time that it holds whenever it is asked.
absl::StatusOr<WallClock> MakeClock(const std::string& file);

// The dates that are today somewhere, from UTC-12 to UTC+14.
inline Date EarliestToday(absl::Time now) {
  return absl::ToCivilDay(now - absl::Hours(12), absl::UTCTimeZone());
}
inline Date LatestToday(absl::Time now) {
  return absl::ToCivilDay(now + absl::Hours(14), absl::UTCTimeZone());
}

// OUT_OF_RANGE, naming `field`, for a date after the latest.
absl::Status CheckHasBegun(const char* field, Date date, absl::Time now);

// Those that have a board on that date, in the schedule's order.
std::vector<std::string> DensityNames(const Schedule& schedule, Date date);

}  // namespace noguess
