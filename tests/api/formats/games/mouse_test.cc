#include "noguess/api/formats/games/mouse.h"

#include "noguess/api/text/text.h"
#include "support/drawn.h"

namespace noguess {
namespace {

// Capitals press and small letters release; S is the left button with shift. C3 is open already.
std::string MovesOfButtons(const std::string& events, MouseSettings settings = {}) {
  Playback playback(Mines({".*.*.", ".....", "....."}));
  playback.Play({Action::kOpen, At("C3")});
  Mouse mouse(playback, settings);
  for (const std::string& event : Split(events, " ")) {
    const Cell cell = At(event.substr(1));
    const Pointer at{0, int64_t{16} * cell.x + 15, int64_t{16} * cell.y + 15};
    const size_t kind = std::string_view("LRMlrmS").find(event[0]);
    if (kind < 3) mouse.Press(static_cast<Button>(kind), at);
    if (kind >= 3 && kind < 6) mouse.Release(static_cast<Button>(kind - 3), at);
    if (kind == 6) mouse.PressLeftWithShift(at);
  }
  const std::vector<Move> moves = std::move(playback).Finish(0).value().game.value().moves;
  std::string names;
  for (const Move move : std::span(moves).subspan(1))
    names += "ofc"[static_cast<int>(move.action)] + CellName(move.cell);
  return names;
}

TEST(Mouse, LeftOpensWhereItComesUpAndRightFlagsWhereItGoesDown) {
  EXPECT_EQ(MovesOfButtons("LB1 lA1 RB1 rC1"), "oA1fB1");
}

TEST(Mouse, OffTheBoardNothingHappens) { EXPECT_EQ(MovesOfButtons("LA1 lA0 LA1 lF1 RA4 rA1"), ""); }

TEST(Mouse, OfBothButtonsOnlyTheFirstReleaseCounts) {
  EXPECT_EQ(MovesOfButtons("LA1 RB1 rB2 lD1"), "cB2");
  EXPECT_EQ(MovesOfButtons("RB2 LB2 lB2 rB2 LA1 lA1"), "cB2oA1");
  EXPECT_EQ(MovesOfButtons("RB1 LB2 lB2 LC2 lC2 rC2"), "fB1cB2cC2");
}

TEST(Mouse, ARightClickOnANumberIsAClick) { EXPECT_EQ(MovesOfButtons("RB2 rB2"), "fB2"); }

TEST(Mouse, TheMiddleButtonShiftAndSuperClickChord) {
  EXPECT_EQ(MovesOfButtons("MB2 mB2 SC2 lC2 LD2 lD2"), "cB2cC2oD2");
  EXPECT_EQ(MovesOfButtons("LD2 lD2 LA1 lA1", {.left_chords = true}), "cD2oA1");
}

TEST(Mouse, AQuestionMarkTakesOneMoreClickToLift) {
  EXPECT_EQ(MovesOfButtons("RA1 rA1 RA1 rA1 RA1 rA1 RA1 rA1", {.question_marks = true}),
            "fA1fA1cA1fA1");
}

TEST(Mouse, ClicksAfterTheEndAreLeftOut) { EXPECT_EQ(MovesOfButtons("LB1 lB1 LA1 lA1"), "oB1"); }

}  // namespace
}  // namespace noguess
