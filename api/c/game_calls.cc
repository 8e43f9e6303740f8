// The calls of the C interface on a game.

#include <array>

#include "noguess/api/c/boundary.h"
#include "noguess/api/c/noguess.h"
#include "noguess/api/calls/board_messages.h"
#include "noguess/api/calls/json_codec.h"
#include "noguess/solver/game.h"
#include "noguess/solver/reason.h"
#include "noguess/solver/status_macros.h"

struct noguess_game {
  noguess::Game rules;
};

namespace noguess {

Fields FieldsOf(Point& point) { return {{1, "x", point.x}, {2, "y", point.y}}; }

namespace {

struct CellPicture {
  friend Fields FieldsOf(CellPicture& cell) {
    return {{1, "outline", cell.outline},
            {2, "middle", cell.middle},
            {3, "neighbours", cell.neighbours}};
  }

  std::vector<Point> outline;
  Point middle;
  std::vector<Cell> neighbours;
};

static_assert(NOGUESS_LOST == static_cast<int>(Outcome::kLost) + 1);

absl::StatusOr<std::string> NewGame(const char* text, noguess_game** game) {
  NOGUESS_TRY(CheckGiven("game", static_cast<const void*>(game)));
  *game = nullptr;
  NOGUESS_ASSIGN(const Board board, ParseBoardArgument(text));
  *game = new noguess_game{Game(board.mines)};
  return "";
}

absl::StatusOr<std::string> Play(noguess_game* game, int32_t action, Cell cell) {
  NOGUESS_TRY(CheckGiven("game", game));
  NOGUESS_TRY(CheckCell("cell", game->rules.position().size(), cell));
  if (action == NOGUESS_OPEN) {
    game->rules.Open(cell);
  } else if (action == NOGUESS_FLAG) {
    game->rules.ToggleFlag(cell);
  } else if (action == NOGUESS_CHORD) {
    game->rules.Chord(cell);
  } else {
    return Invalid("action", "it is NOGUESS_OPEN, NOGUESS_FLAG or NOGUESS_CHORD");
  }
  return "";
}

absl::StatusOr<std::string> WriteFaces(const Game& game, uint8_t* out) {
  // By Face.
  constexpr std::array<uint8_t, 7> kCodes = {
      NOGUESS_FACE_COVERED,    NOGUESS_FACE_FLAG, 0, NOGUESS_FACE_MINE, NOGUESS_FACE_EXPLODED,
      NOGUESS_FACE_WRONG_FLAG, NOGUESS_FACE_GAP};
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
  return noguess::Deliver(error, [&] { return noguess::NewGame(board, game); });
}

void noguess_game_free(noguess_game* game) { delete game; }

int32_t noguess_game_play(noguess_game* game, int32_t action, int32_t x, int32_t y, char** error) {
  return noguess::Deliver(error, [&] { return noguess::Play(game, action, {x, y}); });
}

int32_t noguess_game_width(const noguess_game* game) {
  return game == nullptr ? 0 : game->rules.position().size().width;
}

int32_t noguess_game_height(const noguess_game* game) {
  return game == nullptr ? 0 : game->rules.position().size().height;
}

int32_t noguess_game_outcome(const noguess_game* game) {
  return game == nullptr ? 0 : static_cast<int32_t>(game->rules.outcome()) + 1;
}

int32_t noguess_game_mines_counter(const noguess_game* game) {
  return game == nullptr ? 0 : game->rules.mines_counter();
}

int32_t noguess_game_faces(const noguess_game* game, uint8_t* faces, size_t size) {
  if (game == nullptr || faces == nullptr ||
      size < static_cast<size_t>(game->rules.position().size().area()))
    return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(nullptr, [&] { return noguess::WriteFaces(game->rules, faces); });
}

int32_t noguess_game_position(const noguess_game* game, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&]() -> absl::StatusOr<std::string> {
    NOGUESS_TRY(noguess::CheckGiven("game", game));
    return noguess::ToJson(
        noguess::v1::GetHintRequest{ToMessage(noguess::GivenPosition{game->rules.position()})});
  });
}

int32_t noguess_game_cell(const noguess_game* game, int32_t x, int32_t y, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&]() -> absl::StatusOr<std::string> {
    NOGUESS_TRY(noguess::CheckGiven("game", game));
    const noguess::Size& size = game->rules.position().size();
    NOGUESS_TRY(noguess::CheckCell("cell", size, {x, y}));
    return noguess::ToJson(noguess::CellPicture{game->rules.OutlineOf({x, y}),
                                                noguess::Middle(size.grid, {x, y}),
                                                game->rules.NeighboursOf({x, y})});
  });
}

int32_t noguess_game_extent(const noguess_game* game, char** reply) {
  if (reply == nullptr) return NOGUESS_INVALID_ARGUMENT;
  return noguess::Deliver(reply, [&]() -> absl::StatusOr<std::string> {
    NOGUESS_TRY(noguess::CheckGiven("game", game));
    return noguess::ToJson(noguess::Extent(game->rules.position().size()));
  });
}
