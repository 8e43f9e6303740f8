#include "noguess/generator/drill.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/generator/generator.h"
#include "noguess/generator/grading/way.h"
#include "noguess/generator/search/streams.h"
#include "noguess/generator/versions/table.h"
#include "noguess/solver/deduce.h"
#include "noguess/solver/game.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/teacher.h"

namespace noguess {
namespace {

absl::Status CheckAim(const Order& order, DrillAim aim) {
  if (order.classic()) return Invalid("method", "drills are from guess-free boards");
  if (aim.pattern &&
      (kKindsOfClue.Has(*aim.pattern) || std::ranges::count(kAllLessonPatterns, *aim.pattern) == 0))
    return Invalid("step", PatternName(*aim.pattern), " is no pattern of a stall");
  if (aim.pattern) NOGUESS_TRY(CheckShowsOn(order.size, *aim.pattern, "step"));
  if (aim.level <= order.levels.max && Syllabus(order).AllowsLevel(aim.level))
    return absl::OkStatus();
  return Invalid("step", "it is of the level ", LevelName(aim.level),
                 ", which the order's level or patterns rule out");
}

bool Fits(const Step& step, DrillAim aim) {
  return step.rule == aim.level && (!aim.pattern || Look::Of(step).lessons().Has(*aim.pattern));
}

CellSet MinesOfFullClues(const Position& position) {
  CellSet mines(position.size());
  for (const Clue& clue : Clues(position).Live(~position.open(), mines)) {
    for (const Slot cell : clue.cells) {
      if (clue.need == clue.size()) mines.Insert(cell);
    }
  }
  return mines;
}

bool AllPairsShow(Pattern pattern, const CellSet& mines, const Position& position) {
  StallClues numbers(mines, position.open() | position.flags());
  numbers.LeaveOut(position.hidden());
  std::vector<Way> ways;
  AddPairWays(mines, numbers, numbers.undecided(), ways);
  return std::ranges::all_of(ways, [&](const Way& way) { return way.look.lessons().Has(pattern); });
}

// It is worked out afresh, so it holds for a solver that ignores the flags too. It has no answer
// yet.
absl::StatusOr<std::optional<Drill>> DrillAt(const Board& board, Position position, DrillAim aim,
                                             const Deadline& deadline) {
  for (const Cell mine : MinesOfFullClues(position).Cells()) position.Flag(mine);
  if (aim.pattern && aim.level == Level::kPair &&
      !AllPairsShow(*aim.pattern, board.mines, position))
    return std::nullopt;
  if (aim.level == Level::kCount) {
    NOGUESS_ASSIGN(const Facts by_chains, DeduceWithoutTotal(position, deadline));
    if (by_chains.mines != position.flags()) return std::nullopt;
  }
  Teacher teacher(position);
  teacher.TakeAsKnown(position.flags());
  NOGUESS_ASSIGN(std::optional<Step> step, teacher.Next(deadline));
  if (!step || !Fits(*step, aim)) return std::nullopt;
  return Drill{board, position, Facts(position.size()), *std::move(step)};
}

// Any of the positions of the board's proof that will do.
absl::StatusOr<std::optional<Drill>> DrillFrom(const Board& board, DrillAim aim,
                                               RandomStream& random, const Deadline& deadline) {
  Game game(board.puzzle());
  if (board.start) game.Open(*board.start);
  StepFinder finder(game.position());
  std::optional<Drill> chosen;
  for (int seen = 0; game.outcome() == Outcome::kUnfinished;) {
    NOGUESS_ASSIGN(const std::optional<Step> step, finder.Next(deadline));
    if (!step) break;
    if (Fits(*step, aim) && random.Below(++seen) == 0) {
      NOGUESS_ASSIGN(std::optional<Drill> drill, DrillAt(board, game.position(), aim, deadline));
      seen -= drill ? 0 : 1;
      if (drill) chosen = std::move(drill);
    }
    for (const Cell cell : step->safe) game.Open(cell);
  }
  return chosen;
}

absl::StatusOr<Drill> FirstDrill(const Order& order, DrillAim aim, std::string_view seed, int index,
                                 const Deadline& deadline) {
  NOGUESS_ASSIGN(Generator generator, Generator::For(order));
  RandomStream random = MakeKeyedStreams(order)(Purpose::kDrill, std::nullopt, index, seed);
  const int most_boards = std::max(2'000'000 / order.size.cell_count(), 100);
  for (int tries = 0; tries < most_boards; ++tries) {
    NOGUESS_ASSIGN(
        const Board board,
        generator.Generate(absl::StrCat(std::string(seed), "/drill/", tries), index, deadline));
    NOGUESS_ASSIGN(std::optional<Drill> drill, DrillFrom(board, aim, random, deadline));
    if (!drill) continue;
    NOGUESS_ASSIGN(drill->answer, Deduce(drill->position, deadline));
    return *std::move(drill);
  }
  return Invalid(
      "step", Reason::kOutOfReach, "none of ", most_boards,
      " such boards has it as its easiest way on; try more mines, or a lesson in it with pattern");
}

}  // namespace

absl::StatusOr<Drill> MakeDrill(Order order, DrillAim aim, std::string_view seed, int index,
                                const Deadline& deadline) {
  NOGUESS_TRY(CheckOrder(order));
  NOGUESS_TRY(CheckAim(order, aim));
  order.levels.min = std::max(order.levels.min, aim.level);
  // Of the boards that are hard enough, few have a chain, so it is quicker to order one. But on a
  // tiny board that search can give up.
  if (aim.level == Level::kChain && VersionOf(order.generator_version).states_difficulty &&
      order.chain_stalls.min == 0 && order.chain_stalls.max > 0) {
    Order with_chain = order;
    with_chain.chain_stalls.min = 1;
    absl::StatusOr<Drill> drill = FirstDrill(with_chain, aim, seed, index, deadline);
    if (drill.ok() || FieldOf(drill.status()) != "chain_stalls") return drill;
  }
  return FirstDrill(order, aim, seed, index, deadline);
}

}  // namespace noguess
