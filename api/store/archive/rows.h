#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "noguess/generator/board.h"
#include "noguess/solver/deadline.h"

// What the archive stores. It is all text, so that a damaged row can still be read and exported.

namespace noguess {

// A published daily.
struct ArchiveRow {
  std::string date;
  std::string density;
  std::string code;
  std::string method;
  std::string generator_version;
  // Kept so that the classic daily, too, outlives a change of secret.
  std::string classic_seed;

  friend bool operator==(const ArchiveRow&, const ArchiveRow&) = default;
};

// The board that an editor wants published in the place of the scheduled one.
struct PinRow {
  std::string date;
  std::string density;
  std::string code;
  std::string pinned_by;
  // RFC 3339.
  std::string pin_time;
};

// The row's board, proven again. DATA_LOSS, naming the row, if it is not a guess-free board.
absl::StatusOr<Board> ProveRow(const ArchiveRow& row, const Deadline& deadline);
// The same for a pin, as it is published on a day whose schedule has `generator_version`.
absl::StatusOr<Board> ProvePin(const PinRow& pin, int generator_version, const Deadline& deadline);
absl::StatusOr<absl::Time> TimeOfPin(const PinRow& pin);

}  // namespace noguess
