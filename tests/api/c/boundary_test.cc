#include "noguess/api/c/boundary.h"

#include <stdexcept>

#include "noguess/api/c/noguess.h"
#include "noguess/solver/status/reason.h"
#include "support/drawn.h"

namespace noguess {
namespace {

std::pair<int, std::string> Delivered(absl::FunctionRef<absl::StatusOr<std::string>()> work) {
  char* reply = nullptr;
  const int code = Deliver(&reply, work);
  const std::string text = reply == nullptr ? "null" : reply;
  noguess_free(reply);
  return {code, text};
}

TEST(Boundary, AnEmptyTextIsNoReply) {
  EXPECT_THAT(Delivered([] { return ""; }), testing::Pair(NOGUESS_OK, "null"));
}

TEST(Boundary, AnErrorHasItsReasonAndField) {
  EXPECT_THAT(
      Delivered([] { return Invalid("seed", Reason::kTooLong, "it is"); }),
      testing::Pair(NOGUESS_INVALID_ARGUMENT,
                    testing::HasSubstr(
                        R"("reason":"TOO_LONG","domain":"noguess","metadata":{"field":"seed"})")));
}

TEST(Boundary, NoExceptionLeavesIt) {
  EXPECT_EQ(Delivered([]() -> std::string { throw std::bad_alloc(); }).first,
            NOGUESS_RESOURCE_EXHAUSTED);
  EXPECT_EQ(Delivered([]() -> std::string { throw std::logic_error("ours"); }).first,
            NOGUESS_INTERNAL);
}

TEST(Boundary, ANullArgumentIsNamed) {
  EXPECT_THAT(ParseBoardArgument(nullptr).status(), IsRefused("board: it is null"));
}

}  // namespace
}  // namespace noguess
