#pragma once

#include <optional>
#include <vector>

#include "noguess/api/formats/record.h"
#include "noguess/api/formats/rows.h"
#include "noguess/api/service/limits.h"
#include "noguess/solver/replay.h"
#include "noguess/v1/board_service.pb.h"
#include "noguess/v1/solver_service.pb.h"

// Between the API's messages and the library's types. Whatever comes from a request is checked.

namespace noguess {

struct Daily;
using CellMessages = google::protobuf::RepeatedPtrField<v1::Cell>;

v1::Cell ToMessage(Cell cell);
CellMessages ToMessage(const std::vector<Cell>& cells);
v1::Level ToMessage(std::optional<Level> level);
v1::Difficulty ToMessage(const Difficulty& difficulty);
v1::Board ToMessage(const BoardRecord& record);
v1::DailyBoard ToMessage(const Daily& daily);
v1::Position ToMessage(const Position& position);
v1::Position ToMessage(const GivenPosition& given);
v1::Move ToMessage(Move move);

inline Cell FromMessage(const v1::Cell& cell) { return {cell.x(), cell.y()}; }
std::vector<Cell> FromMessage(const CellMessages& cells);
std::optional<Level> FromMessage(v1::Level level);

// Only its mines and start.
absl::StatusOr<Board> ReadBoard(const v1::Board& message, const Limits& limits);
// A board from a server that we trust, with all that it says of itself.
absl::StatusOr<BoardRecord> ReadServedBoard(const v1::Board& message);
absl::StatusOr<GivenPosition> ReadPosition(const v1::Position& message, const Limits& limits);
absl::StatusOr<std::vector<Move>> ReadMoves(const v1::ReplayGameRequest& request);
// 0 means `usual`, and more than `most` means that.
absl::StatusOr<int> ReadPageSize(int asked, int usual, int most);

// Makes it an entry of a calendar.
void LeaveOutMines(v1::DailyBoard& daily);

}  // namespace noguess
