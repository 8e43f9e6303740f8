#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/generator/boards/appraise.h"
#include "noguess/generator/orders/feasibility.h"
#include "noguess/generator/pack.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

std::string SeedOfSection(const Pack& pack, int section) {
  const std::string& id = pack.sections[section].id;
  if (!id.empty()) return absl::StrCat(pack.seed, "/id/", id);
  return section == 0 ? pack.seed : absl::StrCat(pack.seed, "/section/", section);
}

// Says which board of a pack has failed, where the order alone does not.
absl::Status WithPlace(const absl::Status& error, const Pack& pack, Draw draw) {
  const Section& section = pack.sections[draw.section];
  std::string place;
  if (pack.sections.size() > 1) {
    place = absl::StrCat("sections[", draw.section, "]",
                         section.title.empty() ? "" : " " + Quote(section.title), ": ");
  }
  if (draw.replacement != nullptr) {
    absl::StrAppend(&place, "at ", draw.replacement->at, ": ");
  } else if (section.ramp) {
    absl::StrAppend(&place, "board ", draw.index % section.count + 1, " of the ramp's ",
                    section.count, ": ");
  }
  return Reworded(error, absl::StrCat(place, error.message()));
}

absl::StatusOr<Board> ProveFinished(const std::string& code, const Deadline& deadline) {
  NOGUESS_ASSIGN(Board board, ParseShareCode(code));
  // So that it states all its figures.
  board.generator_version = kNewestGeneratorVersion;
  NOGUESS_TRY(Appraise(board, deadline));
  if (board.level) return board;
  return Invalid("board", Reason::kNotGuessFree,
                 board.has_way_in() ? "it needs a guess" : "it has no start",
                 "; `noguess mend` can put that right");
}

// How much longer a layout takes to judge than on plain squares.
int Slowness(const Order& order) {
  const Size& size = order.size;
  if (order.has_extra_clues()) return 12;
  if (size.map || (size.wrap && size.grid == Grid::kSquare)) return 5;
  if (size.grid == Grid::kTriangle) return size.wrap ? 12 : 4;
  if (order.known) return 4;
  return size.plain() ? 1 : 2;
}

// The layouts of one round of a ramp's search, which takes some seconds. Boards depend on it.
int64_t CandidatesOfRound(const Order& order) {
  return 120'000'000 / Slowness(order) / std::clamp(order.size.cell_count(), 48, 256);
}

// Release 1.2.0 searched for a place's own score without end, and what it found within about ten
// seconds must still be found. The less an order allows, the sooner a layout is refused.
int RoundsForOwnScore(const Order& order) {
  if (order.has_extra_clues() || order.size.map) return 1;
  if (order.pattern) return order.pattern == Pattern::kChain ? 4 : 3;
  if (order.known) return 4;
  if (UsefulLevel(order) <= Level::kPair) return 8;
  return order.size.cell_count() <= 160 ? 2 : 1;
}

// The scores round a range, by rank: 1 is one less, 2 is one more, 3 is two less, and so on.
int64_t RankOf(int64_t score, Range<int> range) {
  return std::max<int64_t>({2 * (range.min - score) - 1, 2 * (score - range.max), 0});
}

Range<int> UpToRank(int64_t rank, Range<int> range, Range<int> all) {
  return {static_cast<int>(std::max<int64_t>(range.min - (rank + 1) / 2, all.min)),
          static_cast<int>(std::min<int64_t>(range.max + rank / 2, all.max))};
}

}  // namespace

