#include "noguess/solver/patch.h"

#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Patch, YieldsItsOffsetsRowByRow) {
  std::vector<std::pair<int, int>> offsets;
  for (const Offset offset : Patch::Drawn("#.#/.#./.##"))
    offsets.emplace_back(offset.dx, offset.dy);
  EXPECT_EQ(offsets, (std::vector<std::pair<int, int>>{{-1, -1}, {1, -1}, {0, 0}, {0, 1}, {1, 1}}));
}

}  // namespace
}  // namespace noguess
