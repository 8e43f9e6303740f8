#pragma once

#include <optional>
#include <string>

#include "noguess/api/formats/record.h"

// The API's Board and its parts in proto3 JSON, on one line. Written by hand because Protobuf's
// printer would take a third as long as finding the board, and embedders do without it.

namespace noguess {

void AppendBoardJson(const BoardRecord& record, std::string& out);

std::string CellJson(Cell cell);
std::string DifficultyJson(const Difficulty& difficulty);
// With its quotes.
const char* LevelJson(std::optional<Level> level);

}  // namespace noguess
