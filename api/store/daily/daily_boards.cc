#include "noguess/api/store/daily/daily_boards.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/generator.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

absl::Status NotScheduled(const Schedule& schedule, const DailyKey& key) {
  const std::vector<std::string> names = DensityNames(schedule, key.date);
  if (names.empty()) {
    return Invalid("date", Reason::kDateBeforeSchedule, DateName(key.date),
                   " is before the first daily, on ", DateName(schedule.periods.front().from));
  }
  return Invalid("density", Reason::kUnknownDensity, Quote(key.density), " is not scheduled on ",
                 DateName(key.date), "; there are ", absl::StrJoin(names, ", "));
}

// Within a period of both schedules, a week shows all that differs.
absl::Status CheckKeepsThePast(const Schedule& before, const Schedule& after, Date latest) {
  std::set<Date> dates;
  for (const Schedule* schedule : {&before, &after}) {
    for (const Period& period : schedule->periods) {
      for (Date date = period.from; date < period.from + 7 && date <= latest; ++date)
        dates.insert(date);
    }
  }
  for (const Date date : dates) {
    for (const ScheduledDensity& density : before.DensitiesOn(date)) {
      const Order* order = after.Find(date, density.name);
      if (!density.IsOn(date) || (order != nullptr && *order == density.OrderOn(date))) continue;
      return absl::FailedPreconditionError(
          absl::StrCat("schedule: it changes the daily of ", DateName(date), " ", density.name,
                       ", and there is no archive to keep that; put the change in a period from ",
                       DateName(latest + 2), " or later"));
    }
  }
  return absl::OkStatus();
}

}  // namespace

ArchiveRow DailyBoards::RowOf(const Daily& daily) {
  return {DateName(daily.key.date),
          daily.key.density,
          ShareCode(daily.board),
          MethodName(daily.board.method),
          absl::StrCat(daily.board.generator_version),
          daily.classic_seed,
          daily.title};
}

Fingerprints DailyBoards::FingerprintsWith(const Schedule& schedule) const {
  return options_.secret.ok() ? Fingerprints::Of(*options_.secret, schedule) : Fingerprints();
}

Fingerprints DailyBoards::fingerprints() const {
  const absl::MutexLock lock(&mutex_);
  return fingerprints_;
}

std::optional<PinRow> DailyBoards::PinLastSeen(const DailyKey& key) const {
  const absl::MutexLock lock(&mutex_);
  const auto found = pins_last_seen_.find({DateName(key.date), key.density});
  return found == pins_last_seen_.end() ? std::nullopt : std::optional(found->second);
}

std::shared_ptr<const Schedule> DailyBoards::schedule() const {
  const absl::MutexLock lock(&mutex_);
  return schedule_;
}

absl::Status DailyBoards::Reschedule(Schedule next, const Deadline& deadline) {
  // Otherwise every replica would be unready for a moment, all at once.
  std::vector<SharedDaily> todays;
  for (Date date = EarliestToday(now()); date <= LatestToday(now()); ++date) {
    for (const std::string& density : DensityNames(next, date)) {
      const DailyKey key{date, density};
      if (PinLastSeen(key)) continue;
      const absl::StatusOr<SharedDaily> daily = Prepare(key, next, deadline);
      NOGUESS_TRY(Located(key.Name(), daily.status()));
      todays.push_back(*daily);
    }
  }
  if (options_.archive == nullptr)
    NOGUESS_TRY(CheckKeepsThePast(*schedule(), next, LatestToday(now())));
  for (const SharedDaily& daily : todays) Keep(daily, DailyCache::State::kPrepared);
  Fingerprints fingerprints = FingerprintsWith(next);
  const absl::MutexLock lock(&mutex_);
  fingerprints_ = std::move(fingerprints);
  schedule_ = std::make_shared<Schedule>(std::move(next));
  return absl::OkStatus();
}

absl::StatusOr<Order> DailyBoards::OrderOf(const DailyKey& key) const {
  const std::shared_ptr<const Schedule> current = schedule();
  const Order* order = current->Find(key.date, key.density);
  if (order == nullptr) return NotScheduled(*current, key);
  return *order;
}

absl::StatusOr<SharedDaily> DailyBoards::Get(const DailyKey& key, const Deadline& deadline) {
  NOGUESS_TRY(CheckHasBegun("date", key.date, now()));
  while (!TryToClaim(key)) NOGUESS_TRY(deadline.Checkpoint());
  absl::StatusOr<SharedDaily> daily = Find(key);
  if (*daily == nullptr) {
    daily = Publish(key, deadline);
    if (daily.ok()) Keep(*daily, DailyCache::State::kPublished);
  }
  if (absl::IsUnavailable(daily.status())) {
    absl::StatusOr<SharedDaily> provisional = ServeProvisionally(key, deadline);
    if (!provisional.ok() || *provisional != nullptr) daily = std::move(provisional);
  }
  const absl::MutexLock lock(&mutex_);
  publishing_.erase(key);
  published_.SignalAll();
  return daily;
}

