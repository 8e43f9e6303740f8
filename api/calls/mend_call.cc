#include <algorithm>

#include "noguess/api/calls/board_messages.h"
#include "noguess/api/calls/calls.h"
#include "noguess/api/calls/json_codec.h"
#include "noguess/api/calls/order_fields.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<v1::MendBoardResponse> MendBoard(const v1::MendBoardRequest& request,
                                                const CallContext& context) {
  NOGUESS_ASSIGN(const Board board, ReadBoard(request.board, context.limits));
  Mending mending{request.by.value_or(MendBy::kMoving),
                  request.keep,
                  {},
                  request.count == 0 ? 1 : request.count};
  for (const OrderField& field : OrderField::All()) {
    if (field.is_limit()) NOGUESS_TRY(field.take(field, request.limits, mending.limits).status());
  }
  const Size& size = board.mines.size();
  // So that the reply fits what clients accept.
  const auto most = static_cast<int>(kLargestPageBytes / ToJson(ToMessage(board)).size());
  if (mending.count > std::max(most, 1) && mending.count <= kMostMended)
    return Invalid("count", "a reply holds at most ", std::max(most, 1), " boards of ",
                   SizeName(size));
  NOGUESS_ASSIGN(const std::vector<MendedBoard> results, Mend(board, mending, context.deadline));
  v1::MendBoardResponse reply;
  for (const MendedBoard& result : results) {
    v1::MendedBoard& message =
        &result == results.data() ? reply.nearest : reply.others.emplace_back();
    message.board = ToMessage(result.board);
    message.changes = result.changes;
    message.proven_fewest = result.proven_fewest;
  }
  return reply;
}

}  // namespace noguess
