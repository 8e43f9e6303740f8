#include "noguess/api/store/daily/daily_pins.h"

#include "noguess/generator/boards/appraise.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::Status HasBegun(const DailyKey& key) {
  return Invalid("date", Reason::kDateHasBegun, DateName(key.date),
                 " has begun, as it does first at UTC+14, so its board is final");
}

absl::Status NoPin(const DailyKey& key) {
  return Because(Reason::kNoSuchPin, "there is no pin on ", DateName(key.date), " ",
                 Quote(key.density));
}

}  // namespace

absl::StatusOr<Archive*> DailyPins::archive() const {
  if (dailies_.options_.archive != nullptr) return dailies_.options_.archive.get();
  return Because(Reason::kNoArchive,
                 "pins are kept in the archive, and there is none; see --archive");
}

absl::Status DailyPins::CheckNotBegun(const DailyKey& key) const {
  return key.date > LatestToday(dailies_.now()) ? absl::OkStatus() : HasBegun(key);
}

absl::Status DailyPins::Explain(const absl::StatusOr<Archive::PinOutcome>& outcome,
                                const DailyKey& key) const {
  NOGUESS_TRY(dailies_.Report(outcome.status()));
  if (*outcome == Archive::PinOutcome::kDone) return absl::OkStatus();
  if (*outcome == Archive::PinOutcome::kPublished) {
    return Invalid("date", Reason::kDateHasBegun, DateName(key.date),
                   " has begun by another clock, and is published, so its board is final");
  }
  if (*outcome == Archive::PinOutcome::kNoPin) return NoPin(key);
  return Because(Reason::kTooManyPins, "the dates to come have the limit of ", kMostPins,
                 " pins; unpin one first");
}

absl::StatusOr<DailyPin> DailyPins::Pin(const DailyKey& key, Board board, const std::string& title,
                                        const std::string& pinned_by, const Deadline& deadline,
                                        bool any_grid) {
  NOGUESS_ASSIGN(Archive* const store, archive());
  NOGUESS_TRY(CheckNotBegun(key));
  NOGUESS_ASSIGN(const Order order, dailies_.OrderOf(key));
  NOGUESS_TRY(CheckTitle("board.title", title));
  const Size& size = board.mines.size();
  if (!any_grid && (order.size.plain() ? !size.plain() : size.map && !order.size.map)) {
    return Invalid("board", Reason::kOtherGrid, "it is ", SizeName(size), ", but ",
                   Quote(key.density), " has ",
                   order.size.plain() ? "plain squares" : "no tiling or map",
                   ", and its clients may draw nothing else; if they can, set "
                   "any_grid (--any-grid)");
  }
  if (!any_grid && !order.has_extra_clues() && !board.extra.empty()) {
    return Invalid(
        "board", Reason::kOtherGrid, "it has given cells, hidden numbers or zones, but ",
        Quote(key.density),
        " has none, and its clients may not draw them; if they can, set any_grid (--any-grid)");
  }
  if (!board.has_way_in()) {
    return Invalid("board.start", Reason::kMissingField,
                   "it is required, since a daily has a marked start");
  }
  Board proven{.mines = std::move(board.mines),
               .start = board.start,
               .generator_version = order.generator_version,
               .extra = std::move(board.extra)};
  NOGUESS_TRY(Appraise(proven, deadline));
  if (proven.kind != Kind::kGuessFree) {
    return Invalid("board", Reason::kNotGuessFree, "it is not guess-free",
                   board.start ? " from " + CellName(*board.start) : "",
                   "; verify it to see where logic stops");
  }
  // The proof took time.
  NOGUESS_TRY(CheckNotBegun(key));
  const absl::Time now = absl::FromUnixSeconds(absl::ToUnixSeconds(dailies_.now()));
  const PinRow row{DateName(key.date),
                   key.density,
                   ShareCode(proven),
                   pinned_by,
                   absl::FormatTime("%Y-%m-%dT%H:%M:%SZ", now, absl::UTCTimeZone()),
                   title};
  NOGUESS_TRY(Explain(store->Pin(row, DateName(LatestToday(now) + 1), kMostPins), key));
  return DailyPin{key, std::move(proven), pinned_by, now, title};
}

absl::Status DailyPins::Unpin(const DailyKey& key) {
  NOGUESS_ASSIGN(Archive* const store, archive());
  NOGUESS_TRY(CheckNotBegun(key));
  if (!IsDensityName(key.density)) return NoPin(key);
  return Explain(store->Unpin(DateName(key.date), key.density), key);
}

absl::StatusOr<std::vector<PinRow>> DailyPins::RowsFrom(const std::string& date,
                                                        const std::string& density, int most) {
  NOGUESS_ASSIGN(Archive* const store, archive());
  absl::StatusOr<std::vector<PinRow>> rows = store->PinsFrom(date, density, most);
  NOGUESS_TRY(dailies_.Report(rows.status()));
  return rows;
}

absl::StatusOr<DailyPin> DailyPins::Prove(const PinRow& row, const Deadline& deadline) const {
  // A bad date is for the proof to report.
  DailyPin pin{.key = {ParseDate("date", row.date).value_or(Date()), row.density},
               .pinned_by = row.pinned_by,
               .title = row.title};
  const absl::StatusOr<Order> order = dailies_.OrderOf(pin.key);
  NOGUESS_ASSIGN(pin.board, ProvePin(row, order.ok() ? order->generator_version : 0, deadline));
  NOGUESS_ASSIGN(pin.pin_time, TimeOfPin(row));
  return pin;
}

}  // namespace noguess
