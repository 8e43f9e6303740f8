#pragma once

#include <atomic>
#include <map>

#include "noguess/api/store/daily/archive_watch.h"

namespace noguess {

// Keeps the dailies round today in memory, so that no caller waits for one. Each of the two calls
// that fill it is for one thread; the rest is safe from many. The archive's errors go to
// `on_archive_error`, and only the generator's are returned.
class DailyWindow {
 public:
  explicit DailyWindow(DailyBoards& dailies) : dailies_(dailies), watch_(dailies) {}

  // See ArchiveWatch::Look. Returns whether the archive answers.
  bool LookAtArchive(const Deadline& deadline) { return watch_.Look(deadline).ok(); }
  // That, and it makes and publishes the dates that are today somewhere.
  absl::Status KeepToday(const Deadline& deadline);
  // Makes the dates to come, and publishes the last few. A board that fails rests for a while.
  absl::Status FillTheRest(const Deadline& deadline);

  // Whether it has today's boards, and has once been able to serve them. So a replica that cannot
  // use the archive takes no other's place, but an outage takes no replica away from the calls that
  // need no archive.
  bool ready() const;
  // The days after UTC's today whose boards are all in memory.
  int days_ahead() const;
  const ArchiveWatch& watch() const { return watch_; }

 private:
  struct Failure {
    absl::Status status;
    Deadline rest;
  };

  // Publishes the board if its date has begun and `archive_up`, which it may clear. Otherwise it
  // only makes it.
  absl::Status Provide(const DailyKey& key, bool& archive_up, const Deadline& deadline);
  absl::Status ProvideUnlessResting(const DailyKey& key, bool& archive_up,
                                    const Deadline& deadline);
  bool HasAll(Date date) const;

  DailyBoards& dailies_;
  ArchiveWatch watch_;
  std::atomic<bool> has_served_ = false;
  std::atomic<bool> archive_up_ = false;
  std::map<DailyKey, Failure> failures_;
  // The one that they failed under.
  std::shared_ptr<const Schedule> schedule_;
};

}  // namespace noguess
