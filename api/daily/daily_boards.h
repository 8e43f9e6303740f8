#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>

#include "noguess/api/archive/archive.h"
#include "noguess/api/daily/calendar.h"

namespace noguess {

struct DailyKey {
  Date date;
  std::string density;

  friend bool operator<(const DailyKey& a, const DailyKey& b) {
    return std::tie(a.date, a.density) < std::tie(b.date, b.density);
  }
};

// A proven daily, with its replies ready to send.
struct Daily {
  DailyKey key;
  Board board;
  // Never to be shown.
  std::string classic_seed;
  // The API's DailyBoard in both encodings.
  std::string proto;
  std::string json;
  std::string etag;
};

// The dailies of one schedule and secret: a window of them in memory, and older ones in a cache.
// Safe from many threads.
class DailyBoards {
 public:
  static constexpr int kDaysBack = 7;
  static constexpr int kDaysAhead = 30;

  struct Options {
    Schedule schedule;
    std::string secret;
    // May be null.
    std::unique_ptr<Archive> archive;
    WallClock clock;
    size_t cache_bytes = size_t{8} << 20;
    // Told of each board's candidates and of each error of the archive, from any thread.
    std::function<void(int64_t)> on_generated = [](int64_t) {};
    std::function<void(const absl::Status&)> on_archive_error = [](const absl::Status&) {};
  };
  using Handle = std::shared_ptr<const Daily>;

  explicit DailyBoards(Options options) : options_(std::move(options)) {}

  const Schedule& schedule() const { return options_.schedule; }
  absl::Time now() const { return options_.clock(); }

  // Null unless the board is published and in memory. It never solves and never waits for the
  // archive.
  Handle Find(const DailyKey& key) const;
  // Publishes the board if need be, once however many ask. OUT_OF_RANGE for a date that has not
  // begun or has no schedule, INVALID_ARGUMENT for an unknown density, and the archive's errors.
  absl::StatusOr<Handle> Get(const DailyKey& key, const Deadline& deadline);
  // The board that is or would be published, for any date. Nothing is stored.
  absl::StatusOr<Handle> Preview(const DailyKey& key, const Deadline& deadline);
  // The schedule's densities on a date, then any others that were published on it.
  std::vector<std::string> DensitiesOn(Date date);
  // `name`, or if that is empty the default on that date.
  std::string DensityOrDefault(Date date, const std::string& name) const;

  // Makes one board of each order in the schedule, to show that it can be filled.
  absl::Status CheckSchedule(const Deadline& deadline);
  // Fills the window and publishes the dates that have begun. The archive's errors go to
  // `on_archive_error`; only the generator's are returned.
  absl::Status Refresh(const Deadline& deadline);
  // Whether the archive has answered once, and every date that is today somewhere is in memory.
  bool ready() const;
  // The days after UTC's today whose boards are all in memory.
  int days_ahead() const;

 private:
  struct Entry {
    Handle daily;
    bool published = false;
  };

  absl::StatusOr<Handle> Prepare(const DailyKey& key, const Deadline& deadline);
  absl::StatusOr<Handle> Load(const DailyKey& key, const Deadline& deadline);
  absl::StatusOr<Handle> Publish(const DailyKey& key, const Deadline& deadline);
  absl::Status Report(const absl::Status& archive_status) const;
  void Keep(const Handle& daily, bool published);
  bool HasAll(Date date) const;

  Options options_;
  mutable std::mutex mutex_;
  std::map<DailyKey, Entry> entries_;
  std::deque<DailyKey> oldest_first_;
  size_t bytes_ = 0;
  std::set<DailyKey> publishing_;
  std::condition_variable published_;
  std::atomic<bool> archive_answered_ = false;
};

}  // namespace noguess
