#include <cmath>

#include "absl/strings/str_join.h"
#include "noguess/api/calls/board_messages.h"
#include "noguess/api/calls/calls.h"
#include "noguess/api/calls/values.h"
#include "noguess/generator/boards/appraise.h"
#include "noguess/solver/deduce.h"
#include "noguess/solver/hint.h"
#include "noguess/solver/solve.h"
#include "noguess/solver/status/memory_meter.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

size_t CountMarks(std::span<const Step> steps) {
  size_t marks = 0;
  for (const Step& step : steps) {
    for (const Sentence& sentence : step.sentences) marks += sentence.marks.size();
  }
  return marks;
}

absl::StatusOr<std::vector<v1::Step>> Explained(std::vector<Step> steps, const Deadline& deadline) {
  // With its JSON, as measured on 255x255. A server's meter keeps this until the call ends.
  constexpr size_t kBytesForEachStep = 3584;
  constexpr size_t kBytesForEachMark = 160;
  NOGUESS_TRY(MemoryClaim().Raise(
      steps.size() * kBytesForEachStep + CountMarks(steps) * kBytesForEachMark, deadline));
  std::vector<v1::Step> explained;
  explained.reserve(steps.size());
  for (Step& step : steps) {
    NOGUESS_TRY(deadline.Checkpoint());
    std::string explanation = Explain(step);
    explained.push_back({std::move(step), std::move(explanation)});
  }
  return explained;
}

// The library knows a position's total and its start by their own names.
template <typename Result>
absl::StatusOr<Result> OfPosition(absl::StatusOr<Result> result) {
  const std::string field = FieldOf(result.status());
  if (field == "mine_count" || field == "start") return InField("position", result.status());
  return result;
}

absl::StatusOr<std::vector<Move>> MovesOf(const v1::ReplayGameRequest& request) {
  std::vector<Move> moves;
  for (const auto& [action, cell, time_ms] : request.moves) {
    if (!action || !cell) {
      return Invalid(absl::StrCat("moves[", moves.size(), "]"),
                     "it needs a cell, and ACTION_OPEN, ACTION_FLAG or ACTION_CHORD");
    }
    moves.push_back({*action, *cell, time_ms});
  }
  return moves;
}

// The answer of `call` for a request's `paper`.
template <typename Result>
absl::StatusOr<Result> OfPaper(absl::StatusOr<Result> (*call)(const Position&, bool,
                                                              const Deadline&),
                               const v1::Position& paper, const v1::Board& board,
                               const CallContext& context) {
  if (!board.rows.empty() || !board.code.empty())
    return Invalid("paper", "give a board or a paper puzzle, not both");
  if (paper.start) return Invalid("paper.start", "a paper puzzle has none");
  NOGUESS_ASSIGN(const GivenPosition given, ReadPosition(paper, context.limits, "paper"));
  absl::StatusOr<Result> result = call(given.position, given.has_total, context.deadline);
  if (FieldOf(result.status()) == "position") return Renamed("paper", result.status());
  if (FieldOf(result.status()) == "mine_count") return InField("paper", result.status());
  return result;
}

absl::StatusOr<Examination> ExamineRequest(const v1::VerifyBoardRequest& request,
                                           const CallContext& context) {
  if (!request.paper) {
    NOGUESS_ASSIGN(const Board board, ReadBoard(request.board, context.limits));
    return Examine(board, request.all_openings, context.deadline);
  }
  if (request.all_openings) return Invalid("all_openings", "a paper puzzle has no openings");
  NOGUESS_ASSIGN(Verdict verdict, OfPaper(VerifyOnPaper, *request.paper, request.board, context));
  return Examination{.verdict = std::move(verdict)};
}

