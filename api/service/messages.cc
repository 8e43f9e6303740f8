#include "noguess/api/service/messages.h"

#include "absl/time/time.h"

namespace noguess::v1 {

std::string Timestamp::AsText() const {
  return absl::FormatTime("%Y-%m-%dT%H:%M:%SZ", absl::FromUnixSeconds(seconds),
                          absl::UTCTimeZone());
}

Fields FieldsOf(Timestamp& message) {
  return {{1, "seconds", message.seconds}, {2, "nanos", message.nanos}};
}

Fields FieldsOf(DailyBoard& message) {
  return {{1, "date", message.date},
          {2, "density", message.density},
          {3, "board", message.board},
          {4, "nextBoardTime", message.next_board_time},
          {5, "provisional", message.provisional}};
}

Fields FieldsOf(GetDailyBoardRequest& message) {
  return {{1, "date", message.date},
          {2, "density", message.density},
          {3, "timeZone", message.time_zone}};
}

Fields FieldsOf(ListDailyBoardsRequest& message) {
  return {{1, "pageSize", message.page_size}, {2, "pageToken", message.page_token},
          {3, "density", message.density},    {4, "startDate", message.start_date},
          {5, "endDate", message.end_date},   {6, "timeZone", message.time_zone},
          {7, "calendar", message.calendar}};
}

Fields FieldsOf(ListDailyBoardsResponse& message) {
  return {{1, "dailyBoards", message.daily_boards},
          {2, "nextPageToken", message.next_page_token},
          {3, "damaged", message.damaged}};
}

Fields FieldsOf(GetScheduleRequest& /*message*/) { return {}; }

Fields FieldsOf(Density& message) {
  return {{1, "name", message.name}, {2, "weekdays", message.weekdays}, {3, "days", message.days}};
}

Fields FieldsOf(Period& message) {
  return {{1, "startDate", message.start_date}, {2, "densities", message.densities}};
}

Fields FieldsOf(Limits& message) {
  return {{1, "maxSide", message.max_side},
          {2, "maxSeedBytes", message.max_seed_bytes},
          {3, "maxRequestBytes", message.max_request_bytes},
          {4, "maxWorkSeconds", message.max_work_seconds},
          {5, "maxPackBoards", message.max_pack_boards}};
}

Fields FieldsOf(Schedule& message) {
  return {{1, "periods", message.periods},
          {2, "limits", message.limits},
          {3, "tokenRequired", message.token_required},
          {4, "scopes", message.scopes}};
}

Fields FieldsOf(Replacement& message) {
  return {{1, "at", message.at}, {2, "board", message.board}, {3, "seed", message.seed}};
}

Fields FieldsOf(PackSection& message) {
  return {{1, "spec", message.spec},       {2, "count", message.count},
          {3, "title", message.title},     {4, "sorted", message.sorted},
          {5, "ramp", message.ramp},       {6, "id", message.id},
          {7, "sizes", message.sizes},     {8, "breathers", message.breathers},
          {9, "boss", message.boss},       {10, "boards", message.boards},
          {11, "replace", message.replace}};
}

Fields FieldsOf(GeneratePackRequest& message) {
  return {{1, "sections", message.sections},  {2, "seed", message.seed},
          {3, "unique", message.unique},      {4, "startIndex", message.start_index},
          {5, "endIndex", message.end_index}, {6, "excludedShapes", message.excluded_shapes}};
}

Fields FieldsOf(Pin& message) {
  return {{1, "date", message.date},
          {2, "density", message.density},
          {3, "board", message.board},
          {4, "pinnedBy", message.pinned_by},
          {5, "pinTime", message.pin_time},
          {6, "begun", message.begun},
          {7, "unscheduled", message.unscheduled}};
}

Fields FieldsOf(PreviewDailyBoardRequest& message) {
  return {{1, "date", message.date}, {2, "density", message.density}};
}

Fields FieldsOf(PinDailyBoardRequest& message) {
  return {{1, "date", message.date},
          {2, "density", message.density},
          {3, "board", message.board},
          {4, "anyGrid", message.any_grid}};
}

Fields FieldsOf(UnpinDailyBoardRequest& message) {
  return {{1, "date", message.date}, {2, "density", message.density}};
}

Fields FieldsOf(UnpinDailyBoardResponse& /*message*/) { return {}; }

Fields FieldsOf(ListPinsRequest& message) {
  return {{1, "pageSize", message.page_size},
          {2, "pageToken", message.page_token},
          {3, "startDate", message.start_date}};
}

Fields FieldsOf(ListPinsResponse& message) {
  return {{1, "pins", message.pins},
          {2, "nextPageToken", message.next_page_token},
          {3, "damaged", message.damaged}};
}

}  // namespace noguess::v1
