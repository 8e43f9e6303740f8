#include "noguess/api/store/daily/archive_watch.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/quote.h"
#include "noguess/solver/status_macros.h"
#include "noguess/solver/wording.h"

namespace noguess {

absl::Status ArchiveWatch::Look(const Deadline& deadline) {
  Archive* const archive = dailies_.options_.archive.get();
  if (archive == nullptr) return absl::OkStatus();
  const absl::Time now = dailies_.now();
  const absl::StatusOr<Archive::Survey> survey =
      archive->SurveyFrom(DateName(EarliestToday(now) - DailyBoards::kDaysBack),
                          DateName(LatestToday(now) + DailyBoards::kDaysAhead));
  absl::Status status = survey.status();
  if (survey.ok()) {
    NotePins(*survey);
    ComparePublisher(*survey);
    if (dailies_.rows_when_whole_.exchange(survey->rows) != survey->rows)
      status = StoreAgainWhatIsLost();
  }
  if (!status.ok()) dailies_.rows_when_whole_ = -1;
  NOGUESS_TRY(dailies_.Report(status));
  return PublishProvisional(deadline);
}

int ArchiveWatch::provisional_boards() const {
  return static_cast<int>(dailies_.cache_.AllThatAre(DailyCache::State::kProvisional).size());
}

void ArchiveWatch::NotePins(const Archive::Survey& survey) {
  {
    const absl::MutexLock lock(&dailies_.mutex_);
    dailies_.pins_last_seen_.clear();
    for (const PinRow& pin : survey.near_pins)
      dailies_.pins_last_seen_[{pin.date, pin.density}] = pin;
  }
  const std::shared_ptr<const Schedule> schedule = dailies_.schedule();
  const Date earliest = EarliestToday(dailies_.now());
  std::set<DailyKey> unscheduled;
  for (const auto& [date_name, density] : survey.waiting_pins) {
    // A pin with a bad date is damaged, which its listing reports.
    const absl::StatusOr<Date> date = ParseDate("", date_name);
    if (!date.ok() || *date < earliest || schedule->Find(*date, density) != nullptr) continue;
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

void ArchiveWatch::ComparePublisher(const Archive::Survey& survey) {
  const Publisher ours = dailies_.fingerprints().publisher;
  if (ours.secret.empty()) return;
  const std::optional<Publisher>& last = survey.last_publisher;
  if (std::exchange(last_publisher_, last) == last || !last || *last == ours) return;
  std::vector<std::string> differences;
  if (last->secret != ours.secret) {
    differences.push_back(absl::StrCat("another secret (its fingerprint is ", Quote(last->secret),
                                       ", and this one's is ", Quote(ours.secret), ")"));
  }
  if (last->schedule != ours.schedule) differences.emplace_back("another schedule");
  dailies_.options_.on_warning(
      "publisher_differs",
      absl::StrCat("the last daily was published with ", absl::StrJoin(differences, " and "),
                   "; if you did not mean to change that, stop before the next date is published"));
}

absl::Status ArchiveWatch::StoreAgainWhatIsLost() {
  Archive& archive = *dailies_.options_.archive;
  const std::vector<SharedDaily> ours = dailies_.cache_.AllThatAre(DailyCache::State::kPublished);
  if (ours.empty()) return absl::OkStatus();
  NOGUESS_ASSIGN(const Archive::Keys stored, archive.AllKeys());
  int lost = 0;
  for (const SharedDaily& daily : ours) {
    if (stored.contains({DateName(daily->key.date), daily->key.density})) continue;
    NOGUESS_TRY(archive.Restore(DailyBoards::RowOf(*daily)).status());
    ++lost;
    dailies_.rows_when_whole_ = -1;
  }
  if (lost > 0) {
    dailies_.options_.on_archive_error(absl::DataLossError(
        absl::StrCat("archive: it had lost ", Plural(lost, "board"),
                     " that this server could store again; import a backup for any others")));
  }
  return absl::OkStatus();
}

absl::Status ArchiveWatch::PublishProvisional(const Deadline& deadline) {
  for (const SharedDaily& served : dailies_.cache_.AllThatAre(DailyCache::State::kProvisional)) {
    const absl::StatusOr<SharedDaily> winner =
        dailies_.Store(served->key, DailyBoards::RowOf(*served), deadline);
    if (absl::IsDataLoss(winner.status())) {
      dailies_.cache_.Withdraw(served->key);
      dailies_.options_.on_archive_error(winner.status());
      continue;
    }
    NOGUESS_TRY(winner.status());
    dailies_.Keep(*winner, DailyCache::State::kPublished);
    dailies_.rows_when_whole_ = -1;
    const bool same_board = ShareCode((*winner)->board) == ShareCode(served->board);
    if (same_board && (*winner)->classic_seed == served->classic_seed) continue;
    ++lost_boards_;
    dailies_.options_.on_warning(
        "provisional_lost",
        absl::StrCat(served->key.Name(), " was served while the archive was down, but another ",
                     same_board ? "classic game" : "board", " is now published in its place"));
  }
  return absl::OkStatus();
}

}  // namespace noguess
