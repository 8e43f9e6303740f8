#include "noguess/api/formats/games/game_reader.h"

#include "noguess/solver/status_macros.h"
#include "support/drawn.h"

namespace noguess {
namespace {

absl::StatusOr<std::string> MovesIn(const std::string& text) {
  NOGUESS_ASSIGN(const std::vector<Move> moves, ReadMoves(TextSource("f", text)));
  std::string names;
  for (const Move move : moves) names += "ofc"[static_cast<int>(move.action)] + CellName(move.cell);
  return names;
}

TEST(Moves, MayBeNumberedOrStandUnderAHeader) {
  for (const char* text :
       {"action,x,y\nopen,2,2\nflag,1,0\n", "Action;Cell\nopen;C3\nflag;B1",
        "1. open C3\n2. flag B1\n", "1) C3 2) flag B1",
        "```csv\nsep=;\naction;x;y\nopen;2.0;2.0\nflag;1;0\n```", "1: open C3\n2: flag 1,0"})
    EXPECT_EQ(MovesIn(text).value(), "oC3fB1") << text;
  EXPECT_THAT(MovesIn("action,x,y\n,2,2\n").status(), IsRefused("f:2: the action is missing"));
  EXPECT_EQ(MovesIn("action,y,x\nopen,2,1\n").value(), "oB3");
}

TEST(Moves, ABareCellIsOpenedUnlessItMayBeOneMoreFlag) {
  EXPECT_EQ(MovesIn("C3, A1\nflag B1\nD1").value(), "oC3oA1fB1oD1");
  EXPECT_THAT(MovesIn("open C3\nflag B1, D1").status(),
              IsRefused("f:2: D1 may be one more to flag"));
}

}  // namespace
}  // namespace noguess
