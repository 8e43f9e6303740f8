#include "noguess/api/store/daily/daily_window.h"

#include <algorithm>

#include "noguess/api/io/text.h"

namespace noguess {
namespace {

constexpr auto kTimeForOneDaily = std::chrono::seconds(60);
constexpr auto kRestAfterFailure = std::chrono::hours(1);

Date UtcDate(absl::Time time) { return absl::ToCivilDay(time, absl::UTCTimeZone()); }

}  // namespace

absl::Status DailyWindow::Make(const DailyKey& key, const Deadline& deadline) {
  return Located(key.Name(), dailies_.Precompute(key, deadline.Within(kTimeForOneDaily)));
}

absl::Status DailyWindow::KeepToday(const Deadline& deadline) {
  const absl::Time time = dailies_.now();
  bool archive_up = dailies_.MendArchive().ok();
  bool can_serve = true;
  absl::Status result;
  for (Date date = EarliestToday(time); date <= LatestToday(time); ++date) {
    for (const std::string& density : DensityNames(*dailies_.schedule(), date)) {
      const DailyKey key{date, density};
      if (dailies_.Find(key) != nullptr) continue;
      const absl::Status made = Make(key, deadline);
      result.Update(made);
      if (made.ok() && archive_up)
        archive_up = !absl::IsUnavailable(dailies_.Get(key, deadline).status());
      can_serve &= archive_up || date > UtcDate(time);
    }
  }
  archive_up_ = archive_up;
  can_serve_today_ = can_serve;
  return result;
}

absl::Status DailyWindow::MakeUnlessResting(const DailyKey& key, const Deadline& deadline) {
  if (const auto failure = failures_.find(key); failure != failures_.end()) {
    if (failure->second.rest.Check().ok()) return failure->second.status;
  }
  absl::Status made = Make(key, deadline);
  // It was not given its full time.
  if (!deadline.Check().ok()) return absl::OkStatus();
  if (!made.ok()) failures_[key] = {made, Deadline::After(kRestAfterFailure)};
  return made;
}

absl::Status DailyWindow::FillTheRest(const Deadline& deadline) {
  const absl::Time time = dailies_.now();
  const Date first = EarliestToday(time) - DailyBoards::kDaysBack;
  const std::shared_ptr<const Schedule> current = dailies_.schedule();
  if (std::exchange(schedule_, current) != current) failures_.clear();
  failures_.erase(failures_.begin(), failures_.lower_bound({first}));
  bool archive_up = archive_up_;
  absl::Status result;
  for (Date date = first; date <= LatestToday(time) + kDaysAhead; ++date) {
    if (date >= EarliestToday(time) && date <= LatestToday(time)) continue;
    for (const ScheduledDensity& density : schedule_->DensitiesOn(date)) {
      if (!deadline.Check().ok() || dailies_.schedule() != schedule_) return result;
      const DailyKey key{date, density.name};
      const absl::Status made = MakeUnlessResting(key, deadline);
      result.Update(made);
      if (made.ok() && archive_up && date < EarliestToday(time))
        archive_up = !absl::IsUnavailable(dailies_.Get(key, deadline).status());
    }
  }
  return result;
}

bool DailyWindow::HasAll(Date date) const {
  const std::vector<std::string> densities = DensityNames(*dailies_.schedule(), date);
  return std::all_of(densities.begin(), densities.end(), [&](const std::string& density) {
    return dailies_.InMemory({date, density});
  });
}

bool DailyWindow::ready() const {
  const absl::Time time = dailies_.now();
  for (Date date = EarliestToday(time); date <= LatestToday(time); ++date) {
    if (!HasAll(date)) return false;
  }
  return can_serve_today_;
}

int DailyWindow::days_ahead() const {
  const Date today = UtcDate(dailies_.now());
  int days = 0;
  while (days < kDaysAhead && HasAll(today + days + 1)) ++days;
  return days;
}

}  // namespace noguess
