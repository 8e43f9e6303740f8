#include "noguess/api/store/packs/board_shelf.h"

#include <algorithm>

namespace noguess {

BoardShelf::BoardShelf(const Pack& pack, size_t most_bytes) : bytes_left_(most_bytes) {
  for (const Section& section : pack.sections) {
    Row& row = sections_.emplace_back();
    for (const Order& order : section.OrdersBySize()) {
      row.sizes.push_back(order.size);
      row.word_count = std::max<ptrdiff_t>(row.word_count, CellSet(order.size).word_count());
    }
  }
}

void BoardShelf::Put(Draw draw, const Board& board) {
  // By name, so that a new member of a board cannot be forgotten here.
  const auto& [mines, start, kind, level, metrics, method, version, difficulty, pace, extra] =
      board;
  Row& row = sections_[draw.section];
  const size_t bytes = sizeof(Label) + row.word_count * sizeof(uint64_t);
  if (bytes > bytes_left_ || draw.index != std::ssize(row.labels) || !start || !extra.empty())
    return;
  const auto wide = [](int count) { return static_cast<uint16_t>(count); };
  const auto narrow = [](int count) { return static_cast<uint8_t>(count); };
  Label label = {
      {},
      wide(metrics.three_bv),
      wide(metrics.openings),
      narrow(static_cast<int>(std::ranges::find(row.sizes, mines.size()) - row.sizes.begin())),
      narrow(start->x),
      narrow(start->y),
      narrow(version),
      kind,
      method,
      level};
  for (const Figure& figure : kFigures) {
    const std::optional<int> value = figure.Of(difficulty, pace);
    if (value >= Label::kNotStated) return;
    label.figures[figure.id()] = wide(value.value_or(Label::kNotStated));
  }
  bytes_left_ -= bytes;
  row.labels.push_back(label);
  row.words.insert(row.words.end(), mines.words(), mines.words() + mines.word_count());
  row.words.resize(row.labels.size() * row.word_count);
}

std::optional<Board> BoardShelf::Get(Draw draw) const {
  const Row& row = sections_[draw.section];
  if (draw.replacement != nullptr || draw.index >= std::ssize(row.labels)) return std::nullopt;
  const Label& label = row.labels[draw.index];
  Board board{.mines = CellSet(row.sizes.at(label.size_index)),
              .start = Cell{label.start_x, label.start_y},
              .kind = label.kind,
              .level = label.level,
              .metrics = {label.three_bv, label.openings},
              .method = label.method,
              .generator_version = label.generator_version};
  std::copy_n(row.words.begin() + draw.index * row.word_count, board.mines.word_count(),
              board.mines.words());
  for (const Figure& figure : kFigures) {
    if (const int value = label.figures[figure.id()]; value != Label::kNotStated)
      figure.Set(board, value);
  }
  return board;
}

}  // namespace noguess
