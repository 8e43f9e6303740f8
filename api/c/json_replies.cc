#include "noguess/api/c/json_replies.h"

#include <array>

#include "absl/strings/str_cat.h"
#include "noguess/api/c/json_requests.h"
#include "noguess/api/formats/api_json.h"
#include "noguess/api/formats/rows.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/reason.h"

namespace noguess {
namespace {

// Keys with their values in JSON. One whose value is empty is left out.
std::string Object(std::initializer_list<std::pair<const char*, std::string>> members) {
  std::string json = "{";
  for (const auto& [key, value] : members) {
    if (!value.empty()) absl::StrAppend(&json, json.size() == 1 ? "\"" : ",\"", key, "\":", value);
  }
  return json += '}';
}

template <typename Items, typename Write>
std::string List(const Items& items, Write write) {
  std::string json = "[";
  for (const auto& item : items) absl::StrAppend(&json, json.size() == 1 ? "" : ",", write(item));
  return json += ']';
}

std::string Number(int value) { return absl::StrCat(value); }
std::string Truth(bool value) { return value ? "true" : "false"; }
std::string Cells(const std::vector<Cell>& cells) { return List(cells, CellJson); }
std::string MaybeCell(std::optional<Cell> cell) { return cell ? CellJson(*cell) : ""; }

std::string MaybeDecimal(std::optional<double> value) {
  return value ? ShortestDecimal(*value) : "";
}

template <size_t kCount, typename Enum>
std::string NameOf(const char* prefix, const std::array<const char*, kCount>& names, Enum value) {
  return absl::StrCat("\"", prefix, names.at(static_cast<size_t>(value)), "\"");
}

std::string CitedNumberJson(const CitedNumber& cited) {
  return Object({{"cell", CellJson(cited.cell)},
                 {"number", Number(cited.number)},
                 {"remaining", Number(cited.remaining)}});
}

std::string StepJson(const Step& step) {
  constexpr std::array kPatterns = {
      "SATISFIED",       "FULL",   "ONE_ONE", "ONE_TWO", "ONE_TWO_ONE",
      "ONE_TWO_TWO_ONE", "SUBSET", "OVERLAP", "CHAIN",   "MINE_COUNT"};
  constexpr std::array kShapes = {"UNSPECIFIED", "HOLE", "TRIANGLE", "CORNER"};
  return Object({{"rule", LevelJson(step.rule)},
                 {"pattern", NameOf("PATTERN_", kPatterns, step.pattern)},
                 {"numbers", List(step.numbers, CitedNumberJson)},
                 {"knownMines", Cells(step.known_mines)},
                 {"minesLeft", Number(step.mines_left)},
                 {"safe", Cells(step.safe)},
                 {"mines", Cells(step.mines)},
                 {"explanation", JsonString(Explain(step))},
                 {"shape", NameOf("SHAPE_", kShapes, step.shape)},
                 {"reduced", Truth(step.reduced)}});
}

std::string GuessJson(const Guess& guess) {
  return Object({{"cell", CellJson(guess.cell)},
                 {"mineChance", ShortestDecimal(guess.mine_chance)},
                 {"openingChance", ShortestDecimal(guess.opening_chance)}});
}

std::string BestGuessJson(const BestGuess& best) {
  return Object({{"cell", CellJson(best.cell)},
                 {"mineChance", ShortestDecimal(best.mine_chance)},
                 {"winChance", MaybeDecimal(best.win_chance)},
                 {"exact", Truth(best.win_chance.has_value())}});
}

}  // namespace

std::string PositionJson(const Position& position) {
  return Object({{"rows", List(PositionRows(position), JsonString)},
                 {"mineCount", Number(position.mine_count())}});
}

std::string VerifyReplyJson(const Examination& found) {
  const Verdict& verdict = found.verdict;
  return Object({{"guessFree", Truth(verdict.level.has_value())},
                 {"level", LevelJson(verdict.level)},
                 {"threeBv", Number(found.metrics.three_bv)},
                 {"openings", Number(found.metrics.openings)},
                 {"effectiveDensity", ShortestDecimal(found.effective_density)},
                 {"start", MaybeCell(found.start)},
                 {"stuckPosition", verdict.level ? "" : PositionJson(verdict.position)},
                 {"undecided", Cells(verdict.undecided.Cells())},
                 {"guessFreeStarts", Cells(found.guess_free_starts)},
                 {"difficulty", verdict.difficulty ? DifficultyJson(*verdict.difficulty) : ""},
                 {"zini", Number(found.zini)},
                 {"islands", Number(found.islands)}});
}

std::string SolveReplyJson(const Proof& proof, Cell start) {
  return Object({{"guessFree", Truth(proof.level.has_value())},
                 {"level", LevelJson(proof.level)},
                 {"start", CellJson(start)},
                 {"steps", List(proof.steps, StepJson)}});
}

std::string HintJson(const Hint& hint) {
  return Object({{"safe", Cells(hint.safe)},
                 {"mines", Cells(hint.mines)},
                 {"explanation", JsonString(hint.explanation)},
                 {"wrongFlags", Cells(hint.wrong_flags)},
                 {"steps", List(hint.steps, StepJson)},
                 {"level", LevelJson(hint.level)},
                 {"guessNeeded", Truth(hint.guess_needed)},
                 {"numbersOnly", Truth(hint.numbers_only)}});
}

std::string OddsJson(const Odds& odds) {
  const auto fifty_fifty = [](const std::vector<Cell>& cells) {
    return Object({{"cells", Cells(cells)}});
  };
  return Object({{"mineChances", List(odds.mine_chances, ShortestDecimal)},
                 {"safe", Cells(odds.facts.safe.Cells())},
                 {"mines", Cells(odds.facts.mines.Cells())},
                 {"fiftyFifties", List(odds.fifty_fifties, fifty_fifty)},
                 {"guess", odds.guess ? GuessJson(*odds.guess) : ""},
                 {"advice", JsonString(Advise(odds))},
                 {"bestGuess", odds.best_guess ? BestGuessJson(*odds.best_guess) : ""},
                 {"advisedGuess", MaybeCell(AdvisedGuess(odds))}});
}

std::string ReplayReplyJson(const Replay& replay, std::span<const Move> moves,
                            std::optional<double> seconds) {
  const auto guessed_move = [&](const GuessedMove& guess) {
    const Move move = moves[guess.index];
    return Object({{"moveIndex", Number(guess.index)},
                   {"move", Object({{"action", NameOf("", kActionNames, move.action)},
                                    {"cell", CellJson(move.cell)}})},
                   {"risk", ShortestDecimal(guess.risk)},
                   {"safeCellAvailable", Truth(guess.nearest_safe.has_value())},
                   {"safeCell", MaybeCell(guess.nearest_safe)}});
  };
  return Object(
      {{"outcome", NameOf("OUTCOME_", std::array{"UNFINISHED", "WON", "LOST"}, replay.outcome)},
       {"clicks", Number(replay.clicks)},
       {"threeBv", Number(replay.three_bv)},
       {"threeBvSolved", Number(replay.three_bv_solved)},
       {"efficiency", ShortestDecimal(replay.efficiency)},
       {"guesses", List(replay.guesses, guessed_move)},
       {"seconds", MaybeDecimal(seconds)}});
}

std::string ErrorJson(const absl::Status& error) {
  const std::string info = Object({{"@type", R"("type.googleapis.com/google.rpc.ErrorInfo")"},
                                   {"reason", JsonString(ReasonOf(error))},
                                   {"domain", R"("noguess")"},
                                   {"metadata", "{}"}});
  return Object({{"code", Number(error.raw_code())},
                 {"message", JsonString(std::string(error.message()))},
                 {"details", "[" + info + "]"}});
}

}  // namespace noguess
