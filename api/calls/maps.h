#pragma once

#include <optional>
#include <span>

#include "noguess/api/calls/messages.h"

// Maps, to and from their message.

namespace noguess {

v1::MapCell MapCellOf(const Size& size, Cell cell);
// Of the cells that are no gaps.
v1::Map MapMessageOf(const Size& size);
// What a board or a position carries. Nothing unless its grid is a map.
std::optional<v1::Map> OwnMapOf(const Size& size);
// The same, with only the code.
std::optional<v1::Map> OwnMapByCode(const Size& size);

// A board that is read may have islands, as its clues can lead there.
enum class Islands : uint8_t { kAllowed, kRefused };

absl::StatusOr<Shared<Map>> DrawMap(std::span<DrawnCell> cells, Islands islands);
absl::StatusOr<Shared<Map>> ReadMap(const v1::Map& message, Islands islands);

}  // namespace noguess
