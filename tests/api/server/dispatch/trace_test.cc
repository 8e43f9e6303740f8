#include "noguess/api/server/dispatch/trace.h"

#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Trace, OnlyAWellFormedParentIsKept) {
  const std::string ids = "-0123456789abcdef0123456789abcdef-0123456789abcdef-01";
  EXPECT_EQ(TraceparentFrom("00" + ids), "00" + ids);
  EXPECT_EQ(TraceparentFrom("01" + ids + "-more"), "01" + ids);
  for (const std::string& bad :
       {"ff" + ids, "00" + ids + "-more", "01" + ids + "x", "0" + ids, std::string(),
        "00-" + std::string(32, '0') + "-0123456789abcdef-01"})
    EXPECT_EQ(TraceparentFrom(bad), "") << bad;
}

TEST(Trace, AnIdThatCouldBreakAHeaderIsReplaced) {
  EXPECT_EQ(RequestIdFrom("a-1"), "a-1");
  EXPECT_THAT(RequestIdFrom("a\r\nb"), testing::MatchesRegex("[0-9a-f]{32}"));
}

}  // namespace
}  // namespace noguess
