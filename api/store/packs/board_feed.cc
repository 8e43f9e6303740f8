#include "noguess/api/store/packs/board_feed.h"

#include <memory>

#include "noguess/api/store/packs/board_shelf.h"
#include "noguess/generator/packs/in_order.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::Status BoardBatch::Add(const Format* format, BoardRecord record) {
  items.push_back({0, record.board.level, record.board.metrics.three_bv});
  if (format == nullptr) {
    encoded.records.push_back(std::move(record));
  } else {
    NOGUESS_TRY(encoded.Add(*format, std::move(record)));
  }
  items.back().end = encoded.bytes.size();
  return absl::OkStatus();
}

BoardFeed LocalFeed(const Pack& pack, int threads, const Patience& patience,
                    std::function<void(int)> on_planning, const FinishedSections& finished) {
  constexpr int kDrawsBetweenReports = 2048;
  // With the plan of a million boards, this stays under 100 MB.
  constexpr size_t kShelfBytes = 36'000'000;
  return [&pack, threads, patience, on_planning = std::move(on_planning),
          plan = std::make_shared<PackPlan>(pack, finished),
          shelf = std::make_shared<BoardShelf>(pack, kShelfBytes)](
             std::span<const BoardRun> runs, const Format* format,
             const TakeBatch& take) -> absl::Status {
    const auto shelve = [&](Draw draw, const Board& board) { shelf->Put(draw, board); };
    while (!plan->ready()) {
      NOGUESS_TRY(plan->Advance(kDrawsBetweenReports, threads, patience, shelve));
      on_planning(plan->planned());
    }
    const auto make_worker = [&] {
      return [&, drawer = PackDrawer(pack)](int index, BoardBatch& batch) mutable -> absl::Status {
        const Draw draw = plan->DrawOf(index);
        std::optional<Board> board = shelf->Get(draw);
        if (!board) {
          NOGUESS_ASSIGN(board, drawer.Make(draw, patience));
        }
        return batch.Add(format, {*std::move(board), index, pack.sections[draw.section].title});
      };
    };
    for (const BoardRun run : runs)
      NOGUESS_TRY(RunInOrder<BoardBatch>(run.first, run.end, threads, make_worker, take));
    return absl::OkStatus();
  };
}

BoardFeed FeedOfRecords(const std::vector<BoardRecord>& records) {
  return [&records](std::span<const BoardRun> runs, const Format* format,
                    const TakeBatch& take) -> absl::Status {
    for (const BoardRun run : runs) {
      for (int index = run.first; index < run.end; ++index) {
        BoardBatch batch;
        NOGUESS_TRY(batch.Add(format, {records[index].board, index, records[index].title}));
        NOGUESS_TRY(take(batch));
      }
    }
    return absl::OkStatus();
  };
}

}  // namespace noguess
