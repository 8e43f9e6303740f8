#include "noguess/api/store/archive/archive.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/store/archive/queries.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

using Purpose = Database::Purpose;
using DatabaseRows = std::vector<Database::Row>;

// What the archive has for one date and density.
struct Holding {
  std::optional<ArchiveRow> published;
  std::optional<PinRow> pinned;
};

absl::StatusOr<Holding> HoldingOf(Database& database, const std::string& date,
                                  const std::string& density) {
  Holding holding;
  NOGUESS_ASSIGN(holding.published, SelectRow(database, date, density));
  NOGUESS_ASSIGN(holding.pinned, SelectPin(database, date, density));
  return holding;
}

absl::StatusOr<int> CountRowsIn(Database& database, const std::string& rows,
                                const Database::Row& parameters = {}) {
  NOGUESS_ASSIGN(const DatabaseRows count,
                 database.Run("SELECT count(*) FROM " + rows, parameters));
  return ParseInt("count", count.at(0).at(0));
}

// Here, because databases collate differently.
template <typename Row>
absl::StatusOr<std::vector<Row>> Sorted(absl::StatusOr<std::vector<Row>> rows) {
  if (rows.ok())
    std::ranges::sort(*rows, {}, [](const Row& row) { return std::tie(row.date, row.density); });
  return rows;
}

absl::Status StatusOf(absl::Status status) { return status; }
template <typename Value>
absl::Status StatusOf(const absl::StatusOr<Value>& result) {
  return result.status();
}

}  // namespace

absl::Status OtherSecretError(const std::string& recorded, const std::string& offered) {
  return absl::FailedPreconditionError(absl::StrCat(
      "it belongs to another secret",
      recorded.empty()
          ? ""
          : absl::StrCat(", whose fingerprint is ", Quote(recorded), " and not ", Quote(offered)),
      "; give that one. If you mean to change the secret, run `noguess archive rotate` with the "
      "new one"));
}

std::optional<std::filesystem::path> Archive::FileOf(const std::string& url,
                                                     const std::filesystem::path& data_folder) {
  if (url.empty()) return data_folder / "archive.sqlite";
  if (!url.starts_with("sqlite:") || url.size() == 7) return std::nullopt;
  // An absolute path, so that SQLite sees no special name such as :memory: in it.
  std::error_code error;
  return std::filesystem::absolute(url.substr(url.starts_with("sqlite://") ? 9 : 7), error);
}

absl::StatusOr<std::unique_ptr<Archive>> Archive::Open(const std::string& url,
                                                       const std::filesystem::path& data_folder,
                                                       const ArchiveTerms& terms) {
  if (url == "none") return nullptr;
  if (const std::optional<std::filesystem::path> file = FileOf(url, data_folder))
    return std::make_unique<Archive>(OpenSqlite(*file), terms);
  if (!url.starts_with("postgres://") && !url.starts_with("postgresql://")) {
    return absl::InvalidArgumentError("archive: give postgres://..., sqlite:PATH or none");
  }
  NOGUESS_ASSIGN(std::unique_ptr<Database> database, OpenPostgres(url));
  return std::make_unique<Archive>(std::move(database), terms);
}

template <typename Result>
Result Archive::Transact(Purpose purpose, const std::function<Result(Database&)>& work,
                         bool is_trial) {
  const absl::MutexLock lock(&mutex_);
  absl::Status status =
      BeginWithSchema(*database_, purpose, {terms_.game, terms_.sets_up || is_trial});
  if (status.ok()) {
    const bool keeps = !is_trial && (purpose == Purpose::kWrite || terms_.sets_up);
    Result result = work(*database_);
    status =
        result.ok() ? database_->Run(keeps ? "COMMIT" : "ROLLBACK", {}).status() : StatusOf(result);
    if (status.ok()) return result;
  }
  // This fails only where the connection has closed, which undoes as much.
  database_->Run("ROLLBACK", {}).IgnoreError();
  return Located("archive", status);
}

absl::Status Archive::Check() {
  return Transact<absl::Status>(Purpose::kRead, [](Database&) { return absl::OkStatus(); });
}

