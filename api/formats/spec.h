#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "noguess/generator/order.h"

// Orders as people write them, on the command line and in recipes and schedules.

namespace noguess {

// A preset, or a size with mines or a density.
struct SizeChoice {
  std::string preset;
  std::optional<Size> size;
  std::optional<int> mines;
  std::string density;
};

// An order with that size and mine count, starting at the centre.
absl::StatusOr<Order> OrderOfSize(const SizeChoice& choice);

// 0 stands for version 1 when there is a seed, and for the newest when there is none.
int ChooseGeneratorVersion(int asked, bool has_seed);

struct SpecText {
  std::optional<std::string> preset, size, mines, density, start, level, three_bv, method,
      generator_version;
};

// The result has passed CheckOrder.
absl::StatusOr<Order> ParseSpec(const SpecText& spec, bool has_seed);

// "4,4" or "E5". Errors name `field`.
absl::StatusOr<Cell> ParseCell(const std::string& field, std::string_view text);
// These also take the API's spelling, such as "LEVEL_PAIR".
absl::StatusOr<Level> ParseLevel(std::string_view text);
absl::StatusOr<Method> ParseMethod(std::string_view text);
// "30s", "2m", "500ms", or a number of seconds.
absl::StatusOr<std::chrono::nanoseconds> ParseDuration(const std::string& field,
                                                       std::string_view text);

}  // namespace noguess
