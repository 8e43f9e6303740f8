#include "noguess/generator/boards/signer.h"

#include "noguess/solver/verify.h"
#include "support/drawn.h"

namespace noguess {
namespace {

// One 1-2-1 wins it.
Layout HonestLayout() {
  const CellSet mines = Mines({".*.*.",  //
                               ".....",  //
                               "....."});
  const Verdict verdict = Verify(mines, At("C3")).value();
  return {mines, At("C3"), Method::kReject, verdict.level, verdict.difficulty, verdict.pace};
}

absl::Status Signed(const Layout& layout, std::optional<Pattern> lesson = std::nullopt) {
  Signer signer({.size = layout.mines.size(), .mines = layout.mines.Count(), .pattern = lesson});
  return signer.SignOff(layout, {}).status();
}

auto IsWithheld() { return Fails(absl::StatusCode::kInternal, "the board is withheld"); }

TEST(Signer, SignsWhatBothEnginesFind) {
  EXPECT_EQ(Signed(HonestLayout(), Pattern::kOneTwoOne), absl::OkStatus());
}

TEST(Signer, WithholdsACoinFlipWhateverTheSieveSays) {
  const CellSet mines = Mines({"...*",  //
                               "...."});
  EXPECT_THAT(Signed({mines, At("A1"), Method::kReject, Level::kCount}), IsWithheld());
  EXPECT_THAT(Signed({mines, At("A1"), Method::kReject, std::nullopt}), IsWithheld());
}

TEST(Signer, WithholdsABoardOfAnotherLevel) {
  Layout layout = HonestLayout();
  layout.level = Level::kSingle;
  EXPECT_THAT(Signed(layout), IsWithheld());
}

TEST(Signer, WithholdsABoardOfAnotherDifficulty) {
  Layout layout = HonestLayout();
  layout.difficulty = Difficulty();
  EXPECT_THAT(Signed(layout), IsWithheld());
}

TEST(Signer, WithholdsABoardOfAnotherPace) {
  Layout layout = HonestLayout();
  layout.pace = Pace();
  EXPECT_THAT(Signed(layout), IsWithheld());
}

TEST(Signer, WithholdsABoardThatIsNoSuchLesson) {
  EXPECT_THAT(Signed(HonestLayout(), Pattern::kChain), IsWithheld());
}

}  // namespace
}  // namespace noguess
