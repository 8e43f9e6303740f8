#pragma once

#include <cmath>
#include <random>
#include <string>

#include "noguess/generator/generator.h"

namespace noguess {

// A guess-free board of 10% to 22% mines, from 5x5 to `largest`.
inline Board RandomGuessFreeBoard(Size largest, std::mt19937& random) {
  const auto from = [&](int least, int most) {
    return least + static_cast<int>(random() % (most - least + 1));
  };
  const Size size = {from(5, largest.width), from(5, largest.height)};
  const Order order{
      .size = size, .mines = size.area() * from(10, 22) / 100, .generator_version = 3};
  return Generate(order, std::to_string(random())).value();
}

// Every figure of a version 3 board, and its start, as an order.
inline Order ExactOrderOf(const Board& board) {
  const Difficulty difficulty = board.difficulty.value_or(Difficulty());
  const Pace pace = board.pace.value_or(Pace());
  const Level level = board.level.value_or(Level::kSingle);
  const auto exactly = [](int value) { return Range<int>{value, value}; };
  const auto share = [&](int cells) {
    const Share own = {static_cast<int>(std::lround(difficulty.ShareOf(cells) * 1e6))};
    return Range<Share>{own, own};
  };
  return {.size = board.mines.size(),
          .mines = board.mines.Count(),
          .start = board.start,
          .levels = {level, level},
          .three_bv = exactly(board.metrics.three_bv),
          .generator_version = 3,
          .difficulty = exactly(difficulty.score),
          .pair_stalls = exactly(difficulty.pair_stalls),
          .chain_stalls = exactly(difficulty.chain_stalls),
          .count_stalls = exactly(difficulty.count_stalls),
          .opening = share(difficulty.opened_cells),
          .easy_run = share(pace.longest_easy_run),
          .warm_up = share(pace.warm_up),
          .peak = share(pace.peak)};
}

}  // namespace noguess
