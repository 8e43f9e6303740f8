#pragma once

#include <string>

#include "noguess/api/store/archive/database.h"

// The archive's tables. All but that of the dailies are added when they are first needed, and the
// version stays 1: a replica of release 1.0.0 must be able to start beside them.

namespace noguess {

// The game that an archive is expected to hold.
struct GameName {
  // Empty if any will do.
  std::string name;
  // Whether an archive without a name gets this one.
  bool record = false;
};

// Begins a transaction on an archive of that game, which it makes if the database has none. Every
// transaction looks, since the database may have been replaced after the last.
absl::Status BeginWithSchema(Database& database, Database::Purpose purpose, const GameName& game);

// The rest are for within a transaction; those that add, for one that writes alone.

// Empty if it has no name.
absl::StatusOr<std::string> GameOfArchive(Database& database);
// FAILED_PRECONDITION if it has another.
absl::Status RecordGame(Database& database, const std::string& name);

// Unless it is there.
absl::Status AddTable(Database& database, const char* name, const char* columns);

absl::StatusOr<bool> HasPins(Database& database);
absl::Status AddPinTable(Database& database);

}  // namespace noguess
