#include "noguess/api/calls/calls.h"

#include "noguess/api/calls/json_codec.h"
#include "noguess/solver/status/reason.h"
#include "support/drawn.h"

namespace noguess {
namespace {

template <typename Request, typename Response>
std::string BlamedBy(absl::StatusOr<Response> (*call)(const Request&, const CallContext&),
                     const std::string& json) {
  Request request;
  EXPECT_EQ(FromJson(json, request), absl::OkStatus());
  return FieldOf(call(request, {.limits = {.max_side = 20}}).status());
}

TEST(Calls, AnErrorBlamesAFieldThatWasSent) {
  EXPECT_EQ(BlamedBy(GenerateBoard, R"({"width": 9, "height": 9, "density": "99%"})"), "density");
  EXPECT_EQ(BlamedBy(GenerateBoard, R"({"preset": "expert"})"), "preset");
  EXPECT_EQ(BlamedBy(GenerateBoard, R"({"preset": "beginner", "opening": {"max": 2}})"), "opening");
  EXPECT_EQ(BlamedBy(DealClassicBoard, R"({"preset": "beginner", "click": {"x": 9}})"), "click");
  EXPECT_EQ(BlamedBy(VerifyBoard, R"({"board": {"rows": ["."]}})"), "board.rows");
  EXPECT_EQ(BlamedBy(VerifyBoard, R"({"board": {"code": "ng1A"}})"), "board.code");
  EXPECT_EQ(BlamedBy(VerifyBoard, R"({"board": {"rows": ["..", ".."], "width": 3}})"),
            "board.width");
  EXPECT_EQ(BlamedBy(GetHint, R"({"position": {"rows": ["??", "??"], "mineCount": 5}})"),
            "position.mine_count");
  EXPECT_EQ(BlamedBy(ReplayGame, R"({"date": "today"})"), "date");
}

}  // namespace
}  // namespace noguess
