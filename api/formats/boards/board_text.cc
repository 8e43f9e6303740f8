#include "noguess/api/formats/boards/board_text.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/rows.h"
#include "noguess/api/formats/drawings/drawing.h"
#include "noguess/api/formats/drawings/zone_lines.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

void AppendBoardText(const BoardRecord& record, std::string& out) {
  const Board& board = record.board;
  out += '\n';
  if (!record.title.empty()) absl::StrAppend(&out, "# ", OneLine(record.title), "\n");
  out += JoinsLineWithMap(board.mines.size());
  if (!board.extra.zones.empty()) out += ZoneLines(board.extra.zones);
  for (int y = 0; y < board.mines.size().height; ++y) {
    const size_t row = out.size();
    AppendRow(board, y, out);
    if (board.start && board.start->y == y) out[row + board.start->x] = 'S';
    out += '\n';
  }
}

absl::Status ReadGridBlock(const FoundBlock& found) {
  const Drawing& drawing = found.block.drawing;
  BoardFields fields{.joins = drawing.joins, .zones = drawing.zones};
  NOGUESS_ASSIGN(fields.rows, drawing.ReadRows(kOfBoard));
  NOGUESS_ASSIGN(Board board, ParseBoardFields(fields, found.block.where, drawing.place()));
  return found.visit({std::move(board), std::nullopt, found.title}, found.block.where);
}

}  // namespace noguess
