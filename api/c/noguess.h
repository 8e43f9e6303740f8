/* Minesweeper boards that never force a guess: the C interface.

   Requests and replies are JSON in UTF-8, in the shape of the service's messages of the same names.

   Ownership: what you pass in stays yours, and is not kept. Each text that comes back through
   `reply` is yours, to be given to noguess_free; each game, to noguess_game_free.

   Errors: a call returns NOGUESS_OK or another code. `*reply` is then
   {"code": 3, "message": "...", "details": [{"reason": "TOO_MANY_MINES", "metadata": {"field":
   "mine_count"}, ...}, ...]}, or null if there was no memory even for that.
   No exception leaves a call.

   Threads: any may make any call, but a game is for one at a time. */

#ifndef NOGUESS_NOGUESS_H_
#define NOGUESS_NOGUESS_H_

#include <stddef.h>
#include <stdint.h>

/* A program needs to define nothing, for either the shared library or the static one. */
#if !defined(NOGUESS_EXPORTS)
#define NOGUESS_API
#elif defined(_WIN32)
#define NOGUESS_API __declspec(dllexport)
#else
#define NOGUESS_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming, performance-enum-size) */

/* The codes of gRPC, as far as they occur. */
enum {
  NOGUESS_OK = 0,
  NOGUESS_INVALID_ARGUMENT = 3,
  /* Out of time, or too tangled to work out. There is never a lesser answer. */
  NOGUESS_DEADLINE_EXCEEDED = 4,
  /* Out of memory. */
  NOGUESS_RESOURCE_EXHAUSTED = 8,
  /* No guess-free layout exists. */
  NOGUESS_FAILED_PRECONDITION = 9,
  NOGUESS_INTERNAL = 13
};

/* Such as "2.0.0". It is not to be freed. */
NOGUESS_API const char* noguess_version(void);

/* Null is allowed. */
NOGUESS_API void noguess_free(char* text);

/* Each of these gives up after `timeout_ms`, where 0 means 10 seconds. */

/* GenerateBoard: {"preset": "expert", "start": {"x": 0, "y": 0}} gives {"board": ..., "seed": ...}.
 */
NOGUESS_API int32_t noguess_generate(const char* request, int32_t timeout_ms, char** reply);
/* Up to `count` boards of such a request, from its index on, as a list of Boards. It gives at least
   one, and stops once it has worked for some milliseconds. The time is for each board. */
NOGUESS_API int32_t noguess_generate_many(const char* request, int32_t count, int32_t timeout_ms,
                                          char** reply);
/* DealClassicBoard, but not for a date: {"preset": "expert", "click": {"x": 0, "y": 0}}. */
NOGUESS_API int32_t noguess_deal_classic(const char* request, int32_t timeout_ms, char** reply);
/* MendBoard: {"board": ..., "keep": [{"x": 2, "y": 4}]} gives {"board": ..., "changes": [...]}. */
NOGUESS_API int32_t noguess_mend(const char* request, int32_t timeout_ms, char** reply);
/* GenerateDrill: {"preset": "beginner", "step": "1-2-1"} gives {"drill": ..., "seed": ...}. */
NOGUESS_API int32_t noguess_drill(const char* request, int32_t timeout_ms, char** reply);
/* VerifyBoard and SolveBoard: {"board": {"code": "ng1..."}}, or with the board's rows and start. */
NOGUESS_API int32_t noguess_verify(const char* request, int32_t timeout_ms, char** reply);
NOGUESS_API int32_t noguess_solve(const char* request, int32_t timeout_ms, char** reply);
/* GetHint, GetOdds and Deduce: {"position": {"rows": ["?????", "11211"], "mineCount": 2}}. */
NOGUESS_API int32_t noguess_hint(const char* request, int32_t timeout_ms, char** reply);
NOGUESS_API int32_t noguess_odds(const char* request, int32_t timeout_ms, char** reply);
NOGUESS_API int32_t noguess_deduce(const char* request, int32_t timeout_ms, char** reply);
/* ReplayGame, but not for a date: {"board": ..., "moves": [{"action": "ACTION_OPEN", "cell":
 * ...}]}. */
NOGUESS_API int32_t noguess_replay(const char* request, int32_t timeout_ms, char** reply);

/* To a request for noguess_generate from one that may also have a recipe's keys, such as
   {"size": "30x16", "mines": 99, "difficulty": "40..60"}. */
NOGUESS_API int32_t noguess_read_order(const char* order, char** reply);
/* From a Board to a picture of it in SVG, with its mines showing. */
NOGUESS_API int32_t noguess_draw(const char* board, char** reply);
/* From a code, as plain text, to a Board. A code says nothing of its kind or level: verify it. */
NOGUESS_API int32_t noguess_read_share_code(const char* code, char** reply);
/* From a Board to its code, as plain text. */
NOGUESS_API int32_t noguess_write_share_code(const char* board, char** reply);
/* From a Board that wraps and has no gaps to the same puzzle, moved so that its start is at x, y.
   So players can share a board, and each click first where they like. */
