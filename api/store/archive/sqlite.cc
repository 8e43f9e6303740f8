#include <sqlite3.h>
#include <sys/stat.h>

#include "absl/strings/str_cat.h"
#include "noguess/api/io/file.h"
#include "noguess/api/store/archive/database.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// SQLite would make a new file empty, and so like one that has been cut off.
std::string DatabaseWithoutTables() {
  sqlite3* memory = nullptr;
  sqlite3_open(":memory:", &memory);
  sqlite3_exec(memory, "PRAGMA user_version = 0", nullptr, nullptr, nullptr);
  sqlite3_int64 size = 0;
  unsigned char* image = sqlite3_serialize(memory, "main", &size, 0);
  std::string bytes(image, image + (image == nullptr ? 0 : size));
  sqlite3_free(image);
  sqlite3_close(memory);
  return bytes;
}

class Sqlite final : public Database {
 public:
  explicit Sqlite(std::string path) : path_(std::move(path)) {}

  absl::Status Begin(Purpose purpose) override {
    NOGUESS_TRY(Connect());
    return Run(purpose == Purpose::kRead ? "BEGIN" : "BEGIN IMMEDIATE", {}).status();
  }

  absl::StatusOr<std::vector<Row>> Run(const std::string& sql, const Row& parameters) override {
    if (connection_ == nullptr) return absl::UnavailableError(path_ + ": it is closed");
    sqlite3_stmt* prepared = nullptr;
    int code = sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr);
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared,
                                                                          sqlite3_finalize);
    for (int i = 0; code == SQLITE_OK && i < std::ssize(parameters); ++i) {
      code = sqlite3_bind_text(prepared, i + 1, parameters[i].c_str(), -1, nullptr);
    }
    if (code != SQLITE_OK) return Failure(code);
    std::vector<Row> rows;
    while ((code = sqlite3_step(prepared)) == SQLITE_ROW) {
      Row& row = rows.emplace_back();
      for (int column = 0; column < sqlite3_column_count(prepared); ++column) {
        const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(prepared, column));
        row.emplace_back(text == nullptr ? "" : text);
      }
    }
    if (code != SQLITE_DONE) return Failure(code);
    return rows;
  }

  absl::StatusOr<std::vector<Row>> Columns() override {
    return Run(
        "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c "
        "WHERE t.type = 'table' AND t.name LIKE 'noguess%'",
        {});
  }

  absl::Status DropTrigger(const std::string& name) override {
    return Run("DROP TRIGGER IF EXISTS " + name, {}).status();
  }

 private:
  absl::Status Connect() {
    struct stat file {};
    if (stat(path_.c_str(), &file) != 0) {
      // Private, since it holds the classic dailies' seeds.
      const absl::Status made =
          WriteWholeFile(path_, DatabaseWithoutTables(), NewFile::kKeepExisting, {}, 0600);
      if (stat(path_.c_str(), &file) != 0)
        return absl::FailedPreconditionError(made.ok() ? "cannot open " + path_
                                                       : std::string(made.message()));
    }
    if (file.st_size == 0) {
      connection_.reset();
      return absl::DataLossError(
          path_ +
          " is empty, so its boards are lost; put a copy back, or delete it and import an "
          "export. To begin without them, just delete it");
    }
    // Another file may have been moved into its place.
    if (connection_ != nullptr && file.st_ino == inode_) return absl::OkStatus();
    inode_ = file.st_ino;
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(path_.c_str(), &opened, SQLITE_OPEN_READWRITE, nullptr);
    connection_.reset(opened);
    if (code != SQLITE_OK) {
      connection_.reset();
      return absl::FailedPreconditionError(
          absl::StrCat("cannot open ", path_, ": ", sqlite3_errstr(code)));
    }
    sqlite3_busy_timeout(opened, 3000);
    NOGUESS_TRY(Run("PRAGMA synchronous = EXTRA", {}).status());
    NOGUESS_ASSIGN(const std::vector<Row> report, Run("PRAGMA quick_check(1)", {}));
    if (report == std::vector<Row>{{"ok"}}) return absl::OkStatus();
    return Failure(SQLITE_CORRUPT);
  }

  absl::Status Failure(int code) {
    const std::string cause =
        code == SQLITE_CORRUPT ? sqlite3_errstr(code) : sqlite3_errmsg(connection_.get());
    connection_.reset();
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR) {
      return absl::DataLossError(
          absl::StrCat(path_, " is damaged or not an archive (", cause, "); it was left as it is"));
    }
    return absl::UnavailableError(absl::StrCat(path_, ": ", cause));
  }

  std::string path_;
  ino_t inode_ = 0;
  // This way of closing waits for the statement that failed.
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_{nullptr, sqlite3_close_v2};
};

}  // namespace

std::unique_ptr<Database> OpenSqlite(const std::string& path) {
  return std::make_unique<Sqlite>(path);
}

}  // namespace noguess
