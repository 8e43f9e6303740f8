#include "noguess/api/cli/reports.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/api/calls/board_messages.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/text/json_writer.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

const char* NameOf(std::optional<Level> level) { return LevelName(level.value_or(Level::kCount)); }

CellSet SetOf(const std::vector<Cell>& cells, Size size) {
  CellSet set(size);
  for (const Cell cell : cells) {
    if (size.Contains(cell)) set.Insert(cell);
  }
  return set;
}

Glyph GlyphOf(const Position& position, Cell cell) {
  if (position.ShowsNumber(cell)) return GlyphOfNumber(position.NumberAt(cell));
  if (position.open().Contains(cell)) return {{kHidden}, "2"};
  return position.flags().Contains(cell) ? Glyph{"F", "1"} : Glyph{"?", "2"};
}

std::string DrawFindings(const Position& position, const std::vector<Cell>& safe_cells,
                         const std::vector<Cell>& mine_cells,
                         const std::vector<Cell>& wrong_flags = {}) {
  const CellSet safe = SetOf(safe_cells, position.size());
  const CellSet mines = SetOf(mine_cells, position.size());
  const CellSet wrong = SetOf(wrong_flags, position.size());
  return DrawGrid(position.size(), position.zones(), 1, [&](Cell cell) -> Glyph {
    if (wrong.Contains(cell)) return {"!", "1;30;43"};
    if (safe.Contains(cell)) return {"o", "1;30;42"};
    return mines.Contains(cell) ? Glyph{"*", "1;37;41"} : GlyphOf(position, cell);
  });
}

std::string DifficultyText(const v1::Difficulty& difficulty, bool has_start) {
  return absl::StrFormat(
      ", score %d (stalls: %d pair, %d chain, %d count; %s %.0f%%)", difficulty.score(),
      difficulty.counts[Figure::kPairStalls], difficulty.counts[Figure::kChainStalls],
      difficulty.counts[Figure::kCountStalls],
      has_start ? "the first click opens" : "open at first:", 100 * difficulty.opening_share);
}

std::string FindingsText(const Findings& findings) {
  std::string text;
  for (const std::string& finding : findings.first)
    absl::StrAppend(&text, "  ", OneLine(finding), "\n");
  if (findings.count > std::ssize(findings.first))
    absl::StrAppend(&text, "  and ", findings.count - std::ssize(findings.first), " more\n");
  return text;
}

void WriteFindings(const char* key, const Findings& findings, JsonWriter& json) {
  json.Key(key).List();
  for (const std::string& finding : findings.first) json.Value(finding);
  json.End();
}

}  // namespace

std::string VerdictText(const v1::VerifyBoardResponse& reply, Verified verified) {
  const auto of_mines = [&](const auto&... words) {
    return verified == Verified::kOnPaper ? "" : absl::StrCat(words...);
  };
  std::string text = absl::StrCat(
      reply.guess_free ? "guess-free" : "needs a guess",
      verified == Verified::kOnPaper ? " on paper" : "",
      reply.start ? " from " + CellName(*reply.start) : "",
      reply.guess_free ? absl::StrCat(", level ", NameOf(reply.level)) : "",
      of_mines(", 3BV ", reply.three_bv, ", ", Plural(reply.openings, "opening")),
      reply.difficulty ? DifficultyText(*reply.difficulty, reply.start.has_value()) : "",
      reply.zini > 0 ? absl::StrCat(", greedy ZiNi ", reply.zini) : "",
      of_mines(", ", Plural(reply.islands, "island")),
      reply.difficulty ? PaceText(*reply.difficulty) : "", "\n");
  if (const absl::StatusOr<GivenPosition> stuck =
          ReadPosition(reply.stuck_position.value_or(v1::Position()), Limits());
      stuck.ok()) {
    absl::StrAppend(&text, "Logic stops here, with ", NameCells(reply.undecided), " undecided:\n",
                    DrawGrid(stuck->position.size(), stuck->position.zones(), 1,
                             [&](Cell cell) { return GlyphOf(stuck->position, cell); }));
  }
  if (verified == Verified::kFromAllOpenings) {
    absl::StrAppend(&text, "Guess-free openings: ",
                    reply.guess_free_starts.empty() ? "none" : NameCells(reply.guess_free_starts),
                    "\n");
  }
  return text;
}

