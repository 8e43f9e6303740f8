#include "noguess/generator/schedule.h"

#include <algorithm>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/generator/digest/digest.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

std::string DeriveSeed(std::string_view secret, const char* purpose, Date date,
                       std::string_view density) {
  return ToHex(HmacSha256(
      secret, absl::StrCat("noguess/", purpose, "/", DateName(date), "/").append(density)));
}

absl::Status CheckPeriod(const Period& period) {
  if (period.densities.empty()) return absl::InvalidArgumentError("it has no densities");
  std::set<std::string> names;
  for (const ScheduledDensity& density : period.densities) {
    if (!IsDensityName(density.name)) {
      return Invalid("name", Quote(density.name),
                     " is not 1 to 32 lower-case letters, digits, '-' or '_'");
    }
    if (!names.insert(density.name).second) return Invalid("name", density.name, " stands twice");
    for (const Order& order : density.orders) {
      const absl::Status status =
          order.classic() ? Invalid("method", "a daily is guess-free") : CheckOrder(order);
      if (!status.ok())
        return absl::InvalidArgumentError(absl::StrCat(density.name, ": ", status.message()));
    }
  }
  for (size_t day = 0; day < kDayNames.size(); ++day) {
    if (std::ranges::none_of(period.densities, [&](const auto& each) { return each.days[day]; }))
      return Invalid("days", "no density has a board on ", kDayNames[day]);
  }
  return absl::OkStatus();
}

}  // namespace

std::vector<std::string> DayNames(const Days& days) {
  std::vector<std::string> names;
  for (size_t day = 0; day < days.size() && days != kEveryDay; ++day) {
    if (days[day]) names.emplace_back(kDayNames[day]);
  }
  return names;
}

absl::StatusOr<Date> ParseDate(const std::string& field, std::string_view text) {
  bool shaped = text.size() == 10;
  std::array<int, 3> parts{};
  for (size_t i = 0; shaped && i < text.size(); ++i) {
    const bool dash = i == 4 || i == 7;
    shaped = dash ? text[i] == '-' : absl::ascii_isdigit(text[i]);
    int& part = parts[i < 4 ? 0 : i < 7 ? 1 : 2];
    if (!dash) part = 10 * part + text[i] - '0';
  }
  if (!shaped) return Invalid(field, Quote(text), " is not a date of the form YYYY-MM-DD");
  const Date date(parts[0], parts[1], parts[2]);
  if (date.month() != parts[1] || date.day() != parts[2]) {
    return Invalid(field, "the calendar has no ", std::string(text));
  }
  return date;
}

std::string DateName(Date date) {
  return absl::StrFormat("%04d-%02d-%02d", date.year(), date.month(), date.day());
}

const std::vector<ScheduledDensity>& Schedule::DensitiesOn(Date date) const {
  static const std::vector<ScheduledDensity> kNone;
  const auto next = std::partition_point(periods.begin(), periods.end(),
                                         [&](const Period& each) { return each.from <= date; });
  return next == periods.begin() ? kNone : std::prev(next)->densities;
}

const Order* Schedule::Find(Date date, std::string_view density) const {
  for (const ScheduledDensity& each : DensitiesOn(date)) {
    if (each.name == density && each.IsOn(date)) return &each.OrderOn(date);
  }
  return nullptr;
}

Schedule UngradedSchedule() {
  constexpr std::array kSides = {7, 8, 9, 10, 11, 13, 16};
  Period period{.from = Date(2020, 1, 1)};
  for (const NamedDensity& named : kDensities) {
    ScheduledDensity& density = period.densities.emplace_back(ScheduledDensity{.name = named.name});
    for (size_t day = 0; day < kSides.size(); ++day) {
      const Size size{kSides[day], kSides[day]};
      // Dailies are made ahead of time, so they can afford the one method that is exactly fair.
      density.orders[day] = {.size = size,
                             .mines = named.share.MinesOn(size),
                             .method = Method::kReject,
                             .generator_version = 1};
    }
  }
  return {{period}};
}

Schedule GradedSchedule() {
  using Week = std::array<Range<int>, 7>;
  // Each is common enough for rejection.
  constexpr std::array<Week, kDensities.size()> kScores = {{
      {{{0, 3}, {2, 4}, {2, 5}, {3, 6}, {4, 7}, {5, 8}, {6, 9}}},
      {{{4, 7}, {5, 8}, {6, 9}, {7, 11}, {8, 12}, {9, 13}, {10, 15}}},
      {{{8, 12}, {9, 13}, {10, 15}, {12, 17}, {13, 19}, {14, 21}, {16, 23}}},
      {{{13, 20}, {14, 22}, {16, 25}, {18, 28}, {20, 31}, {22, 36}, {24, 48}}},
  }};
  Schedule schedule = UngradedSchedule();
  std::vector<ScheduledDensity>& densities = schedule.periods.front().densities;
  for (size_t density = 0; density < kScores.size(); ++density) {
    for (size_t day = 0; day < 7; ++day) {
      Order& order = densities[density].orders[day];
      order.generator_version = 2;
      order.difficulty = kScores[density][day];
      order.opening.max = {600'000};
      if (density == 0) order.deep_stalls.max = 0;
      if (density == kScores.size() - 1) order.deep_stalls.min = 1;
    }
  }
  return schedule;
}

Schedule PacedSchedule() {
  constexpr std::array<Share, kDensities.size()> kLongestRuns = {
      {{600'000}, {500'000}, {400'000}, {300'000}}};
  Schedule schedule = GradedSchedule();
  std::vector<ScheduledDensity>& densities = schedule.periods.front().densities;
  for (size_t density = 0; density < kLongestRuns.size(); ++density) {
    for (Order& order : densities[density].orders) {
      order.generator_version = 3;
      order.easy_run.max = kLongestRuns[density];
      if (density < 2) order.warm_up.min = {100'000};
    }
  }
  return schedule;
}

std::optional<Schedule> ScheduleOfSecret(std::string_view secret) {
  if (secret.starts_with(kPacedSecretMark)) return PacedSchedule();
  if (secret.starts_with(kGradedSecretMark)) return GradedSchedule();
  return std::nullopt;
}

bool IsDensityName(std::string_view name) {
  return !name.empty() && name.size() <= 32 && std::all_of(name.begin(), name.end(), [](char c) {
    return absl::ascii_islower(c) || absl::ascii_isdigit(c) || c == '-' || c == '_';
  });
}

absl::Status CheckSchedule(const Schedule& schedule) {
  if (schedule.periods.empty()) return Invalid("periods", "a schedule needs at least one");
  for (size_t i = 0; i < schedule.periods.size(); ++i) {
    const Period& period = schedule.periods[i];
    const absl::Status status =
        i > 0 && period.from <= schedule.periods[i - 1].from
            ? absl::InvalidArgumentError("it must begin after the period before it")
            : CheckPeriod(period);
    if (!status.ok())
      return absl::InvalidArgumentError(
          absl::StrCat("the period from ", DateName(period.from), ": ", status.message()));
  }
  return absl::OkStatus();
}

std::string DailySeed(std::string_view secret, Date date, std::string_view density) {
  return DeriveSeed(secret, "daily", date, density);
}

std::string ClassicDailySeed(std::string_view secret, Date date, std::string_view density) {
  return DeriveSeed(secret, "classic-daily", date, density);
}

}  // namespace noguess
