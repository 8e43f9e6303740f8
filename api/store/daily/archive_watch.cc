#include "noguess/api/store/daily/archive_watch.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

using CacheState = DailyCache::State;

constexpr size_t kBoardsInOneQuery = 400;

bool IsSameRow(const ArchiveRow& a, const ArchiveRow& b) {
  return a.IsSameDaily(b) && a.title == b.title;
}

}  // namespace

absl::Status ArchiveWatch::Look(const Deadline& deadline) {
  WithdrawTheFuture();
  if (dailies_.options_.archive == nullptr) return absl::OkStatus();
  NOGUESS_TRY(dailies_.Report(LookAtPins()));
  NOGUESS_TRY(dailies_.Report(LookAtPublisher()));
  NOGUESS_TRY(dailies_.Report(LookAtBoards(deadline)));
  return PublishProvisional(deadline);
}

int ArchiveWatch::provisional_boards() const {
  return static_cast<int>(dailies_.cache_.AllThatAre(CacheState::kProvisional).size());
}

void ArchiveWatch::WithdrawTheFuture() {
  std::optional<Date> furthest;
  for (const CacheState state : {CacheState::kProvisional, CacheState::kPublished}) {
    const std::vector<SharedDaily> served = dailies_.cache_.AllThatAre(state);
    const Date latest = LatestToday(dailies_.now());
    for (const SharedDaily& daily : served) {
      if (daily->key.date <= latest) continue;
      dailies_.cache_.Withdraw(daily->key);
      furthest = std::max(furthest.value_or(latest), daily->key.date);
    }
  }
  if (!furthest) return;
  dailies_.options_.on_warning(
      "clock_went_back",
      absl::StrCat(
          "dailies up to ", DateName(*furthest),
          " were served while the clock was ahead; they are hidden again until they begin"));
}

absl::Status ArchiveWatch::LookAtPins() {
  const absl::Time now = dailies_.now();
  NOGUESS_ASSIGN(
      Archive::PinSurvey survey,
      dailies_.options_.archive->SurveyPins(DateName(EarliestToday(now) - DailyBoards::kDaysBack),
                                            DateName(LatestToday(now) + DailyBoards::kDaysAhead)));
  {
    const absl::MutexLock lock(&dailies_.mutex_);
    dailies_.pins_last_seen_.clear();
    for (PinRow& pin : std::exchange(survey.near, {}))
      dailies_.pins_last_seen_[{pin.date, pin.density}] = pin;
  }
  NoteUnscheduledPins(survey);
  if (last_pins_) NoteLostPins(*last_pins_, survey);
  last_pins_ = std::move(survey);
  return absl::OkStatus();
}

void ArchiveWatch::NoteUnscheduledPins(const Archive::PinSurvey& survey) {
  const std::shared_ptr<const Schedule> schedule = dailies_.schedule();
  const Date earliest = EarliestToday(dailies_.now());
  std::set<DailyKey> unscheduled;
  for (const auto& [place, pin] : survey.all) {
    const auto& [date_name, density] = place;
    // A pin with a bad date is damaged, which its listing reports.
    const absl::StatusOr<Date> date = ParseDate("", date_name);
    if (pin.published || !date.ok() || *date < earliest ||
        schedule->Find(*date, density) != nullptr)
      continue;
    unscheduled.insert({*date, density});
    if (unscheduled_pins_.contains({*date, density})) continue;
    dailies_.options_.on_warning(
        "pin_unscheduled",
        absl::StrCat("the pin of ", date_name, " ", Quote(density),
                     " will not be served, since the schedule has no such density then; unpin it, "
                     "and pin its board again under one that it has"));
  }
  unscheduled_pin_count_ = static_cast<int>(unscheduled.size());
  unscheduled_pins_ = std::move(unscheduled);
}

// Each edit is counted, so pins are lost if more have gone or changed than the edits explain.
void ArchiveWatch::NoteLostPins(const Archive::PinSurvey& before, const Archive::PinSurvey& now) {
  std::vector<DailyKey> gone;
  for (const auto& [place, pin] : before.all) {
    const auto found = now.all.find(place);
    const absl::StatusOr<Date> date = ParseDate("", place.first);
    if (!pin.published && date.ok() && *date >= EarliestToday(dailies_.now()) &&
        (found == now.all.end() || found->second.mark != pin.mark))
      gone.push_back({*date, place.second});
  }
  if (std::ssize(gone) <= now.edits_after - before.edits_before) return;
  for (const DailyKey& key : gone) {
    dailies_.options_.on_loss(
        {"pin_lost", key,
         absl::StrCat("the archive has lost the pin of ", DateName(key.date), " ",
                      Quote(key.density),
                      ", as when an older backup is restored; pin its board again")});
  }
}

absl::Status ArchiveWatch::LookAtPublisher() {
  if (!dailies_.options_.secret.ok()) return absl::OkStatus();
  const absl::StatusOr<std::optional<Publisher>> recorded =
      dailies_.secret_guard_.Check(*dailies_.options_.archive, *dailies_.options_.secret);
  secret_refusal_ = absl::OkStatus();
  if (absl::IsFailedPrecondition(recorded.status()) && dailies_.secret_guard_.refused()) {
    // What others publish can still be served.
    secret_refusal_ = recorded.status();
    return absl::OkStatus();
  }
  NOGUESS_ASSIGN(const std::optional<Publisher> last, recorded);
  if (std::exchange(last_publisher_, last) != last && last && !last->schedule.empty() &&
      last->schedule != dailies_.fingerprints().publisher.schedule) {
    dailies_.options_.on_warning("publisher_differs",
                                 "the last daily was published with another schedule; if you did "
                                 "not mean to change that, stop before the next date is published");
  }
  return absl::OkStatus();
}