bool DailyBoards::TryToClaim(const DailyKey& key) {
  const absl::MutexLock lock(&mutex_);
  if (publishing_.insert(key).second) return true;
  published_.WaitWithTimeout(&mutex_, absl::Milliseconds(1));
  return false;
}

absl::Status DailyBoards::Precompute(const DailyKey& key, const Deadline& deadline) {
  if (InMemory(key)) return absl::OkStatus();
  NOGUESS_ASSIGN(const SharedDaily daily, Prepare(key, *schedule(), deadline));
  Keep(daily, DailyCache::State::kPrepared);
  return absl::OkStatus();
}

absl::StatusOr<SharedDaily> DailyBoards::ServeProvisionally(const DailyKey& key,
                                                            const Deadline& deadline) {
  if (!options_.serves_without_archive || key.date < EarliestToday(now()) ||
      secret_guard_.refused())
    return nullptr;
  NOGUESS_ASSIGN(const Order order, OrderOf(key));
  const std::optional<PinRow> pin = PinLastSeen(key);
  NOGUESS_ASSIGN(const SharedDaily made,
                 pin ? FromPin(key, *pin, order, deadline) : Prepare(key, *schedule(), deadline));
  Daily daily = *made;
  daily.provisional = true;
  const SharedDaily encoded = Encoded(std::move(daily));
  Keep(encoded, DailyCache::State::kProvisional);
  SharedDaily served = Find(key);
  if (served == encoded)
    options_.on_warning("provisional", key.Name() + " is served before it could be published");
  return served;
}

absl::StatusOr<SharedDaily> DailyBoards::Preview(const DailyKey& key, const Deadline& deadline) {
  NOGUESS_ASSIGN(SharedDaily archived, Load(key, deadline));
  if (archived != nullptr) return archived;
  NOGUESS_ASSIGN(const Order order, OrderOf(key));
  NOGUESS_TRY(CheckSecret());
  if (options_.archive != nullptr) {
    const auto pin = options_.archive->PinOn(DateName(key.date), key.density);
    NOGUESS_TRY(Report(pin.status()));
    if (const std::optional<PinRow>& row = *pin) return FromPin(key, *row, order, deadline);
  }
  return Prepare(key, *schedule(), deadline);
}

absl::StatusOr<SharedDaily> DailyBoards::Publish(const DailyKey& key, const Deadline& deadline) {
  if (options_.archive == nullptr) return Prepare(key, *schedule(), deadline);
  NOGUESS_ASSIGN(SharedDaily archived, Load(key, deadline));
  if (archived != nullptr) return archived;
  NOGUESS_ASSIGN(const Order order, OrderOf(key));
  NOGUESS_ASSIGN(const std::string secret, options_.secret);
  NOGUESS_TRY(CheckSecret());
  // The scheduled board under a pin is not made, and may be one that cannot be.
  const auto pin = options_.archive->PinOn(DateName(key.date), key.density);
  NOGUESS_TRY(Report(pin.status()));
  if (pin->has_value()) {
    const ArchiveRow without_board{.date = DateName(key.date),
                                   .density = key.density,
                                   .generator_version = absl::StrCat(order.generator_version),
                                   .classic_seed = ClassicDailySeed(secret, key.date, key.density)};
    NOGUESS_ASSIGN(SharedDaily pinned, Store(key, without_board, deadline));
    if (pinned != nullptr) return pinned;
  }
  NOGUESS_ASSIGN(const SharedDaily ours, Prepare(key, *schedule(), deadline));
  return Store(key, RowOf(*ours), deadline);
}

absl::Status DailyBoards::CheckSecret() {
  if (options_.archive == nullptr || !options_.secret.ok() || secret_guard_.accepted())
    return absl::OkStatus();
  return Report(secret_guard_.Check(*options_.archive, *options_.secret).status());
}

absl::StatusOr<SharedDaily> DailyBoards::Store(const DailyKey& key, const ArchiveRow& row,
                                               const Deadline& deadline) {
  const auto stored = options_.archive->Publish(row, fingerprints().publisher);
  NOGUESS_TRY(Report(stored.status()));
  const std::optional<ArchiveRow>& winner = *stored;
  if (!winner) return nullptr;
  return FromRow(key, *winner, deadline);
}

