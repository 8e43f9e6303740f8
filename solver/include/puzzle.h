#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "noguess/solver/cell_set.h"

// A board may tell a player more, or less, than a number in every safe cell:
//
//            2          Column C has 2 mines: a zone.
//     1 ~ ? ? ?         The 1 is given, so it is open from the start.
//     ? ? ? ? ?         The ~ is open, but its number is hidden.

namespace noguess {

enum class ZoneKind : uint8_t { kRow, kColumn, kColour, kOther };

// The colours that sentences and pictures know. Their first letters differ.
inline constexpr std::array kColours = {"red",    "green",  "blue", "yellow",
                                        "purple", "orange", "cyan", "magenta"};

inline constexpr int kMostZones = 255;
// In all the zones of a board.
inline constexpr int kMostZoneCells = 32'768;

// Some cells whose count of mines the player is told.
struct Zone {
  // These two have no mines yet.
  static Zone Row(const Size& size, int y);
  static Zone Column(const Size& size, int x);

  // "row 3", "column C", "colour red" or "zone north".
  std::string Label() const;
  int CountIn(const CellSet& set) const;
  friend bool operator==(const Zone&, const Zone&) = default;

  ZoneKind kind = ZoneKind::kOther;
  // "3" for a row, and "C" for a column.
  std::string name;
  // Row by row, and none twice.
  std::vector<Cell> cells;
  int mines = 0;
};

// A board that has any has sides of at most kMaxGridSide.
struct ExtraClues {
  bool empty() const { return given.empty() && hidden.empty() && zones.empty(); }
  // Whether a player has something to go on without a start.
  bool can_replace_start() const { return !given.empty() || !zones.empty(); }
  friend bool operator==(const ExtraClues&, const ExtraClues&) = default;

  // Safe cells that are open from the start.
  CellMask given;
  // Safe cells that show no number, and so open no other.
  CellMask hidden;
  std::vector<Zone> zones;
};

// All that a game is played on.
struct Puzzle {
  // Whether the given cells are its only numbers, so that it can be solved in print.
  bool is_on_paper() const;

  CellSet mines;
  // A safe cell that the player is told of. A board with given cells has none.
  std::optional<Cell> start;
  ExtraClues extra;
};

// INVALID_ARGUMENT if a safe cell of a map touches more mines than it can show.
absl::Status CheckNumbers(const CellSet& mines);
// That, and unless `start` is a safe cell of the board.
absl::Status CheckStart(const CellSet& mines, Cell start);
// INVALID_ARGUMENT, naming the zone, unless each is sound on a board of `size`. Colours may not
// overlap. A name has up to 32 bytes, and no punctuation but - _ . and #.
absl::Status CheckZones(const Size& size, std::span<const Zone> zones);
// All of those, and that the clues are true of the mines.
absl::Status CheckPuzzle(const Puzzle& puzzle);

}  // namespace noguess
