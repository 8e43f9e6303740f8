#include <cmath>

#include "noguess/generator/versions/table.h"
#include "noguess/solver/metrics.h"
#include "support/drawn.h"

namespace noguess {
namespace {

struct Means {
  double clumping = 0;
  double rim_density = 0;
  double share_at_count_level = 0;
};

Means MeansOf(Size size, int mines, Method method, int boards) {
  const LayoutFinder find = FinderFor({.size = size,
                                       .mines = mines,
                                       .start = size.center(),
                                       .method = method,
                                       .generator_version = 2});
  const CellSet rim = Rim(size);
  Means means;
  int64_t candidates = 0;
  for (int index = 0; index < boards; ++index) {
    const Layout layout =
        find(MethodName(method), index, {}, candidates).value().value_or(Layout());
    means.clumping += Clumping(layout.mines) / boards;
    means.rim_density += 1.0 * (layout.mines & rim).Count() / rim.Count() / boards;
    means.share_at_count_level += layout.level == Level::kCount ? 1.0 / boards : 0;
  }
  return means;
}

// The margins are about four standard errors.

TEST(Methods, StirredBoardsLookLikeRejectedOnes) {
  const Means fair = MeansOf({11, 11}, 35, Method::kReject, 2000);
  const Means stirred = MeansOf({11, 11}, 35, Method::kStir, 2000);
  EXPECT_NEAR(stirred.clumping, fair.clumping, 0.032);
  EXPECT_NEAR(stirred.rim_density, fair.rim_density, 0.008);
  EXPECT_NEAR(stirred.share_at_count_level, fair.share_at_count_level, 0.06);
}

TEST(Methods, RepairedBoardsLookLikeRejectedOnes) {
  const Means fair = MeansOf({50, 50}, 500, Method::kReject, 2000);
  const Means repaired = MeansOf({50, 50}, 500, Method::kRepair, 2000);
  EXPECT_NEAR(repaired.clumping, fair.clumping, 0.008);
  EXPECT_NEAR(repaired.rim_density, fair.rim_density, 0.0036);
  EXPECT_NEAR(repaired.share_at_count_level, fair.share_at_count_level, 0.06);
}

}  // namespace
}  // namespace noguess
