#include "noguess/api/formats/pictures/booklet.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/svg/cell_picture.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/analysis/paper_puzzle.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

// For A4 and Letter alike: a page takes six small puzzles, two middling ones or one large.
constexpr const char* kBookletStyle =
    "@page{margin:12mm}body{font:10pt sans-serif;max-width:186mm;margin:0 auto}"
    "header{height:14mm}h1,h2{font-size:14pt;margin:0}header p{margin:1mm 0 0;font-size:9pt}"
    "section+section{break-before:page}"
    "figure{display:inline-block;vertical-align:top;box-sizing:border-box;margin:0;padding:0 2mm "
    "3mm;break-inside:avoid}"
    "figcaption{height:5mm;text-align:center;white-space:nowrap;overflow:hidden;text-overflow:"
    "ellipsis}small{color:#555}"
    "svg{display:block;width:100%}.axes text{font:10px sans-serif;fill:#555;text-anchor:middle}"
    ".small{width:50%}.small svg{height:72mm}.middling,.large{width:100%}.middling "
    "svg{height:112mm}.large svg{height:232mm}"
    ".solutions .small{width:25%}.solutions .small svg{height:40mm}.solutions .middling{width:50%}"
    ".solutions .middling svg{height:auto;max-height:72mm}.solutions small{display:none}";

const char* ClassOf(Size size) {
  if (std::max(size.width, size.height) <= 12) return "small";
  return size.height <= 22 ? "middling" : "large";
}

// What a reader cannot see.
std::string RuleOf(const Size& size) {
  return absl::StrCat(MostNeighbours(size.grid) > 8 ? ", corners touch" : "",
                      size.wrap ? ", edges join" : "");
}

std::string PuzzleFigure(const BoardRecord& record, size_t number, Level level,
                         const std::string& cells) {
  const Size size = record.board.mines.size();
  // On paper a board shows other numbers than in play, so it does not teach its lesson.
  const std::string title = LessonOfTitle(record.title) ? "" : record.title;
  return absl::StrFormat(
      R"(<figure class="%s"><figcaption><b>%d.</b> <small>%s, level %s%s</small> %s</figcaption>%s</figure>)",
      ClassOf(size), number, Plural(record.board.mines.Count(), "mine"), LevelName(level),
      RuleOf(size), EscapeMarkup(title), WithAxes(size, cells));
}

}  // namespace

absl::Status WriteBooklet(const Document& document, const Sink& sink) {
  const std::span<const BoardRecord> records = document.records;
  // All before the first byte, so that an error leaves no half of a page.
  std::vector<PaperPuzzle> puzzles;
  for (const BoardRecord& record : records) {
    absl::StatusOr<PaperPuzzle> puzzle = MakePaperPuzzle(
        record.board.mines, record.board.level.value_or(Level::kPair), document.deadline);
    NOGUESS_TRY(Located(absl::StrCat("puzzle ", puzzles.size() + 1), puzzle.status()));
    puzzles.push_back(*std::move(puzzle));
  }
  const std::string heading =
      EscapeMarkup(document.title.empty() ? "Minesweeper puzzles" : document.title);
  NOGUESS_TRY(
      sink(absl::StrCat("<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><title>",
                        heading, "</title><style>", kCellStyle, kBookletStyle,
                        "</style></head><body>\n<section><header><h1>", heading,
                        "</h1><p>Find every mine. A number counts the mines that touch it, and the "
                        "total is given. No "
                        "puzzle needs a guess.</p></header>")));
  for (size_t i = 0; i < records.size(); ++i) {
    const CellSet& mines = records[i].board.mines;
    const std::string cells = DrawCells(Position(mines, puzzles[i].shown), CellSet(mines.size()),
                                        std::nullopt, Zeros::kWritten);
    NOGUESS_TRY(sink(PuzzleFigure(records[i], i + 1, puzzles[i].level, cells)));
  }
  NOGUESS_TRY(sink("</section>\n<section class=\"solutions\"><header><h2>Solutions</h2></header>"));
  for (size_t i = 0; i < records.size(); ++i) {
    const CellSet& mines = records[i].board.mines;
    const std::string cells =
        DrawCells(Position(mines, puzzles[i].shown), mines, std::nullopt, Zeros::kWritten);
    NOGUESS_TRY(sink(PuzzleFigure(records[i], i + 1, puzzles[i].level, cells)));
  }
  return sink("</section>\n</body></html>\n");
}

}  // namespace noguess
