#include "noguess/solver/game.h"

#include <optional>
#include <vector>

#include "noguess/solver/board/sealed_table.h"

namespace noguess {

Game::Game(const CellSet& mines, EarlyFlags early_flags)
    : mines_(mines),
      exploded_(mines.size()),
      position_(mines, exploded_),
      early_flags_(early_flags) {}

Game::Game(const Puzzle& puzzle, EarlyFlags early_flags)
    : mines_(puzzle.mines),
      exploded_(mines_.size()),
      position_(mines_, exploded_, puzzle.extra),
      early_flags_(puzzle.extra.zones.empty() ? early_flags : EarlyFlags::kAllowed) {
  if (puzzle.extra.given.empty()) return;
  for (const Cell cell : CellSet(mines_.size(), puzzle.extra.given).Cells()) Cascade(cell);
}

Game Game::OnPaper(Position position, bool use_total) {
  Game game{CellSet(position.size())};
  if (!use_total) position.mine_count_ = 0;
  const CellSet numbers = position.NumbersAmong(position.open());
  position.flags_.Clear();
  position.hidden_ = ~numbers;
  for (CellSet& digit : position.digits_) digit &= numbers;
  for (const Cell cell : numbers.Cells()) {
    if (position.NumberAt(cell) == 0) position.open_ |= CellSet::Around(position.size(), cell);
  }
  game.position_ = std::move(position);
  return game;
}

Outcome Game::outcome() const {
  if (!exploded_.Empty() || position_.open_.Intersects(mines_)) return Outcome::kLost;
  return position_.won() ? Outcome::kWon : Outcome::kUnfinished;
}

void Game::Open(Cell cell) {
  if (outcome() == Outcome::kUnfinished) Cascade(cell);
}

void Game::Cascade(Cell cell) {
  if (!position_.size().Contains(cell)) return;
  std::vector<Slot> pending = {mines_.SlotOf(cell)};
  std::optional<CellSet> all;
  while (!pending.empty()) {
    const Slot next = pending.back();
    pending.pop_back();
    if (position_.open_.Contains(next) || position_.flags_.Contains(next)) continue;
    if (mines_.Contains(next)) {
      exploded_.Insert(next);
      continue;
    }
    position_.open_.Insert(next);
    if (position_.NumberAt(next) != 0 || !position_.ShowsNumber(next)) continue;
    if (!all) all = CellSet::All(position_.size());
    all->ForEachAround(next, [&](Slot near) { pending.push_back(near); });
  }
}

void Game::ToggleFlag(Cell cell) {
  if (outcome() != Outcome::kUnfinished ||
      (early_flags_ == EarlyFlags::kIgnored && position_.open_.Empty()) ||
      position_.open_.Contains(cell))
    return;
  if (position_.flags_.Contains(cell)) {
    position_.flags_.Erase(cell);
  } else {
    position_.flags_.Insert(cell);
  }
}

CellSet Game::ChordTargets(Cell cell) const {
  const CellSet around = CellSet::Around(position_.size(), cell);
  const bool ready = position_.ShowsNumber(cell) &&
                     (around & position_.flags_).Count() == position_.NumberAt(cell);
  return ready ? around - position_.open_ - position_.flags_ : CellSet(position_.size());
}

void Game::Chord(Cell cell) {
  if (outcome() != Outcome::kUnfinished) return;
  for (const Cell target : ChordTargets(cell).Cells()) Cascade(target);
}

int Game::mines_counter() const {
  return outcome() == Outcome::kWon ? 0 : position_.mine_count() - position_.flags_.Count();
}

std::vector<Face> Game::Faces() const {
  const Size size = position_.size();
  const Outcome end = outcome();
  std::vector<Face> faces(size.area());
  for (int index = 0; index < size.area(); ++index) faces[index] = FaceAt(size.CellAt(index), end);
  return faces;
}

Face Game::FaceAt(Cell cell, Outcome end) const {
  if (!position_.size().Contains(cell)) return Face::kGap;
  if (exploded_.Contains(cell)) return Face::kExploded;
  if (position_.open_.Contains(cell))
    return position_.ShowsNumber(cell) ? Face::kNumber : Face::kHidden;
  const bool flagged = position_.flags_.Contains(cell);
  if (end == Outcome::kWon) return Face::kFlag;
  if (end == Outcome::kLost && flagged != mines_.Contains(cell))
    return flagged ? Face::kWrongFlag : Face::kMine;
  return flagged ? Face::kFlag : Face::kCovered;
}

void Game::Uncover(const CellSet& cells) {
  position_.open_ |= cells;
  if (!cells.Intersects(mines_)) return;
  exploded_ |= cells & mines_;
  position_.open_ -= exploded_;
}

SealedTable Game::Seal() { return {mines_.bytes(), position_.open_.bytes()}; }

}  // namespace noguess
