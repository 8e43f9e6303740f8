#include "noguess/api/store/packs/earlier_boards.h"

#include "noguess/api/formats/boards/board_reader.h"
#include "noguess/generator/boards/appraise.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::Status EarlierBoards::Read(BoardRun run,
                                 const std::function<absl::Status(BoardRecord)>& visit) const {
  for (int part = run.first / order_.part_size; order_.FirstIndex(part) < run.end; ++part) {
    int index = order_.FirstIndex(part);
    NOGUESS_ASSIGN(TextSource source, TextSource::Open(folder_ / order_.PartName(part)));
    NOGUESS_TRY(
        ReadBoards(std::move(source), [&](BoardRecord record, const std::string& /*where*/) {
          record.index = index++;
          return index <= run.end ? visit(std::move(record)) : absl::OkStatus();
        }));
  }
  return absl::OkStatus();
}

absl::StatusOr<FinishedSections> EarlierBoards::Sections() const {
  FinishedSections finished{static_cast<int>(order_.pack.sections.size())};
  if (!order_.pack.unique) return finished;
  NOGUESS_TRY(
      Read({0, static_cast<int>(order_.pack.board_count())}, [&](const BoardRecord& record) {
        finished.shapes.push_back(ShapeOf(record.board.mines));
        return absl::OkStatus();
      }));
  return finished;
}

BoardFeed EarlierBoards::Before(BoardFeed later, const Patience& patience) const {
  return [this, later = std::move(later), patience](std::span<const BoardRun> runs,
                                                    const Format* format,
                                                    const TakeBatch& take) -> absl::Status {
    const auto pass_on = [&](BoardRecord record) -> absl::Status {
      // Not every format holds these.
      const Section& section = order_.SectionAt(record.index.value_or(0));
      record.title = section.title;
      record.board.generator_version = section.order.generator_version;
      if (section.order.classic()) record.board.kind = Kind::kClassic;
      NOGUESS_TRY(Appraise(record.board, patience.overall.Within(patience.per_board)));
      BoardBatch batch;
      NOGUESS_TRY(batch.Add(format, std::move(record)));
      return take(batch);
    };
    const auto count = static_cast<int>(order_.pack.board_count());
    for (const BoardRun run : runs) {
      if (run.first < count) NOGUESS_TRY(Read({run.first, std::min(run.end, count)}, pass_on));
      if (run.end > count)
        NOGUESS_TRY(later(std::array{BoardRun{std::max(run.first, count), run.end}}, format, take));
    }
    return absl::OkStatus();
  };
}

}  // namespace noguess
