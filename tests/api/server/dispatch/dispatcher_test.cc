#include "noguess/api/server/dispatch/dispatcher.h"

#include <future>

#include "noguess/api/service/messages.h"
#include "noguess/api/store/daily/daily_boards.h"
#include "support/drawn.h"

namespace noguess {
namespace {

using Code = absl::StatusCode;

constexpr const char* kEndless =
    R"({"preset": "expert", "threeBv": {"min": 360}, "method": "METHOD_REJECT"})";
constexpr const char* kSmallPack =
    R"({"sections": [{"spec": {"preset": "beginner"}, "count": 3}]})";

class DispatcherTest : public testing::Test {
 protected:
  ~DispatcherTest() override { left_ = true; }

  void Start(const Dispatcher::Options& options) {
    dispatcher_ = std::make_unique<Dispatcher>(options, dailies_, monitor_);
  }

  template <typename Request>
  std::future<Reply> Call(const std::string& json, const char* authorization = "") {
    const auto reply = std::make_shared<std::promise<Reply>>();
    dispatcher_->Call(Rpc::Taking(Request()), Raw<Request>(json), CallerWith(authorization),
                      [reply](Reply made) { reply->set_value(std::move(made)); });
    return reply->get_future();
  }

  absl::StatusOr<std::shared_ptr<PackStream>> OpenPack(const char* authorization = "") {
    using Request = v1::GeneratePackRequest;
    return dispatcher_->OpenPack(Rpc::Taking(Request()), Raw<Request>(kSmallPack),
                                 CallerWith(authorization));
  }

  static bool IsDone(const std::future<Reply>& reply) {
    return reply.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }
  std::string Metrics() { return monitor_.Render({}); }
  void Leave() { left_ = true; }

 private:
  template <typename Request>
  static RawRequest Raw(const std::string& json) {
    return {json.size(), [json](Message request, size_t /*most_bytes*/, const Deadline& deadline) {
              return DecodeRequest(json, Encoding::kJson, request, deadline);
            }};
  }

  Caller CallerWith(const char* authorization) const {
    return {Transport::kHttp, Encoding::kJson, authorization, Deadline().OrWhen(&left_)};
  }

  std::atomic<bool> left_ = false;
  Monitor monitor_;
  DailyBoards dailies_{{.schedule = UngradedSchedule(),
                        .secret = "a secret",
                        .clock = [] { return absl::FromUnixSeconds(1'800'000'000); },
                        .encode = EncodeDaily}};
  std::unique_ptr<Dispatcher> dispatcher_;
};

TEST_F(DispatcherTest, ATokenGuardsWorkButNotTheDailies) {
  Start({.tokens = {"key"}});
  const char* classic = R"({"preset": "beginner", "click": {}})";
  EXPECT_EQ(Call<v1::DealClassicBoardRequest>(classic).get().status.code(), Code::kUnauthenticated);
  EXPECT_EQ(Call<v1::DealClassicBoardRequest>(classic, "Bearer key").get().status.code(),
            Code::kOk);
  EXPECT_EQ(
      Call<v1::DealClassicBoardRequest>(R"({"date": "today", "click": {}})").get().status.code(),
      Code::kOk);
  EXPECT_EQ(OpenPack("Bearer other").status().code(), Code::kUnauthenticated);
}

TEST_F(DispatcherTest, ADailyInMemoryIsAnsweredAtOnceWithTheSameBytes) {
  Start({});
  const Reply made = Call<v1::GetDailyBoardRequest>("{}").get();
  std::future<Reply> again = Call<v1::GetDailyBoardRequest>("{}");
  ASSERT_TRUE(IsDone(again));
  const Reply kept = again.get();
  EXPECT_THAT(made.body, testing::HasSubstr("nextBoardTime"));
  EXPECT_FALSE(made.etag.empty());
  EXPECT_EQ(std::tie(kept.body, kept.etag, kept.fresh_for),
            std::tie(made.body, made.etag, made.fresh_for));
}

TEST_F(DispatcherTest, AFullQueueRefusesWorkButNeitherDailiesNorPacks) {
  Start({.workers = 1, .queue_size = 1});
  std::future<Reply> running = Call<v1::GenerateBoardRequest>(kEndless);
  std::future<Reply> waiting = Call<v1::GenerateBoardRequest>(kEndless);
  EXPECT_EQ(Call<v1::GenerateBoardRequest>(kEndless).get().status.code(), Code::kResourceExhausted);
  EXPECT_EQ(Call<v1::GetDailyBoardRequest>("{}").get().status.code(), Code::kOk);
  EXPECT_EQ(OpenPack().status().code(), Code::kOk);
  Leave();
  EXPECT_EQ(running.get().status.code(), Code::kCancelled);
  EXPECT_EQ(waiting.get().status.code(), Code::kCancelled);
}

TEST_F(DispatcherTest, WorkEndsAtTheTimeLimit) {
  Start({.limits = {.max_work_time = std::chrono::milliseconds(10)}});
  EXPECT_THAT(Call<v1::GenerateBoardRequest>(kEndless).get().status,
              Fails(Code::kDeadlineExceeded, "lower end of three_bv"));
}

TEST_F(DispatcherTest, APackKeepsItsPlaceUntilItIsLetGo) {
  Start({.workers = 1, .queue_size = 0});
  std::shared_ptr<PackStream> open = OpenPack().value();
  EXPECT_EQ(OpenPack().status().code(), Code::kResourceExhausted);
  open.reset();
  EXPECT_EQ(OpenPack().status().code(), Code::kOk);
}

TEST_F(DispatcherTest, EveryOutcomeIsCountedOnce) {
  Start({});
  EXPECT_EQ(Call<v1::GetHintRequest>("{").get().status.code(), Code::kInvalidArgument);
  EXPECT_EQ(OpenPack().status().code(), Code::kOk);
  EXPECT_THAT(
      Metrics(),
      testing::HasSubstr(
          R"({caller="anonymous",code="INVALID_ARGUMENT",rpc="GetHint",transport="http"} 1)"));
  EXPECT_THAT(
      Metrics(),
      testing::HasSubstr(
          R"({caller="anonymous",code="CANCELLED",rpc="GeneratePack",transport="http"} 1)"));
}

}  // namespace
}  // namespace noguess
