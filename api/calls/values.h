#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "noguess/api/text/json.h"
#include "noguess/generator/order.h"

// Single values as people write them, on the command line and in files.

namespace noguess {

// INVALID_ARGUMENT: `field`'s `text` is not `what`.
absl::Status NotA(const std::string& field, std::string_view text, const char* what);

// Puts a value that was read in its place, or gives its error.
template <typename Place, typename T>
absl::Status Store(absl::StatusOr<T> value, Place& place) {
  if (!value.ok()) return value.status();
  place = *std::move(value);
  return absl::OkStatus();
}

// A density's name, or a percentage.
absl::StatusOr<Share> ParseShare(std::string_view text);
// "40%" or "12.5 %", with up to four decimals; and back.
std::optional<Share> ParsePercent(std::string_view text);
std::string PercentText(Share share);
absl::StatusOr<bool> ParseTruth(const std::string& field, std::string_view text);
// "30x16". The sides are not checked.
absl::StatusOr<Size> ParseSize(std::string_view text);
// "4,4" or "E5". Errors name `field`.
absl::StatusOr<Cell> ParseCell(const std::string& field, std::string_view text);
// These also take the API's spelling, such as "LEVEL_PAIR".
absl::StatusOr<Level> ParseLevel(std::string_view text);
// {"x": 1, "y": 0} or "B1".
absl::StatusOr<Cell> ParseCellJson(const Json& json);
absl::StatusOr<Grid> ParseGrid(std::string_view text);
absl::StatusOr<Method> ParseMethod(std::string_view text);
// One that a lesson can teach, such as "1-2-1" or "PATTERN_ONE_TWO_ONE".
absl::StatusOr<Pattern> ParsePattern(std::string_view text);
// A list such as "1-1, 1-2", or kNoPatterns.
absl::StatusOr<Patterns> ParseKnown(std::string_view text, std::span<const Pattern> among);
inline constexpr const char* kNoPatterns = "none";
// The pattern that a title such as "Lesson: 1-2-1" promises. Files keep a title, and not the order.
std::optional<Pattern> LessonOfTitle(std::string_view title);
// "512MiB", "1Gi", "1.5 GB", or a number of bytes.
absl::StatusOr<int64_t> ParseBytes(const std::string& field, std::string_view text);
// "30s", "2m", "500ms", or a number of seconds.
absl::StatusOr<std::chrono::nanoseconds> ParseDuration(const std::string& field,
                                                       std::string_view text);

}  // namespace noguess