NOGUESS_API int32_t noguess_start_at(const char* board, int32_t x, int32_t y, char** reply);

/* The rules of Minesweeper on one board. */
typedef struct noguess_game noguess_game;

enum { NOGUESS_OPEN = 1, NOGUESS_FLAG = 2, NOGUESS_CHORD = 3 };
enum { NOGUESS_UNFINISHED = 1, NOGUESS_WON = 2, NOGUESS_LOST = 3 };
/* A face is one of these, or from 0 to 8 the number of an open cell. */
enum {
  NOGUESS_FACE_COVERED = 9,
  NOGUESS_FACE_FLAG = 10,
  /* These three show after a loss. */
  NOGUESS_FACE_MINE = 11,
  NOGUESS_FACE_EXPLODED = 12,
  NOGUESS_FACE_WRONG_FLAG = 13,
  /* No cell at all. */
  NOGUESS_FACE_GAP = 14,
  /* An open cell that shows 9. The next five faces are 10 to 14. */
  NOGUESS_FACE_NINE = 15,
  /* An open cell whose number is hidden. */
  NOGUESS_FACE_HIDDEN = 32
};

/* A game on a Board, with only its given cells open. If it has a start, it is guess-free only if
   that is opened first. `*game` is null after an error, and `*error` without one. `error` may be
   null. */
NOGUESS_API int32_t noguess_game_new(const char* board, noguess_game** game, char** error);
/* The same, but a move that would open a cell which is not proven safe changes nothing, and is
   counted. Only where no cell is safe may the player guess. */
NOGUESS_API int32_t noguess_game_new_strict(const char* board, noguess_game** game, char** error);
/* Null is allowed. */
NOGUESS_API void noguess_game_free(noguess_game* game);

/* NOGUESS_OPEN opens a covered cell without a flag; a 0 opens its neighbours too, and a mine loses.
   NOGUESS_FLAG sets or lifts a flag, once some cell is open. NOGUESS_CHORD opens round a number
   that has that many flags. A move that the rules do not allow changes nothing, but one off the
   board is an error. `error` is as above. */
NOGUESS_API int32_t noguess_game_play(noguess_game* game, int32_t action, int32_t x, int32_t y,
                                      char** error);
/* The game times that move itself, from its first. This one takes a time of your own, as for a game
   that is paused or restored. It may not be earlier than that of the move before. */
NOGUESS_API int32_t noguess_game_play_at(noguess_game* game, int32_t action, int32_t x, int32_t y,
                                         int32_t time_ms, char** error);

/* For a null game, these five give 0. */
NOGUESS_API int32_t noguess_game_width(const noguess_game* game);
NOGUESS_API int32_t noguess_game_height(const noguess_game* game);
NOGUESS_API int32_t noguess_game_outcome(const noguess_game* game);
/* Mines minus flags, which may be negative. A win flags the remaining mines. */
NOGUESS_API int32_t noguess_game_mines_counter(const noguess_game* game);
/* The moves that a strict game has refused. */
NOGUESS_API int32_t noguess_game_refusals(const noguess_game* game);

/* Writes a byte for each cell, row by row. An error if `size` is less than width times height. */
NOGUESS_API int32_t noguess_game_faces(const noguess_game* game, uint8_t* faces, size_t size);
/* How to draw a cell on any grid, and the cells that it touches:
   {"outline": [{"x": 0.54, "y": 0}, ...], "middle": {...}, "neighbours": [{"x": 1, "y": 0}, ...]}.
   It is a MapCell: the outline goes clockwise, and "rings" has any holes and further parts. The
   smallest cells have an area of about 1. A gap is an error. */
NOGUESS_API int32_t noguess_game_cell(const noguess_game* game, int32_t x, int32_t y, char** reply);
/* The bottom right corner of all outlines, as {"x": ..., "y": ...}. The top left one is 0, 0. */
NOGUESS_API int32_t noguess_game_extent(const noguess_game* game, char** reply);
/* What the player sees, with any zones, as {"position": ...}: a request for noguess_hint and
 * noguess_odds. */
NOGUESS_API int32_t noguess_game_position(const noguess_game* game, char** reply);
/* The board and the moves with their times, without refused ones: a request for noguess_replay, and
   a line for `noguess report --games`. */
NOGUESS_API int32_t noguess_game_log(const noguess_game* game, char** reply);

/* NOLINTEND(readability-identifier-naming, performance-enum-size) */

#ifdef __cplusplus
}
#endif

#endif /* NOGUESS_NOGUESS_H_ */
