#pragma once

#include <atomic>
#include <optional>
#include <set>
#include <span>

#include "noguess/api/store/daily/daily_boards.h"

namespace noguess {

// Keeps some dailies and their archive in step, and says where they are at odds.
class ArchiveWatch {
 public:
  explicit ArchiveWatch(DailyBoards& dailies) : dailies_(dailies) {}

  // OK if there is no archive, or it answers. This notes its pins and its secret, and publishes the
  // provisional boards. Its tables may have been dropped, or an old copy put in its place. A board
  // in memory that it lacks is then stored again, and one for which it has another gives way. Each
  // warning is given once. For one thread.
  absl::Status Look(const Deadline& deadline);
  // After a look: FAILED_PRECONDITION if the archive belongs to another secret.
  const absl::Status& secret_refusal() const { return secret_refusal_; }

  // These are safe from many threads.
  // Pins that will not be served, as the schedule lacks their density.
  int unscheduled_pins() const { return unscheduled_pin_count_; }
  int provisional_boards() const;
  // Provisional boards in whose place another was published.
  int lost_boards() const { return lost_boards_; }

 private:
  void WithdrawTheFuture();
  absl::Status LookAtPins();
  void NoteUnscheduledPins(const Archive::PinSurvey& survey);
  void NoteLostPins(const Archive::PinSurvey& before, const Archive::PinSurvey& now);
  absl::Status LookAtPublisher();
  absl::Status LookAtBoards(const Deadline& deadline);
  // Returns whether the archive had them all as they are.
  absl::StatusOr<bool> Reconcile(std::span<const SharedDaily> ours, const Deadline& deadline);
  absl::Status GiveWay(const Daily& served, const ArchiveRow& stored, const Deadline& deadline);
  absl::Status PublishProvisional(const Deadline& deadline);

  DailyBoards& dailies_;
  std::optional<Archive::PinSurvey> last_pins_;
  std::optional<Publisher> last_publisher_;
  absl::Status secret_refusal_;
  // Where the next look goes on among the older boards.
  size_t next_older_board_ = 0;
  std::set<DailyKey> unscheduled_pins_;
  std::atomic<int> unscheduled_pin_count_ = 0;
  std::atomic<int> lost_boards_ = 0;
};

// For a command: one look, which also fails if the archive belongs to another secret.
absl::Status LookOnce(DailyBoards& dailies, const Deadline& deadline);

}  // namespace noguess
