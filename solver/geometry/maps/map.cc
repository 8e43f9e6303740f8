#include "noguess/solver/map.h"

#include <algorithm>
#include <tuple>

#include "noguess/solver/geometry/maps/polygons.h"

namespace noguess {

Map::Map(int width, int height, std::vector<Piece> pieces)
    : width_(width),
      height_(height),
      pieces_(std::move(pieces)),
      indexes_(static_cast<size_t>(width) * height, -1) {
  CellMask::Rows gaps{}, rim{};
  std::fill_n(gaps.begin(), height, LowBits(width));
  const std::vector<std::vector<int>> across = PiecesAcrossSides(pieces_);
  Box box;
  for (int index = 0; index < std::ssize(pieces_); ++index) {
    const auto& [cell, rings, neighbours] = pieces_[index];
    indexes_[cell.y * width + cell.x] = index;
    gaps[cell.y] ^= uint64_t{1} << cell.x;
    if (std::ranges::count(across[index], -1) > 0) rim[cell.y] |= uint64_t{1} << cell.x;
    middles_.push_back(DeepPointOf(rings));
    for (const Ring& ring : rings) box.Add(ring);
    most_neighbours_ = std::max(most_neighbours_, static_cast<int>(neighbours.size()));
  }
  gaps_ = CellMask(gaps);
  rim_ = CellMask(rim);
  extent_ = box.most;
  bytes_ = Encode();
  ListSlots();
}

void Map::ListSlots() {
  const int row_shift = RowShiftFor(width_);
  const auto slot_of = [&](int index) {
    return Slot((pieces_[index].cell.y << row_shift) + pieces_[index].cell.x);
  };
  std::vector<Slot> around;
  for (int index = 0; index < std::ssize(pieces_); ++index) {
    const Slot own = slot_of(index);
    around.clear();
    for (const int other : pieces_[index].neighbours) around.push_back(slot_of(other));
    if (around.size() > kHighestNumber) crowded_.push_back(own);
    around.insert(std::ranges::lower_bound(around, own), own);
    around_.Add(own, around);
  }
  around_.EndAt(Slot(height_ << row_shift));
}

std::optional<Cell> Map::FindIsland() const {
  // Each piece gets the index of the first that it is connected to.
  std::vector<int> lands(pieces_.size(), -1);
  int largest = 0;
  size_t most = 0;
  for (int first = 0; first < std::ssize(pieces_); ++first) {
    if (lands[first] >= 0) continue;
    std::vector<int> land = {lands[first] = first};
    for (size_t next = 0; next < land.size(); ++next) {
      for (const int other : pieces_[land[next]].neighbours) {
        if (std::exchange(lands[other], first) < 0) land.push_back(other);
      }
    }
    if (land.size() > most) std::tie(largest, most) = std::pair(first, land.size());
  }
  const auto apart = std::ranges::find_if(lands, [&](int land) { return land != largest; });
  return apart == lands.end() ? std::nullopt : std::optional(pieces_[apart - lands.begin()].cell);
}

}  // namespace noguess
