#include "noguess/generator/packs/in_order.h"

#include <numeric>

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

}  // namespace
}  // namespace noguess
