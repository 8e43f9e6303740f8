#include "noguess/api/store/archive/archive.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

using Purpose = Database::Purpose;
using DatabaseRows = std::vector<Database::Row>;

constexpr const char* kInsertRow =
    "INSERT INTO noguess_dailies (date, density, code, method, generator_version, classic_seed) "
    "VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
constexpr const char* kOneDaily = " WHERE date = $1 AND density = $2";

absl::StatusOr<std::vector<ArchiveRow>> SelectRows(Database& database, const char* condition,
                                                   const Database::Row& parameters) {
  NOGUESS_ASSIGN(const DatabaseRows found,
                 database.Run(absl::StrCat("SELECT date, density, code, method, generator_version, "
                                           "classic_seed FROM noguess_dailies",
                                           condition),
                              parameters));
  std::vector<ArchiveRow> rows;
  rows.reserve(found.size());
  for (const Database::Row& row : found)
    rows.push_back({row[0], row[1], row[2], row[3], row[4], row[5]});
  return rows;
}

absl::StatusOr<std::vector<PinRow>> SelectPins(Database& database, const std::string& condition,
                                               const Database::Row& parameters) {
  std::vector<PinRow> pins;
  NOGUESS_ASSIGN(const bool has_pins, HasPins(database));
  if (!has_pins) return pins;
  NOGUESS_ASSIGN(
      const DatabaseRows found,
      database.Run("SELECT date, density, code, pinned_by, pin_time FROM noguess_pins" + condition,
                   parameters));
  for (const Database::Row& row : found) pins.push_back({row[0], row[1], row[2], row[3], row[4]});
  return pins;
}

// What the archive has for one date and density: one or none of each.
struct Holding {
  std::vector<ArchiveRow> published;
  std::vector<PinRow> pinned;
};

absl::StatusOr<Holding> HoldingOf(Database& database, const std::string& date,
                                  const std::string& density) {
  Holding holding;
  NOGUESS_ASSIGN(holding.published, SelectRows(database, kOneDaily, {date, density}));
  NOGUESS_ASSIGN(holding.pinned, SelectPins(database, kOneDaily, {date, density}));
  return holding;
}

// A replica of the first release may insert at the same time, and win.
absl::StatusOr<ArchiveRow> InsertRow(Database& database, const ArchiveRow& row) {
  NOGUESS_TRY(database
                  .Run(kInsertRow, {row.date, row.density, row.code, row.method,
                                    row.generator_version, row.classic_seed})
                  .status());
  NOGUESS_ASSIGN(const std::vector<ArchiveRow> stored,
                 SelectRows(database, kOneDaily, {row.date, row.density}));
  if (stored.empty()) return absl::UnavailableError("a row was gone just after it was stored");
  return stored.front();
}

absl::Status InsertPin(Database& database, const PinRow& pin) {
  return database
      .Run(
          "INSERT INTO noguess_pins (date, density, code, pinned_by, pin_time) VALUES ($1, $2, $3, "
          "$4, $5)",
          {pin.date, pin.density, pin.code, pin.pinned_by, pin.pin_time})
      .status();
}

absl::Status DeletePin(Database& database, const PinRow& pin) {
  return database.Run(absl::StrCat("DELETE FROM noguess_pins", kOneDaily), {pin.date, pin.density})
      .status();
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

absl::StatusOr<DatabaseRows> Archive::Read(const std::string& sql) {
  return Transact<absl::StatusOr<DatabaseRows>>(
      Purpose::kRead, [&](Database& database) { return database.Run(sql, {}); });
}

absl::Status Archive::Check() { return Read("SELECT 1").status(); }

absl::Status Archive::CheckCanWrite() {
  const auto insert = [](Database& database) {
    return database.Run(kInsertRow, {"", "", "", "", "0", ""}).status();
  };
  return Transact<absl::Status>(Purpose::kWrite, insert, "ROLLBACK");
}

absl::StatusOr<int> Archive::CountRows() {
  NOGUESS_ASSIGN(const DatabaseRows count, Read("SELECT count(*) FROM noguess_dailies"));
  return ParseInt("archive: count", count.at(0).at(0));
}

absl::StatusOr<Archive::Keys> Archive::AllKeys() {
  NOGUESS_ASSIGN(const DatabaseRows found, Read("SELECT date, density FROM noguess_dailies"));
  Keys keys;
  for (const Database::Row& row : found) keys.emplace(row[0], row[1]);
  return keys;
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

absl::StatusOr<ArchiveRow> Archive::Publish(ArchiveRow row) {
  using Result = absl::StatusOr<ArchiveRow>;
  return Transact<Result>(Purpose::kWriteAlone, [&](Database& database) -> Result {
    NOGUESS_ASSIGN(const std::vector<PinRow> pinned,
                   SelectPins(database, kOneDaily, {row.date, row.density}));
    if (!pinned.empty()) {
      row.code = pinned.front().code;
      row.method = MethodName(Method::kAuto);
    }
    return InsertRow(database, row);
  });
}

absl::StatusOr<ArchiveRow> Archive::Restore(const ArchiveRow& row) {
  using Result = absl::StatusOr<ArchiveRow>;
  return Transact<Result>(Purpose::kWriteAlone, [&](Database& database) -> Result {
    NOGUESS_ASSIGN(const Holding holding, HoldingOf(database, row.date, row.density));
    if (!holding.published.empty()) return holding.published.front();
    for (const PinRow& pin : holding.pinned) {
      if (pin.code != row.code || row.method != MethodName(Method::kAuto))
        NOGUESS_TRY(DeletePin(database, pin));
    }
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
    if (!holding.published.empty()) return PinOutcome::kPublished;
    if (holding.pinned.empty()) {
      NOGUESS_ASSIGN(
          const DatabaseRows counted,
          database.Run("SELECT count(*) FROM noguess_pins WHERE date >= $1", {counted_from}));
      NOGUESS_ASSIGN(const int count, ParseInt("count", counted.at(0).at(0)));
      if (count >= most) return PinOutcome::kTooMany;
    } else {
      NOGUESS_TRY(DeletePin(database, pin));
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
    if (!holding.published.empty()) return PinOutcome::kPublished;
    if (holding.pinned.empty()) return PinOutcome::kNoPin;
    NOGUESS_TRY(DeletePin(database, holding.pinned.front()));
    return PinOutcome::kDone;
  });
}

absl::StatusOr<bool> Archive::RestorePin(const PinRow& pin) {
  using Result = absl::StatusOr<bool>;
  return Transact<Result>(Purpose::kWriteAlone, [&](Database& database) -> Result {
    NOGUESS_TRY(AddPinTable(database));
    NOGUESS_ASSIGN(const Holding holding, HoldingOf(database, pin.date, pin.density));
    if (!holding.pinned.empty()) return holding.pinned.front().code == pin.code;
    if (!holding.published.empty() && holding.published.front().code != pin.code) return false;
    NOGUESS_TRY(InsertPin(database, pin));
    return true;
  });
}

absl::StatusOr<std::optional<PinRow>> Archive::PinOn(const std::string& date,
                                                     const std::string& density) {
  const auto pins =
      Transact<absl::StatusOr<std::vector<PinRow>>>(Purpose::kRead, [&](Database& database) {
        return SelectPins(database, kOneDaily, {date, density});
      });
  NOGUESS_TRY(pins.status());
  return pins->empty() ? std::nullopt : std::optional(pins->front());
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
