#include "noguess/api/calls/json_codec.h"

#include "noguess/api/calls/messages.h"
#include "noguess/solver/status/reason.h"
#include "support/drawn.h"

namespace noguess {
namespace {

TEST(JsonCodec, ZerosAreWrittenAndWhatIsMissingIsNot) {
  EXPECT_EQ(ToJson(v1::Position{{"?\"\n"}}), R"({"rows":["?\"\u000a"]})");
  EXPECT_EQ(ToJson(v1::SolveBoardResponse()),
            R"({"guessFree":false,"level":"LEVEL_UNSPECIFIED","steps":[]})");
}

TEST(JsonCodec, AnyByteIsEscapedWhereverItStands) {
  const std::vector<std::pair<std::string, std::string>> spellings = {
      {"\"", "\\\""},     {"\\", "\\\\"}, {"\x1f", "\\u001f"}, {"\x7f", "\\u007f"},
      {"\xff", "\ufffd"}, {"é", "é"},     {"~", "~"}};
  for (const auto& [byte, spelt] : spellings) {
    for (size_t before = 0; before < 18; ++before) {
      for (size_t after = 0; after < 18; ++after) {
        const std::string head(before, 'a'), tail(after, ' ');
        EXPECT_EQ(ToJson(v1::Position{{absl::StrCat(head, byte, tail)}}),
                  absl::StrCat(R"({"rows":[")", head, spelt, tail, R"("]})"));
      }
    }
  }
}

TEST(JsonCodec, AFractionHasTheFewestDigits) {
  v1::Odds odds;
  odds.mine_chances = {0, 1, 0.2, 1.0 / 11, 0.0001};
  EXPECT_THAT(ToJson(odds), testing::HasSubstr("[0,1,0.2,0.09090909090909091,1e-04]"));
}

TEST(JsonCodec, AValueMayBeSpeltAsAnyClientDoes) {
  v1::BoardSpec spec;
  ASSERT_EQ(FromJson(R"({"mine_count": "10", "width": 9.0, "height": 1e1, "start": null,
                         "method": 2, "level": {"min": "pair", "max": "LEVEL_UNSPECIFIED"}})",
                     spec),
            absl::OkStatus());
  EXPECT_TRUE(spec == (v1::BoardSpec{.width = 9,
                                     .height = 10,
                                     .mine_count = 10,
                                     .level = v1::LevelRange{Level::kPair},
                                     .method = Method::kStir}));
}

TEST(JsonCodec, AnErrorHasThePathOfItsField) {
  for (const auto& [json, field] : std::vector<std::pair<std::string, std::string>>{
           {R"({"moves": [{}, {"cell": {"x": 0.5}}]})", "moves[1].cell.x"},
           {R"({"moves": [{"action": "ACTION_DIG"}]})", "moves[0].action"},
           {R"({"moves": [{}, 7]})", "moves[1]"},
           {R"({"board": {"rows": [[]]}})", "board.rows"},
           {R"({"board": {"rose": []}})", "board"},
           {R"({"earlyFlags": {}})", "early_flags"},
           {R"({"date": "", "date": ""})", "date"},
           {R"({"date": )", ""},
           {"null", ""},
           {"[]", ""}}) {
    v1::ReplayGameRequest request;
    const absl::Status error = FromJson(json, request);
    EXPECT_TRUE(HasReason(error, Reason::kMalformedRequest)) << json;
    EXPECT_EQ(FieldOf(error), field) << json;
  }
}

TEST(JsonCodec, UnknownFieldsCanBePassedOverButNotWithoutEnd) {
  Cell cell;
  const Reading lenient{.ignores_unknown_fields = true};
  ASSERT_EQ(FromJson(R"({"z": {"x": [1, {"y": null}]}, "y": 2, "w": 3})", cell, lenient),
            absl::OkStatus());
  EXPECT_EQ(cell, (Cell{0, 2}));
  EXPECT_THAT(FromJson(R"({"z":)" + std::string(99, '['), cell, lenient), IsRefused("32 deep"));
}

TEST(JsonCodec, AHugeMessageStopsAtItsDeadline) {
  const v1::Hint hint{.safe = std::vector<Cell>(1500)};
  EXPECT_EQ(ToJson(hint, Deadline::After({})).status().code(), absl::StatusCode::kDeadlineExceeded);
  EXPECT_EQ(ToJson(hint, Deadline()).value(), ToJson(hint));
}

}  // namespace
}  // namespace noguess
