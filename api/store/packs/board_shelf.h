#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "noguess/generator/pack.h"

namespace noguess {

// Keeps the first boards that planning a pack has made, so that they need not be made again.
class BoardShelf {
 public:
  BoardShelf(const Pack& pack, size_t most_bytes);

  // Does nothing once the shelf is full, or for any but the next draw of a section.
  void Put(Draw draw, const Board& board);
  // Safe from many threads, while none puts.
  std::optional<Board> Get(Draw draw) const;

 private:
  // All but the mines. No count on a board needs more than 16 bits.
  struct Label {
    int32_t score;
    uint16_t pair_stalls, chain_stalls, count_stalls, opened_cells, three_bv, openings;
    uint16_t longest_easy_run, warm_up, peak;
    uint8_t width, height, start_x, start_y, generator_version;
    Kind kind;
    Method method;
    std::optional<Level> level;
    bool has_difficulty : 1, has_pace : 1;
  };
  struct Row {
    // But for its sides, which a label has.
    Size size;
    // For each board; enough for the largest of the section.
    ptrdiff_t word_count = 0;
    std::deque<Label> labels;
    std::deque<uint64_t> words;
  };

  std::vector<Row> sections_;
  size_t bytes_left_;
};

}  // namespace noguess