// Sets `start` if the proof has one.
absl::StatusOr<Proof> ProveRequest(const v1::SolveBoardRequest& request, std::optional<Cell>& start,
                                   const CallContext& context) {
  if (request.paper) return OfPaper(SolveOnPaper, *request.paper, request.board, context);
  NOGUESS_ASSIGN(const Board board, ReadBoard(request.board, context.limits));
  NOGUESS_ASSIGN(const Puzzle puzzle, PuzzleOfProof(board, context.deadline));
  start = puzzle.start;
  return Solve(puzzle, context.deadline);
}

}  // namespace

absl::Status CheckSeconds(double seconds) {
  if (seconds >= 0 && std::isfinite(seconds)) return absl::OkStatus();
  return Invalid("seconds", "it is a number of 0 or more");
}

absl::StatusOr<v1::VerifyBoardResponse> VerifyBoard(const v1::VerifyBoardRequest& request,
                                                    const CallContext& context) {
  NOGUESS_ASSIGN(Examination found, ExamineRequest(request, context));
  const Verdict& verdict = found.verdict;
  v1::VerifyBoardResponse reply{.guess_free = verdict.level.has_value(),
                                .level = verdict.level,
                                .three_bv = found.metrics.three_bv,
                                .openings = found.metrics.openings,
                                .effective_density = found.effective_density,
                                .start = found.start,
                                .undecided = verdict.undecided.Cells(),
                                .guess_free_starts = std::move(found.guess_free_starts),
                                .zini = found.zini,
                                .islands = found.islands};
  if (const std::optional<Difficulty>& difficulty = verdict.difficulty) {
    reply.difficulty = ToMessage(*difficulty, verdict.pace);
    for (const ScoredStall stall : verdict.stalls)
      reply.stalls.push_back({stall.level, stall.cost, difficulty->ShareOf(stall.open_cells)});
  }
  if (!verdict.level)
    reply.stuck_position = ToMessage(
        GivenPosition{verdict.position, !request.paper || request.paper->mine_count.has_value()});
  return reply;
}

absl::StatusOr<v1::SolveBoardResponse> SolveBoard(const v1::SolveBoardRequest& request,
                                                  const CallContext& context) {
  std::optional<Cell> start;
  NOGUESS_ASSIGN(Proof proof, ProveRequest(request, start, context));
  v1::SolveBoardResponse reply{proof.level.has_value(), proof.level, start};
  // More would pass the 4 MiB that a gRPC client takes by default.
  constexpr size_t kMostStepsWithSentences = 10'000;
  constexpr size_t kMarksAsLargeAsAStep = 32;
  const auto is_too_much = [&](size_t steps) {
    return steps > kMostStepsWithSentences && !request.all_sentences;
  };
  if (is_too_much(proof.steps.size() + CountMarks(proof.steps) / kMarksAsLargeAsAStep)) {
    for (Step& step : proof.steps) {
      for (Sentence& sentence : step.sentences) sentence.marks = {};
    }
  }
  NOGUESS_ASSIGN(reply.steps, Explained(std::move(proof.steps), context.deadline));
  if (is_too_much(reply.steps.size())) {
    for (v1::Step& step : reply.steps) step.sentences = {};
  }
  return reply;
}

absl::StatusOr<v1::Hint> GetHint(const v1::GetHintRequest& request, const CallContext& context) {
  NOGUESS_ASSIGN(const GivenPosition given, ReadPosition(request.position, context.limits));
  HintOptions options{.use_total = given.has_total, .start = given.start};
  if (!request.known.empty()) {
    NOGUESS_ASSIGN(options.known, ParseKnown(absl::StrJoin(request.known, ","), kKnowablePatterns));
  }
  NOGUESS_ASSIGN(Hint hint, OfPosition(FindHintWith(options, given.position, context.deadline)));
  v1::Hint reply{.safe = std::move(hint.safe),
                 .mines = std::move(hint.mines),
                 .explanation = std::move(hint.explanation),
                 .wrong_flags = std::move(hint.wrong_flags),
                 .level = hint.level,
                 .guess_needed = hint.guess_needed,
                 .numbers_only = hint.numbers_only,
                 .sentences = std::move(hint.sentences)};
  NOGUESS_ASSIGN(reply.steps, Explained(std::move(hint.steps), context.deadline));
  return reply;
}

