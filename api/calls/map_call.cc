#include <cmath>

#include "noguess/api/calls/board_messages.h"
#include "noguess/api/calls/calls.h"
#include "noguess/solver/geometry/layout.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Far finer than any screen and shorter to write.
Point Rounded(Point point) {
  return {std::round(point.x * 1e4) / 1e4, std::round(point.y * 1e4) / 1e4};
}

v1::Map MapOf(const Size& size) {
  v1::Map map{.step = StepOf(size)};
  for (const Cell cell : CellSet::All(size).Cells()) {
    std::vector<Point> outline = Outline(size.grid, cell);
    for (Point& corner : outline) corner = Rounded(corner);
    map.cells.push_back({cell, std::move(outline), Neighbours(size, cell)});
  }
  return map;
}

}  // namespace

absl::StatusOr<v1::GetMapResponse> GetMap(const v1::GetMapRequest& request,
                                          const CallContext& /*context*/) {
  // A server's limit on the side is for what it works out.
  NOGUESS_ASSIGN(Board board, ReadBoard(request.board, Limits()));
  board.metrics = Measure(board.puzzle());
  const Size& size = board.mines.size();
  return v1::GetMapResponse{ToMessage(board),
                            size.plain() ? std::nullopt : std::optional(MapOf(size))};
}

}  // namespace noguess
