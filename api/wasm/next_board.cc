// The package's own way to a further board of one order. Reading the order again, and writing the
// board as JSON, would take four times as long as making a small board does.

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "noguess/api/c/boundary.h"
#include "noguess/api/calls/calls.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

template <typename Enum>
const char* NameOf(Enum value) {
  const EnumType type = EnumOf(value);
  return type.names[static_cast<int>(value) + type.first];
}

// `text` is the seed, a line break, and the rest of the request. An `index` below 0 is not given.
absl::StatusOr<std::string> NextBoard(std::string_view text, int index, int timeout_ms,
                                      double* numbers) {
  static std::string last_order;
  static v1::GenerateBoardRequest request;
  static int usual_index = 0;
  const size_t seed_end = text.find('\n');
  if (const std::string_view order = text.substr(seed_end + 1); order != last_order) {
    last_order.clear();
    request = {};
    NOGUESS_TRY(ParseArgument("request", order.data(), request));
    usual_index = request.index;
    last_order = order;
  }
  request.seed = text.substr(0, seed_end);
  request.index = index < 0 ? usual_index : index;
  NOGUESS_ASSIGN(const Deadline deadline, DeadlineOf(timeout_ms));
  NOGUESS_ASSIGN(const auto response, GenerateBoard(request, {.deadline = deadline}));

  // JSON takes a board with further clues.
  if (response.board.code.starts_with("ng3")) return "";
  // All that differs between boards of an order, as next_board.js reads it.
  const v1::Board& board = response.board;
  const Cell start = board.start.value_or(Cell());
  const auto put = [&](auto... values) { ((*numbers++ = values), ...); };
  put(start.x, start.y, board.three_bv, board.effective_density, board.openings, board.index);
  if (const std::optional<v1::Difficulty>& difficulty = board.difficulty) {
    for (const Figure& figure : kFigures) {
      if (figure.stated.key == nullptr) continue;
      put(figure.counts != nullptr
              ? difficulty->counts[figure.id()]
              : difficulty->pace[figure.id()].value_or(difficulty->opening_share));
    }
  }
  std::string words;
  words.reserve(board.code.size() + 64 + board.rows.size() * (board.width + 1));
  for (const std::string& row : board.rows) words += row;
  absl::StrAppend(&words, board.code, " ", NameOf(board.level.value_or(Level::kSingle)), " ",
                  NameOf(board.method));
  return words;
}

}  // namespace
}  // namespace noguess

extern "C" int32_t next_board(const char* text, int32_t index, int32_t timeout_ms, double* numbers,
                              char** reply) {
  return noguess::Deliver(reply,
                          [&] { return noguess::NextBoard(text, index, timeout_ms, numbers); });
}
