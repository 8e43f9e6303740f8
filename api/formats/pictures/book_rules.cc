#include "noguess/api/formats/pictures/book_rules.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/rows.h"
#include "noguess/api/svg/cell_picture.h"
#include "noguess/api/svg/link_picture.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/solve.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

bool TouchesAtFarCorners(const Size& size) { return !size.map && MostNeighbours(size) > 8; }

absl::StatusOr<std::string> ExampleHtml() {
  const std::vector<std::string> rows = {"3?2?", "????", "2?2?"};
  NOGUESS_ASSIGN(const GivenPosition example,
                 ParsePositionRows(rows, std::nullopt, [](int) { return "example"; }));
  const Position& position = example.position;
  NOGUESS_ASSIGN(const Proof proof, SolveOnPaper(position, /*use_total=*/false));
  CellSet mines(position.size());
  const auto picture = [&] {
    return WithAxes(position.size(), DrawCells(position, mines, Medium::kPrint));
  };
  std::string html = absl::StrCat(R"(<div class="example">)", picture());
  std::string steps;
  for (const Step& step : proof.steps) {
    for (const Cell mine : step.mines) mines.Insert(mine);
    absl::StrAppend(&steps, "<li>", Explain(step), "</li>");
  }
  return absl::StrCat(html, picture(), "</div><ol>", steps, "</ol>");
}

}  // namespace

std::string SpecialRuleOf(const Size& size) {
  return absl::StrCat(TouchesAtFarCorners(size) ? ", corners touch" : "",
                      size.wrap ? ", edges join" : "");
}

absl::StatusOr<std::string> RulesHtml(std::span<const Board> puzzles) {
  const auto if_any = [&](auto has, const char* words) {
    return std::ranges::any_of(puzzles, has) ? words : "";
  };
  NOGUESS_ASSIGN(const std::string example, ExampleHtml());
  return absl::StrCat(
      "<p>Some of the empty cells hide mines. Find them all. A number says how many mines touch "
      "its "
      "cell, at a side or a corner, and a cell with a number has no mine. Each puzzle says how "
      "many "
      "mines it has in all.</p><p>Every puzzle has one solution, and none needs a guess. It helps "
      "to "
      "put a dot in each cell that you know is safe.",
      if_any([](const Board& board) { return !board.extra.zones.empty(); },
             " A number outside the grid counts the mines in its row or column, or in all the "
             "cells with its letter."),
      if_any(
          [](const Board& board) { return board.mines.size().map && !board.extra.zones.empty(); },
          " An arrow with a name marks cells in the same way."),
      if_any([](const Board& board) { return TouchesAtFarCorners(board.mines.size()); },
             " A triangle touches every cell that shares a corner with it."),
      if_any([](const Board& board) { return !DrawLinks(board.mines.size()).empty(); },
             " Cells with a dotted line between them touch, and a solid line joins two parts of "
             "one cell."),
      if_any([](const Board& board) { return board.mines.size().wrap; },
             " Where edges join, the top row touches the bottom one, and the left side the right."),
      "</p><h3>An example</h3>", example,
      "<p>When no number helps by itself, compare numbers that touch the same cells. Near the end, "
      "count the mines "
      "that are left.</p>");
}

}  // namespace noguess
