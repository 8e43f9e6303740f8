#pragma once

#include "noguess/api/calls/messages.h"

// The messages of the calls that only a server has. The protos say what each field means.

namespace noguess::v1 {

struct Timestamp {
  std::string AsText() const;

  int64_t seconds = 0;
  // Ours are whole seconds.
  int nanos = 0;
};
Fields FieldsOf(Timestamp& message);

using GeneratePackResponse = GenerateBoardResponse;

struct DailyBoard {
  std::string date;
  std::string density;
  Board board;
  std::optional<Timestamp> next_board_time;
  std::optional<bool> provisional;
};
Fields FieldsOf(DailyBoard& message);

struct GetDailyBoardRequest {
  std::string date;
  std::string density;
  std::string time_zone;
};
Fields FieldsOf(GetDailyBoardRequest& message);

struct ListDailyBoardsRequest {
  int page_size = 0;
  std::string page_token;
  std::string density;
  std::string start_date;
  std::string end_date;
  std::string time_zone;
  bool calendar = false;
};
Fields FieldsOf(ListDailyBoardsRequest& message);

struct ListDailyBoardsResponse {
  std::vector<DailyBoard> daily_boards;
  std::string next_page_token;
  std::vector<std::string> damaged;
};
Fields FieldsOf(ListDailyBoardsResponse& message);

struct GetScheduleRequest {};
Fields FieldsOf(GetScheduleRequest& message);

struct Density {
  std::string name;
  std::vector<BoardSpec> weekdays;
  std::vector<std::string> days;
};
Fields FieldsOf(Density& message);

struct Period {
  std::string start_date;
  std::vector<Density> densities;
};
Fields FieldsOf(Period& message);

struct Limits {
  int max_side = 0;
  int max_seed_bytes = 0;
  int max_request_bytes = 0;
  double max_work_seconds = 0;
  int max_pack_boards = 0;
};
Fields FieldsOf(Limits& message);

struct Schedule {
  std::vector<Period> periods;
  Limits limits;
  bool token_required = false;
  std::vector<std::string> scopes;
};
Fields FieldsOf(Schedule& message);

struct Replacement {
  std::optional<int> at;
  std::string board;
  std::string seed;
};
Fields FieldsOf(Replacement& message);

struct PackSection {
  BoardSpec spec;
  int count = 0;
  std::string title;
  bool sorted = false;
  bool ramp = false;
  std::string id;
  std::vector<std::string> sizes;
  int breathers = 0;
  bool boss = false;
  std::vector<std::string> boards;
  std::vector<Replacement> replace;
};
Fields FieldsOf(PackSection& message);

struct GeneratePackRequest {
  std::vector<PackSection> sections;
  std::string seed;
  bool unique = false;
  int start_index = 0;
  int end_index = 0;
  std::vector<uint64_t> excluded_shapes;
};
Fields FieldsOf(GeneratePackRequest& message);

struct Pin {
  std::string date;
  std::string density;
  Board board;
  std::string pinned_by;
  Timestamp pin_time;
  bool begun = false;
  std::optional<bool> unscheduled;
};
Fields FieldsOf(Pin& message);

struct PreviewDailyBoardRequest {
  std::string date;
  std::string density;
};
Fields FieldsOf(PreviewDailyBoardRequest& message);

struct PinDailyBoardRequest {
  std::string date;
  std::string density;
  Board board;
  bool any_grid = false;
};
Fields FieldsOf(PinDailyBoardRequest& message);

struct UnpinDailyBoardRequest {
  std::string date;
  std::string density;
};
Fields FieldsOf(UnpinDailyBoardRequest& message);

struct UnpinDailyBoardResponse {};
Fields FieldsOf(UnpinDailyBoardResponse& message);

struct ListPinsRequest {
  int page_size = 0;
  std::string page_token;
  std::string start_date;
};
Fields FieldsOf(ListPinsRequest& message);

struct ListPinsResponse {
  std::vector<Pin> pins;
  std::string next_page_token;
  std::vector<std::string> damaged;
};
Fields FieldsOf(ListPinsResponse& message);

}  // namespace noguess::v1
