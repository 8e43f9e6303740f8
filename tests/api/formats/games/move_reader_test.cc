#include "noguess/api/formats/games/move_reader.h"

#include "noguess/solver/status/status_macros.h"
#include "support/drawn.h"

namespace noguess {
namespace {

absl::StatusOr<std::string> MovesIn(const std::string& text) {
  NOGUESS_ASSIGN(const std::vector<Move> moves, ReadMoves(TextSource("f", text)));
  std::string names;
  for (const Move move : moves) {
    names += "ofc"[static_cast<int>(move.action)] + CellName(move.cell);
    if (move.time_ms) names += "@" + std::to_string(*move.time_ms);
  }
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

TEST(Moves, MayHaveTimes) {
  for (const char* text : {"open C3 @0, flag B1 @1500", "1. C3 @0\n2. flag 1,0 @1499.6",
                           "action,x,y,timeMs\nopen,2,2,0\nflag,1,0,1500.0",
                           "Time_ms;Cell;Action\r\n0;C3;open\r\n1500;B1;flag"})
    EXPECT_EQ(MovesIn(text).value(), "oC3@0fB1@1500") << text;
  EXPECT_THAT(MovesIn("C3 @0\nC4 @1772000000000").status(), IsRefused("f:2: moves[1].time_ms"));
  EXPECT_THAT(MovesIn("cell;timeMs\nC3;0\nC4;2.500").status(), IsRefused("f:3: the point in"));
  EXPECT_THAT(MovesIn("C3 @nan").status(), IsRefused("is not the milliseconds"));
  EXPECT_THAT(MovesIn("action,cell,time\nopen,C3,1").status(), IsRefused("action,cell,timeMs"));
}

}  // namespace
}  // namespace noguess
