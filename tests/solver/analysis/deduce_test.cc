#include "noguess/solver/deduce.h"

#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Deduce, OneTwoOnePutsMinesBesideTheOnes) {
  const Facts facts = Deduce(Parse(/*mines=*/2, {"?????",  //
                                                 "11211",  //
                                                 "00000"}))
                          .value();
  EXPECT_THAT(facts.mines, CellsAre("B1", "D1"));
  EXPECT_THAT(facts.safe, CellsAre("A1", "C1", "E1"));
}

TEST(Deduce, OneOneFromAWallClearsTheThirdCell) {
  EXPECT_THAT(Deduce(Parse(/*mines=*/3, {"??????",  //
                                         "11????"}))
                  .value()
                  .safe,
              CellsAre("C1", "C2"));
}

TEST(Deduce, OneTwoTwoOnePutsMinesBesideTheTwos) {
  EXPECT_THAT(Deduce(Parse(/*mines=*/2, {"??????",  //
                                         "012210",  //
                                         "000000"}))
                  .value()
                  .mines,
              CellsAre("C1", "D1"));
}

TEST(Deduce, NamesOnlyTheNumbersInConflict) {
  EXPECT_THAT(Deduce(Parse(5, {"???????", "14???1?"})).status(),
              IsRefused("fits; the 1 at A2 and the 4 at B2 contradict"));
}

TEST(Deduce, NamesANumberThatIsTooLargeAndATotalThatCannotBe) {
  EXPECT_THAT(Deduce(Parse(2, {"??", "31"})).status(), IsRefused("the 3 at A2 touches too few"));
  EXPECT_THAT(Deduce(Parse(3, {"?????", "11211", "00000"})).status(),
              IsRefused("total of 3 mines"));
}

}  // namespace
}  // namespace noguess
