#include "noguess/solver/sieve/window_walk.h"

#include <algorithm>

#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr Size kWindow = WindowWalk::kWindow;
constexpr Patch kAround = Patch::Drawn("###/#.#/###");

// The cells of the window at `corner` that are on the board, but not among `cells`.
CellSet CutAllBut(const CellSet& cells, Cell corner) {
  CellSet others(kWindow);
  const Size size = cells.size();
  const int first = std::max(corner.x, 0);
  const int end = std::min(corner.x + kWindow.width, size.width);
  const uint64_t on_board = (uint64_t{1} << (end - first)) - 1;
  for (int y = std::max(corner.y, 0); y < std::min(corner.y + kWindow.height, size.height); ++y) {
    const Slot from = cells.SlotOf({first, y});
    const uint64_t row = (cells.BitsFrom(from) & 0xffff) | cells.BitsFrom(from + 16) << 16;
    const int to = others.SlotOf({first - corner.x, y - corner.y}).index();
    others.words()[to / 64] |= (on_board & ~row) << to % 64;
  }
  return others;
}

}  // namespace

WindowWalk::WindowWalk(Sieve& sieve, const ByWidth<SieveKernels>& kernels)
    : board_sieve_(sieve),
      window_sieve_(kWindow, std::min(sieve.highest(), Level::kChain), kernels,
                    Tiling::Numbers::kInner),
      judge_(window_sieve_, CellSet(kWindow), Cell()),
      inner_(~Rim(kWindow)) {
  for (const Offset offset : kAround) {
    const Cell corner = {-offset.dx * kStep.width, -offset.dy * kStep.height};
    overlaps_.push_back(CutAllBut(CellSet(kWindow), corner));
  }
}

absl::Status WindowWalk::Run(CellSet& mines, Cell start, Cell origin, const Deadline& deadline,
                             const Visitor& visit) {
  const Size size = mines.size();
  origin_ = origin;
  grid_ = {(size.width - 1 - origin.x) / kStep.width + 1,
           (size.height - 1 - origin.y) / kStep.height + 1};
  queued_.assign(grid_.area(), false);
  queue_.clear();
  known_ = CellSet(size);
  CellSet found(size);
  found.Insert(start);
  for (;;) {
    known_ |= found;
    for (Wake(found); !queue_.empty(); queue_.pop_front()) {
      NOGUESS_TRY(deadline.Checkpoint());
      queued_[queue_.front()] = false;
      NOGUESS_TRY(Visit(queue_.front(), mines, deadline, visit));
    }
    if (board_sieve_.IsWon(mines, known_)) return absl::OkStatus();
    // A chain may be longer than a window.
    board_sieve_.Restart();
    NOGUESS_ASSIGN(const std::optional<Level> level,
                   board_sieve_.FindAll(mines, known_, found, deadline));
    if (level != Level::kChain) return absl::OkStatus();
  }
}

Cell WindowWalk::CornerOf(int window) const {
  const Cell place = grid_.CellAt(window);
  return {origin_.x - 1 + place.x * kStep.width, origin_.y - 1 + place.y * kStep.height};
}

void WindowWalk::Enqueue(int window) {
  if (!queued_[window]) queue_.push_back(window);
  queued_[window] = true;
}

void WindowWalk::Wake(const CellSet& cells) {
  const CellSet others = ~cells;
  for (int window = 0; window < grid_.area(); ++window) {
    if (!CutAllBut(others, CornerOf(window)).Empty()) Enqueue(window);
  }
}

void WindowWalk::WakeNeighbours(int window, const CellSet& cells) {
  const Cell place = grid_.CellAt(window);
  auto overlap = overlaps_.begin();
  for (const Offset offset : kAround) {
    const Cell other = {place.x + offset.dx, place.y + offset.dy};
    if (cells.Intersects(*overlap++) && grid_.Contains(other)) Enqueue(grid_.IndexOf(other));
  }
}

absl::Status WindowWalk::Visit(int window, CellSet& mines, const Deadline& deadline,
                               const Visitor& visit) {
  // What is off the board is as good as a proven mine.
  const Cell corner = CornerOf(window);
  const CellSet known = ~CutAllBut(known_, corner);
  const CellSet before = ~CutAllBut(mines, corner);
  NOGUESS_ASSIGN(const CellSet decided, judge_.Begin(before, known, deadline));
  const CellSet movable = inner_ - known - Neighbourhood(~decided | (known - before));
  if (!movable.Empty()) NOGUESS_TRY(visit(judge_, movable));

  const auto on_board = [&](Slot slot) {
    const Cell cell = inner_.CellAt(slot);
    return Cell{corner.x + cell.x, corner.y + cell.y};
  };
  const CellSet gained = decided - known;
  (before - judge_.mines()).ForEachSlot([&](Slot slot) { mines.Erase(on_board(slot)); });
  (judge_.mines() - before).ForEachSlot([&](Slot slot) { mines.Insert(on_board(slot)); });
  gained.ForEachSlot([&](Slot slot) { known_.Insert(on_board(slot)); });
  WakeNeighbours(window, gained);
  return absl::OkStatus();
}

}  // namespace noguess
