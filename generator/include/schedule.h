#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/time/civil_time.h"
#include "noguess/generator/order.h"

namespace noguess {

using Date = absl::CivilDay;

// Exactly YYYY-MM-DD, and a day that the calendar has. Errors name `field`.
absl::StatusOr<Date> ParseDate(const std::string& field, std::string_view text);
std::string DateName(Date date);

// From Monday to Sunday.
using Days = std::array<bool, 7>;
inline constexpr Days kEveryDay = {true, true, true, true, true, true, true};
inline constexpr std::array kDayNames = {"monday", "tuesday",  "wednesday", "thursday",
                                         "friday", "saturday", "sunday"};
// Empty for every day.
std::vector<std::string> DayNames(const Days& days);

// One daily board on each of its days.
struct ScheduledDensity {
  std::string name;
  // From Monday to Sunday.
  std::array<Order, 7> orders;
  Days days = kEveryDay;

  bool IsOn(Date date) const { return days[static_cast<int>(absl::GetWeekday(date))]; }
  const Order& OrderOn(Date date) const { return orders[static_cast<int>(absl::GetWeekday(date))]; }
  friend bool operator==(const ScheduledDensity&, const ScheduledDensity&) = default;
};

// The densities that hold from one date until the next period begins.
struct Period {
  Date from;
  std::vector<ScheduledDensity> densities;

  friend bool operator==(const Period&, const Period&) = default;
};

struct Schedule {
  // In order of date.
  std::vector<Period> periods;

  // Those of the date's period, whatever their days. Empty before the first period.
  const std::vector<ScheduledDensity>& DensitiesOn(Date date) const;
  // Null if that density has no board on that date.
  const Order* Find(Date date, std::string_view density) const;
};

// The four named densities on square boards that grow through the week, from 2020-01-01 on. They
// are any guess-free boards of generator version 1. A new game should take PacedSchedule.
Schedule UngradedSchedule();

// The same names, sizes and mine counts in generator version 2. Each day the densities rise
// strictly in score, and so does each through the week. No first click opens more than 60%.
Schedule GradedSchedule();

// The graded schedule in generator version 3. No easy run is over 60%, 50%, 40% and 30%, from easy
// to cyborg, and easy and medium warm up for at least 10%.
Schedule PacedSchedule();

// A secret that starts with one of these goes with that schedule. This decides where no schedule
// is given, or recorded beside the secret. Any other secret names none.
inline constexpr std::string_view kGradedSecretMark = "noguess-graded-";
inline constexpr std::string_view kPacedSecretMark = "noguess-paced-";
std::optional<Schedule> ScheduleOfSecret(std::string_view secret);

// Lower-case letters, digits, '-' and '_', at most 32: safe in a URL, a label and a file name.
bool IsDensityName(std::string_view name);

// INVALID_ARGUMENT, naming the period, density and day at fault.
absl::Status CheckSchedule(const Schedule& schedule);

// The seeds of a date's guess-free board and of its classic game. Neither tells anything of the
// other, of another date, or of the secret.
std::string DailySeed(std::string_view secret, Date date, std::string_view density);
std::string ClassicDailySeed(std::string_view secret, Date date, std::string_view density);

}  // namespace noguess
