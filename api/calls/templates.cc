#include "noguess/api/calls/templates.h"

#include "absl/strings/ascii.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<Order> ParseTemplate(std::span<const std::string> rows, Joins joins,
                                    const RowPlace& place) {
  Order order;
  const absl::StatusOr<Size> size =
      MeasureRows(rows, joins, kTemplateLetters, kTemplateHelp, place);
  NOGUESS_TRY(Blaming("template", size.status()));
  NOGUESS_TRY(Blaming("template", Located(place(0), CheckSize(*size, kMaxGridSide))));
  order.size = *size;
  CellSet mines(*size), safe(*size);
  for (const Cell cell : CellSet::All(*size).Cells()) {
    const char letter = absl::ascii_tolower(rows[cell.y][cell.x]);
    if (letter == 's' && order.start) {
      return Blaming("template", Invalid(place(cell.y), "there are two starts, ",
                                         CellName(*order.start), " and ", CellName(cell)));
    }
    if (letter == 's') order.start = cell;
    if (letter != 's' && letter != '?') (letter == '.' ? safe : mines).Insert(cell);
  }
  order.drawn_mines = mines.Mask();
  order.drawn_safe = safe.Mask();
  return order;
}

std::vector<std::string> TemplateRows(const Order& order) {
  if (order.size.gaps.empty() && !order.has_drawing()) return {};
  std::vector<std::string> rows(order.size.height, std::string(order.size.width, '?'));
  for (int y = 0; y < order.size.height; ++y) {
    for (const int x : SetBits(order.size.gaps.Row(y))) rows[y][x] = kGap;
    for (const int x : SetBits(order.drawn_mines.Row(y))) rows[y][x] = '*';
    for (const int x : SetBits(order.drawn_safe.Row(y))) rows[y][x] = '.';
  }
  return rows;
}

}  // namespace noguess
