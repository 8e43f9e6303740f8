#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "noguess/generator/orders/figures.h"
#include "noguess/generator/pack.h"

namespace noguess {

// Keeps the first boards that planning a pack has made, so that they need not be made again.
class BoardShelf {
 public:
  BoardShelf(const Pack& pack, size_t most_bytes);

  // Does nothing once the shelf is full, for any but the next draw of a section, or for a board
  // with ExtraClues or a figure of over 16 bits.
  void Put(Draw draw, const Board& board);
  // Safe from many threads, while none puts.
  std::optional<Board> Get(Draw draw) const;

 private:
  // All but the mines.
  struct Label {
    static constexpr uint16_t kNotStated = 0xffff;

    std::array<uint16_t, Figure::kIdCount> figures;
    uint16_t three_bv, openings;
    uint8_t size_index, start_x, start_y, generator_version;
    Kind kind;
    Method method;
    std::optional<Level> level;
  };
  struct Row {
    std::vector<Size> sizes;
    // For each board; enough for the largest of the section.
    ptrdiff_t word_count = 0;
    std::deque<Label> labels;
    std::deque<uint64_t> words;
  };

  std::vector<Row> sections_;
  size_t bytes_left_;
};

}  // namespace noguess
