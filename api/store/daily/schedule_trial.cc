#include "noguess/api/store/daily/schedule_trial.h"

#include <set>
#include <string>

#include "absl/strings/str_cat.h"
#include "noguess/api/store/daily/fingerprints.h"
#include "noguess/generator/generator.h"

namespace noguess {
namespace {

absl::Status TryEachOrder(const Schedule& schedule, const Deadline& overall,
                          std::chrono::milliseconds for_each, bool slow_will_do) {
  std::set<std::string> tried;
  for (const Period& period : schedule.periods) {
    for (const ScheduledDensity& density : period.densities) {
      for (size_t day = 0; day < density.days.size(); ++day) {
        const Order& order = density.orders[day];
        if (!overall.Check().ok()) return absl::OkStatus();
        if (!density.days[day] || !tried.insert(OrderKey(order)).second) continue;
        const absl::Status status =
            Generate(order, "schedule check", overall.Within(for_each)).status();
        if (status.ok() || (slow_will_do && absl::IsDeadlineExceeded(status))) continue;
        return absl::InvalidArgumentError(absl::StrCat("schedule: ", density.name, " from ",
                                                       DateName(period.from),
                                                       " cannot be filled: ", status.message()));
      }
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status CheckCanFill(const Schedule& schedule) {
  return TryEachOrder(schedule, Deadline(), std::chrono::seconds(10), /*slow_will_do=*/false);
}

absl::Status CheckNotImpossible(const Schedule& schedule) {
  return TryEachOrder(schedule, Deadline::After(std::chrono::seconds(1)),
                      std::chrono::milliseconds(250), /*slow_will_do=*/true);
}

}  // namespace noguess
