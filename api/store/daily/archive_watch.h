#pragma once

#include <atomic>
#include <optional>
#include <set>

#include "noguess/api/store/daily/daily_boards.h"

namespace noguess {

// Keeps some dailies and their archive in step, and warns where they are at odds.
class ArchiveWatch {
 public:
  explicit ArchiveWatch(DailyBoards& dailies) : dailies_(dailies) {}

  // OK if there is no archive, or it answers. This notes its pins, and publishes the provisional
  // boards. If it has lost boards that are in memory, as when its tables are dropped or an old copy
  // is put in its place, they are stored again. Each warning is given once. For one thread.
  absl::Status Look(const Deadline& deadline);

  // These are safe from many threads.
  // Pins that will not be served, as the schedule lacks their density.
  int unscheduled_pins() const { return unscheduled_pin_count_; }
  int provisional_boards() const;
  // Provisional boards in whose place another was published.
  int lost_boards() const { return lost_boards_; }

 private:
  void NotePins(const Archive::Survey& survey);
  void ComparePublisher(const Archive::Survey& survey);
  absl::Status StoreAgainWhatIsLost();
  absl::Status PublishProvisional(const Deadline& deadline);

  DailyBoards& dailies_;
  std::optional<Publisher> last_publisher_;
  std::set<DailyKey> unscheduled_pins_;
  std::atomic<int> unscheduled_pin_count_ = 0;
  std::atomic<int> lost_boards_ = 0;
};

}  // namespace noguess
