#pragma once

#include <string>
#include <vector>

#include "noguess/api/store/daily/daily_boards.h"

namespace noguess {

// A board that takes the place of a scheduled daily.
struct DailyPin {
  DailyKey key;
  // As it is published: with no method, and the generator version of that day's schedule.
  Board board;
  std::string pinned_by;
  absl::Time pin_time;
  std::string title;
};

// The pins of some dailies. They are only in the archive, so every call is FAILED_PRECONDITION
// without one, and so is a change to a date that has begun.
class DailyPins {
 public:
  // On dates that have not begun.
  static constexpr int kMostPins = 10'000;

  explicit DailyPins(DailyBoards& dailies) : dailies_(dailies) {}

  // Replaces any other pin. INVALID_ARGUMENT unless the prover wins `board` from its start.
  absl::StatusOr<DailyPin> Pin(const DailyKey& key, Board board, const std::string& title,
                               const std::string& pinned_by, const Deadline& deadline,
                               bool any_grid = false);
  // NOT_FOUND if there is none.
  absl::Status Unpin(const DailyKey& key);

  // Up to `most`, by date, from that date and density on.
  absl::StatusOr<std::vector<PinRow>> RowsFrom(const std::string& date, const std::string& density,
                                               int most);
  // DATA_LOSS if it is damaged.
  absl::StatusOr<DailyPin> Prove(const PinRow& row, const Deadline& deadline) const;

 private:
  absl::StatusOr<Archive*> archive() const;
  absl::Status CheckNotBegun(const DailyKey& key) const;
  absl::Status Explain(const absl::StatusOr<Archive::PinOutcome>& outcome,
                       const DailyKey& key) const;

  DailyBoards& dailies_;
};

}  // namespace noguess
