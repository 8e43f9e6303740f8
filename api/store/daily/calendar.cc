#include "noguess/api/store/daily/calendar.h"

#include "absl/time/clock.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::StatusOr<absl::Time> ReadTime(const std::string& file) {
  NOGUESS_ASSIGN(const std::string text, ReadTextFile(file));
  absl::Time time;
  if (absl::ParseTime(absl::RFC3339_full, Trim(text), &time, nullptr) && time > absl::UnixEpoch() &&
      absl::ToCivilYear(time, absl::UTCTimeZone()).year() < 9000)
    return time;
  return absl::InvalidArgumentError(file + ": not a time such as 2026-03-14T12:00:00Z");
}

}  // namespace

absl::StatusOr<WallClock> MakeClock(const std::string& file) {
  if (file.empty()) return absl::Now;
  NOGUESS_ASSIGN(const absl::Time first, ReadTime(file));
  return [file, first] { return ReadTime(file).value_or(first); };
}

absl::Status CheckHasBegun(const char* field, Date date, absl::Time now) {
  const Date latest = LatestToday(now);
  if (date <= latest) return absl::OkStatus();
  return Invalid(field, Reason::kDateNotBegun, DateName(date),
                 " has not begun anywhere yet; the latest is ", DateName(latest));
}

std::vector<std::string> DensityNames(const Schedule& schedule, Date date) {
  std::vector<std::string> names;
  for (const ScheduledDensity& density : schedule.DensitiesOn(date)) {
    if (density.IsOn(date)) names.push_back(density.name);
  }
  return names;
}

}  // namespace noguess
