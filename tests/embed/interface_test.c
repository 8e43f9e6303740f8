/* The C interface from C. It is built with AddressSanitizer, which also sees what is not freed. */

#include <locale.h>
#include <noguess/noguess.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(fact) Expect(fact, #fact, __LINE__)

static const char* const kBoard =
    "{\"rows\": [\".*.*.\", \".....\", \".....\"], \"start\": {\"x\": 2, \"y\": 2}}";

static void Expect(int holds, const char* fact, int line) {
  if (holds) return;
  fprintf(stderr, "line %d: not %s\n", line, fact);
  exit(1);
}

/* It also frees the text. */
static int Holds(char* text, const char* part) {
  const int found = text != NULL && strstr(text, part) != NULL;
  noguess_free(text);
  return found;
}

/* ? covered, F flag, * mine, X exploded, W wrong flag. */
static int TopRowIs(const noguess_game* game, const char* drawn) {
  uint8_t faces[15];
  EXPECT(noguess_game_faces(game, faces, sizeof faces) == NOGUESS_OK);
  for (int x = 0; x < 5; ++x) {
    if ("012345678?F*XW"[faces[x]] != drawn[x]) return 0;
  }
  return 1;
}

static void Play(noguess_game* game, int32_t action, int32_t x, int32_t y) {
  char* error = "";
  EXPECT(noguess_game_play(game, action, x, y, &error) == NOGUESS_OK && error == NULL);
}

static void AGameIsWonByChords(void) {
  noguess_game* game = NULL;
  char* position = NULL;
  char* reply = NULL;
  EXPECT(noguess_game_new(kBoard, &game, NULL) == NOGUESS_OK);
  EXPECT(noguess_game_width(game) == 5 && noguess_game_height(game) == 3);
  Play(game, NOGUESS_OPEN, 2, 2);
  EXPECT(noguess_game_position(game, &position) == NOGUESS_OK);
  EXPECT(noguess_hint(position, 0, &reply) == NOGUESS_OK && Holds(reply, "\"guessNeeded\":false"));
  EXPECT(noguess_odds(position, 0, &reply) == NOGUESS_OK && Holds(reply, "[0,1,0,1,0,"));
  noguess_free(position);
  Play(game, NOGUESS_FLAG, 1, 0);
  Play(game, NOGUESS_CHORD, 1, 1);
  EXPECT(TopRowIs(game, "1F2??") && noguess_game_mines_counter(game) == 1);
  EXPECT(noguess_game_outcome(game) == NOGUESS_UNFINISHED);
  Play(game, NOGUESS_OPEN, 4, 0);
  EXPECT(TopRowIs(game, "1F2F1") && noguess_game_outcome(game) == NOGUESS_WON);
  noguess_game_free(game);
}

static void AWrongFlagLosesAChord(void) {
  noguess_game* game = NULL;
  EXPECT(noguess_game_new(kBoard, &game, NULL) == NOGUESS_OK);
  Play(game, NOGUESS_OPEN, 2, 2);
  Play(game, NOGUESS_FLAG, 0, 0);
  Play(game, NOGUESS_CHORD, 0, 1);
  EXPECT(TopRowIs(game, "WX?*?") && noguess_game_outcome(game) == NOGUESS_LOST);
  noguess_game_free(game);
}

static void ABoardGoesThroughEveryCall(void) {
  char request[200];
  char* code = NULL;
  char* reply = NULL;
  EXPECT(noguess_generate("{\"preset\": \"expert\"}", 0, &reply) == NOGUESS_OK &&
         Holds(reply, "KIND_GUESS_FREE"));
  EXPECT(noguess_deal_classic("{\"preset\": \"expert\", \"click\": {}}", 0, &reply) == NOGUESS_OK &&
         Holds(reply, "KIND_CLASSIC"));
  EXPECT(noguess_write_share_code(kBoard, &code) == NOGUESS_OK);
  EXPECT(noguess_read_share_code(code, &reply) == NOGUESS_OK && Holds(reply, ".*.*."));
  snprintf(request, sizeof request, "{\"board\": {\"code\": \"%s\"}}", code);
  noguess_free(code);
  EXPECT(noguess_verify(request, 0, &reply) == NOGUESS_OK && Holds(reply, "LEVEL_PAIR"));
  EXPECT(noguess_solve(request, 0, &reply) == NOGUESS_OK && Holds(reply, "\"guessFree\":true"));
  EXPECT(noguess_replay(request, 0, &reply) == NOGUESS_OK && Holds(reply, "UNFINISHED"));
}

static void ADecimalCommaChangesNothing(void) {
  const char* order = "{\"preset\": \"expert\", \"seed\": \"s\", \"opening\": {\"min\": 0.25}}";
  char* plain = NULL;
  char* german = NULL;
  EXPECT(noguess_generate(order, 0, &plain) == NOGUESS_OK);
  EXPECT(setlocale(LC_ALL, "with_comma") != NULL && *localeconv()->decimal_point == ',');
  EXPECT(noguess_generate(order, 0, &german) == NOGUESS_OK && Holds(german, plain));
  noguess_free(plain);
  EXPECT(setlocale(LC_ALL, "C") != NULL);
}

static void MisuseIsAnError(void) {
  noguess_game* game = NULL;
  char* error = NULL;
  uint8_t few[14];
  EXPECT(noguess_generate("{}", 0, NULL) == NOGUESS_INVALID_ARGUMENT);
  EXPECT(noguess_read_share_code(NULL, &error) == NOGUESS_INVALID_ARGUMENT && Holds(error, "null"));
  EXPECT(noguess_game_new("{}", &game, &error) == NOGUESS_INVALID_ARGUMENT && game == NULL &&
         Holds(error, "rows or a code"));
  EXPECT(noguess_game_play(NULL, NOGUESS_OPEN, 0, 0, NULL) == NOGUESS_INVALID_ARGUMENT &&
         noguess_game_outcome(NULL) == 0);
  EXPECT(noguess_game_new(kBoard, &game, NULL) == NOGUESS_OK);
  EXPECT(noguess_game_play(game, NOGUESS_FLAG, 5, 0, &error) == NOGUESS_INVALID_ARGUMENT &&
         Holds(error, "CELL_OFF_BOARD"));
  EXPECT(noguess_game_play(game, 0, 0, 0, &error) == NOGUESS_INVALID_ARGUMENT &&
         Holds(error, "action"));
  EXPECT(noguess_game_faces(game, few, sizeof few) == NOGUESS_INVALID_ARGUMENT);
  noguess_game_free(game);
  noguess_game_free(NULL);
  noguess_free(NULL);
}

int main(void) {
  AGameIsWonByChords();
  AWrongFlagLosesAChord();
  ABoardGoesThroughEveryCall();
  MisuseIsAnError();
  ADecimalCommaChangesNothing();
  printf("C: noguess %s passed\n", noguess_version());
  return 0;
}
