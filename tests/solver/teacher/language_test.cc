#include "noguess/solver/teacher/language.h"

#include <gmock/gmock.h>

#include <array>

namespace noguess {
namespace {

TEST(Language, TheCountChoosesThePluralForm) {
  EXPECT_EQ(InEnglish(std::array{Sentence{"so.safe", {.count = 1, .safe = {"A1"}}},
                                 Sentence{"so.mines", {.count = 3, .mines = {"B1", "B2", "B3"}}}}),
            "So A1 is safe. So B1, B2, and B3 are mines.");
}

TEST(Language, ASentenceOfALaterReleaseShowsAsItsId) {
  EXPECT_EQ(InEnglish(std::array{Sentence{"later.one", {.count = 2}}}), "later.one");
}

TEST(Language, AValueIsNeverReadAsAPlaceholder) {
  EXPECT_EQ(InEnglish(std::array{Sentence{"suppose.safe", {.count = 2, .cell = "{{count}}"}}}),
            "Suppose that {{count}} is safe.");
}

}  // namespace
}  // namespace noguess
