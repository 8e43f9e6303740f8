#include "noguess/api/store/daily/daily_window.h"

#include <algorithm>

#include "noguess/api/text/text.h"

namespace noguess {
namespace {

constexpr auto kTimeForOneDaily = std::chrono::seconds(60);
constexpr auto kRestAfterFailure = std::chrono::hours(1);

Date UtcDate(absl::Time time) { return absl::ToCivilDay(time, absl::UTCTimeZone()); }

}  // namespace

absl::Status DailyWindow::Provide(const DailyKey& key, bool& archive_up, const Deadline& deadline) {
  // The archive comes first: a board that is there, or pinned, need not be made.
  if (archive_up && key.date <= LatestToday(dailies_.now())) {
    const absl::StatusOr<SharedDaily> daily = dailies_.Get(key, deadline.Within(kTimeForOneDaily));
    archive_up = daily.ok() ? !(*daily)->provisional : !absl::IsUnavailable(daily.status());
    if (archive_up && !absl::IsDataLoss(daily.status())) return Located(key.Name(), daily.status());
  }
  return Located(key.Name(), dailies_.Precompute(key, deadline.Within(kTimeForOneDaily)));
}

absl::Status DailyWindow::KeepToday(const Deadline& deadline) {
  const absl::Time time = dailies_.now();
  bool archive_up = LookAtArchive(deadline);
  bool can_serve = true;
  absl::Status result;
  for (Date date = EarliestToday(time); date <= LatestToday(time); ++date) {
    for (const std::string& density : DensityNames(*dailies_.schedule(), date)) {
      const DailyKey key{date, density};
      if (dailies_.Find(key) != nullptr) continue;
      absl::Status made = Provide(key, archive_up, deadline);
      if (made.ok() && !archive_up)
        made = Located(key.Name(), dailies_.ServeProvisionally(key, deadline).status());
      result.Update(made);
      can_serve &= archive_up || date > UtcDate(time) || dailies_.Find(key) != nullptr;
    }
  }
  archive_up_ = archive_up;
  if (can_serve) has_served_ = true;
  return result;
}

absl::Status DailyWindow::ProvideUnlessResting(const DailyKey& key, bool& archive_up,
                                               const Deadline& deadline) {
  if (const auto failure = failures_.find(key); failure != failures_.end()) {
    if (failure->second.rest.Check().ok() && !dailies_.InMemory(key)) return failure->second.status;
  }
  absl::Status made = Provide(key, archive_up, deadline);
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
  for (Date date = first; date <= LatestToday(time) + DailyBoards::kDaysAhead; ++date) {
    if (date >= EarliestToday(time) && date <= LatestToday(time)) continue;
    for (const std::string& density : DensityNames(*schedule_, date)) {
      if (!deadline.Check().ok() || dailies_.schedule() != schedule_) return result;
      result.Update(ProvideUnlessResting({date, density}, archive_up, deadline));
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
  return has_served_ && !dailies_.secret_guard().never_accepted();
}

int DailyWindow::days_ahead() const {
  const Date today = UtcDate(dailies_.now());
  int days = 0;
  while (days < DailyBoards::kDaysAhead && HasAll(today + days + 1)) ++days;
  return days;
}

}  // namespace noguess
