#include "noguess/api/store/archive/schema.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kSchemaVersion = 2;
constexpr const char* kTitleColumn = "title TEXT NOT NULL DEFAULT ''";

struct Table {
  const char* name;
  const char* columns;
  // It then also has a title, and one row for each date and density.
  bool holds_boards = false;
};

constexpr std::array kTables = {
    Table{"noguess_schema", "version INTEGER NOT NULL"},
    Table{"noguess_dailies",
          "date TEXT NOT NULL, density TEXT NOT NULL, code TEXT NOT NULL, method TEXT NOT NULL, "
          "generator_version INTEGER NOT NULL, classic_seed TEXT NOT NULL",
          true},
    Table{"noguess_pins",
          "date TEXT NOT NULL, density TEXT NOT NULL, code TEXT NOT NULL, pinned_by TEXT NOT NULL, "
          "pin_time TEXT NOT NULL",
          true},
    Table{"noguess_pin_edits", "total INTEGER NOT NULL"},
    Table{"noguess_game", "name TEXT NOT NULL"},
    Table{"noguess_publisher", "secret TEXT NOT NULL, schedule TEXT NOT NULL"},
};

// What a database has.
struct Layout {
  // The columns of each table.
  std::map<std::string, std::set<std::string>> tables;
  // 0 if it has no archive.
  int version = 0;

  bool is_current() const {
    return version == kSchemaVersion && std::ranges::all_of(kTables, [&](const Table& each) {
             return tables.contains(each.name);
           });
  }
};

absl::StatusOr<Layout> LayoutOf(Database& database) {
  Layout layout;
  NOGUESS_ASSIGN(const std::vector<Database::Row> columns, database.Columns());
  for (const Database::Row& column : columns) layout.tables[column[0]].insert(column[1]);
  const bool has_boards = layout.tables.contains("noguess_dailies");
  if (layout.tables.contains("noguess_schema")) {
    NOGUESS_ASSIGN(const std::vector<Database::Row> versions,
                   database.Run("SELECT version FROM noguess_schema", {}));
    if (versions.size() == 1 && !absl::SimpleAtoi(versions[0][0], &layout.version))
      layout.version = 0;
  } else if (!has_boards) {
    return layout;
  }
  if (layout.version > kSchemaVersion) {
    return absl::FailedPreconditionError(absl::StrCat("its schema is version ", layout.version,
                                                      ", newer than the version ", kSchemaVersion,
                                                      " that this release knows; upgrade noguess"));
  }
  if (layout.version > 0 && has_boards) return layout;
  return absl::DataLossError(
      "it is damaged: a table or its schema version is missing; it was left as it is");
}

// Schema 1 had only the tables that had been used, with the titles in one of their own, and a
// trigger that copied a pin's board.
absl::Status Migrate(Database& database, const Layout& from) {
  const auto run = [&](const auto&... sql) {
    return database.Run(absl::StrCat(sql...), {}).status();
  };
  NOGUESS_TRY(database.DropTrigger("noguess_take_pin"));
  const bool has_titles = from.tables.contains("noguess_titles");
  for (const auto& [name, columns, holds_boards] : kTables) {
    const auto found = from.tables.find(name);
    if (found == from.tables.end()) {
      NOGUESS_TRY(
          run("CREATE TABLE ", name, " (", columns,
              holds_boards ? absl::StrCat(", ", kTitleColumn, ", PRIMARY KEY (date, density)") : "",
              ")"));
    } else if (holds_boards && !found->second.contains("title")) {
      NOGUESS_TRY(run("ALTER TABLE ", name, " ADD COLUMN ", kTitleColumn));
      if (!has_titles) continue;
      NOGUESS_TRY(run("UPDATE ", name,
                      " AS r SET title = t.title FROM noguess_titles AS t WHERE "
                      "(t.date, t.density, t.code) = (r.date, r.density, r.code)"));
    }
  }
  if (has_titles) NOGUESS_TRY(run("DROP TABLE noguess_titles"));
  NOGUESS_TRY(run("DELETE FROM noguess_schema"));
  return run("INSERT INTO noguess_schema VALUES (", kSchemaVersion, ")");
}

// False if it has no name yet.
absl::StatusOr<bool> HasName(Database& database, const std::string& name) {
  NOGUESS_ASSIGN(const std::string recorded, GameOfArchive(database));
  if (recorded.empty() || recorded == name) return recorded == name;
  return absl::FailedPreconditionError(absl::StrCat("it holds the game ", Quote(recorded), ", not ",
                                                    Quote(name),
                                                    "; give each game an archive of its own"));
}

absl::Status NoArchive() { return absl::NotFoundError("that database has none; check --archive"); }

absl::StatusOr<bool> IsSetUp(Database& database, const ArchiveTerms& terms) {
  NOGUESS_ASSIGN(const Layout layout, LayoutOf(database));
  if (layout.version == 0 && !terms.sets_up) return NoArchive();
  if (!layout.is_current() || terms.game.empty()) return layout.is_current();
  NOGUESS_ASSIGN(const bool named, HasName(database, terms.game));
  return named || !terms.sets_up;
}

absl::Status SetUp(Database& database, Database::Purpose purpose, const ArchiveTerms& terms) {
  NOGUESS_ASSIGN(const Layout layout, LayoutOf(database));
  if (layout.version == 0 && !terms.sets_up) return NoArchive();
  if (!layout.is_current()) {
    NOGUESS_TRY(Located(layout.version == 0 ? "its tables cannot be made"
                                            : "its tables cannot be migrated; their owner can do "
                                              "that with `noguess archive migrate`",
                        Migrate(database, layout)));
  }
  if (terms.game.empty()) return absl::OkStatus();
  const bool records = terms.sets_up || purpose == Database::Purpose::kWrite;
  return records ? RecordGame(database, terms.game) : HasName(database, terms.game).status();
}

}  // namespace

absl::Status BeginWithSchema(Database& database, Database::Purpose purpose,
                             const ArchiveTerms& terms) {
  if (purpose == Database::Purpose::kRead) {
    NOGUESS_TRY(database.Begin(purpose));
    const absl::StatusOr<bool> found = IsSetUp(database, terms);
    // Half a schema may be one that another replica was just making.
    if (found.ok() ? *found : !absl::IsDataLoss(found.status())) return found.status();
    if (!database.Run("ROLLBACK", {}).ok()) NOGUESS_TRY(found.status());
  }
  NOGUESS_TRY(database.Begin(Database::Purpose::kWrite));
  return SetUp(database, purpose, terms);
}

absl::StatusOr<std::string> GameOfArchive(Database& database) {
  NOGUESS_ASSIGN(const std::vector<Database::Row> names,
                 database.Run("SELECT name FROM noguess_game", {}));
  return names.empty() ? "" : names[0][0];
}

absl::Status RecordGame(Database& database, const std::string& name) {
  NOGUESS_ASSIGN(const bool named, HasName(database, name));
  if (named) return absl::OkStatus();
  return database.Run("INSERT INTO noguess_game VALUES ($1)", {name}).status();
}

}  // namespace noguess
