#pragma once

#include <string>

#include "noguess/api/store/archive/database.h"

// The archive's tables, and the migration to them.

namespace noguess {

// What is expected of a database.
struct ArchiveTerms {
  // The game that it holds. Empty if any will do. An archive without a name gets it with a write.
  std::string game;
  // Whether any transaction may make the archive, or name it. Otherwise none is NOT_FOUND.
  bool sets_up = false;
};

// Begins a transaction on an archive with today's tables. Any making or migrating of those is part
// of that transaction, and so happens whole or not at all. Every transaction looks, since the
// database may have been replaced after the last.
absl::Status BeginWithSchema(Database& database, Database::Purpose purpose,
                             const ArchiveTerms& terms);

// These two are for within a transaction.

// Empty if it has no name.
absl::StatusOr<std::string> GameOfArchive(Database& database);
// FAILED_PRECONDITION if it has another.
absl::Status RecordGame(Database& database, const std::string& name);

}  // namespace noguess
