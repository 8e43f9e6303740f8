#include "noguess/api/formats/pictures/pictures.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/api/svg/cell_picture.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/position.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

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

absl::Status WriteSvg(const Document& document, const Sink& sink) {
  constexpr int kMargin = 12;
  constexpr int kLine = 20;
  const auto room_for = [](const std::string& text) { return text.empty() ? 0 : kLine; };
  int width = 420;
  int height = kMargin + room_for(document.title);
  for (const BoardRecord& record : document.records) {
    const Pixels far = ExtentInPixels(record.board.mines.size(), record.board.extra.zones);
    // Its grid makes a caption longer.
    width = std::max({width, far.x + 2 * kMargin,
                      record.board.mines.size().plain() ? 0
                      : record.board.mines.size().map   ? 720
                                                        : 620});
    height += room_for(record.title) + kLine + far.y + kMargin;
  }
  std::string svg = absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d">)"
      "\n<style>%3$s</style><rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
      width, height, kCellStyle);
  int y = kMargin;
  const auto add_line = [&](const std::string& text, const char* font) {
    if (text.empty()) return;
    absl::StrAppendFormat(&svg, "<text x=\"%d\" y=\"%d\" style=\"font:%s sans-serif\">%s</text>\n",
                          kMargin, y + 13, font, EscapeMarkup(text));
    y += kLine;
  };
  add_line(document.title, "bold 16px");
  for (const BoardRecord& record : document.records) {
    add_line(record.title, "bold 14px");
    add_line(Caption(record.board), "13px");
    absl::StrAppendFormat(&svg, "<g transform=\"translate(%d %d)\">%s</g>\n", kMargin, y,
                          DrawSolved(record.board));
    y += ExtentInPixels(record.board.mines.size(), record.board.extra.zones).y + kMargin;
    NOGUESS_TRY(sink(std::exchange(svg, "")));
  }
  return sink("</svg>\n");
}

}  // namespace noguess
