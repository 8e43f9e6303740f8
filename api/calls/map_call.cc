#include "noguess/api/calls/board_messages.h"
#include "noguess/api/calls/calls.h"
#include "noguess/api/calls/maps.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<v1::GetMapResponse> GetMap(const v1::GetMapRequest& request,
                                          const CallContext& /*context*/) {
  // A server's limit on the side is for what it works out.
  NOGUESS_ASSIGN(Board board, ReadBoard(request.board, Limits()));
  board.metrics = Measure(board.puzzle());
  const Size& size = board.mines.size();
  v1::GetMapResponse response{ToMessage(board)};
  response.board.map = OwnMapByCode(size);
  if (!size.plain()) response.map = MapMessageOf(size);
  return response;
}

}  // namespace noguess
