#pragma once

#include <string>

#include "noguess/api/formats/order_fields.h"
#include "noguess/api/formats/rows.h"
#include "noguess/api/io/json.h"
#include "noguess/solver/hint.h"
#include "noguess/solver/odds.h"

// What the API asks of a request beyond the library's own checks, whether it came as a message to
// the service or as JSON to the C interface.

namespace noguess {

// The request's seed, or a random one.
absl::StatusOr<std::string> SeedOrRandom(const std::string& seed, int max_bytes = kMaxSeedBytes);
absl::Status CheckIndex(int index);
absl::Status CheckSeconds(double seconds);
// The key "seconds" of a game.
absl::StatusOr<std::optional<double>> ReadSeconds(const Json& game);

// An end of the range `field`, from 0 to 1, as an order's text has it.
absl::StatusOr<std::string> ShareText(const char* field, double share);
// Adds the fields that the table of order fields has only half of. `text` has the width as its
// size.
absl::Status AddHeightAndStart(int height, bool random_start, OrderText& text);
// Makes it the order of a classic board.
void AddClick(Cell click, Method method, OrderText& text);

// Of the field `field`, for errors.
RowPlace RowsOf(const char* field);
absl::Status CheckRowCount(const char* field, int64_t rows);

// With or without the total.
absl::StatusOr<Hint> HintFor(const GivenPosition& given, const Deadline& deadline);
// The total is needed.
absl::StatusOr<Odds> OddsFor(const GivenPosition& given, bool best, const Deadline& deadline);

absl::Status ClassicMethodError();
absl::Status MissingClickError();
absl::Status BadMoveError(size_t index);

}  // namespace noguess