std::string ProofText(const v1::SolveBoardResponse& reply) {
  std::string text = reply.start ? absl::StrCat("open ", CellName(*reply.start), "\n")
                                 : "begin with what is shown\n";
  int number = 0;
  for (const v1::Step& step : reply.steps)
    absl::StrAppendFormat(&text, "%4d. %-6s  %s\n", ++number, NameOf(step.rule), step.explanation);
  return text + (reply.guess_free ? absl::StrCat("Won at level ", NameOf(reply.level), ".\n")
                                  : "Logic stops here: the next move is a guess.\n");
}

std::string HintText(const v1::Hint& hint, const Position& position) {
  return absl::StrCat(hint.explanation, "\n",
                      DrawFindings(position, hint.safe, hint.mines, hint.wrong_flags),
                      "o safe   * mine   ! wrong flag\n");
}

std::string DeductionText(const v1::DeduceResponse& reply, const Position& position) {
  return absl::StrCat(Plural(static_cast<int>(reply.safe.size()), "safe cell"), " and ",
                      Plural(static_cast<int>(reply.mines.size()), "mine"),
                      reply.numbers_only ? ", without a mine total\n" : "\n",
                      DrawFindings(position, reply.safe, reply.mines), "o safe   * mine\n");
}

std::string OddsText(const v1::Odds& odds, const Position& position) {
  const Size size = position.size();
  const CellSet safe = SetOf(odds.safe, size);
  const CellSet mines = SetOf(odds.mines, size);
  CellSet coin_flips(size);
  for (const v1::FiftyFifty& each : odds.fifty_fifties) coin_flips |= SetOf(each.cells, size);
  const auto glyph_of = [&](Cell cell) -> Glyph {
    if (position.open().Contains(cell) || std::ssize(odds.mine_chances) != size.area())
      return GlyphOf(position, cell);
    if (safe.Contains(cell)) return {"safe", "1;30;42"};
    if (mines.Contains(cell)) return {"mine", "1;37;41"};
    const double percent = 100 * odds.mine_chances[size.IndexOf(cell)];
    const bool best = odds.advised_guess == cell;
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
  return absl::StrCat(odds.advice, "\n", DrawGrid(size, position.zones(), 4, glyph_of),
                      "% chance of a mine   > advised guess   = true 50/50\n");
}

std::string ReplayText(const v1::ReplayGameResponse& reply) {
  std::string text =
      absl::StrFormat("%s, %s, 3BV %d of %d, efficiency %.0f%%, guesses: %d%s\n",
                      reply.outcome == Outcome::kWon    ? "won"
                      : reply.outcome == Outcome::kLost ? "lost"
                                                        : "unfinished",
                      Plural(reply.clicks, "click"), reply.three_bv_solved, reply.three_bv,
                      100 * reply.efficiency, std::ssize(reply.guesses),
                      reply.seconds ? ", " + ShortestDecimal(*reply.seconds) + " s" : "");
  for (const v1::GuessedMove& guess : reply.guesses) {
    absl::StrAppendFormat(
        &text, "  move %d, %s %s: %.1f%% risk; %s\n", guess.move_index + 1,
        guess.move.action == Action::kChord ? "chord" : "open",
        CellName(guess.move.cell.value_or(Cell())), 100 * guess.risk,
        guess.safe_cell ? CellName(*guess.safe_cell) + " was safe" : "no cell was safe");
    if (guess.proven_mine) absl::StrAppend(&text, "    ", guess.explanation, "\n");
  }
  constexpr std::array kEnds = {"solved", "guessed", "lost", "left"};
  for (const PlayedStall& stall : reply.stalls) {
    absl::StrAppendFormat(
        &text, "  stall after move %d, %s: %s after %s s\n", stall.move_index + 1,
        stall.pattern && stall.safe_cell
            ? absl::StrCat(PatternName(*stall.pattern), " shows ", CellName(*stall.safe_cell))
            : "no cell was safe",
        kEnds.at(static_cast<size_t>(stall.end)), ShortestDecimal(stall.seconds));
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
  JsonWriter json;
  json.Object()
      .Add("sound", report.problems.count == 0)
      .Add("guessFree", report.boards > 0 && report.guess_free == report.boards)
      .Add("boardCount", report.boards)
      .Add("guessFreeCount", report.guess_free);
  WriteFindings("problems", report.problems, json.Add("problemCount", report.problems.count));
  WriteFindings("repeats", report.repeats, json.Add("repeatCount", report.repeats.count));
  return json.FinishLine();
}

}  // namespace noguess
