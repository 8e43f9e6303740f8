#pragma once

#include "noguess/api/calls/limits.h"
#include "noguess/api/calls/messages.h"
#include "noguess/api/calls/record.h"
#include "noguess/api/calls/rows.h"

// Between the library's boards and positions, and their messages.

namespace noguess {

v1::Difficulty ToMessage(const Difficulty& difficulty, const std::optional<Pace>& pace);
// The memory of `spare_rows` is used again.
v1::Board ToMessage(const Board& board, int index = 0, const std::string& title = "",
                    std::vector<std::string> spare_rows = {});
v1::Position ToMessage(const GivenPosition& given);
std::vector<v1::Move> ToMessages(std::span<const Move> moves);
// ", longest easy run 31%" and so on; empty if it states no pace.
std::string PaceText(const v1::Difficulty& difficulty);
// All that a request needs.
v1::Board ByCode(const Board& board);

// A zero says nothing.
BoardFields BoardFieldsOf(v1::Board message);
// A request's `board`: only its puzzle.
absl::StatusOr<Board> ReadBoard(const v1::Board& message, const Limits& limits);
// A board from a server that we trust, with all that it says of itself.
absl::StatusOr<BoardRecord> ReadServedBoard(const v1::Board& message);
// A request's position, in `field`.
absl::StatusOr<GivenPosition> ReadPosition(const v1::Position& message, const Limits& limits,
                                           const char* field = "position");

}  // namespace noguess
