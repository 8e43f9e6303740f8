#include "noguess/api/store/archive/rows.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/boards/appraise.h"
#include "noguess/generator/schedule.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

template <typename Row>
absl::StatusOr<Board> ParseDatedBoard(const Row& row) {
  NOGUESS_TRY(ParseDate("date", row.date).status());
  if (!IsDensityName(row.density)) return Invalid("density", "not a name");
  NOGUESS_TRY(CheckTitle("title", row.title));
  return ParseShareCode(row.code);
}

absl::StatusOr<Board> ParseRow(const ArchiveRow& row) {
  NOGUESS_ASSIGN(Board board, ParseDatedBoard(row));
  if (row.classic_seed.size() != 64) return Invalid("classic_seed", "not 64 characters");
  NOGUESS_ASSIGN(board.method, ParseMethod(row.method));
  NOGUESS_ASSIGN(board.generator_version, ParseInt("generator_version", row.generator_version));
  return board;
}

absl::StatusOr<Board> ParsePin(const PinRow& pin, int generator_version) {
  NOGUESS_ASSIGN(Board board, ParseDatedBoard(pin));
  NOGUESS_TRY(TimeOfPin(pin).status());
  board.generator_version = generator_version;
  return board;
}

template <typename Row>
absl::StatusOr<Board> ProveStored(const char* what, const Row& row, absl::StatusOr<Board> board,
                                  const Deadline& deadline) {
  const std::string name = absl::StrCat(what, " of ", Quote(row.date), " ", Quote(row.density));
  if (board.ok()) NOGUESS_TRY(Located(name, Appraise(*board, deadline)));
  if (board.ok() && board->kind == Kind::kGuessFree) return board;
  return absl::DataLossError(absl::StrCat(
      name, " is damaged: ", board.ok() ? "it is not guess-free" : board.status().message()));
}

}  // namespace

absl::Status CheckTitle(const char* field, const std::string& title) {
  constexpr size_t kLongestTitle = 256;
  if (title.find('\0') != std::string::npos) return Invalid(field, "it holds a NUL character");
  if (title.size() <= kLongestTitle) return absl::OkStatus();
  return Invalid(field, Reason::kTooLong, title.size(), " bytes are too many; the limit is ",
                 kLongestTitle);
}

absl::StatusOr<Board> ProveRow(const ArchiveRow& row, const Deadline& deadline) {
  return ProveStored("the archived board", row, ParseRow(row), deadline);
}

absl::StatusOr<Board> ProvePin(const PinRow& pin, int generator_version, const Deadline& deadline) {
  return ProveStored("the pin", pin, ParsePin(pin, generator_version), deadline);
}

absl::StatusOr<absl::Time> TimeOfPin(const PinRow& pin) {
  absl::Time time;
  if (absl::ParseTime(absl::RFC3339_full, pin.pin_time, &time, nullptr) &&
      time >= absl::UnixEpoch() && absl::ToCivilYear(time, absl::UTCTimeZone()).year() <= 9999)
    return time;
  return Invalid("pin_time", "not a time");
}

}  // namespace noguess
