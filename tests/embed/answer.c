/* Each line of its input is "generate", "classic", "solve", "order" or "cells", and JSON. It prints
   each reply as a line, so that a library for another system can be held to this one's answers. */

#include <noguess/noguess.h>
#include <stdio.h>
#include <string.h>

static int32_t Ask(const char* call, const char* json, char** reply) {
  const int32_t patience_ms = 3600000;
  if (strcmp(call, "generate") == 0) return noguess_generate(json, patience_ms, reply);
  if (strcmp(call, "classic") == 0) return noguess_deal_classic(json, patience_ms, reply);
  if (strcmp(call, "solve") == 0) return noguess_solve(json, patience_ms, reply);
  return noguess_read_order(json, reply);
}

/* A list of all the cells of a board. */
static int PrintCells(const char* board) {
  const int32_t longest_side = 64;
  const char* before = "[";
  noguess_game* game = NULL;
  if (noguess_game_new(board, &game, NULL) != NOGUESS_OK) return 0;
  for (int32_t place = 0; place < longest_side * longest_side; ++place) {
    char* cell = NULL;
    if (noguess_game_cell(game, place % longest_side, place / longest_side, &cell) == NOGUESS_OK) {
      printf("%s%s", before, cell);
      before = ",";
    }
    noguess_free(cell);
  }
  puts("]");
  noguess_game_free(game);
  return 1;
}

int main(void) {
  static char line[1 << 16];
  while (fgets(line, sizeof line, stdin) != NULL) {
    char* json = strchr(line, ' ');
    char* reply = NULL;
    if (json == NULL) return 1;
    *json++ = 0;
    if (strcmp(line, "cells") == 0 && PrintCells(json)) continue;
    Ask(line, json, &reply);
    if (reply == NULL) return 1;
    puts(reply);
    noguess_free(reply);
  }
  return 0;
}
