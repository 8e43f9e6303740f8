#include "noguess/generator/orders/syllabus.h"

#include <gtest/gtest.h>

namespace noguess {
namespace {

constexpr Look kPlainOneTwo = {Pattern::kOneTwo};
constexpr Look kReducedOneTwo = {Pattern::kOneTwo, Shape::kNone, true};

TEST(Syllabus, KnowingItsPartsIsNotKnowingALine) {
  const Syllabus syllabus({.known = Patterns{Pattern::kOneOne, Pattern::kOneTwo}});
  EXPECT_TRUE(syllabus.Allows(kPlainOneTwo));
  EXPECT_FALSE(syllabus.Allows({Pattern::kOneTwoOne}));
}

TEST(Syllabus, AReducedPairNeedsBothReducedAndItsPattern) {
  EXPECT_FALSE(Syllabus({.known = Patterns{Pattern::kOneTwo}}).Allows(kReducedOneTwo));
  EXPECT_FALSE(
      Syllabus({.known = Patterns{Pattern::kOneOne, Pattern::kReduced}}).Allows(kReducedOneTwo));
  EXPECT_TRUE(
      Syllabus({.known = Patterns{Pattern::kOneTwo, Pattern::kReduced}}).Allows(kReducedOneTwo));
}

TEST(Syllabus, AKnownStepMayStandInALessonButDoesNotTeachIt) {
  const Syllabus syllabus({.pattern = Pattern::kReduced, .known = Patterns{Pattern::kOneTwo}});
  EXPECT_TRUE(syllabus.Allows(kPlainOneTwo));
  EXPECT_FALSE(syllabus.Teaches(kPlainOneTwo));
  EXPECT_TRUE(syllabus.Teaches(kReducedOneTwo));
  EXPECT_FALSE(syllabus.Allows({Pattern::kSubset, Shape::kNone, true}));
}

}  // namespace
}  // namespace noguess
