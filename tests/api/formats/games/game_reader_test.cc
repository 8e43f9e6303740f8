#include "noguess/api/formats/games/game_reader.h"

#include "absl/strings/str_cat.h"
#include "support/drawn.h"

namespace noguess {
namespace {

constexpr std::string_view kLoggedGame =
    R"({"player":"A \"}{\\","board":{"rows":["*..","...","..S"]},)"
    R"("moves":[{"action":"open","cell":{"x":2,"y":2}},{"action":"flag","cell":"A1"}]})";

// The place of each game, with a ! if it is bad.
std::string GamesIn(const std::string& text) {
  std::string places;
  const absl::Status status =
      FindGames(TextSource("f", text), OtherKeys::kPassedOver, [&](const FoundGame& game) {
        absl::StrAppend(&places, game.where, game.read().ok() ? " " : "! ");
        return absl::OkStatus();
      });
  return places + std::string(status.message());
}

TEST(GameLog, ALineThatIsCutAnywhereCostsNoOtherGame) {
  const std::string game(kLoggedGame);
  for (size_t length = 1; length < game.size(); ++length) {
    const std::string cut = game.substr(0, length);
    EXPECT_EQ(GamesIn(absl::StrCat(game, "\n", cut, "\n", game, "\n", cut)), "f:1 f:2! f:3 f:4! ")
        << cut;
  }
}

TEST(GameLog, OtherLinesAreBadGamesButForCommentsAndBlanks) {
  const std::string game(kLoggedGame);
  EXPECT_EQ(GamesIn(absl::StrCat("# a note\n[INFO] started\n\n{\"event\":1}\r\n", game)),
            "f:2! f:4! f:5 ");
}

TEST(GameLog, AGameMayTakeManyLinesOrStandInAList) {
  EXPECT_EQ(GamesIn("[{\"board\":{\"rows\":[\"*.\",\"..\"]},\"moves\":[\n"
                    "{\"action\":\"open\",\"cell\":\"B2\"},\n"
                    "{\"action\":\"open\",\"cell\":\"B1\"}]},\n" +
                    std::string(kLoggedGame) + "]"),
            "f:1 f:4 ");
}

}  // namespace
}  // namespace noguess
