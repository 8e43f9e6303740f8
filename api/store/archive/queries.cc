#include "noguess/api/store/archive/queries.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/store/archive/schema.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

constexpr const char* kOneDaily = " WHERE date = $1 AND density = $2";

// A title is kept with its board's code. So it fits the pin and the published row alike, and no
// other board that a replica of release 1.1.0 puts in their place.
absl::StatusOr<std::vector<Database::Row>> SelectWithTitles(Database& database, const char* columns,
                                                            const char* table,
                                                            const std::string& condition,
                                                            const Database::Row& parameters) {
  NOGUESS_ASSIGN(const bool has_titles, database.HasTable("noguess_titles"));
  const char* title =
      has_titles ? "COALESCE((SELECT title FROM noguess_titles AS t WHERE (t.date, t.density, "
                   "t.code) = (r.date, r.density, r.code)), '')"
                 : "''";
  return database.Run(
      absl::StrCat("SELECT ", columns, ", ", title, " FROM ", table, " AS r", condition),
      parameters);
}

template <typename Row>
absl::Status InsertTitle(Database& database, const Row& row) {
  if (row.title.empty()) return absl::OkStatus();
  NOGUESS_TRY(AddTable(database, "noguess_titles",
                       "date TEXT NOT NULL, density TEXT NOT NULL, code TEXT NOT NULL, title TEXT "
                       "NOT NULL, PRIMARY KEY (date, density)"));
  return database
      .Run(
          "INSERT INTO noguess_titles VALUES ($1, $2, $3, $4) ON CONFLICT (date, density) DO "
          "UPDATE SET code = excluded.code, title = excluded.title",
          {row.date, row.density, row.code, row.title})
      .status();
}

template <typename Row>
absl::StatusOr<std::optional<Row>> FirstOf(const absl::StatusOr<std::vector<Row>>& rows) {
  NOGUESS_TRY(rows.status());
  return rows->empty() ? std::nullopt : std::optional(rows->front());
}

}  // namespace

absl::StatusOr<std::vector<ArchiveRow>> SelectRows(Database& database, const std::string& condition,
                                                   const Database::Row& parameters) {
  NOGUESS_ASSIGN(
      const std::vector<Database::Row> found,
      SelectWithTitles(database, "date, density, code, method, generator_version, classic_seed",
                       "noguess_dailies", condition, parameters));
  std::vector<ArchiveRow> rows;
  rows.reserve(found.size());
  for (const Database::Row& row : found)
    rows.push_back({row[0], row[1], row[2], row[3], row[4], row[5], row[6]});
  return rows;
}

absl::StatusOr<std::vector<PinRow>> SelectPins(Database& database, const std::string& condition,
                                               const Database::Row& parameters) {
  std::vector<PinRow> pins;
  NOGUESS_ASSIGN(const bool has_pins, HasPins(database));
  if (!has_pins) return pins;
  NOGUESS_ASSIGN(const std::vector<Database::Row> found,
                 SelectWithTitles(database, "date, density, code, pinned_by, pin_time",
                                  "noguess_pins", condition, parameters));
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

absl::StatusOr<ArchiveRow> InsertRow(Database& database, const ArchiveRow& row) {
  NOGUESS_TRY(
      database
          .Run("INSERT INTO noguess_dailies (date, density, code, method, generator_version, "
               "classic_seed) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
               {row.date, row.density, row.code, row.method, row.generator_version,
                row.classic_seed})
          .status());
  NOGUESS_ASSIGN(std::optional<ArchiveRow> stored, SelectRow(database, row.date, row.density));
  if (!stored) return absl::UnavailableError("a row was gone just after it was stored");
  if (stored->code == row.code && stored->title.empty()) {
    stored->title = row.title;
    NOGUESS_TRY(InsertTitle(database, row));
  }
  return *std::move(stored);
}

absl::Status InsertPin(Database& database, const PinRow& pin) {
  NOGUESS_TRY(InsertTitle(database, pin));
  return database
      .Run(
          "INSERT INTO noguess_pins (date, density, code, pinned_by, pin_time) VALUES ($1, $2, $3, "
          "$4, $5)",
          {pin.date, pin.density, pin.code, pin.pinned_by, pin.pin_time})
      .status();
}

absl::Status DeletePin(Database& database, const PinRow& pin) {
  const auto from = [&](const char* table) {
    return database.Run(absl::StrCat("DELETE FROM ", table, kOneDaily), {pin.date, pin.density})
        .status();
  };
  if (!pin.title.empty()) NOGUESS_TRY(from("noguess_titles"));
  return from("noguess_pins");
}

absl::StatusOr<bool> MayRecordPublisher(Database& database) {
  return database.MayUseTable("noguess_publisher");
}

absl::StatusOr<std::optional<Publisher>> SelectPublisher(Database& database) {
  NOGUESS_ASSIGN(const bool has_table, database.HasTable("noguess_publisher"));
  NOGUESS_ASSIGN(const bool allowed, MayRecordPublisher(database));
  if (!has_table || !allowed) return std::nullopt;
  NOGUESS_ASSIGN(const std::vector<Database::Row> found,
                 database.Run("SELECT secret, schedule FROM noguess_publisher", {}));
  return found.empty() ? std::nullopt : std::optional(Publisher{found[0][0], found[0][1]});
}

absl::Status RecordPublisher(Database& database, const Publisher& publisher) {
  NOGUESS_ASSIGN(const std::optional<Publisher> last, SelectPublisher(database));
  if (last == publisher) return absl::OkStatus();
  NOGUESS_ASSIGN(const bool allowed, MayRecordPublisher(database));
  if (!allowed) return absl::OkStatus();
  NOGUESS_TRY(
      AddTable(database, "noguess_publisher", "secret TEXT NOT NULL, schedule TEXT NOT NULL"));
  NOGUESS_TRY(database.Run("DELETE FROM noguess_publisher", {}).status());
  return database
      .Run("INSERT INTO noguess_publisher VALUES ($1, $2)", {publisher.secret, publisher.schedule})
      .status();
}

}  // namespace noguess
