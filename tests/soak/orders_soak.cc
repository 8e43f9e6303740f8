// Measures random boards of up to Expert size, and orders exactly those figures. At most one order
// in a thousand may miss the server's time limit.

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "noguess/generator/share_code.h"
#include "support/exact_order.h"

int main(int argc, char** argv) {
  using namespace noguess;
  using Clock = std::chrono::steady_clock;
  constexpr auto kServersLimit = std::chrono::seconds(10);
  const int count = argc > 1 ? static_cast<int>(std::strtol(argv[1], nullptr, 10)) : 3000;
  std::mt19937 random(argc > 2 ? std::strtoul(argv[2], nullptr, 10) : 1);
  std::vector<double> times;
  int missed = 0;
  for (int i = 0; i < count; ++i) {
    const Board model = RandomGuessFreeBoard({30, 16}, random);
    const Clock::time_point begun = Clock::now();
    const absl::StatusOr<Board> board =
        Generate(ExactOrderOf(model), "orders", Deadline::After(kServersLimit));
    times.push_back(std::chrono::duration<double>(Clock::now() - begun).count());
    if (board.ok() && board->difficulty == model.difficulty && board->pace == model.pace) continue;
    ++missed;
    std::printf("the figures of %s: %s\n", ShareCode(model).c_str(),
                board.status().ToString().c_str());
    if (!absl::IsDeadlineExceeded(board.status())) return 1;
  }
  std::ranges::sort(times);
  std::printf("%d of %d orders were met: the median took %.3f s, and the 99th percentile %.3f s\n",
              count - missed, count, times[count / 2], times[count * 99 / 100]);
  return missed * 1000 > count ? 1 : 0;
}
