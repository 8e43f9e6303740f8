#include <algorithm>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/calls/board_messages.h"
#include "noguess/api/service/handlers.h"
#include "noguess/api/service/proto_codec.h"
#include "noguess/api/store/daily/daily_pins.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

template <typename Request>
absl::StatusOr<DailyKey> EditedKey(const Request& request, const Context& context) {
  NOGUESS_ASSIGN(const Date date, ParseDate("date", request.date));
  return DailyKey{date, context.dailies->DensityOrDefault(date, request.density)};
}

v1::Pin PinMessage(const DailyPin& pin, const Context& context) {
  v1::Pin message{.date = DateName(pin.key.date),
                  .density = pin.key.density,
                  .board = ToMessage(pin.board, /*index=*/0, pin.title),
                  .pinned_by = ToUtf8(pin.pinned_by),
                  .pin_time = {absl::ToUnixSeconds(pin.pin_time)},
                  .begun = pin.key.date <= LatestToday(context.dailies->now())};
  if (!message.begun && !context.dailies->OrderOf(pin.key).ok()) message.unscheduled = true;
  return message;
}

std::string PlaceOf(const PinRow& row) { return ToUtf8(absl::StrCat(row.date, "/", row.density)); }

// The date and density of a page's first pin.
absl::StatusOr<std::pair<std::string, std::string>> FirstOfPage(
    const v1::ListPinsRequest& request) {
  if (!request.start_date.empty())
    NOGUESS_TRY(ParseDate("start_date", request.start_date).status());
  if (request.page_token.empty()) return std::pair(request.start_date, std::string());
  std::string place;
  const bool readable =
      absl::WebSafeBase64Unescape(request.page_token, &place) && OneLine(place) == place;
  const size_t slash = place.find('/');
  if (readable && slash != std::string::npos)
    return std::pair(place.substr(0, slash), place.substr(slash + 1));
  return Invalid("page_token", "it is not the next_page_token of a list of pins");
}

}  // namespace

absl::StatusOr<v1::DailyBoard> PreviewDailyBoard(const v1::PreviewDailyBoardRequest& request,
                                                 const Context& context) {
  NOGUESS_ASSIGN(const DailyKey key, EditedKey(request, context));
  NOGUESS_ASSIGN(const SharedDaily daily, context.dailies->Preview(key, context.deadline));
  return ToMessage(*daily);
}

absl::StatusOr<v1::Pin> PinDailyBoard(const v1::PinDailyBoardRequest& request,
                                      const Context& context) {
  NOGUESS_ASSIGN(const DailyKey key, EditedKey(request, context));
  NOGUESS_ASSIGN(Board board, ReadBoard(request.board, context.limits));
  const absl::StatusOr<DailyPin> pin =
      DailyPins(*context.dailies)
          .Pin(key, std::move(board), request.board.title.value_or(""), std::string(context.caller),
               context.deadline, request.any_grid);
  context.on_edit("pin", key, pin.status());
  NOGUESS_TRY(pin.status());
  return PinMessage(*pin, context);
}

absl::StatusOr<v1::UnpinDailyBoardResponse> UnpinDailyBoard(
    const v1::UnpinDailyBoardRequest& request, const Context& context) {
  NOGUESS_ASSIGN(const DailyKey key, EditedKey(request, context));
  const absl::Status outcome = DailyPins(*context.dailies).Unpin(key);
  context.on_edit("unpin", key, outcome);
  NOGUESS_TRY(outcome);
  return v1::UnpinDailyBoardResponse();
}

absl::StatusOr<v1::ListPinsResponse> ListPins(const v1::ListPinsRequest& request,
                                              const Context& context) {
  NOGUESS_ASSIGN(const int page_size,
                 ReadPageSize(request.page_size, kLargestPageSize, kLargestPageSize));
  NOGUESS_ASSIGN(const auto first, FirstOfPage(request));
  DailyPins pins(*context.dailies);
  NOGUESS_ASSIGN(const std::vector<PinRow> rows,
                 pins.RowsFrom(first.first, first.second, page_size + 1));
  v1::ListPinsResponse reply;
  size_t bytes = 0;
  for (const PinRow& row : rows) {
    if (std::ssize(reply.pins) + std::ssize(reply.damaged) == page_size ||
        bytes > kLargestPageBytes) {
      reply.next_page_token = absl::WebSafeBase64Escape(PlaceOf(row));
      break;
    }
    const absl::StatusOr<DailyPin> pin = pins.Prove(row, context.deadline);
    if (absl::IsDataLoss(pin.status())) {
      reply.damaged.push_back(PlaceOf(row));
      continue;
    }
    NOGUESS_TRY(pin.status());
    bytes += ToProto(reply.pins.emplace_back(PinMessage(*pin, context))).size();
  }
  return reply;
}

}  // namespace noguess
