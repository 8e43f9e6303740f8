#include "noguess/api/formats/boards/board_text.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/rows.h"
#include "noguess/api/formats/drawings/drawing.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

void AppendBoardText(const BoardRecord& record, std::string& out) {
  const Board& board = record.board;
  out += '\n';
  if (!record.title.empty()) absl::StrAppend(&out, "# ", OneLine(record.title), "\n");
  out += JoinsLine(board.mines.size());
  for (int y = 0; y < board.mines.size().height; ++y) {
    const size_t row = out.size();
    AppendRow(board.mines, y, out);
    if (board.start && board.start->y == y) out[row + board.start->x] = 'S';
    out += '\n';
  }
}

absl::Status ReadGridBlock(const FoundBlock& found) {
  const Drawing& drawing = found.block.drawing;
  NOGUESS_ASSIGN(const std::vector<std::string> rows, drawing.ReadRows(kOfBoard));
  NOGUESS_ASSIGN(Board board, ParseBoardRows(rows, drawing.place(), drawing.joins));
  return found.visit({std::move(board), std::nullopt, found.title}, found.block.where);
}

}  // namespace noguess
