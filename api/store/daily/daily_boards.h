#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "absl/synchronization/mutex.h"
#include "noguess/api/store/archive/archive.h"
#include "noguess/api/store/daily/calendar.h"
#include "noguess/api/store/daily/daily_cache.h"
#include "noguess/api/store/daily/fingerprints.h"
#include "noguess/api/store/daily/secret_guard.h"

namespace noguess {

// Makes and publishes the dailies of one secret. Safe from many threads.
class DailyBoards {
 public:
  // From this many days before today on, a board stays in memory whatever else is asked for.
  static constexpr int kDaysBack = 7;
  // So many days after today are made ahead of time.
  static constexpr int kDaysAhead = 30;

  struct Loss {
    // "daily_replaced" or "pin_lost".
    const char* event;
    DailyKey key;
    std::string text;
  };

  struct Options {
    Schedule schedule;
    // Without one, only the boards that are archived can be had.
    absl::StatusOr<std::string> secret = absl::NotFoundError("secret: there is none");
    // May be null.
    std::unique_ptr<Archive> archive;
    WallClock clock;
    // Whether today's boards are served, as provisional ones, while they cannot be published.
    bool serves_without_archive = false;
    size_t cache_bytes = size_t{8} << 20;
    // Gives each daily its bytes.
    std::function<DailyBytes(const Daily&)> encode = [](const Daily&) { return DailyBytes(); };
    // Told of each board's candidates and of each error of the archive, from any thread.
    std::function<void(int64_t)> on_generated = [](int64_t) {};
    std::function<void(const absl::Status&)> on_archive_error = [](const absl::Status&) {};
    // Told when the archive has lost something that players or editors had from it.
    std::function<void(const Loss&)> on_loss = [](const Loss&) {};
    // Told of what an operator should look into. `event` names its kind.
    std::function<void(const char* event, const std::string& text)> on_warning =
        [](const char*, const std::string&) {};
  };

  explicit DailyBoards(Options options)
      : options_(std::move(options)),
        cache_(options_.cache_bytes),
        schedule_(std::make_shared<Schedule>(std::move(options_.schedule))),
        fingerprints_(FingerprintsWith(*schedule_)) {}

  std::shared_ptr<const Schedule> schedule() const ABSL_LOCKS_EXCLUDED(mutex_);
  // Empty without a secret.
  Fingerprints fingerprints() const ABSL_LOCKS_EXCLUDED(mutex_);
  // Takes up another schedule, once it has made today's boards for it. No published board changes;
  // without an archive that is every board of a date that has begun, so a schedule that would
  // change one is refused. For one thread.
  absl::Status Reschedule(Schedule next, const Deadline& deadline) ABSL_LOCKS_EXCLUDED(mutex_);
  absl::Time now() const { return options_.clock(); }

  const SecretGuard& secret_guard() const { return secret_guard_; }

  // Null unless the board is in memory and being served. It never solves and never waits for the
  // archive.
  SharedDaily Find(const DailyKey& key) const {
    // The clock may have gone back since it was published.
    return key.date > LatestToday(now()) ? nullptr
                                         : cache_.Find(key, DailyCache::State::kProvisional);
  }
  // Publishes the board if need be, once however many ask. OUT_OF_RANGE for a date that has not
  // begun or has no schedule, INVALID_ARGUMENT for an unknown density, and the archive's errors.
  absl::StatusOr<SharedDaily> Get(const DailyKey& key, const Deadline& deadline)
      ABSL_LOCKS_EXCLUDED(mutex_);
  // The board that is or would be published, for any date. Nothing is stored or kept.
  absl::StatusOr<SharedDaily> Preview(const DailyKey& key, const Deadline& deadline);
  // Makes the board and keeps it in memory, unpublished. One that is pinned needs no making.
  absl::Status Precompute(const DailyKey& key, const Deadline& deadline);
  bool InMemory(const DailyKey& key) const {
    return FindPrepared(key, *schedule()) != nullptr || PinLastSeen(key);
  }
  // For when the archive is down. Null unless the options allow it, the date is today somewhere,
  // and the archive has not refused the secret.
  absl::StatusOr<SharedDaily> ServeProvisionally(const DailyKey& key, const Deadline& deadline);
  // Its order in the schedule; the errors are those of Get.
  absl::StatusOr<Order> OrderOf(const DailyKey& key) const;

  // The schedule's densities on a date, then any others that were published on it.
  absl::StatusOr<std::vector<std::string>> DensitiesOn(Date date);
  // `name`, or if that is empty the default on that date.
  std::string DensityOrDefault(Date date, const std::string& name) const;

 private:
  friend class ArchiveWatch;
  friend class DailyPins;

  static ArchiveRow RowOf(const Daily& daily);
  Fingerprints FingerprintsWith(const Schedule& schedule) const;
  std::optional<PinRow> PinLastSeen(const DailyKey& key) const ABSL_LOCKS_EXCLUDED(mutex_);
  // Null unless it is published, or was made to the order that `schedule` has for it.
  SharedDaily FindPrepared(const DailyKey& key, const Schedule& schedule) const;
  absl::StatusOr<SharedDaily> Prepare(const DailyKey& key, const Schedule& schedule,
                                      const Deadline& deadline);
  absl::StatusOr<SharedDaily> Load(const DailyKey& key, const Deadline& deadline);
  absl::StatusOr<SharedDaily> Publish(const DailyKey& key, const Deadline& deadline);
  absl::StatusOr<SharedDaily> FromRow(const DailyKey& key, const ArchiveRow& row,
                                      const Deadline& deadline) const;
  absl::StatusOr<SharedDaily> FromPin(const DailyKey& key, const PinRow& pin, const Order& order,
                                      const Deadline& deadline) const;
  // UNAVAILABLE unless there is no archive, or it takes the secret.
  absl::Status CheckSecret();
  // Null if `row` has no board, and there is no pin to give it one.
  absl::StatusOr<SharedDaily> Store(const DailyKey& key, const ArchiveRow& row,
                                    const Deadline& deadline);
  // False if another thread has claimed `key`, after waiting a moment for that one.
  bool TryToClaim(const DailyKey& key) ABSL_LOCKS_EXCLUDED(mutex_);
  SharedDaily Encoded(Daily daily) const;
  absl::Status Report(const absl::Status& archive_status) const;
  void Keep(const SharedDaily& daily, DailyCache::State state);

  Options options_;
  DailyCache cache_;
  mutable absl::Mutex mutex_;
  std::shared_ptr<const Schedule> schedule_ ABSL_GUARDED_BY(mutex_);
  Fingerprints fingerprints_ ABSL_GUARDED_BY(mutex_);
  // Those of the dates that are kept in memory, by date and density.
  std::map<std::pair<std::string, std::string>, PinRow> pins_last_seen_ ABSL_GUARDED_BY(mutex_);
  std::set<DailyKey> publishing_ ABSL_GUARDED_BY(mutex_);
  absl::CondVar published_;
  SecretGuard secret_guard_;
};

}  // namespace noguess
