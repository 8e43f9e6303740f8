// The calls of the C interface on a game.

#include <array>

#include "noguess/api/c/boundary.h"
#include "noguess/api/c/noguess.h"
#include "noguess/api/calls/board_messages.h"
#include "noguess/api/calls/json_codec.h"
#include "noguess/api/calls/maps.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/logged_game.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

struct noguess_game {
  const noguess::Game& rules() const { return logged.game(); }

  noguess::Board board;
  noguess::LoggedGame logged;
};

namespace noguess {

namespace {

// What the requests for a hint and for the odds have in common.
struct PositionRequest {
  friend Fields FieldsOf(PositionRequest& request) { return {{1, "position", request.position}}; }

  v1::Position position;
};

static_assert(NOGUESS_CHORD == static_cast<int>(Action::kChord) + 1);
static_assert(NOGUESS_LOST == static_cast<int>(Outcome::kLost) + 1);

struct LogLine {
  friend Fields FieldsOf(LogLine& line) {
    return {{1, "board", line.board}, {2, "moves", line.moves}};
  }

  struct Code {
    friend Fields FieldsOf(Code& board) { return {{1, "code", board.code}}; }

    std::string code;
  };

  Code board;
  std::vector<v1::Move> moves;
};

absl::StatusOr<std::string> NewGame(const char* text, Strictness strictness, noguess_game** game) {
  NOGUESS_TRY(CheckGiven("game", static_cast<const void*>(game)));
  *game = nullptr;
  NOGUESS_ASSIGN(const Board board, ParseBoardArgument(text));
  *game = new noguess_game{board, LoggedGame(board.puzzle(), strictness)};
  return "";
}

absl::StatusOr<std::string> Play(noguess_game* game, int32_t action, Cell cell,
                                 std::optional<int> time_ms) {
  NOGUESS_TRY(CheckGiven("game", game));
  NOGUESS_TRY(CheckCell("cell", game->board.mines.size(), cell));
  if (action < NOGUESS_OPEN || action > NOGUESS_CHORD)
    return Invalid("action", "it is NOGUESS_OPEN, NOGUESS_FLAG or NOGUESS_CHORD");
  const Move move{static_cast<Action>(action - NOGUESS_OPEN), cell, time_ms};
  NOGUESS_TRY(game->logged.Play(move, Deadline::After(kUsualTimeout)).status());
  return "";
}

absl::StatusOr<std::string> WriteFaces(const Game& game, uint8_t* out) {
  // By Face.
  constexpr std::array<uint8_t, 8> kCodes = {
      NOGUESS_FACE_COVERED, NOGUESS_FACE_FLAG,     0,
      NOGUESS_FACE_MINE,    NOGUESS_FACE_EXPLODED, NOGUESS_FACE_WRONG_FLAG,
      NOGUESS_FACE_GAP,     NOGUESS_FACE_HIDDEN};
  const std::vector<Face> faces = game.Faces();
  const Position& position = game.position();
  for (int index = 0; index < std::ssize(faces); ++index) {
    const int number =
        faces[index] == Face::kNumber ? position.NumberAt(position.size().CellAt(index)) : 0;
    out[index] = kCodes.at(static_cast<size_t>(faces[index])) +
                 (number < 9 ? number : NOGUESS_FACE_NINE + number - 9);
  }
  return "";
}

}  // namespace
}  // namespace noguess

int32_t noguess_game_new(const char* board, noguess_game** game, char** error) {
  return noguess::Deliver(
      error, [&] { return noguess::NewGame(board, noguess::Strictness::kFree, game); });
}

int32_t noguess_game_new_strict(const char* board, noguess_game** game, char** error) {
  return noguess::Deliver(
      error, [&] { return noguess::NewGame(board, noguess::Strictness::kStrict, game); });
}

void noguess_game_free(noguess_game* game) { delete game; }

int32_t noguess_game_play(noguess_game* game, int32_t action, int32_t x, int32_t y, char** error) {
  return noguess::Deliver(error, [&] { return noguess::Play(game, action, {x, y}, std::nullopt); });
}

int32_t noguess_game_play_at(noguess_game* game, int32_t action, int32_t x, int32_t y,
                             int32_t time_ms, char** error) {
  return noguess::Deliver(error, [&] { return noguess::Play(game, action, {x, y}, time_ms); });
}

int32_t noguess_game_width(const noguess_game* game) {
  return game == nullptr ? 0 : game->rules().position().size().width;
}

int32_t noguess_game_height(const noguess_game* game) {
  return game == nullptr ? 0 : game->rules().position().size().height;
}

int32_t noguess_game_outcome(const noguess_game* game) {
  return game == nullptr ? 0 : static_cast<int32_t>(game->rules().outcome()) + 1;
}

int32_t noguess_game_mines_counter(const noguess_game* game) {
  return game == nullptr ? 0 : game->rules().mines_counter();
}

int32_t noguess_game_refusals(const noguess_game* game) {
  return game == nullptr ? 0 : game->logged.refusals();
}

int32_t noguess_game_faces(const noguess_game* game, uint8_t* faces, size_t size) {
  if (game == nullptr || faces == nullptr ||
      size < static_cast<size_t>(game->rules().position().size().area()))
    return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(nullptr, [&] { return noguess::WriteFaces(game->rules(), faces); });
}

int32_t noguess_game_position(const noguess_game* game, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&]() -> absl::StatusOr<std::string> {
    NOGUESS_TRY(noguess::CheckGiven("game", game));
    noguess::GivenPosition given{game->rules().position()};
    const std::optional<noguess::Cell>& start = game->board.start;
    if (start && !given.position.open().Contains(*start)) given.start = start;
    return noguess::ToJson(noguess::PositionRequest{ToMessage(given)});
  });
}

int32_t noguess_game_cell(const noguess_game* game, int32_t x, int32_t y, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&]() -> absl::StatusOr<std::string> {
    NOGUESS_TRY(noguess::CheckGiven("game", game));
    const noguess::Size& size = game->rules().position().size();
    NOGUESS_TRY(noguess::CheckCell("cell", size, {x, y}));
    return noguess::ToJson(noguess::MapCellOf(size, {x, y}));
  });
}

int32_t noguess_game_extent(const noguess_game* game, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&]() -> absl::StatusOr<std::string> {
    NOGUESS_TRY(noguess::CheckGiven("game", game));
    return noguess::ToJson(noguess::Extent(game->rules().position().size()));
  });
}

int32_t noguess_game_log(const noguess_game* game, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&]() -> absl::StatusOr<std::string> {
    NOGUESS_TRY(noguess::CheckGiven("game", game));
    return noguess::ToJson(noguess::LogLine{{noguess::ShareCode(game->board)},
                                            noguess::ToMessages(game->logged.moves())});
  });
}
