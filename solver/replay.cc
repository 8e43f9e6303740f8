#include "noguess/solver/replay.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/solver/metrics.h"
#include "noguess/solver/odds.h"
#include "noguess/solver/prover/reasoner.h"
#include "noguess/solver/reason.h"
#include "noguess/solver/status_macros.h"
#include "noguess/solver/teacher/teacher.h"
#include "noguess/solver/verify.h"

namespace noguess {
namespace {

CellSet TargetsOf(const Game& game, Move move) {
  if (move.action == Action::kChord) return game.ChordTargets(move.cell);
  CellSet targets(game.position().size());
  if (move.action == Action::kOpen) targets.Insert(move.cell);
  return targets - game.position().open() - game.position().flags();
}

std::optional<Cell> Nearest(const Size& size, const std::vector<Cell>& cells, Cell to) {
  const auto distance = [&](Cell cell) { return size.Distance(cell, to); };
  if (cells.empty()) return std::nullopt;
  return *std::min_element(cells.begin(), cells.end(),
                           [&](Cell a, Cell b) { return distance(a) < distance(b); });
}

absl::Status ExplainMine(const Position& position, Cell mine, GuessedMove& guess,
                         const Deadline& deadline) {
  guess.proven_mine = mine;
  NOGUESS_ASSIGN(guess.sentences, Teacher(position).ReasonFor(mine, deadline));
  guess.sentences.insert(guess.sentences.begin(),
                         {"replay.provenMine", {.cell = CellName(mine)}, {mine}});
  return absl::OkStatus();
}

}  // namespace

void PlayMove(Game& game, Move move) {
  switch (move.action) {
    case Action::kOpen:
      return game.Open(move.cell);
    case Action::kFlag:
      return game.ToggleFlag(move.cell);
    case Action::kChord:
      return game.Chord(move.cell);
  }
}

absl::StatusOr<Replay> ReplayMoves(const CellSet& mines, std::optional<Cell> start,
                                   std::span<const Move> moves, const Deadline& deadline,
                                   EarlyFlags early_flags) {
  Game game(mines, early_flags);
  const Position& position = game.position();
  Reasoner reasoner(mines.size());
  // Facts never expire, so most moves need no new reasoning.
  Facts facts(mines.size());
  Replay replay;
  CellSet told(mines.size());
  if (start) {
    NOGUESS_TRY(CheckStart(mines, *start));
    told.Insert(*start);
  }
  for (const Move move : moves) {
    NOGUESS_TRY(deadline.Checkpoint());
    const std::string field = absl::StrCat("moves[", replay.clicks, "]");
    NOGUESS_TRY(CheckCell(field, mines.size(), move.cell));
    if (game.outcome() != Outcome::kUnfinished) {
      return Invalid(field, Reason::kGameAlreadyOver, "the game was already ",
                     game.outcome() == Outcome::kWon ? "won" : "lost");
    }
    const CellSet targets = TargetsOf(game, move) - told;
    for (const Level level : {Level::kChain, Level::kCount}) {
      if (facts.safe.Includes(targets)) break;
      NOGUESS_TRY(reasoner
                      .Apply(level, position,
                             LiveNumbers(position, Undecided(position, facts)).Slots(), facts,
                             deadline)
                      .status());
    }
    if (!facts.safe.Includes(targets)) {
      NOGUESS_ASSIGN(const double risk, RiskOf(position, targets, deadline));
      const std::vector<Cell> safe = ((facts.safe | told) - position.open()).Cells();
      replay.guesses.push_back({replay.clicks, risk, static_cast<int>(safe.size()),
                                Nearest(mines.size(), safe, move.cell)});
      if (targets.Intersects(facts.mines))
        NOGUESS_TRY(ExplainMine(position, (targets & facts.mines).Cells().front(),
                                replay.guesses.back(), deadline));
    }
    PlayMove(game, move);
    ++replay.clicks;
  }
  replay.outcome = game.outcome();
  replay.three_bv = Measure(mines).three_bv;
  replay.three_bv_solved = ThreeBvSolved(mines, position.open());
  replay.efficiency =
      replay.clicks == 0 ? 0 : static_cast<double>(replay.three_bv_solved) / replay.clicks;
  return replay;
}

}  // namespace noguess
