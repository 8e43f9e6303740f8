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
  enum class Purpose : uint8_t { kRead, kWrite };

  virtual ~Database() = default;

  // Begins a transaction. Those that write never overlap.
  virtual absl::Status Begin(Purpose purpose) = 0;
  // One statement of the transaction, with $1, $2... in order. The last is COMMIT or ROLLBACK.
  virtual absl::StatusOr<std::vector<Row>> Run(const std::string& sql, const Row& parameters) = 0;
  // The table and the name of each column, of the tables whose names begin with "noguess".
  virtual absl::StatusOr<std::vector<Row>> Columns() = 0;
  // If it is there.
  virtual absl::Status DropTrigger(const std::string& name) = 0;
};

std::unique_ptr<Database> OpenSqlite(const std::string& path);
absl::StatusOr<std::unique_ptr<Database>> OpenPostgres(const std::string& url);

}  // namespace noguess
