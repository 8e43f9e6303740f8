#include "noguess/api/formats/pictures/pictures.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/api/svg/cell_picture.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/position.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"
#include "noguess/solver/verify.h"

namespace noguess {

std::string Caption(const Board& board) {
  std::string caption =
      absl::StrCat(SizeName(board.mines.size()), ", ", Plural(board.mines.Count(), "mine"));
  if (board.kind != Kind::kUnknown) absl::StrAppend(&caption, ", ", KindName(board.kind));
  if (board.level) absl::StrAppend(&caption, ", level ", LevelName(*board.level));
  if (board.difficulty) absl::StrAppend(&caption, ", score ", board.difficulty->score);
  absl::StrAppend(&caption, ", 3BV ", board.metrics.three_bv);
  if (board.start) absl::StrAppend(&caption, ", start ", CellName(*board.start));
  return caption;
}

namespace {

constexpr int kSheetMargin = 12;
constexpr int kSheetLine = 20;

int RoomFor(const std::string& line) { return line.empty() ? 0 : kSheetLine; }

// `y` is its top.
std::string TextLine(const std::string& text, const char* font, int y) {
  if (text.empty()) return "";
  return absl::StrFormat("<text y=\"%d\" style=\"font:%s sans-serif\">%s</text>", y + 13, font,
                         EscapeMarkup(text));
}

// What follows it is drawn from 0, 0, below the title. `inner` is the room for that.
std::string SheetHead(const std::string& title, Pixels inner) {
  return absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d">)"
      "\n<style>%3$s</style><rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
      "<g transform=\"translate(%4$d %5$d)\">%6$s\n",
      inner.x + 2 * kSheetMargin, inner.y + 2 * kSheetMargin + RoomFor(title), kCellStyle,
      kSheetMargin, kSheetMargin + RoomFor(title), TextLine(title, "bold 16px", -kSheetLine));
}

Pixels ExtentOf(const Board& board) {
  return ExtentInPixels(board.mines.size(), board.extra.zones);
}

absl::Status WriteOneBoard(const Document& document, const Sink& sink) {
  const auto& [board, index, title] = document.records.front();
  const Pixels far = ExtentOf(board);
  const std::string caption = Caption(board);
  const int top = RoomFor(title) + kSheetLine;
  constexpr int kWidthOfLetter = 7;
  const int text_width = kWidthOfLetter * static_cast<int>(caption.size());
  return sink(absl::StrCat(SheetHead(document.title, {std::max(far.x, text_width), top + far.y}),
                           TextLine(title, "bold 14px", 0),
                           TextLine(caption, "13px", RoomFor(title)),
                           "\n<g transform=\"translate(0 ", top, ")\">",
                           DrawView(board, document.style.view), "</g>\n</g></svg>\n"));
}

// Boards of generator version 1, and those from codes, state none.
absl::StatusOr<std::string> ScoreText(const Board& board, const Deadline& deadline) {
  if (board.difficulty) return absl::StrCat("score ", board.difficulty->score);
  if (!board.has_way_in()) return "no start";
  if (!board.level) return "needs a guess";
  NOGUESS_ASSIGN(const Verdict verdict, Verify(board.puzzle(), deadline));
  return verdict.difficulty ? absl::StrCat("score ", verdict.difficulty->score) : "needs a guess";
}

// Each board is scaled to fit a column, under its number, title and score.
absl::Status WriteContactSheet(const Document& document, const Sink& sink) {
  constexpr int kWidth = 240, kPitch = kWidth + 2 * kSheetMargin, kTop = 2 * kSheetLine;
  const std::span<const BoardRecord> records = document.records;
  const auto scale_of = [](Pixels far) {
    return std::min(1.0, 1.0 * kWidth / std::max(far.x, far.y));
  };
  const auto columns = static_cast<size_t>(std::ceil(std::sqrt(records.size())));
  // The last is the end of the sheet.
  std::vector<int> row_tops = {0};
  for (size_t i = 0; i < records.size(); ++i) {
    if (i % columns == 0) row_tops.push_back(0);
    const Pixels far = ExtentOf(records[i].board);
    const int bottom =
        row_tops[i / columns] + kTop + static_cast<int>(far.y * scale_of(far)) + kSheetLine;
    row_tops.back() = std::max(row_tops.back(), bottom);
  }
  NOGUESS_TRY(sink(SheetHead(
      document.title, {static_cast<int>(columns) * kPitch - 2 * kSheetMargin, row_tops.back()})));
  for (size_t i = 0; i < records.size(); ++i) {
    const auto& [board, index, title] = records[i];
    NOGUESS_ASSIGN(const std::string score, ScoreText(board, document.deadline));
    const std::string figures = absl::StrCat(score, ", ", board.mines.size().width, "x",
                                             board.mines.size().height, "/", board.mines.Count());
    // The inner svg cuts a long title off.
    NOGUESS_TRY(sink(absl::StrFormat(
        "<g transform=\"translate(%d %d)\"><title>%s</title><svg width=\"%d\" "
        "height=\"%d\">%s%s</svg>"
        "<g transform=\"translate(0 %d) scale(%.4f)\">%s</g></g>\n",
        i % columns * kPitch, row_tops[i / columns], EscapeMarkup(Caption(board)), kWidth, kTop,
        TextLine(absl::StrCat("#", index.value_or(static_cast<int>(i)), " ", title), "bold 14px",
                 0),
        TextLine(figures, "13px", kSheetLine), kTop, scale_of(ExtentOf(board)),
        DrawView(board, document.style.view))));
  }
  return sink("</g></svg>\n");
}

}  // namespace

absl::Status WriteSvg(const Document& document, const Sink& sink) {
  return (document.records.size() == 1 ? WriteOneBoard : WriteContactSheet)(document, sink);
}

}  // namespace noguess