// Null if the archive has no such row.
absl::StatusOr<SharedDaily> DailyBoards::Load(const DailyKey& key, const Deadline& deadline) {
  if (options_.archive == nullptr) return nullptr;
  const absl::StatusOr<std::vector<ArchiveRow>> rows = options_.archive->On({DateName(key.date)});
  // No sound row has such a name, so the archive's absence need not hide the caller's mistake.
  if (!rows.ok() && !IsDensityName(key.density)) return nullptr;
  NOGUESS_TRY(Report(rows.status()));
  for (const ArchiveRow& row : *rows) {
    if (row.density != key.density) continue;
    absl::StatusOr<SharedDaily> daily = FromRow(key, row, deadline);
    if (absl::IsDataLoss(daily.status())) options_.on_archive_error(daily.status());
    return daily;
  }
  return nullptr;
}

SharedDaily DailyBoards::FindPrepared(const DailyKey& key, const Schedule& schedule) const {
  const Order* order = schedule.Find(key.date, key.density);
  SharedDaily daily = cache_.Find(key, DailyCache::State::kPrepared);
  return daily != nullptr && order != nullptr && daily->order == *order ? daily : Find(key);
}

absl::StatusOr<SharedDaily> DailyBoards::Prepare(const DailyKey& key, const Schedule& schedule,
                                                 const Deadline& deadline) {
  if (SharedDaily daily = FindPrepared(key, schedule)) return daily;
  const Order* order = schedule.Find(key.date, key.density);
  if (order == nullptr) return NotScheduled(schedule, key);
  NOGUESS_ASSIGN(const std::string secret, options_.secret);
  NOGUESS_ASSIGN(Generator generator, Generator::For(*order));
  NOGUESS_ASSIGN(Board board,
                 generator.Generate(DailySeed(secret, key.date, key.density), 0, deadline));
  options_.on_generated(generator.candidates());
  return Encoded({key, std::move(board), ClassicDailySeed(secret, key.date, key.density), *order});
}

absl::StatusOr<SharedDaily> DailyBoards::FromRow(const DailyKey& key, const ArchiveRow& row,
                                                 const Deadline& deadline) const {
  NOGUESS_ASSIGN(Board board, ProveRow(row, deadline));
  return Encoded({key, std::move(board), row.classic_seed, std::nullopt, row.title});
}

absl::StatusOr<SharedDaily> DailyBoards::FromPin(const DailyKey& key, const PinRow& pin,
                                                 const Order& order,
                                                 const Deadline& deadline) const {
  Daily daily{.key = key, .title = pin.title};
  NOGUESS_ASSIGN(daily.board, ProvePin(pin, order.generator_version, deadline));
  // A preview does without the secret.
  if (options_.secret.ok())
    daily.classic_seed = ClassicDailySeed(*options_.secret, key.date, key.density);
  return Encoded(std::move(daily));
}

SharedDaily DailyBoards::Encoded(Daily daily) const {
  daily.bytes = options_.encode(daily);
  return std::make_shared<Daily>(std::move(daily));
}

// The details name hosts and files, so they go to the operator and not to the caller.
absl::Status DailyBoards::Report(const absl::Status& archive_status) const {
  if (archive_status.ok()) return archive_status;
  options_.on_archive_error(archive_status);
  return Because(Reason::kArchiveUnavailable,
                 "the archive is unavailable, and this call needs it; try again later");
}

void DailyBoards::Keep(const SharedDaily& daily, DailyCache::State state) {
  cache_.Keep(daily, state, EarliestToday(now()) - kDaysBack);
}

absl::StatusOr<std::vector<std::string>> DailyBoards::DensitiesOn(Date date) {
  std::vector<std::string> names = DensityNames(*schedule(), date);
  if (options_.archive == nullptr) return names;
  const absl::StatusOr<std::vector<ArchiveRow>> rows = options_.archive->On({DateName(date)});
  const absl::Status answered = Report(rows.status());
  if (!answered.ok() && options_.serves_without_archive) return names;
  NOGUESS_TRY(answered);
  for (const ArchiveRow& row : *rows) {
    if (std::find(names.begin(), names.end(), row.density) == names.end())
      names.push_back(row.density);
  }
  return names;
}

std::string DailyBoards::DensityOrDefault(Date date, const std::string& name) const {
  if (!name.empty()) return Lower(name);
  const std::shared_ptr<const Schedule> current = schedule();
  if (current->Find(date, "medium") != nullptr) return "medium";
  const std::vector<std::string> names = DensityNames(*current, date);
  return names.empty() ? "medium" : names.front();
}

}  // namespace noguess
