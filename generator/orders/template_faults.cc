#include "noguess/generator/orders/template_faults.h"

#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/sieve/sieve.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

absl::Status TemplateFault(const Order& order, const CellSet& cells, const char* fault) {
  const Size& size = order.size;
  std::string picture;
  for (int index = 0; index < size.area(); ++index) {
    const Cell cell = size.CellAt(index);
    if (cell.x == 0) picture += '\n';
    picture += !size.Contains(cell)                            ? '_'
               : cells.Contains(cell)                          ? '!'
               : HasBit(order.drawn_mines.Row(cell.y), cell.x) ? '*'
               : HasBit(order.drawn_safe.Row(cell.y), cell.x)  ? '.'
                                                               : '?';
  }
  return Invalid("template", Reason::kNoLayoutExists,
                 "no guess-free layout exists: ", NameCells(cells.Cells()), fault,
                 ". Or draw every cell, and `mend --by giving` keeps the picture as it is",
                 picture);
}

CellSet ReachableFrom(Cell start, const CellSet& cells) {
  CellSet reached(cells.size());
  reached.Insert(start);
  for (CellSet more = reached; !more.Empty(); reached |= more)
    more = (Neighbourhood(more) & cells) - reached;
  return reached;
}

}  // namespace

absl::Status CheckTemplateCanWork(const Order& order, const Deadline& deadline) {
  if (order.classic() || (!order.size.has_cut_cells() && !order.has_drawing()))
    return absl::OkStatus();
  // Given cells and zones can lead anywhere.
  if (!order.has_start() || order.may_have_zones()) return absl::OkStatus();
  const CellSet mines(order.size, order.drawn_mines);
  const Cell start = order.start ? *order.start : order.CentralStart();
  const CellSet cut_off = ~(mines | ReachableFrom(start, ~mines));
  if (!cut_off.Empty()) {
    return TemplateFault(order, cut_off,
                         " cannot be reached from the start; open a way through the gaps or mines "
                         "round the cells marked !");
  }
  // A player who is shown every cell that is not drawn knows more than in any real game.
  const CellSet safe(order.size, order.drawn_safe);
  CellSet decided = ~(mines | safe);
  if (order.start) {
    decided.Insert(*order.start);
  } else {
    decided |= safe - Neighbourhood(mines);  // Any of these could be the start.
  }
  Sieve sieve(order.size, Level::kCount, ActiveKernels().sieve);
  sieve.Restart();
  NOGUESS_ASSIGN(const std::optional<Level> level, sieve.Run(mines, decided, deadline));
  if (level) return absl::OkStatus();
  const CellSet stuck = safe - decided;
  return TemplateFault(order, stuck | ((Neighbourhood(stuck) & mines) - decided),
                       " would need a guess, whatever the free cells hold; redraw the cells marked "
                       "!, or leave some free");
}

}  // namespace noguess