absl::StatusOr<v1::Odds> GetOdds(const v1::GetOddsRequest& request, const CallContext& context) {
  NOGUESS_ASSIGN(const GivenPosition given, ReadPosition(request.position, context.limits));
  if (!given.has_total) {
    return Invalid("position.mine_count", Reason::kMissingField,
                   "it is required: all the mines of the board, flagged or not");
  }
  const auto compute = request.best ? ComputeOddsAndBestGuess : ComputeOdds;
  NOGUESS_ASSIGN(
      const Odds odds,
      OfPosition(given.start && given.position.open().Empty()
                     ? OddsBeforeFirstClick(given.position, *given.start, context.deadline)
                     : compute(given.position, context.deadline)));
  v1::Odds reply{.mine_chances = odds.mine_chances,
                 .safe = odds.facts.safe.Cells(),
                 .mines = odds.facts.mines.Cells(),
                 .guess = odds.guess,
                 .advice = Advise(odds),
                 .advised_guess = AdvisedGuess(odds),
                 .sentences = AdviceSentences(odds)};
  for (const std::vector<Cell>& cells : odds.fifty_fifties) reply.fifty_fifties.push_back({cells});
  if (const std::optional<BestGuess>& best = odds.best_guess)
    reply.best_guess = {best->cell, best->mine_chance, best->win_chance,
                        best->win_chance.has_value()};
  return reply;
}

absl::StatusOr<v1::DeduceResponse> DeducePosition(const v1::DeduceRequest& request,
                                                  const CallContext& context) {
  NOGUESS_ASSIGN(GivenPosition given, ReadPosition(request.position, context.limits));
  const auto deduce = [&] {
    return OfPosition(
        (given.has_total ? Deduce : DeduceWithoutTotal)(given.position, context.deadline));
  };
  NOGUESS_ASSIGN(Facts facts, deduce());
  if (given.start && !given.position.open().Contains(*given.start)) {
    if (facts.mines.Contains(*given.start))
      return Invalid("position.start", "it must be safe, but ", CellName(*given.start),
                     " is provably a mine");
    given.position.ShowHidden(*given.start);
    NOGUESS_ASSIGN(facts, deduce());
    facts.safe.Insert(*given.start);
  }
  return v1::DeduceResponse{facts.safe.Cells(), facts.mines.Cells(), !given.has_total};
}

absl::StatusOr<v1::ReplayGameResponse> ReplayGame(const v1::ReplayGameRequest& request,
                                                  const CallContext& context) {
  NOGUESS_ASSIGN(const std::vector<Move> moves, MovesOf(request));
  NOGUESS_TRY(CheckSeconds(request.seconds.value_or(0)));
  if (!request.board && !request.date.empty()) return NeedsServerError();
  if (!request.board || !request.date.empty() || !request.density.empty())
    return Invalid("board", "give either a board, or a daily's date and density");
  NOGUESS_ASSIGN(const Board board, ReadBoard(*request.board, context.limits));
  NOGUESS_ASSIGN(Replay replay,
                 ReplayMoves(board.puzzle(), moves, context.deadline,
                             request.early_flags ? EarlyFlags::kAllowed : EarlyFlags::kIgnored,
                             request.seconds));
  v1::ReplayGameResponse reply{.outcome = replay.outcome,
                               .clicks = replay.clicks,
                               .three_bv = replay.three_bv,
                               .three_bv_solved = replay.three_bv_solved,
                               .efficiency = replay.efficiency,
                               .seconds = request.seconds,
                               .stalls = std::move(replay.stalls)};
  for (const GuessedMove& guess : replay.guesses) {
    reply.guesses.push_back({guess.index, request.moves[guess.index], guess.risk,
                             guess.nearest_safe.has_value(), guess.nearest_safe, guess.proven_mine,
                             InEnglish(guess.sentences), guess.sentences});
  }
  return reply;
}

}  // namespace noguess