absl::Status CheckFinishedBoards(const Pack& pack, const Patience& patience) {
  for (int section = 0; section < std::ssize(pack.sections); ++section) {
    for (const Replacement& each : pack.sections[section].replacements) {
      if (!each.is_drawn())
        NOGUESS_TRY(PackDrawer(pack).Make({section, 0, &each}, patience).status());
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<Board> PackDrawer::Make(Draw draw, const Patience& patience) {
  NOGUESS_TRY(patience.overall.Checkpoint());
  const Deadline deadline = patience.overall.Within(patience.per_board);
  last_candidates_ = 0;
  absl::StatusOr<Board> board = draw.replacement == nullptr ? MakeAsOrdered(draw, deadline)
                                : draw.replacement->is_drawn()
                                    ? MakeAgain(draw, deadline)
                                    : ProveFinished(draw.replacement->code, deadline);
  if (!board.ok() && !absl::IsCancelled(board.status()))
    board = WithPlace(board.status(), *pack_, draw);
  return board;
}

absl::StatusOr<Board> PackDrawer::MakeAsOrdered(Draw draw, const Deadline& deadline) {
  const Section& section = pack_->sections[draw.section];
  const bool is_same_section = std::exchange(section_, draw.section) == draw.section;
  if (!is_same_section) seed_ = SeedOfSection(*pack_, section_);
  if (section.varies())
    return MakeNear(section.OrderAt(draw.index % section.count), section.order.difficulty,
                    draw.index, deadline);
  // Most boards come this way, where even comparing two orders would show.
  if (!is_same_section || !generator_) NOGUESS_TRY(SetOrder(section.order));
  return Generate(draw.index, deadline);
}

absl::StatusOr<Board> PackDrawer::MakeAgain(Draw draw, const Deadline& deadline) {
  const Section& section = pack_->sections[draw.section];
  section_ = -1;
  seed_ = absl::StrCat(SeedOfSection(*pack_, draw.section), "/replace/", draw.replacement->at, "/",
                       draw.replacement->seed);
  const auto& [size_index, score, level] = draw.kept;
  Order order = section.OrdersBySize().at(size_index);
  if (score) order.difficulty = {*score, *score};
  if (level) order.levels = {*level, *level};
  return MakeNear(order, section.order.difficulty, draw.index, deadline);
}

absl::Status PackDrawer::SetOrder(const Order& order) {
  if (generator_ && order == order_) return absl::OkStatus();
  generator_.reset();
  order_ = order;
  NOGUESS_ASSIGN(generator_, Generator::For(order));
  return absl::OkStatus();
}

absl::StatusOr<Board> PackDrawer::Generate(int index, const Deadline& deadline) {
  Generator& generator = generator_.value();
  const int64_t before = generator.candidates();
  absl::StatusOr<Board> board = generator.Generate(seed_, index, deadline);
  last_candidates_ += generator.candidates() - before;
  if (!board.ok()) generator_.reset();
  return board;
}

absl::StatusOr<std::optional<Board>> PackDrawer::TryOrder(const Order& order, int index,
                                                          std::optional<int64_t> most,
                                                          const Deadline& deadline) {
  NOGUESS_TRY(SetOrder(order));
  if (!most) return Generate(index, deadline);
  const int64_t last_allowed = generator_.value().candidates() + *most;
  const std::function<absl::Status()> count = [&] {
    return generator_.value().candidates() > last_allowed ? absl::AbortedError("")
                                                          : deadline.Checkpoint();
  };
  const int64_t before = last_candidates_;
  absl::StatusOr<Board> board = Generate(index, deadline.PausingAt(&count));
  // By the count alone, since checkpoints fall elsewhere after other boards.
  if (last_candidates_ - before > *most || HasReason(board.status(), Reason::kNoLayoutExists) ||
      HasReason(board.status(), Reason::kOutOfReach))
    return std::nullopt;
  // The search's own advice would be about a range that the user has not written.
  if (absl::IsDeadlineExceeded(board.status()) && !HasReason(board.status(), Reason::kTooTangled))
    return Reworded(board.status(),
                    "the search for its score, or the nearest, did not end in time; allow more "
                    "time, or order scores that are more common");
  return board;
}

absl::StatusOr<Board> PackDrawer::MakeNear(const Order& order, Range<int> scores, int index,
                                           const Deadline& deadline) {
  const Range<int> wanted = order.difficulty;
  const int64_t round = CandidatesOfRound(order);
  const int64_t most = round * RoundsForOwnScore(order);
  NOGUESS_ASSIGN(
      std::optional<Board> best,
      TryOrder(order, index, wanted == scores ? std::nullopt : std::optional(most), deadline));
  if (best) return *std::move(best);
  Order wider = order;
  wider.difficulty = scores;
  NOGUESS_ASSIGN(best, TryOrder(wider, index, std::nullopt, deadline));
  const auto best_rank = [&] { return RankOf(best->difficulty->score, wanted); };
  const auto improve = [&](int64_t rank, int64_t candidates) -> absl::StatusOr<bool> {
    wider.difficulty = UpToRank(rank, wanted, scores);
    if (wider.difficulty == wanted) return false;
    NOGUESS_ASSIGN(std::optional<Board> nearer, TryOrder(wider, index, candidates, deadline));
    if (nearer) best = nearer;
    return nearer.has_value();
  };
  // Short searches halve the way, and longer ones then go the last of it.
  for (int64_t failed = 0; failed + 2 < best_rank();) {
    const int64_t rank = (failed + best_rank()) / 2;
    NOGUESS_ASSIGN(const bool found, improve(rank, round / 32));
    if (!found) failed = rank;
  }
  for (bool found = true; found && best_rank() > 1;) {
    NOGUESS_ASSIGN(found, improve(best_rank() - 1, round / 4));
  }
  return *std::move(best);
}

}  // namespace noguess