absl::Status Archive::CheckCanWrite() {
  const auto insert = [](Database& database) {
    return InsertRow(database, {.generator_version = "0"});
  };
  return Transact<absl::Status>(Purpose::kWrite, insert, /*is_trial=*/true);
}

absl::Status Archive::Migrate() {
  return Transact<absl::Status>(Purpose::kWrite, [](Database&) { return absl::OkStatus(); });
}

absl::StatusOr<Archive::Contents> Archive::All() {
  using Result = absl::StatusOr<Contents>;
  return Transact<Result>(Purpose::kRead, [](Database& database) -> Result {
    Contents contents;
    NOGUESS_ASSIGN(contents.game, GameOfArchive(database));
    NOGUESS_ASSIGN(contents.rows, Sorted(SelectRows(database, "", {})));
    NOGUESS_ASSIGN(contents.pins, Sorted(SelectPins(database, "", {})));
    return contents;
  });
}

absl::StatusOr<Archive::PinSurvey> Archive::SurveyPins(const std::string& first,
                                                       const std::string& last) {
  using Result = absl::StatusOr<PinSurvey>;
  return Transact<Result>(Purpose::kRead, [&](Database& database) -> Result {
    PinSurvey survey;
    NOGUESS_ASSIGN(survey.edits_before, SelectPinEdits(database));
    NOGUESS_ASSIGN(survey.near,
                   SelectPins(database, " WHERE date BETWEEN $1 AND $2", {first, last}));
    // A code may be long, and ends with its checksum.
    NOGUESS_ASSIGN(const DatabaseRows all, database.Run(R"(
        SELECT date, density, pin_time || substr(p.code, length(p.code) - 7), d.method
        FROM noguess_pins AS p LEFT JOIN noguess_dailies AS d USING (date, density)
        WHERE date >= $1)",
                                                        {first}));
    for (const Database::Row& pin : all) survey.all[{pin[0], pin[1]}] = {pin[2], !pin[3].empty()};
    NOGUESS_ASSIGN(survey.edits_after, SelectPinEdits(database));
    return survey;
  });
}

absl::StatusOr<std::optional<Publisher>> Archive::RecordedPublisher() {
  return Transact<absl::StatusOr<std::optional<Publisher>>>(Purpose::kRead, SelectPublisher);
}

absl::StatusOr<std::string> Archive::RecordSecret(const std::string& fingerprint) {
  using Result = absl::StatusOr<std::string>;
  return Transact<Result>(Purpose::kWrite, [&](Database& database) -> Result {
    NOGUESS_ASSIGN(const std::optional<Publisher> recorded, SelectPublisher(database));
    const Publisher before = recorded.value_or(Publisher());
    NOGUESS_TRY(RecordPublisher(database, {fingerprint, before.schedule}));
    return before.secret;
  });
}

absl::StatusOr<std::vector<ArchiveRow>> Archive::On(const std::vector<std::string>& dates) {
  std::string places;
  for (size_t i = 1; i <= dates.size(); ++i) absl::StrAppend(&places, i == 1 ? "$" : ", $", i);
  return Transact<absl::StatusOr<std::vector<ArchiveRow>>>(Purpose::kRead, [&](Database& database) {
    return Sorted(SelectRows(database, absl::StrCat(" WHERE date IN (", places, ")"), dates));
  });
}

absl::StatusOr<std::vector<ArchiveRow>> Archive::Newest() {
  return Transact<absl::StatusOr<std::vector<ArchiveRow>>>(Purpose::kRead, [](Database& database) {
    return SelectRows(database, " WHERE date = (SELECT max(date) FROM noguess_dailies)", {});
  });
}

absl::StatusOr<std::optional<ArchiveRow>> Archive::Publish(ArchiveRow row, const Publisher& by) {
  using Result = absl::StatusOr<std::optional<ArchiveRow>>;
  return Transact<Result>(Purpose::kWrite, [&](Database& database) -> Result {
    NOGUESS_ASSIGN(const Holding holding, HoldingOf(database, row.date, row.density));
    if (holding.published) return holding.published;
    NOGUESS_ASSIGN(const std::optional<Publisher> recorded, SelectPublisher(database));
    if (recorded && recorded->secret != by.secret)
      return OtherSecretError(recorded->secret, by.secret);
    if (holding.pinned) {
      row.code = holding.pinned->code;
      row.title = holding.pinned->title;
      row.method = MethodName(Method::kAuto);
    } else if (row.code.empty()) {
      return std::nullopt;
    }
    NOGUESS_TRY(RecordPublisher(database, by));
    NOGUESS_TRY(InsertRow(database, row));
    return row;
  });
}

