#include "noguess/api/store/archive/archive.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/io/text.h"
#include "noguess/api/store/archive/queries.h"
#include "noguess/solver/status_macros.h"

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

absl::StatusOr<Archive::Keys> KeysIn(Database& database, const std::string& rows,
                                     const Database::Row& parameters = {}) {
  NOGUESS_ASSIGN(const DatabaseRows found,
                 database.Run("SELECT date, density FROM " + rows, parameters));
  Archive::Keys keys;
  for (const Database::Row& row : found) keys.emplace(row[0], row[1]);
  return keys;
}

absl::Status StatusOf(absl::Status status) { return status; }
template <typename Value>
absl::Status StatusOf(const absl::StatusOr<Value>& result) {
  return result.status();
}

}  // namespace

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
                                                       const GameName& game) {
  if (url == "none") return nullptr;
  if (const std::optional<std::filesystem::path> file = FileOf(url, data_folder))
    return std::make_unique<Archive>(OpenSqlite(*file), game);
  if (!url.starts_with("postgres://") && !url.starts_with("postgresql://")) {
    return absl::InvalidArgumentError("archive: give postgres://..., sqlite:PATH or none");
  }
  NOGUESS_ASSIGN(std::unique_ptr<Database> database, OpenPostgres(url));
  return std::make_unique<Archive>(std::move(database), game);
}

template <typename Result>
Result Archive::Transact(Purpose purpose, const std::function<Result(Database&)>& work,
                         const char* ending) {
  const absl::MutexLock lock(&mutex_);
  absl::Status status = BeginWithSchema(*database_, purpose, game_);
  if (status.ok()) {
    Result result = work(*database_);
    status = result.ok() ? database_->Run(ending, {}).status() : StatusOf(result);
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
    return InsertRow(database, {.generator_version = "0"}).status();
  };
  return Transact<absl::Status>(Purpose::kWrite, insert, "ROLLBACK");
}

absl::StatusOr<int> Archive::CountRows() {
  return Transact<absl::StatusOr<int>>(
      Purpose::kRead, [](Database& database) { return CountRowsIn(database, "noguess_dailies"); });
}

absl::StatusOr<Archive::Keys> Archive::AllKeys() {
  return Transact<absl::StatusOr<Keys>>(
      Purpose::kRead, [](Database& database) { return KeysIn(database, "noguess_dailies"); });
}

absl::StatusOr<Archive::Survey> Archive::SurveyFrom(const std::string& first,
                                                    const std::string& last) {
  using Result = absl::StatusOr<Survey>;
  return Transact<Result>(Purpose::kRead, [&](Database& database) -> Result {
    Survey survey;
    NOGUESS_ASSIGN(survey.rows, CountRowsIn(database, "noguess_dailies"));
    NOGUESS_ASSIGN(survey.records_publisher, MayRecordPublisher(database));
    NOGUESS_ASSIGN(survey.last_publisher, SelectPublisher(database));
    NOGUESS_ASSIGN(const bool has_pins, HasPins(database));
    if (!has_pins) return survey;
    NOGUESS_ASSIGN(survey.near_pins,
                   SelectPins(database, " WHERE date BETWEEN $1 AND $2", {first, last}));
    NOGUESS_ASSIGN(survey.waiting_pins,
                   KeysIn(database,
                          "noguess_pins AS p WHERE date >= $1 AND NOT EXISTS (SELECT 1 FROM "
                          "noguess_dailies AS d WHERE d.date = p.date AND d.density = p.density)",
                          {first}));
    return survey;
  });
}

absl::StatusOr<std::vector<ArchiveRow>> Archive::On(const std::string& date) {
  auto rows = Transact<absl::StatusOr<std::vector<ArchiveRow>>>(
      Purpose::kRead,
      [&](Database& database) { return SelectRows(database, " WHERE date = $1", {date}); });
  NOGUESS_TRY(rows.status());
  // Sorted here, because databases collate differently.
  std::sort(rows->begin(), rows->end(),
            [](const ArchiveRow& a, const ArchiveRow& b) { return a.density < b.density; });
  return rows;
}

absl::StatusOr<std::optional<ArchiveRow>> Archive::Publish(ArchiveRow row, const Publisher& by) {
  using Result = absl::StatusOr<std::optional<ArchiveRow>>;
  return Transact<Result>(Purpose::kWriteAlone, [&](Database& database) -> Result {
    NOGUESS_ASSIGN(const Holding holding, HoldingOf(database, row.date, row.density));
    if (holding.published) return holding.published;
    if (holding.pinned) {
      row.code = holding.pinned->code;
      row.title = holding.pinned->title;
      row.method = MethodName(Method::kAuto);
    } else if (row.code.empty()) {
      return std::nullopt;
    }
    NOGUESS_TRY(RecordPublisher(database, by));
    return InsertRow(database, row);
  });
}

absl::StatusOr<ArchiveRow> Archive::Restore(const ArchiveRow& row) {
  using Result = absl::StatusOr<ArchiveRow>;
  return Transact<Result>(Purpose::kWriteAlone, [&](Database& database) -> Result {
    NOGUESS_ASSIGN(const Holding holding, HoldingOf(database, row.date, row.density));
    if (holding.published) return *holding.published;
    if (holding.pinned &&
        (holding.pinned->code != row.code || row.method != MethodName(Method::kAuto)))
      NOGUESS_TRY(DeletePin(database, *holding.pinned));
    return InsertRow(database, row);
  });
}

absl::StatusOr<std::string> Archive::Game() {
  return Transact<absl::StatusOr<std::string>>(Purpose::kRead, GameOfArchive);
}

absl::Status Archive::NameGame(const std::string& name) {
  return Transact<absl::Status>(Purpose::kWriteAlone,
                                [&](Database& database) { return RecordGame(database, name); });
}

absl::StatusOr<Archive::PinOutcome> Archive::Pin(const PinRow& pin, const std::string& counted_from,
                                                 int most) {
  using Result = absl::StatusOr<PinOutcome>;
  return Transact<Result>(Purpose::kWriteAlone, [&](Database& database) -> Result {
    // First, since adding the trigger waits for the inserts that began without it.
    NOGUESS_TRY(AddPinTable(database));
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
  return Transact<Result>(Purpose::kWriteAlone, [&](Database& database) -> Result {
    NOGUESS_ASSIGN(const Holding holding, HoldingOf(database, date, density));
    if (holding.published) return PinOutcome::kPublished;
    if (!holding.pinned) return PinOutcome::kNoPin;
    NOGUESS_TRY(DeletePin(database, *holding.pinned));
    return PinOutcome::kDone;
  });
}

absl::StatusOr<bool> Archive::RestorePin(const PinRow& pin) {
  using Result = absl::StatusOr<bool>;
  return Transact<Result>(Purpose::kWriteAlone, [&](Database& database) -> Result {
    NOGUESS_TRY(AddPinTable(database));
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
