#include "noguess/api/formats/games/position_reader.h"

#include "noguess/api/calls/rows.h"
#include "noguess/solver/status/status_macros.h"
#include "support/drawn.h"

namespace noguess {
namespace {

absl::StatusOr<std::string> ReadOnePosition(const std::string& bytes, std::optional<int> mines) {
  std::string text;
  NOGUESS_TRY(ReadPositions(
      TextSource("f", bytes), mines, [&](const GivenPosition& given, const std::string& /*where*/) {
        text += PositionRows(given.position)[0];
        text += given.has_total ? std::to_string(given.position.mine_count()) : "none";
        return absl::OkStatus();
      }));
  return text;
}

TEST(Positions, ReadAsTextJsonOrJsMinesweeper) {
  EXPECT_EQ(ReadOnePosition("? f ? ? ?\n1 1 2 1 1\n", 2).value(), "?F???2");
  EXPECT_EQ(ReadOnePosition("5x3x2\r\nHFHHH\r\n11211\r\n00000", std::nullopt).value(), "?F???2");
  EXPECT_EQ(ReadOnePosition(R"({"rows":["?F???","11211"],"mine_count":2})", std::nullopt).value(),
            "?F???2");
  EXPECT_EQ(ReadOnePosition("??\n11", std::nullopt).value(), "??none");
  EXPECT_THAT(ReadOnePosition("2x2x1\nHH\n11", 2).status(),
              IsRefused("says 1 mines, but --mines says 2"));
  EXPECT_THAT(ReadOnePosition("2x3x1\nHH\n11", 1).status(), IsRefused("heading says 2x3"));
}

TEST(Positions, ReadFromOtherProgramsLinksAndClipboards) {
  const std::string board = "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 5\nmines: 2\n[view]\n";
  for (const std::string& bytes : std::vector<std::string>{
           "https://a.b/?board=5x3x2&analysis=afadaaacS2Ucnf", board + "UF?@X\n11211",
           board + "⬜🚩❓💣💥\n1️⃣1️⃣2️⃣1️⃣1️⃣",
           "[[10, 11, 10, 10, 10], [1, 1, 2, 1, 1]]", "x*xxx\n11211\n.....\n",
           "5x2x2\nHFHM?\n11211\n"}) {
    const absl::StatusOr<std::string> read = ReadOnePosition(bytes, 2);
    EXPECT_EQ(read.value_or(read.status().ToString()), "?F???2") << bytes;
  }
  EXPECT_EQ(ReadOnePosition("xxxxx\n2x3x2\nxxxxx", 5).value(), "?????5");
  EXPECT_THAT(ReadOnePosition("?analysis=afadaaacW", 2).status(), IsRefused("too few cells"));
  EXPECT_THAT(ReadOnePosition("?b=53&m=a00", 2).status(), IsRefused("holds a board"));
}

TEST(Positions, ATitleIsNotTakenForARow) {
  for (const std::string title : {"Ex. 1", "Max", "https://minesweeper.online/game/123"})
    EXPECT_EQ(ReadOnePosition(title + "\n??\n11", 1).value(), "??1");
}

TEST(Positions, ABoardIsNotTakenForMinesweeprsPosition) {
  EXPECT_THAT(ReadOnePosition(".x.x.\n.....\n", 2).status(), IsRefused("is not a cell"));
}

TEST(Positions, ABlankRowThatMayBeZerosIsRefused) {
  EXPECT_THAT(ReadOnePosition("\t\t\n1\t1\t1\n?\t?\t?\n", 1).status(),
              IsRefused("f:1: this row is empty"));
  EXPECT_EQ(ReadOnePosition(",,\n?,?,?\n1,1,1\n0,0,0\n,,\n", 1).value(), "???1");
}

TEST(Positions, TheMarksOfAPrintedGridStandForWhatTheyCover) {
  EXPECT_EQ(
      ReadOnePosition("A hint.\n   A B C D E\n 1 ! * o . ?\n 2 1 1 2 1 1\no safe\n", 2).value(),
      "F??0?2");
  EXPECT_EQ(ReadOnePosition("   A    B    C\n 1 safe >33% mine\n 2 1    1    1\n", 1).value(),
            "???1");
}

}  // namespace
}  // namespace noguess
