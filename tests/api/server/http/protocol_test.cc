#include "noguess/api/server/http/protocol.h"

#include "noguess/api/calls/errors.h"
#include "noguess/api/io/gzip.h"
#include "noguess/api/server/dispatch/codings.h"
#include "noguess/api/server/http/routes.h"
#include "noguess/solver/status/reason.h"
#include "support/drawn.h"

namespace noguess {
namespace {

using testing::HasSubstr;

TEST(Codings, ARequestMayInflateToItsLimitAndNoFurther) {
  const std::string packed = Gzip(std::string(50'000, ' '));
  EXPECT_EQ(InflateRequest(packed, 50'000).value().size(), 50'000);
  EXPECT_TRUE(HasReason(InflateRequest(packed, 49'999).status(), Reason::kRequestTooLarge));
  EXPECT_EQ(InflateRequest(Gzip("a") + Gzip("b"), 9).value(), "ab");
}

TEST(Codings, GzipThatIsCutOrFollowedByOtherBytesIsRefused) {
  const std::string packed = Gzip("{}");
  for (size_t end = 1; end < packed.size(); ++end)
    EXPECT_THAT(InflateRequest(packed.substr(0, end), 99).status(), IsRefused("not whole gzip"));
  EXPECT_THAT(InflateRequest(packed + "x", 99).status(), IsRefused("not whole gzip"));
}

TEST(Protocol, OnlyAnErrorThatMayPassSaysWhenToRetry) {
  const HttpResponse busy =
      Protocol().Error(WithWait(absl::Seconds(2), Because(Reason::kServerBusy, "")));
  EXPECT_EQ(busy.status, 429);
  EXPECT_THAT(busy.headers, HasSubstr("Retry-After: 2"));
  const HttpResponse large = Protocol().Error(RequestTooLargeError(9));
  EXPECT_EQ(large.status, 413);
  EXPECT_THAT(large.headers + Protocol().Error(Because(Reason::kMemoryLimit, "")).headers,
              testing::Not(HasSubstr("Retry-After")));
}

TEST(Routes, ThePathAndTheQueryFillTheRequest) {
  const HttpRequest request{.method = "GET",
                            .target = ParseTarget("/v1/daily/today/easy?time_zone=UTC")};
  v1::GetDailyBoardRequest message;
  ASSERT_EQ(Route::Find(request.target, "GET")->RequestOf(request).decode(message, 0, {}),
            absl::OkStatus());
  EXPECT_EQ(message.date + message.density + message.time_zone, "todayeasyUTC");
}

}  // namespace
}  // namespace noguess
