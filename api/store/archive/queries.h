#pragma once

#include <optional>
#include <string>
#include <vector>

#include "noguess/api/store/archive/database.h"
#include "noguess/api/store/archive/rows.h"

// Rows into the archive's tables and out of them, within a transaction.

namespace noguess {

// `condition` follows the table's name, such as " WHERE date = $1".
absl::StatusOr<std::vector<ArchiveRow>> SelectRows(Database& database, const std::string& condition,
                                                   const Database::Row& parameters);
absl::StatusOr<std::vector<PinRow>> SelectPins(Database& database, const std::string& condition,
                                               const Database::Row& parameters);

absl::StatusOr<std::optional<ArchiveRow>> SelectRow(Database& database, const std::string& date,
                                                    const std::string& density);
absl::StatusOr<std::optional<PinRow>> SelectPin(Database& database, const std::string& date,
                                                const std::string& density);

absl::Status InsertRow(Database& database, const ArchiveRow& row);
// Each of these two counts as an edit.
absl::Status InsertPin(Database& database, const PinRow& pin);
absl::Status DeletePin(Database& database, const PinRow& pin);
absl::StatusOr<int> SelectPinEdits(Database& database);

absl::StatusOr<std::optional<Publisher>> SelectPublisher(Database& database);
absl::Status RecordPublisher(Database& database, const Publisher& publisher);

}  // namespace noguess
