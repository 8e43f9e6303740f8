#include "noguess/api/store/archive/schema.h"

#include <array>

#include "absl/strings/str_cat.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/quote.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

constexpr const char* kSchemaVersion = "1";
constexpr std::array kCreateSchema = {
    "CREATE TABLE noguess_schema (version INTEGER NOT NULL)",
    "INSERT INTO noguess_schema VALUES (1)",
    "CREATE TABLE noguess_dailies (date TEXT NOT NULL, density TEXT NOT NULL, code TEXT NOT NULL, "
    "method TEXT NOT NULL, "
    "generator_version INTEGER NOT NULL, classic_seed TEXT NOT NULL, PRIMARY KEY (date, density))",
};

// False if the database has no archive yet.
absl::StatusOr<bool> HasSchema(Database& database) {
  NOGUESS_ASSIGN(const bool has_boards, database.HasTable("noguess_dailies"));
  NOGUESS_ASSIGN(const bool has_version, database.HasTable("noguess_schema"));
  if (!has_version && !has_boards) return false;
  std::vector<Database::Row> versions;
  if (has_version) {
    NOGUESS_ASSIGN(versions, database.Run("SELECT version FROM noguess_schema", {}));
  }
  if (versions.size() == 1 && versions[0][0] != kSchemaVersion) {
    return absl::FailedPreconditionError(
        absl::StrCat("its schema is version ", OneLine(versions[0][0]), ", newer than the version ",
                     kSchemaVersion, " that this release knows; upgrade noguess"));
  }
  if (versions.size() == 1 && has_boards) return true;
  return absl::DataLossError(
      "it is damaged: a table or its schema version is missing; it was left as it is");
}

// False if it has no name yet.
absl::StatusOr<bool> HasName(Database& database, const std::string& name) {
  NOGUESS_ASSIGN(const std::string recorded, GameOfArchive(database));
  if (recorded.empty() || recorded == name) return recorded == name;
  return absl::FailedPreconditionError(absl::StrCat("it holds the game ", Quote(recorded), ", not ",
                                                    Quote(name),
                                                    "; give each game an archive of its own"));
}

absl::StatusOr<bool> IsSetUp(Database& database, const GameName& game) {
  NOGUESS_ASSIGN(const bool has_schema, HasSchema(database));
  if (!has_schema || game.name.empty()) return has_schema;
  NOGUESS_ASSIGN(const bool named, HasName(database, game.name));
  return named || !game.record;
}

absl::Status SetUp(Database& database, const GameName& game) {
  NOGUESS_ASSIGN(const bool has_schema, HasSchema(database));
  if (!has_schema) {
    for (const char* sql : kCreateSchema) NOGUESS_TRY(database.Run(sql, {}).status());
    NOGUESS_ASSIGN(const bool pins_are_left, HasPins(database));
    if (pins_are_left) NOGUESS_TRY(database.AddPinTrigger());
  }
  if (game.name.empty()) return absl::OkStatus();
  return game.record ? RecordGame(database, game.name) : HasName(database, game.name).status();
}

}  // namespace

absl::Status BeginWithSchema(Database& database, Database::Purpose purpose, const GameName& game) {
  NOGUESS_TRY(database.Begin(purpose));
  const absl::StatusOr<bool> found = IsSetUp(database, game);
  // Half a schema may be one that another replica was just making.
  if (found.ok() ? *found : !absl::IsDataLoss(found.status())) return found.status();
  if (!database.Run("ROLLBACK", {}).ok()) NOGUESS_TRY(found.status());
  NOGUESS_TRY(database.Begin(Database::Purpose::kWriteAlone));
  NOGUESS_TRY(SetUp(database, game));
  NOGUESS_TRY(database.Run("COMMIT", {}).status());
  return database.Begin(purpose);
}

absl::StatusOr<std::string> GameOfArchive(Database& database) {
  NOGUESS_ASSIGN(const bool has_table, database.HasTable("noguess_game"));
  if (!has_table) return "";
  NOGUESS_ASSIGN(const std::vector<Database::Row> names,
                 database.Run("SELECT name FROM noguess_game", {}));
  return names.empty() ? "" : names[0][0];
}

absl::Status RecordGame(Database& database, const std::string& name) {
  NOGUESS_ASSIGN(const bool named, HasName(database, name));
  if (named) return absl::OkStatus();
  NOGUESS_TRY(AddTable(database, "noguess_game", "name TEXT NOT NULL"));
  return database.Run("INSERT INTO noguess_game VALUES ($1)", {name}).status();
}

absl::Status AddTable(Database& database, const char* name, const char* columns) {
  // IF NOT EXISTS would need the right to make tables even when it is there.
  NOGUESS_ASSIGN(const bool has_table, database.HasTable(name));
  if (has_table) return absl::OkStatus();
  return database.Run(absl::StrCat("CREATE TABLE ", name, " (", columns, ")"), {}).status();
}

absl::StatusOr<bool> HasPins(Database& database) { return database.HasTable("noguess_pins"); }

absl::Status AddPinTable(Database& database) {
  NOGUESS_TRY(AddTable(database, "noguess_pins",
                       "date TEXT NOT NULL, density TEXT NOT NULL, code TEXT NOT NULL, pinned_by "
                       "TEXT NOT NULL, pin_time TEXT NOT NULL, PRIMARY KEY (date, density)"));
  return database.AddPinTrigger();
}

}  // namespace noguess
