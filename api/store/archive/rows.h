#pragma once

#include <string>
#include <tuple>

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
  // That of its pin, if any.
  std::string title;

  // The title is left out, since an export of format version 2 lacks it.
  bool IsSameDaily(const ArchiveRow& other) const {
    const auto fields = [](const ArchiveRow& row) {
      return std::tie(row.date, row.density, row.code, row.method, row.generator_version,
                      row.classic_seed);
    };
    return fields(*this) == fields(other);
  }
};

// The board that an editor wants published in the place of the scheduled one.
struct PinRow {
  std::string date;
  std::string density;
  std::string code;
  std::string pinned_by;
  // RFC 3339.
  std::string pin_time;
  std::string title;
};

// Digests of the secret and the schedule that dailies are published with.
struct Publisher {
  std::string secret;
  std::string schedule;

  friend bool operator==(const Publisher&, const Publisher&) = default;
};

// INVALID_ARGUMENT, naming `field`, unless the archive can keep `title`.
absl::Status CheckTitle(const char* field, const std::string& title);

// The row's board, proven again. DATA_LOSS, naming the row, if it is not a guess-free board.
absl::StatusOr<Board> ProveRow(const ArchiveRow& row, const Deadline& deadline);
// The same for a pin, as it is published on a day whose schedule has `generator_version`.
absl::StatusOr<Board> ProvePin(const PinRow& pin, int generator_version, const Deadline& deadline);
absl::StatusOr<absl::Time> TimeOfPin(const PinRow& pin);

}  // namespace noguess
