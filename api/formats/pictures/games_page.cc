#include "noguess/api/formats/pictures/games_page.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/api/formats/pictures/games_report.h"
#include "noguess/api/svg/cell_picture.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// What a browser still shows quickly: a thousand Intermediate boards.
constexpr int kMostDrawnCells = 256'000;

constexpr const char* kGamesPageStyle =
    "body{font:15px/1.45 system-ui,sans-serif;color:#1b2330;background:#fff;max-width:72rem;"
    "margin:0 auto;padding:1rem}h3{margin:0}table{border-collapse:collapse}"
    "th,td{padding:.2rem .7rem;text-align:right;white-space:nowrap;border-bottom:1px solid #d5dae1}"
    "th:first-child,td:first-child{text-align:left}.wide{overflow-x:auto}"
    "section{display:flex;flex-wrap:wrap;gap:1rem 2rem;padding:1.2rem 0;border-top:1px solid "
    "#d5dae1;break-inside:avoid}section>div{flex:1 1 "
    "18rem;min-width:0}figure{margin:0;max-width:100%}"
    "svg{display:block}code{font-size:.75rem;color:#556;overflow-wrap:anywhere}"
    ".axes text{font:10px sans-serif;fill:#555;text-anchor:middle}.cells{opacity:.5}"
    ".time{fill:#f97316;mix-blend-mode:multiply}"
    ".loss{fill:transparent;stroke:#be123c}";

std::string TableHtml(const char* heading, const char* caption, const Table& table) {
  if (table.size() == 1) return "";
  std::string html =
      absl::StrFormat(R"(<h2>%s</h2><p>%s</p><div class="wide"><table>)", heading, caption);
  for (const auto& row : table) {
    html += "<tr>";
    for (const std::string& cell : row)
      absl::StrAppendFormat(&html, "<%1$s>%2$s</%1$s>", &row == &table.front() ? "th" : "td",
                            EscapeMarkup(cell));
    html += "</tr>";
  }
  return html + "</table></div>\n";
}

std::string DrawTimeSpent(const BoardTally& board, const Size& size) {
  struct Heat {
    double seconds = 0;
    std::string words;
  };
  std::map<int, Heat> by_cell;
  double most = 0;
  for (const Spot& spot : board.SpotsByTime(board.spots.size())) {
    if (!spot.cell) continue;
    Heat& heat = by_cell[size.IndexOf(*spot.cell)];
    most = std::max(most, heat.seconds += spot.stalls.seconds());
    absl::StrAppendFormat(&heat.words, "%s%s: %.1f s in all; stalls: %d, not solved: %d",
                          heat.words.empty() ? "" : "\n", spot.Name(), spot.stalls.seconds(),
                          spot.stalls.count(),
                          spot.stalls.count() - spot.stalls.Ended(StallEnd::kSolved));
  }
  std::string svg;
  for (const auto& [index, heat] : by_cell) {
    absl::StrAppendFormat(
        &svg, R"(<path class="time" fill-opacity="%.2f" d="%s"><title>%s</title></path>)",
        std::sqrt(heat.seconds / most), OutlinePath(size, size.CellAt(index)), heat.words);
  }
  return svg;
}

std::string DrawLosses(const BoardTally& board, const Size& size) {
  int64_t most = 0;
  for (const auto& [place, losses] : board.losses_by_mine) most = std::max(most, losses);
  std::string svg;
  for (const auto& [place, losses] : board.losses_by_mine) {
    const Cell mine{place[1], place[0]};
    const auto [x, y] = MiddleInPixels(size, mine);
    absl::StrAppendFormat(
        &svg,
        R"(<circle class="loss" cx="%d" cy="%d" r="9" stroke-width="%.1f"><title>Games lost on %s: %d</title></circle>)",
        x, y, 0.5 + 4.5 * static_cast<double>(losses) / static_cast<double>(most), CellName(mine),
        losses);
  }
  return svg;
}

std::string BoardHtml(const BoardTally& board, const Board& layout) {
  const Size& size = layout.mines.size();
  const std::string cells =
      DrawView(layout, View::kSolved) + DrawTimeSpent(board, size) + DrawLosses(board, size);
  std::string html =
      absl::StrFormat(R"(<section><figure style="width:%dpx">%s</figure><div><h3>%s</h3>)",
                      ExtentInPixels(size, layout.extra.zones).x + kAxisRoom,
                      WithAxes(size, cells, layout.extra.zones), EscapeMarkup(BoardHeading(board)));
  for (const std::string& finding : BoardFindings(board))
    absl::StrAppend(&html, "<p>", EscapeMarkup(finding), "</p>");
  return absl::StrCat(html, "<code>", board.code, "</code></div></section>\n");
}

}  // namespace

absl::Status WriteGamesPage(const GameTally& tally, size_t most_boards, const Sink& sink) {
  NOGUESS_TRY(sink(absl::StrCat(
      "<!doctype html>\n"
      R"(<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">)"
      "<title>How the players fared</title><style>",
      kCellStyle, kGamesPageStyle, "</style></head><body>\n<h1>How the players fared</h1><p>",
      GamesHeadline(tally),
      " A stall is a position in which single numbers offer no safe cell.</p>\n",
      TableHtml("Sizes", kSizeCaption, SizeTable(tally)),
      TableHtml("Patterns", kPatternCaption, PatternTable(tally)),
      TableHtml("What predicts the time", kPredictionCaption, PredictionTable(tally)),
      "<h2>Boards</h2><p>The most played come first. The deeper a cell's orange, the longer "
      "players "
      "stalled while it was the easiest way on. The thicker a mine's red ring, the more games it "
      "ended. The green ring is the start. Point at a cell for its figures.</p>\n")));
  int cells = 0;
  size_t drawn = 0;
  for (; drawn < std::min(tally.boards().size(), most_boards) && cells < kMostDrawnCells; ++drawn) {
    const BoardTally& board = tally.boards()[drawn];
    NOGUESS_ASSIGN(const Board layout, ParseShareCode(board.code));
    cells += layout.mines.size().area();
    NOGUESS_TRY(sink(BoardHtml(board, layout)));
  }
  return sink(absl::StrCat("<p>", UnlistedBoards(tally, drawn), "</p></body></html>\n"));
}

}  // namespace noguess