// The recent boards are compared at each look, and the older ones in turns. A fault in either is a
// sign of more, so then all are.
absl::Status ArchiveWatch::LookAtBoards(const Deadline& deadline) {
  const std::vector<SharedDaily> ours = dailies_.cache_.AllThatAre(CacheState::kPublished);
  const Date first_recent = EarliestToday(dailies_.now()) - DailyBoards::kDaysBack;
  const auto is_older = [&](const SharedDaily& daily) { return daily->key.date < first_recent; };
  const std::span<const SharedDaily> all = ours;
  const std::span<const SharedDaily> older = all.first(std::ranges::count_if(ours, is_older));
  if (next_older_board_ >= older.size()) next_older_board_ = 0;
  const size_t turn = std::min(kBoardsInOneQuery, older.size() - next_older_board_);
  NOGUESS_ASSIGN(const bool recent_agree, Reconcile(all.subspan(older.size()), deadline));
  if (recent_agree) {
    NOGUESS_ASSIGN(const bool turn_agrees,
                   Reconcile(older.subspan(next_older_board_, turn), deadline));
    next_older_board_ += turn;
    if (turn_agrees) return absl::OkStatus();
  }
  const std::vector<SharedDaily> left = dailies_.cache_.AllThatAre(CacheState::kPublished);
  return Reconcile(left, deadline).status();
}

absl::StatusOr<bool> ArchiveWatch::Reconcile(std::span<const SharedDaily> ours,
                                             const Deadline& deadline) {
  Archive& archive = *dailies_.options_.archive;
  int lost = 0;
  bool agree = true;
  for (size_t first = 0; first < ours.size(); first += kBoardsInOneQuery) {
    const auto some = ours.subspan(first, std::min(kBoardsInOneQuery, ours.size() - first));
    std::set<std::string> dates;
    for (const SharedDaily& daily : some) dates.insert(DateName(daily->key.date));
    NOGUESS_ASSIGN(const std::vector<ArchiveRow> rows, archive.On({dates.begin(), dates.end()}));
    std::map<Archive::Key, ArchiveRow> stored;
    for (const ArchiveRow& row : rows) stored[{row.date, row.density}] = row;
    for (const SharedDaily& daily : some) {
      const ArchiveRow own = DailyBoards::RowOf(*daily);
      const auto [found, is_lost] = stored.try_emplace({own.date, own.density});
      if (is_lost) {
        NOGUESS_ASSIGN(found->second, archive.Restore(own));
      }
      lost += is_lost ? 1 : 0;
      if (IsSameRow(found->second, own)) continue;
      const absl::Status gave_way = GiveWay(*daily, found->second, deadline);
      // Beside a damaged row, ours is still the board to serve.
      if (!absl::IsDataLoss(gave_way)) NOGUESS_TRY(gave_way);
      dailies_.Report(gave_way).IgnoreError();
      agree &= !gave_way.ok();
    }
  }
  if (lost > 0) {
    dailies_.options_.on_archive_error(absl::DataLossError(
        absl::StrCat("archive: it had lost ", Plural(lost, "board"),
                     " that this server could store again; import a backup for any others")));
  }
  return agree && lost == 0;
}

absl::Status ArchiveWatch::GiveWay(const Daily& served, const ArchiveRow& stored,
                                   const Deadline& deadline) {
  NOGUESS_ASSIGN(const SharedDaily winner, dailies_.FromRow(served.key, stored, deadline));
  // The row may only spell it otherwise.
  if (IsSameRow(DailyBoards::RowOf(*winner), DailyBoards::RowOf(served))) return absl::OkStatus();
  dailies_.cache_.Withdraw(served.key);
  dailies_.Keep(winner, CacheState::kPublished);
  dailies_.options_.on_loss(
      {"daily_replaced", served.key,
       absl::StrCat("the archive now has another version of ", served.key.Name(),
                    " than this server had served, as when an older backup is restored; that of "
                    "the archive is served from now on")});
  return absl::OkStatus();
}

absl::Status ArchiveWatch::PublishProvisional(const Deadline& deadline) {
  for (const SharedDaily& served : dailies_.cache_.AllThatAre(CacheState::kProvisional)) {
    const absl::StatusOr<SharedDaily> winner =
        dailies_.secret_guard_.refused()
            ? dailies_.Load(served->key, deadline)
            : dailies_.Store(served->key, DailyBoards::RowOf(*served), deadline);
    if (absl::IsDataLoss(winner.status())) {
      dailies_.cache_.Withdraw(served->key);
      dailies_.options_.on_archive_error(winner.status());
      continue;
    }
    NOGUESS_TRY(winner.status());
    *winner == nullptr ? dailies_.cache_.Withdraw(served->key)
                       : dailies_.Keep(*winner, CacheState::kPublished);
    const bool same_board =
        *winner != nullptr && ShareCode((*winner)->board) == ShareCode(served->board);
    if (same_board && (*winner)->classic_seed == served->classic_seed) continue;
    ++lost_boards_;
    dailies_.options_.on_warning(
        "provisional_lost",
        absl::StrCat(served->key.Name(), " was served while the archive was down, but another ",
                     same_board ? "classic game" : "board", " takes its place"));
  }
  return absl::OkStatus();
}

absl::Status LookOnce(DailyBoards& dailies, const Deadline& deadline) {
  ArchiveWatch watch(dailies);
  NOGUESS_TRY(watch.Look(deadline));
  return watch.secret_refusal();
}

}  // namespace noguess
