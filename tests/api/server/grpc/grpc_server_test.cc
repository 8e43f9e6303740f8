#include "noguess/api/server/grpc/grpc_server.h"

#include "noguess/api/client/client.h"
#include "noguess/api/store/daily/daily_boards.h"
#include "support/drawn.h"

namespace noguess {
namespace {

class GrpcServerTest : public testing::Test {
 protected:
  // Returns how many replies came.
  absl::StatusOr<int> Call(Message request) {
    int replies = 0;
    const absl::Status status =
        client_->Call(request, std::chrono::minutes(1), [&](const std::string&) {
          ++replies;
          return absl::OkStatus();
        });
    return status.ok() ? absl::StatusOr<int>(replies) : status;
  }

 private:
  Monitor monitor_;
  DailyBoards dailies_{{.schedule = UngradedSchedule(), .clock = absl::Now}};
  Dispatcher dispatcher_{{.limits = {.max_request_bytes = 1000}}, dailies_, monitor_};
  std::unique_ptr<GrpcServer> server_ =
      GrpcServer::Start(
          {{"127.0.0.1", 0}, nullptr, 8, std::chrono::minutes(5), std::chrono::seconds(30)},
          dispatcher_)
          .value();
  std::unique_ptr<Client> client_ =
      Client::For({.server = "127.0.0.1:" + std::to_string(server_->port())}).value();
};

TEST_F(GrpcServerTest, ACallHasOneReplyAndAPackOneForEachBoard) {
  EXPECT_EQ(Call(v1::GenerateBoardRequest{{.preset = "beginner"}}).value(), 1);
  EXPECT_EQ(Call(v1::GeneratePackRequest{{{{.preset = "beginner"}, 70}}}).value(), 70);
}

TEST_F(GrpcServerTest, AnErrorKeepsItsCodeAndWords) {
  EXPECT_THAT(Call(v1::GenerateBoardRequest{{.preset = "novice"}}).status(), IsRefused("preset: "));
  EXPECT_EQ(Call(v1::GenerateBoardRequest{.seed = std::string(1000, 's')}).status().code(),
            absl::StatusCode::kResourceExhausted);
}

}  // namespace
}  // namespace noguess
