#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "absl/status/statusor.h"
#include "noguess/solver/difficulty.h"
#include "noguess/solver/level.h"
#include "noguess/solver/metrics.h"
#include "noguess/solver/puzzle.h"

namespace noguess {

enum class Kind : uint8_t { kUnknown, kGuessFree, kClassic };

// How a board is made. In an order, kAuto leaves the choice to the generator; on a board it means
// that the method is not known.
enum class Method : uint8_t { kAuto, kReject, kStir, kCarve, kRepair, kDeferred, kRelocation };

inline constexpr std::array kMethods = {Method::kAuto,      Method::kReject, Method::kStir,
                                        Method::kCarve,     Method::kRepair, Method::kDeferred,
                                        Method::kRelocation};

constexpr const char* MethodName(Method method) {
  return std::array{
      "auto", "reject", "stir", "carve", "repair", "deferred", "relocation"}[static_cast<int>(
      method)];
}

constexpr const char* KindName(Kind kind) {
  return std::array{"unknown", "guess-free", "classic"}[static_cast<int>(kind)];
}

struct Board {
  Puzzle puzzle() const { return {mines, start, extra}; }
  // Whether a player has a start, or else given cells or zones. Only boards from elsewhere lack
  // all.
  bool has_way_in() const { return start || extra.can_replace_start(); }

  CellSet mines;
  // The safe start, or the first click on a classic board.
  std::optional<Cell> start;
  // kGuessFree only if the prover has won the board from its start.
  Kind kind = Kind::kUnknown;
  // Set if the prover has won it, which a classic board may allow by luck.
  std::optional<Level> level;
  Metrics metrics;
  Method method = Method::kAuto;
  // 0 if not known.
  int generator_version = 0;
  // From version 2 on, if it has a level.
  std::optional<Difficulty> difficulty;
  // Likewise, from version 3 on.
  std::optional<Pace> pace;
  ExtraClues extra;
};

// The same puzzle, moved so that its start lies on `cell`. INVALID_ARGUMENT unless the board has a
// start, wraps, and has no gaps or zones.
absl::StatusOr<Board> StartAt(Board board, Cell cell);

}  // namespace noguess
