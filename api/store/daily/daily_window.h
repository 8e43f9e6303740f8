#pragma once

#include <atomic>
#include <map>

#include "noguess/api/store/daily/daily_boards.h"

namespace noguess {

// Keeps the dailies round today in memory, so that no caller waits for one. Each of the two calls
// that fill it is for one thread; the rest is safe from many. The archive's errors go to
// `on_archive_error`, and only the generator's are returned.
class DailyWindow {
 public:
  static constexpr int kDaysAhead = 30;

  explicit DailyWindow(DailyBoards& dailies) : dailies_(dailies) {}

  // Makes and publishes the dates that are today somewhere.
  absl::Status KeepToday(const Deadline& deadline);
  // Makes the dates to come, and publishes the last few. A board that fails rests for a while.
  absl::Status FillTheRest(const Deadline& deadline);

  // Whether today's boards can be served. The archive is needed only up to UTC's today: all
  // replicas lose it together, and should serve most players for the 14 hours that they still can.
  bool ready() const;
  // The days after UTC's today whose boards are all in memory.
  int days_ahead() const;

 private:
  struct Failure {
    absl::Status status;
    Deadline rest;
  };

  absl::Status Make(const DailyKey& key, const Deadline& deadline);
  absl::Status MakeUnlessResting(const DailyKey& key, const Deadline& deadline);
  bool HasAll(Date date) const;

  DailyBoards& dailies_;
  std::atomic<bool> can_serve_today_ = false;
  std::atomic<bool> archive_up_ = false;
  std::map<DailyKey, Failure> failures_;
  // The one that they failed under.
  std::shared_ptr<const Schedule> schedule_;
};

}  // namespace noguess
