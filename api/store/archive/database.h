#pragma once

#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace noguess {

// One connection to SQLite or PostgreSQL, for one thread at a time. A failure closes it, which
// undoes the transaction, and the next transaction connects again.
//
// Errors are UNAVAILABLE if the same may work later, and DATA_LOSS if the database is damaged.
// None holds a password.
class Database {
 public:
  using Row = std::vector<std::string>;
  enum class Purpose : uint8_t { kRead, kWrite, kWriteAlone };

  virtual ~Database() = default;

  // Begins a transaction. Those that write alone never overlap.
  virtual absl::Status Begin(Purpose purpose) = 0;
  // One statement of the transaction, with $1, $2... in order. The last is COMMIT or ROLLBACK.
  virtual absl::StatusOr<std::vector<Row>> Run(const std::string& sql, const Row& parameters) = 0;
  virtual absl::StatusOr<bool> HasTable(const std::string& name) = 0;
  // Whether this user may read and change that table, or make it if it is missing.
  virtual absl::StatusOr<bool> MayUseTable(const std::string& name) = 0;
  // Unless it is there, adds the trigger that gives a new daily the board of its pin. It is for the
  // replicas of release 1.0.0, which know of no pins. It waits for those who write alone.
  virtual absl::Status AddPinTrigger() = 0;
};

std::unique_ptr<Database> OpenSqlite(const std::string& path);
absl::StatusOr<std::unique_ptr<Database>> OpenPostgres(const std::string& url);

}  // namespace noguess
