#include "noguess/generator/versions/table.h"

#include "noguess/solver/verify.h"
#include "support/drawn.h"

namespace noguess {
namespace {

Layout FindWith(const LayoutFinder& find, int index) {
  int64_t candidates = 0;
  return find("seed", index, {}, candidates).value().value_or(Layout());
}

TEST(Version1, ALayoutDoesNotDependOnThoseFoundBeforeIt) {
  for (const Method method : kMethods) {
    const Order order{.size = {12, 10}, .mines = 24, .method = method, .generator_version = 1};
    const LayoutFinder used = FinderFor(order);
    for (int index = 0; index < 5; ++index) FindWith(used, index);
    const Layout layout = FindWith(used, 7);
    EXPECT_EQ(layout.mines.Count(), 24);
    EXPECT_EQ(layout.mines, FindWith(FinderFor(order), 7).mines);
    EXPECT_EQ(layout.level,
              order.classic() ? std::nullopt : Verify({layout.mines, layout.start}).value().level);
  }
}

TEST(Version1, RanksByLevelBeforeThreeBv) {
  const auto rank = [](Level level, int three_bv) {
    return VersionOf(1).rank({.level = level, .metrics = {three_bv}});
  };
  EXPECT_LT(rank(Level::kSingle, 5), rank(Level::kSingle, 6));
  EXPECT_LT(rank(Level::kSingle, kMaxSide * kMaxSide), rank(Level::kPair, 1));
}

TEST(Version3, ASteeredLayoutDoesNotDependOnThoseFoundBeforeIt) {
  const Order order{.size = {12, 10},
                    .mines = 22,
                    .generator_version = 3,
                    .easy_run = {{0}, {120'000}},
                    .known = Patterns{Pattern::kOneOne, Pattern::kOneTwo, Pattern::kReduced}};
  const LayoutFinder used = FinderFor(order);
  for (int index = 0; index < 3; ++index) FindWith(used, index);
  const Layout layout = FindWith(used, 7);
  EXPECT_EQ(layout.method, Method::kStir);
  EXPECT_EQ(layout.mines, FindWith(FinderFor(order), 7).mines);
  EXPECT_TRUE(layout.pace == Verify({layout.mines, layout.start}).value().pace);
  EXPECT_LE(layout.pace.value_or(Pace{99}).longest_easy_run, 11);
}

}  // namespace
}  // namespace noguess