absl::StatusOr<ArchiveRow> Archive::Restore(const ArchiveRow& row) {
  using Result = absl::StatusOr<ArchiveRow>;
  return Transact<Result>(Purpose::kWrite, [&](Database& database) -> Result {
    NOGUESS_ASSIGN(const Holding holding, HoldingOf(database, row.date, row.density));
    if (holding.published) return *holding.published;
    if (holding.pinned &&
        (holding.pinned->code != row.code || row.method != MethodName(Method::kAuto)))
      NOGUESS_TRY(DeletePin(database, *holding.pinned));
    NOGUESS_TRY(InsertRow(database, row));
    return row;
  });
}

absl::StatusOr<std::string> Archive::Game() {
  return Transact<absl::StatusOr<std::string>>(Purpose::kRead, GameOfArchive);
}

absl::Status Archive::NameGame(const std::string& name) {
  return Transact<absl::Status>(Purpose::kWrite,
                                [&](Database& database) { return RecordGame(database, name); });
}

absl::StatusOr<Archive::PinOutcome> Archive::Pin(const PinRow& pin, const std::string& counted_from,
                                                 int most) {
  using Result = absl::StatusOr<PinOutcome>;
  return Transact<Result>(Purpose::kWrite, [&](Database& database) -> Result {
    NOGUESS_ASSIGN(const Holding holding, HoldingOf(database, pin.date, pin.density));
    if (holding.published) return PinOutcome::kPublished;
    if (holding.pinned) {
      NOGUESS_TRY(DeletePin(database, *holding.pinned));
    } else {
      NOGUESS_ASSIGN(const int count,
                     CountRowsIn(database, "noguess_pins WHERE date >= $1", {counted_from}));
      if (count >= most) return PinOutcome::kTooMany;
    }
    NOGUESS_TRY(InsertPin(database, pin));
    return PinOutcome::kDone;
  });
}

absl::StatusOr<Archive::PinOutcome> Archive::Unpin(const std::string& date,
                                                   const std::string& density) {
  using Result = absl::StatusOr<PinOutcome>;
  return Transact<Result>(Purpose::kWrite, [&](Database& database) -> Result {
    NOGUESS_ASSIGN(const Holding holding, HoldingOf(database, date, density));
    if (holding.published) return PinOutcome::kPublished;
    if (!holding.pinned) return PinOutcome::kNoPin;
    NOGUESS_TRY(DeletePin(database, *holding.pinned));
    return PinOutcome::kDone;
  });
}

absl::StatusOr<bool> Archive::RestorePin(const PinRow& pin) {
  using Result = absl::StatusOr<bool>;
  return Transact<Result>(Purpose::kWrite, [&](Database& database) -> Result {
    NOGUESS_ASSIGN(const Holding holding, HoldingOf(database, pin.date, pin.density));
    if (holding.pinned) return holding.pinned->code == pin.code;
    if (holding.published && holding.published->code != pin.code) return false;
    NOGUESS_TRY(InsertPin(database, pin));
    return true;
  });
}

absl::StatusOr<std::optional<PinRow>> Archive::PinOn(const std::string& date,
                                                     const std::string& density) {
  return Transact<absl::StatusOr<std::optional<PinRow>>>(
      Purpose::kRead, [&](Database& database) { return SelectPin(database, date, density); });
}

absl::StatusOr<std::vector<PinRow>> Archive::PinsFrom(const std::string& date,
                                                      const std::string& density, int most) {
  const std::string condition =
      absl::StrCat(" WHERE (date, density) >= ($1, $2) ORDER BY date, density LIMIT ", most);
  return Transact<absl::StatusOr<std::vector<PinRow>>>(Purpose::kRead, [&](Database& database) {
    return SelectPins(database, condition, {date, density});
  });
}

}  // namespace noguess
