#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "noguess/generator/order.h"

namespace noguess {

// A number that tells how a board plays, and the range by which an order asks for it. The checks of
// an order, its flags and keys, the messages, CSV and the text of reports all work from kFigures.
struct Figure {
  // In the order of kFigures.
  enum Id : uint8_t {
    kScore,
    kPairStalls,
    kChainStalls,
    kCountStalls,
    kDeepStalls,
    kOpening,
    kEasyRun,
    kWarmUp,
    kPeak,
    kIdCount,
  };
  struct Names {
    // As the proto, errors and CSV have it, and as JSON does.
    const char* plain = nullptr;
    const char* key = nullptr;
    int proto_number = 0;
  };

  Id id() const;
  bool IsOrderedIn(const Order& order) const {
    return counts != nullptr ? order.*counts != kAnyAmount : order.*shares != kAnyShare;
  }
  // A share is counted in safe cells.
  Range<int> RangeIn(const Order& order) const {
    return counts != nullptr ? order.*counts : order.CellsOf(order.*shares);
  }
  // Nothing if the board's version does not state it.
  std::optional<int> Of(const std::optional<Difficulty>& difficulty,
                        const std::optional<Pace>& pace) const;
  // `board` must have its mines.
  void Set(Board& board, int value) const;

  int since_version;

  // In an order it is one of these two.
  Range<int> Order::*counts = nullptr;
  Range<Share> Order::*shares = nullptr;
  Names ordered;
  const char* flag;
  const char* help;

  // On a board it is one of these two, unless it is worked out from the others and never stated.
  int Difficulty::*in_difficulty = nullptr;
  int Pace::*in_pace = nullptr;
  int (Difficulty::*worked_out)() const = nullptr;
  Names stated;
  // Before its value, in a line about a board's pace.
  const char* label = nullptr;

  // How many cells of a miss one unit of it counts as, and how a layout can miss it.
  int weight;
  const char* too_low;
  const char* too_high;
};

inline constexpr std::array<Figure, Figure::kIdCount> kFigures = {{
    {.since_version = 2,
     .counts = &Order::difficulty,
     .ordered = {"difficulty", "difficulty", 12},
     .flag = "--difficulty",
     .help = "The score: 0 with no stall, and about 10 for most Expert boards",
     .in_difficulty = &Difficulty::score,
     .stated = {"score", "score", 1},
     .weight = 2,
     .too_low = "too low a score",
     .too_high = "too high a score"},
    {.since_version = 2,
     .counts = &Order::pair_stalls,
     .ordered = {"pair_stalls", "pairStalls", 13},
     .flag = "--pair-stalls",
     .help = "How often it takes two numbers to go on",
     .in_difficulty = &Difficulty::pair_stalls,
     .stated = {"pair_stalls", "pairStalls", 2},
     .weight = 4,
     .too_low = "too few pair stalls",
     .too_high = "too many pair stalls"},
    {.since_version = 2,
     .counts = &Order::chain_stalls,
     .ordered = {"chain_stalls", "chainStalls", 14},
     .flag = "--chain-stalls",
     .help = "How often it takes three or more",
     .in_difficulty = &Difficulty::chain_stalls,
     .stated = {"chain_stalls", "chainStalls", 3},
     .weight = 12,
     .too_low = "too few chain stalls",
     .too_high = "too many chain stalls"},
    {.since_version = 2,
     .counts = &Order::count_stalls,
     .ordered = {"count_stalls", "countStalls", 15},
     .flag = "--count-stalls",
     .help = "How often it takes the mine total",
     .in_difficulty = &Difficulty::count_stalls,
     .stated = {"count_stalls", "countStalls", 4},
     .weight = 12,
     .too_low = "too few count stalls",
     .too_high = "too many count stalls"},
    {.since_version = 2,
     .counts = &Order::deep_stalls,
     .ordered = {"deep_stalls", "deepStalls", 16},
     .flag = "--deep-stalls",
     .help = "Chain and count stalls together",
     .worked_out = &Difficulty::deep_stalls,
     .weight = 12,
     .too_low = "too few deep stalls",
     .too_high = "too many deep stalls"},
    {.since_version = 2,
     .shares = &Order::opening,
     .ordered = {"opening", "opening", 17},
     .flag = "--opening",
     .help = "The share of the safe cells that the first click opens",
     .in_difficulty = &Difficulty::opened_cells,
     .stated = {"opening_share", "openingShare", 5},
     .weight = 1,
     .too_low = "too small an opening",
     .too_high = "too large an opening"},
    {.since_version = 3,
     .shares = &Order::easy_run,
     .ordered = {"easy_run", "easyRun", 22},
     .flag = "--easy-run",
     .help = "The most that opens with no stall in between. --opening limits the first click",
     .in_pace = &Pace::longest_easy_run,
     .stated = {"longest_easy_run", "longestEasyRun", 6},
     .label = "longest easy run",
     .weight = 1,
     .too_low = "too short an easy run",
     .too_high = "too long an easy run"},
    {.since_version = 3,
     .shares = &Order::warm_up,
     .ordered = {"warm_up", "warmUp", 23},
     .flag = "--warm-up",
     .help = "The share that opens between the first click and the first stall",
     .in_pace = &Pace::warm_up,
     .stated = {"warm_up", "warmUp", 7},
     .label = "warm-up",
     .weight = 1,
     .too_low = "too short a warm-up",
     .too_high = "too long a warm-up"},
    {.since_version = 3,
     .shares = &Order::peak,
     .ordered = {"peak", "peak", 24},
     .flag = "--peak",
     .help = "The share that is open at the costliest stall",
     .in_pace = &Pace::peak,
     .stated = {"peak", "peak", 8},
     .label = "peak at",
     .weight = 1,
     .too_low = "too early a peak",
     .too_high = "too late a peak"},
}};

inline Figure::Id Figure::id() const { return static_cast<Id>(this - kFigures.data()); }

inline std::optional<int> Figure::Of(const std::optional<Difficulty>& difficulty,
                                     const std::optional<Pace>& pace) const {
  if (!difficulty) return std::nullopt;
  if (in_pace != nullptr) return pace ? std::optional(*pace.*in_pace) : std::nullopt;
  return in_difficulty != nullptr ? *difficulty.*in_difficulty : (*difficulty.*worked_out)();
}

inline void Figure::Set(Board& board, int value) const {
  if (!board.difficulty)
    board.difficulty = {.safe_cells = board.mines.size().cell_count() - board.mines.Count()};
  if (in_difficulty != nullptr) *board.difficulty.*in_difficulty = value;
  if (in_pace == nullptr) return;
  if (!board.pace) board.pace.emplace();
  *board.pace.*in_pace = value;
}

}  // namespace noguess
