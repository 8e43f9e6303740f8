#include "noguess/api/cli/reports.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/wording.h"

namespace noguess {
namespace {

const char* NameOf(v1::Level level) {
  return LevelName(FromMessage(level).value_or(Level::kCount));
}

CellSet SetOf(const CellMessages& cells, Size size) {
  CellSet set(size);
  for (const Cell cell : FromMessage(cells)) {
    if (size.Contains(cell)) set.Insert(cell);
  }
  return set;
}

Glyph GlyphOf(const Position& position, Cell cell) {
  if (position.open().Contains(cell)) return GlyphOfNumber(position.NumberAt(cell));
  return position.flags().Contains(cell) ? Glyph{"F", "1"} : Glyph{"?", "2"};
}

std::string DifficultyText(const v1::Difficulty& difficulty) {
  return absl::StrFormat(
      ", score %d (stalls: %d pair, %d chain, %d count; the first click opens %.0f%%)",
      difficulty.score(), difficulty.pair_stalls(), difficulty.chain_stalls(),
      difficulty.count_stalls(), 100 * difficulty.opening_share());
}

std::string FindingsText(const Findings& findings) {
  std::string text;
  for (const std::string& finding : findings.first)
    absl::StrAppend(&text, "  ", OneLine(finding), "\n");
  if (findings.count > std::ssize(findings.first))
    absl::StrAppend(&text, "  and ", findings.count - std::ssize(findings.first), " more\n");
  return text;
}

std::string FindingsJson(const Findings& findings) {
  return absl::StrCat("[",
                      absl::StrJoin(findings.first, ",",
                                    [](std::string* out, const std::string& finding) {
                                      *out += JsonString(finding);
                                    }),
                      "]");
}

}  // namespace

std::string VerdictText(const v1::VerifyBoardResponse& reply, bool tried_all_openings) {
  std::string text =
      absl::StrCat(reply.guess_free() ? "guess-free" : "needs a guess",
                   reply.has_start() ? " from " + CellName(FromMessage(reply.start())) : "",
                   reply.guess_free() ? absl::StrCat(", level ", NameOf(reply.level())) : "",
                   ", 3BV ", reply.three_bv(), ", ", Plural(reply.openings(), "opening"),
                   reply.has_difficulty() ? DifficultyText(reply.difficulty()) : "",
                   ", greedy ZiNi ", reply.zini(), ", ", Plural(reply.islands(), "island"), "\n");
  if (const absl::StatusOr<GivenPosition> stuck = ReadPosition(reply.stuck_position(), Limits());
      stuck.ok()) {
    absl::StrAppend(&text, "Logic stops here, with ", NameCells(FromMessage(reply.undecided())),
                    " undecided:\n", DrawGrid(stuck->position.size(), 1, [&](Cell cell) {
                      return GlyphOf(stuck->position, cell);
                    }));
  }
  if (tried_all_openings) {
    absl::StrAppend(&text, "Guess-free openings: ",
                    reply.guess_free_starts().empty()
                        ? "none"
                        : NameCells(FromMessage(reply.guess_free_starts())),
                    "\n");
  }
  return text;
}

std::string ProofText(const v1::SolveBoardResponse& reply) {
  std::string text = absl::StrCat("open ", CellName(FromMessage(reply.start())), "\n");
  int number = 0;
  for (const v1::Step& step : reply.steps())
    absl::StrAppendFormat(&text, "%4d. %-6s  %s\n", ++number, NameOf(step.rule()),
                          step.explanation());
  return text + (reply.guess_free() ? absl::StrCat("Won at level ", NameOf(reply.level()), ".\n")
                                    : "Logic stops here: the next move is a guess.\n");
}

std::string HintText(const v1::Hint& hint, const Position& position) {
  const CellSet safe = SetOf(hint.safe(), position.size());
  const CellSet mines = SetOf(hint.mines(), position.size());
  const CellSet wrong = SetOf(hint.wrong_flags(), position.size());
  const auto glyph_of = [&](Cell cell) -> Glyph {
    if (wrong.Contains(cell)) return {"!", "1;30;43"};
    if (safe.Contains(cell)) return {"o", "1;30;42"};
    return mines.Contains(cell) ? Glyph{"*", "1;37;41"} : GlyphOf(position, cell);
  };
  return absl::StrCat(hint.explanation(), "\n", DrawGrid(position.size(), 1, glyph_of),
                      "o safe   * mine   ! wrong flag\n");
}

std::string OddsText(const v1::Odds& odds, const Position& position) {
  const Size size = position.size();
  const CellSet safe = SetOf(odds.safe(), size);
  const CellSet mines = SetOf(odds.mines(), size);
  CellSet coin_flips(size);
  for (const v1::Odds::FiftyFifty& each : odds.fifty_fifties())
    coin_flips |= SetOf(each.cells(), size);
  const auto glyph_of = [&](Cell cell) -> Glyph {
    if (position.open().Contains(cell) || odds.mine_chances_size() != size.area())
      return GlyphOf(position, cell);
    if (safe.Contains(cell)) return {"safe", "1;30;42"};
    if (mines.Contains(cell)) return {"mine", "1;37;41"};
    const double percent = 100 * odds.mine_chances(size.IndexOf(cell));
    const bool best = odds.has_advised_guess() && FromMessage(odds.advised_guess()) == cell;
    // A chance that is not a certainty never shows as one.
    return {absl::StrFormat("%s%.0f%%",
                            best                        ? ">"
                            : coin_flips.Contains(cell) ? "="
                                                        : "",
                            std::clamp(percent, 1.0, 99.0)),
            percent < 15   ? "38;5;16;48;5;151"
            : percent < 35 ? "38;5;16;48;5;229"
            : percent < 60 ? "38;5;16;48;5;215"
                           : "38;5;16;48;5;210"};
  };
  return absl::StrCat(odds.advice(), "\n", DrawGrid(size, 4, glyph_of),
                      "% chance of a mine   > advised guess   = true 50/50\n");
}

std::string ReplayText(const v1::ReplayGameResponse& reply) {
  using Response = v1::ReplayGameResponse;
  std::string text =
      absl::StrFormat("%s, %s, 3BV %d of %d, efficiency %.0f%%, guesses: %d%s\n",
                      reply.outcome() == Response::OUTCOME_WON    ? "won"
                      : reply.outcome() == Response::OUTCOME_LOST ? "lost"
                                                                  : "unfinished",
                      Plural(reply.clicks(), "click"), reply.three_bv_solved(), reply.three_bv(),
                      100 * reply.efficiency(), reply.guesses_size(),
                      reply.has_seconds() ? ", " + ShortestDecimal(reply.seconds()) + " s" : "");
  for (const Response::GuessedMove& guess : reply.guesses()) {
    absl::StrAppendFormat(&text, "  move %d, %s %s: %.1f%% risk; %s\n", guess.move_index() + 1,
                          guess.move().action() == v1::Move::ACTION_CHORD ? "chord" : "open",
                          CellName(FromMessage(guess.move().cell())), 100 * guess.risk(),
                          guess.safe_cell_available()
                              ? CellName(FromMessage(guess.safe_cell())) + " was safe"
                              : "no cell was safe");
  }
  return text;
}

std::string PackReportText(const PackReport& report) {
  return absl::StrCat(report.problems.count == 0 ? "sound" : "not sound",
                      "; boards: ", report.boards, ", guess-free: ", report.guess_free,
                      ", problems: ", report.problems.count, ", repeats: ", report.repeats.count,
                      "\n", FindingsText(report.problems), FindingsText(report.repeats));
}

std::string PackReportJson(const PackReport& report) {
  const auto truth = [](bool value) { return value ? "true" : "false"; };
  return absl::StrFormat(
      R"({"sound":%s,"guessFree":%s,"boardCount":%d,"guessFreeCount":%d,"problemCount":%d,"problems":%s,"repeatCount":%d,"repeats":%s})"
      "\n",
      truth(report.problems.count == 0),
      truth(report.boards > 0 && report.guess_free == report.boards), report.boards,
      report.guess_free, report.problems.count, FindingsJson(report.problems), report.repeats.count,
      FindingsJson(report.repeats));
}

}  // namespace noguess
