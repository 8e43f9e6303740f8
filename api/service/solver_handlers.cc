#include "noguess/api/formats/request_rules.h"
#include "noguess/api/service/handlers.h"
#include "noguess/generator/appraise.h"
#include "noguess/solver/hint.h"
#include "noguess/solver/odds.h"
#include "noguess/solver/solve.h"
#include "noguess/solver/status_macros.h"
#include "noguess/solver/verify.h"

namespace noguess {
namespace {

static_assert(v1::SHAPE_CORNER == static_cast<int>(Shape::kCorner));
static_assert(v1::PATTERN_MINE_COUNT == static_cast<int>(Pattern::kMineCount) + 1);
static_assert(v1::ReplayGameResponse::OUTCOME_LOST == static_cast<int>(Outcome::kLost) + 1);

// What a reply takes while it is built and encoded, as measured on 255x255.
constexpr size_t kBytesForEachStep = 2560;
constexpr size_t kBytesForEachChance = 320;

absl::Status MakeRoomForReply(size_t bytes, const Context& context) {
  // The server's meter keeps it until the call ends.
  return MemoryClaim().Raise(bytes, context.deadline);
}

v1::Step StepMessage(const Step& step) {
  v1::Step message;
  message.set_rule(ToMessage(step.rule));
  message.set_pattern(static_cast<v1::Pattern>(static_cast<int>(step.pattern) + 1));
  for (const CitedNumber& cited : step.numbers) {
    v1::Step::Number& number = *message.add_numbers();
    *number.mutable_cell() = ToMessage(cited.cell);
    number.set_number(cited.number);
    number.set_remaining(cited.remaining);
  }
  *message.mutable_known_mines() = ToMessage(step.known_mines);
  message.set_mines_left(step.mines_left);
  *message.mutable_safe() = ToMessage(step.safe);
  *message.mutable_mines() = ToMessage(step.mines);
  message.set_explanation(Explain(step));
  message.set_shape(static_cast<v1::Shape>(step.shape));
  message.set_reduced(step.reduced);
  return message;
}

v1::Odds::BestGuess BestGuessMessage(const BestGuess& best) {
  v1::Odds::BestGuess message;
  *message.mutable_cell() = ToMessage(best.cell);
  message.set_mine_chance(best.mine_chance);
  if (best.win_chance) message.set_win_chance(*best.win_chance);
  message.set_exact(best.win_chance.has_value());
  return message;
}

absl::StatusOr<Board> ReplayedBoard(const v1::ReplayGameRequest& request, const Context& context) {
  if (request.has_board() == !request.date().empty() ||
      (request.has_board() && !request.density().empty())) {
    return absl::InvalidArgumentError("board: give either a board, or a daily's date and density");
  }
  if (request.has_board()) return ReadBoard(request.board(), context.limits);
  NOGUESS_ASSIGN(const DailyQuery query, ResolveDaily(request.date(), request.density(),
                                                      request.time_zone(), *context.dailies));
  NOGUESS_ASSIGN(const SharedDaily daily, context.dailies->Get(query.key, context.deadline));
  return daily->board;
}

}  // namespace

absl::StatusOr<v1::VerifyBoardResponse> VerifyBoard(const v1::VerifyBoardRequest& request,
                                                    const Context& context) {
  NOGUESS_ASSIGN(const Board board, ReadBoard(request.board(), context.limits));
  NOGUESS_ASSIGN(const Examination found, Examine(board, request.all_openings(), context.deadline));
  const Verdict& verdict = found.verdict;
  v1::VerifyBoardResponse reply;
  *reply.mutable_guess_free_starts() = ToMessage(found.guess_free_starts);
  reply.set_three_bv(found.metrics.three_bv);
  reply.set_openings(found.metrics.openings);
  reply.set_zini(found.zini);
  reply.set_islands(found.islands);
  reply.set_effective_density(found.effective_density);
  if (found.start) *reply.mutable_start() = ToMessage(*found.start);
  reply.set_guess_free(verdict.level.has_value());
  reply.set_level(ToMessage(verdict.level));
  if (verdict.difficulty) *reply.mutable_difficulty() = ToMessage(*verdict.difficulty);
  if (!verdict.level) *reply.mutable_stuck_position() = ToMessage(verdict.position);
  *reply.mutable_undecided() = ToMessage(verdict.undecided.Cells());
  return reply;
}

absl::StatusOr<v1::SolveBoardResponse> SolveBoard(const v1::SolveBoardRequest& request,
                                                  const Context& context) {
  NOGUESS_ASSIGN(const Board board, ReadBoard(request.board(), context.limits));
  NOGUESS_ASSIGN(const Cell start, StartOfProof(board, context.deadline));
  NOGUESS_ASSIGN(const Proof proof, Solve(board.mines, start, context.deadline));
  NOGUESS_TRY(MakeRoomForReply(proof.steps.size() * kBytesForEachStep, context));
  v1::SolveBoardResponse reply;
  reply.set_guess_free(proof.level.has_value());
  reply.set_level(ToMessage(proof.level));
  *reply.mutable_start() = ToMessage(start);
  for (const Step& step : proof.steps) {
    NOGUESS_TRY(context.deadline.Check());
    *reply.add_steps() = StepMessage(step);
  }
  return reply;
}

absl::StatusOr<v1::Hint> GetHint(const v1::GetHintRequest& request, const Context& context) {
  NOGUESS_ASSIGN(const GivenPosition given, ReadPosition(request.position(), context.limits));
  NOGUESS_ASSIGN(const Hint hint, HintFor(given, context.deadline));
  NOGUESS_TRY(MakeRoomForReply(hint.steps.size() * kBytesForEachStep, context));
  v1::Hint reply;
  *reply.mutable_safe() = ToMessage(hint.safe);
  *reply.mutable_mines() = ToMessage(hint.mines);
  *reply.mutable_wrong_flags() = ToMessage(hint.wrong_flags);
  reply.set_explanation(hint.explanation);
  for (const Step& step : hint.steps) *reply.add_steps() = StepMessage(step);
  reply.set_level(ToMessage(hint.level));
  reply.set_guess_needed(hint.guess_needed);
  reply.set_numbers_only(hint.numbers_only);
  return reply;
}

absl::StatusOr<v1::Odds> GetOdds(const v1::GetOddsRequest& request, const Context& context) {
  NOGUESS_ASSIGN(const GivenPosition given, ReadPosition(request.position(), context.limits));
  NOGUESS_ASSIGN(const Odds odds, OddsFor(given, request.best(), context.deadline));
  NOGUESS_TRY(MakeRoomForReply(odds.mine_chances.size() * kBytesForEachChance, context));
  v1::Odds reply;
  reply.mutable_mine_chances()->Add(odds.mine_chances.begin(), odds.mine_chances.end());
  *reply.mutable_safe() = ToMessage(odds.facts.safe.Cells());
  *reply.mutable_mines() = ToMessage(odds.facts.mines.Cells());
  for (const std::vector<Cell>& cells : odds.fifty_fifties)
    *reply.add_fifty_fifties()->mutable_cells() = ToMessage(cells);
  if (odds.guess) {
    *reply.mutable_guess()->mutable_cell() = ToMessage(odds.guess->cell);
    reply.mutable_guess()->set_mine_chance(odds.guess->mine_chance);
    reply.mutable_guess()->set_opening_chance(odds.guess->opening_chance);
  }
  if (odds.best_guess) *reply.mutable_best_guess() = BestGuessMessage(*odds.best_guess);
  if (const std::optional<Cell> cell = AdvisedGuess(odds))
    *reply.mutable_advised_guess() = ToMessage(*cell);
  reply.set_advice(Advise(odds));
  return reply;
}

absl::StatusOr<v1::ReplayGameResponse> ReplayGame(const v1::ReplayGameRequest& request,
                                                  const Context& context) {
  NOGUESS_ASSIGN(const std::vector<Move> moves, ReadMoves(request));
  NOGUESS_TRY(CheckSeconds(request.seconds()));
  NOGUESS_ASSIGN(const Board board, ReplayedBoard(request, context));
  NOGUESS_ASSIGN(const Replay replay,
                 ReplayMoves(board.mines, board.start, moves, context.deadline,
                             request.early_flags() ? EarlyFlags::kAllowed : EarlyFlags::kIgnored));
  v1::ReplayGameResponse reply;
  if (request.has_seconds()) reply.set_seconds(request.seconds());
  reply.set_outcome(
      static_cast<v1::ReplayGameResponse::Outcome>(static_cast<int>(replay.outcome) + 1));
  reply.set_clicks(replay.clicks);
  reply.set_three_bv(replay.three_bv);
  reply.set_three_bv_solved(replay.three_bv_solved);
  reply.set_efficiency(replay.efficiency);
  for (const GuessedMove& guess : replay.guesses) {
    v1::ReplayGameResponse::GuessedMove& message = *reply.add_guesses();
    message.set_move_index(guess.index);
    *message.mutable_move() = ToMessage(moves[guess.index]);
    message.set_risk(guess.risk);
    message.set_safe_cell_available(guess.nearest_safe.has_value());
    if (guess.nearest_safe) *message.mutable_safe_cell() = ToMessage(*guess.nearest_safe);
  }
  return reply;
}

}  // namespace noguess
