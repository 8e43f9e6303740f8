#include "noguess/api/store/archive/queries.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr const char* kOneDaily = " WHERE date = $1 AND density = $2";

constexpr const char* kRowColumns =
    "date, density, code, method, generator_version, classic_seed, title";
constexpr const char* kPinColumns = "date, density, code, pinned_by, pin_time, title";

template <typename Row>
absl::StatusOr<std::optional<Row>> FirstOf(const absl::StatusOr<std::vector<Row>>& rows) {
  NOGUESS_TRY(rows.status());
  return rows->empty() ? std::nullopt : std::optional(rows->front());
}

absl::Status CountPinEdit(Database& database) {
  NOGUESS_ASSIGN(const int edits, SelectPinEdits(database));
  NOGUESS_TRY(database.Run("DELETE FROM noguess_pin_edits", {}).status());
  return database
      .Run("INSERT INTO noguess_pin_edits VALUES ($1)", {absl::StrCat(int64_t{edits} + 1)})
      .status();
}

}  // namespace

absl::StatusOr<std::vector<ArchiveRow>> SelectRows(Database& database, const std::string& condition,
                                                   const Database::Row& parameters) {
  NOGUESS_ASSIGN(
      const std::vector<Database::Row> found,
      database.Run(absl::StrCat("SELECT ", kRowColumns, " FROM noguess_dailies", condition),
                   parameters));
  std::vector<ArchiveRow> rows;
  rows.reserve(found.size());
  for (const Database::Row& row : found)
    rows.push_back({row[0], row[1], row[2], row[3], row[4], row[5], row[6]});
  return rows;
}

absl::StatusOr<std::vector<PinRow>> SelectPins(Database& database, const std::string& condition,
                                               const Database::Row& parameters) {
  NOGUESS_ASSIGN(const std::vector<Database::Row> found,
                 database.Run(absl::StrCat("SELECT ", kPinColumns, " FROM noguess_pins", condition),
                              parameters));
  std::vector<PinRow> pins;
  pins.reserve(found.size());
  for (const Database::Row& row : found)
    pins.push_back({row[0], row[1], row[2], row[3], row[4], row[5]});
  return pins;
}

absl::StatusOr<std::optional<ArchiveRow>> SelectRow(Database& database, const std::string& date,
                                                    const std::string& density) {
  return FirstOf(SelectRows(database, kOneDaily, {date, density}));
}

absl::StatusOr<std::optional<PinRow>> SelectPin(Database& database, const std::string& date,
                                                const std::string& density) {
  return FirstOf(SelectPins(database, kOneDaily, {date, density}));
}

absl::Status InsertRow(Database& database, const ArchiveRow& row) {
  return database
      .Run(absl::StrCat("INSERT INTO noguess_dailies (", kRowColumns,
                        ") VALUES ($1, $2, $3, $4, $5, $6, $7)"),
           {row.date, row.density, row.code, row.method, row.generator_version, row.classic_seed,
            row.title})
      .status();
}

absl::Status InsertPin(Database& database, const PinRow& pin) {
  NOGUESS_TRY(CountPinEdit(database));
  return database
      .Run(absl::StrCat("INSERT INTO noguess_pins (", kPinColumns,
                        ") VALUES ($1, $2, $3, $4, $5, $6)"),
           {pin.date, pin.density, pin.code, pin.pinned_by, pin.pin_time, pin.title})
      .status();
}

absl::Status DeletePin(Database& database, const PinRow& pin) {
  NOGUESS_TRY(CountPinEdit(database));
  return database.Run(absl::StrCat("DELETE FROM noguess_pins", kOneDaily), {pin.date, pin.density})
      .status();
}

absl::StatusOr<int> SelectPinEdits(Database& database) {
  NOGUESS_ASSIGN(const std::vector<Database::Row> found,
                 database.Run("SELECT total FROM noguess_pin_edits", {}));
  return found.empty() ? 0 : ParseInt("noguess_pin_edits", found[0][0]);
}

absl::StatusOr<std::optional<Publisher>> SelectPublisher(Database& database) {
  NOGUESS_ASSIGN(const std::vector<Database::Row> found,
                 database.Run("SELECT secret, schedule FROM noguess_publisher", {}));
  return found.empty() ? std::nullopt : std::optional(Publisher{found[0][0], found[0][1]});
}

absl::Status RecordPublisher(Database& database, const Publisher& publisher) {
  NOGUESS_ASSIGN(const std::optional<Publisher> last, SelectPublisher(database));
  if (last == publisher) return absl::OkStatus();
  NOGUESS_TRY(database.Run("DELETE FROM noguess_publisher", {}).status());
  return database
      .Run("INSERT INTO noguess_publisher VALUES ($1, $2)", {publisher.secret, publisher.schedule})
      .status();
}

}  // namespace noguess
