#include "noguess/api/store/packs/board_shelf.h"

#include <algorithm>

namespace noguess {

BoardShelf::BoardShelf(const Pack& pack, size_t most_bytes) : bytes_left_(most_bytes) {
  for (const Section& section : pack.sections) sections_.push_back({section.order.size});
}

void BoardShelf::Put(Draw draw, const Board& board) {
  // By name, so that a new member of a board cannot be forgotten here.
  const auto& [mines, start, kind, level, metrics, method, version, difficulty] = board;
  Row& row = sections_[draw.section];
  const size_t bytes = sizeof(Label) + mines.word_count() * sizeof(uint64_t);
  if (bytes > bytes_left_ || draw.index != std::ssize(row.labels) || !start) return;
  bytes_left_ -= bytes;
  const auto wide = [](int count) { return static_cast<uint16_t>(count); };
  const auto narrow = [](int count) { return static_cast<uint8_t>(count); };
  const Difficulty stalls = difficulty.value_or(Difficulty());
  row.labels.push_back(
      {stalls.score, wide(stalls.pair_stalls), wide(stalls.chain_stalls), wide(stalls.count_stalls),
       wide(stalls.opened_cells), wide(metrics.three_bv), wide(metrics.openings), narrow(start->x),
       narrow(start->y), narrow(version), kind, method, level, difficulty.has_value()});
  row.words.insert(row.words.end(), mines.words(), mines.words() + mines.word_count());
}

std::optional<Board> BoardShelf::Get(Draw draw) const {
  const Row& row = sections_[draw.section];
  if (draw.index >= std::ssize(row.labels)) return std::nullopt;
  const Label& label = row.labels[draw.index];
  Board board{.mines = CellSet(row.size),
              .start = Cell{label.start_x, label.start_y},
              .kind = label.kind,
              .level = label.level,
              .metrics = {label.three_bv, label.openings},
              .method = label.method,
              .generator_version = label.generator_version};
  const ptrdiff_t words = board.mines.word_count();
  std::copy_n(row.words.begin() + draw.index * words, words, board.mines.words());
  if (label.has_difficulty) {
    board.difficulty = {label.score,        label.pair_stalls,
                        label.chain_stalls, label.count_stalls,
                        label.opened_cells, row.size.area() - board.mines.Count()};
  }
  return board;
}

}  // namespace noguess
