#include "noguess/solver/position.h"

namespace noguess {

Position::Position(const CellSet& mines, CellSet open, const ExtraClues& extra)
    : Position(mines, std::move(open)) {
  if (extra.empty()) return;
  const CellSet& hidden = hidden_.emplace(size(), extra.hidden);
  for (CellSet& digit : digits_) digit -= hidden;
  SetZones(extra.zones);
}

void Position::ShowHidden(Cell cell) {
  Show(cell, 0);
  (hidden_ ? *hidden_ : hidden_.emplace(size())).Insert(cell);
}

void Position::SetZones(std::vector<Zone> zones) {
  zones_.reset();
  if (zones.empty()) return;
  if (!hidden_) hidden_.emplace(size());
  zones_ = std::make_shared<const std::vector<Zone>>(std::move(zones));
}

}  // namespace noguess
