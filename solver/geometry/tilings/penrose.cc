// Both of Penrose's tilings are made of Robinson's two triangles, which divide into smaller ones
// at the golden section. A wheel of ten is divided until a leg is one step long.

#include <algorithm>

#include "noguess/solver/geometry/tilings/walk.h"

namespace noguess {
namespace {

constexpr int kPenroseDirections = 10;
// So many divisions give room for the largest board.
constexpr int kPenroseDivisions = 10;

// The point that lies 1 / phi of the way.
Walk GoldenSection(const Walk& from, const Walk& to) {
  return from + (to - from).Turned(2) + (to - from).Turned(-2);
}

class PenroseDivider {
 public:
  PenroseDivider(bool wants_kites, WholePoint reach) : wants_kites_(wants_kites), reach_(reach) {}

  // The angle at `apex` is 108 degrees if the triangle is blunt, and otherwise 36.
  void Divide(bool is_blunt, const Walk& apex, const Walk& left, const Walk& right, int divisions) {
    if (IsOutOfReach({apex.InPlane(), left.InPlane(), right.InPlane()})) return;
    const Walk on_base = GoldenSection(left, right);
    if (divisions > 0 && is_blunt) {
      const Walk on_leg = GoldenSection(left, apex);
      Divide(true, on_base, right, apex, divisions - 1);
      Divide(true, on_leg, on_base, left, divisions - 1);
      Divide(false, on_base, on_leg, apex, divisions - 1);
    } else if (divisions > 0) {
      const Walk on_leg = GoldenSection(apex, left);
      Divide(false, right, on_leg, left, divisions - 1);
      Divide(true, on_leg, right, apex, divisions - 1);
    } else if (!wants_kites_) {
      AddWhole(left, right, apex, is_blunt ? 2 : 4);
    } else if (is_blunt) {
      AddWhole(left, apex, on_base, 2);
      AddWhole(right, on_base, apex, 2);
    } else {
      AddWhole(apex, left, right, 2);
    }
  }

  Tiles tiles;

 private:
  bool IsOutOfReach(const std::array<WholePoint, 3>& corners) const {
    const auto beyond = [&](int64_t WholePoint::*axis) {
      const auto [least, most] =
          std::minmax({corners[0].*axis, corners[1].*axis, corners[2].*axis});
      return std::max(least, -most) > reach_.*axis + 2 * Walk::kStep;
    };
    return beyond(&WholePoint::x) || beyond(&WholePoint::y);
  }

  // Of the two halves of a tile, the right one adds it. Its wings lie `turns` apart at the tip.
  void AddWhole(const Walk& tip, const Walk& tail, const Walk& wing, int turns) {
    const WholePoint axis = (tail - tip).InPlane(), out = (wing - tip).InPlane();
    if (axis.x * out.y < axis.y * out.x) return;
    tiles.push_back({tip.InPlane(), (tip + (wing - tip).Turned(-turns)).InPlane(), tail.InPlane(),
                     wing.InPlane()});
  }

  bool wants_kites_;
  WholePoint reach_;
};

}  // namespace

Tiles PenroseTiles(Grid grid, WholePoint reach) {
  // Across and down change places, so that the axis of symmetry stands upright.
  PenroseDivider divider(grid == Grid::kPenroseKite, {reach.y, reach.x});
  const Walk origin(kPenroseDirections, "");
  Walk spoke(kPenroseDirections, "0");
  for (int i = 0; i < kPenroseDivisions; ++i) spoke = spoke.Turned(1) + spoke.Turned(-1);
  for (int turn = 0; turn < kPenroseDirections; turn += 2) {
    for (const int side : {-1, 1})
      divider.Divide(false, origin, spoke.Turned(turn), spoke.Turned(turn + side),
                     kPenroseDivisions);
  }
  for (std::vector<WholePoint>& tile : divider.tiles) {
    for (WholePoint& corner : tile) corner = {corner.y, -corner.x};
  }
  return std::move(divider.tiles);
}

}  // namespace noguess
