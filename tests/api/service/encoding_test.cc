#include "noguess/api/service/encoding.h"

#include <google/protobuf/util/message_differencer.h>

#include "noguess/api/formats/api_json.h"
#include "noguess/api/io/json.h"
#include "noguess/api/service/messages.h"
#include "noguess/generator/generator.h"
#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Encoding, OurJsonIsTheProtoMapping) {
  for (const Method method : kMethods) {
    const BoardRecord record{
        Generate({.size = {9, 9}, .mines = 20, .method = method}, "json").value(), 7,
        method == Method::kAuto ? "" : "t\"\x01"};
    v1::Board parsed;
    std::string ours;
    AppendBoardJson(record, ours);
    ASSERT_EQ(Decode(ours, Encoding::kJson, parsed), absl::OkStatus());
    EXPECT_TRUE(google::protobuf::util::MessageDifferencer::Equals(parsed, ToMessage(record)))
        << ours;
    EXPECT_EQ(Json::Parse(ours, "").value().children.size(),
              Json::Parse(Encode(parsed, Encoding::kJson), "").value().children.size());
  }
}

TEST(Encoding, PiecesMakeTheSameJsonAsTheWhole) {
  v1::Hint hint;
  hint.set_explanation(R"("safe":[)");
  for (int i = 0; i < 1500; ++i) {
    *hint.add_safe() = ToMessage(Cell{i, 0});
    *hint.add_steps()->add_mines() = ToMessage(Cell{i, i});
  }
  const std::string whole = Encode(hint, Encoding::kJson);
  EXPECT_EQ(EncodeInPieces(hint, Encoding::kJson, Deadline::After({})).status().code(),
            absl::StatusCode::kDeadlineExceeded);
  EXPECT_EQ(EncodeInPieces(hint, Encoding::kJson, {}).value(), whole);
  EXPECT_EQ(hint.steps_size(), 0);
}

}  // namespace
}  // namespace noguess
