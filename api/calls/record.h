#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "noguess/generator/board.h"

namespace noguess {

// A board as it stands in a file or a reply.
struct BoardRecord {
  Board board;
  // Its place among the boards of its seed or pack, if it says.
  std::optional<int> index;
  std::string title;
};

// Gets each board with its place, such as "boards.txt:12". An error ends the reading.
using BoardVisitor = std::function<absl::Status(BoardRecord record, const std::string& where)>;

// Takes the next bytes of a file.
using Sink = std::function<absl::Status(std::string_view bytes)>;

}  // namespace noguess
