#include "noguess/generator/pack.h"

#include <numeric>
#include <set>

#include "noguess/generator/bias.h"
#include "noguess/generator/in_order.h"
#include "noguess/generator/schedule.h"
#include "support/drawn.h"

namespace noguess {
namespace {

TEST(RunInOrder, ConsumesInOrderUpToTheEarliestError) {
  for (const int threads : {1, 2, 7}) {
    std::vector<int> seen;
    const auto make_worker = [] {
      return [](int index, std::vector<int>& batch) {
        if (index >= 9000 && index % 3 == 0) return absl::InternalError(std::to_string(index));
        batch.push_back(index);
        return absl::OkStatus();
      };
    };
    const absl::Status status = RunInOrder<std::vector<int>>(
        0, 20'000, threads, make_worker, [&](const std::vector<int>& batch) {
          seen.insert(seen.end(), batch.begin(), batch.end());
          return absl::OkStatus();
        });
    std::vector<int> expected(9000);
    std::iota(expected.begin(), expected.end(), 0);
    EXPECT_EQ(status.message(), "9000");
    EXPECT_EQ(seen, expected);
  }
}

TEST(Pack, TurnsAndMirrorsShareAShape) {
  const uint64_t shape = ShapeOf(Mines({"**.", "..."}));
  EXPECT_EQ(ShapeOf(Mines({"...", ".**"})), shape);
  EXPECT_EQ(ShapeOf(Mines({".*", ".*", ".."})), shape);
  EXPECT_NE(ShapeOf(Mines({"*.*", "..."})), shape);
}

absl::StatusOr<std::vector<Board>> BoardsOf(const Pack& pack, int draws, int threads) {
  PackPlan plan(pack);
  while (!plan.ready()) {
    if (const absl::Status status = plan.Advance(draws, threads, {}); !status.ok()) return status;
  }
  std::vector<Board> boards;
  boards.reserve(pack.board_count());
  PackDrawer drawer(pack);
  for (int index = 0; index < pack.board_count(); ++index)
    boards.push_back(drawer.Make(plan.DrawOf(index), {}).value());
  return boards;
}

TEST(Pack, SortedAndUniqueBoardsDoNotDependOnHowTheyWerePlanned) {
  const Order order{{5, 5}, 4, Cell{2, 2}};
  const Pack pack{{{"a", order, 30, /*sorted=*/true}, {"b", order, 20}}, "seed", /*unique=*/true};
  const std::vector<Board> boards = BoardsOf(pack, 1, 1).value();
  const std::vector<Board> again = BoardsOf(pack, 1000, 3).value();
  std::set<uint64_t> shapes;
  for (size_t i = 0; i < boards.size(); ++i) {
    EXPECT_EQ(boards[i].mines, again[i].mines);
    EXPECT_TRUE(shapes.insert(ShapeOf(boards[i].mines)).second);
  }
  EXPECT_TRUE(
      std::is_sorted(boards.begin(), boards.begin() + 30, [](const Board& a, const Board& b) {
        return std::tie(a.level, a.metrics.three_bv) < std::tie(b.level, b.metrics.three_bv);
      }));
}

TEST(Pack, AUniqueOrderThatCannotBeFilledFails) {
  EXPECT_THAT(
      BoardsOf({{{"", {{5, 5}, 1, Cell{2, 2}}, 4}}, "seed", /*unique=*/true}, 100, 1).status(),
      Fails(absl::StatusCode::kFailedPrecondition, "after 3 different"));
}

TEST(Bias, StirringIsAsFairAsRejection) {
  Order order{.size = {9, 9}, .mines = 22, .start = Cell{4, 4}, .method = Method::kReject};
  const BiasSample fair = SampleBias(order, "fair", 2000, 2, {}).value();
  order.method = Method::kStir;
  const BiasSample stirred = SampleBias(order, "stirred", 2000, 2, {}).value();
  for (size_t i = 0; i < fair.measures.size(); ++i)
    EXPECT_NEAR(stirred.measures[i].mean(), fair.measures[i].mean(),
                0.15 * fair.measures[i].deviation());
}

TEST(Schedule, TheDefaultGrowsThroughTheWeek) {
  const Schedule schedule = DefaultSchedule();
  EXPECT_EQ(schedule.Find(Date(2026, 3, 9), "medium")->size, (Size{7, 7}));
  EXPECT_EQ(schedule.Find(Date(2026, 3, 9), "medium")->mines, 8);
  EXPECT_EQ(schedule.Find(Date(2026, 3, 13), "medium")->mines, 19);
  EXPECT_EQ(schedule.Find(Date(2026, 3, 15), "cyborg")->mines, 77);
  EXPECT_EQ(schedule.Find(Date(2019, 12, 31), "easy"), nullptr);
}

TEST(Schedule, OnlyRealDatesParse) {
  EXPECT_EQ(ParseDate("date", "2024-02-29").value(), Date(2024, 2, 29));
  for (const char* text :
       {"2026-02-30", "2026-13-01", "2026-00-10", "2026-3-4", "12026-01-01", "+026-01-01", ""}) {
    EXPECT_THAT(ParseDate("date", text).status(), IsRefused("date: ")) << text;
  }
}

}  // namespace
}  // namespace noguess
