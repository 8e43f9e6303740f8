#include "noguess/generator/share_code.h"

#include "support/drawn.h"

namespace noguess {
namespace {

TEST(ShareCode, EverySlipIsCaught) {
  const std::string code = ShareCode({Mines({".*.*.", ".....", "....."}), Cell{2, 2}});
  EXPECT_THAT(ParseShareCode(code).value().mines, CellsAre("B1", "D1"));
  for (size_t i = 3; i < code.size(); ++i) {
    std::string slipped = code;
    slipped[i] = slipped[i] == 'A' ? 'B' : 'A';
    EXPECT_THAT(ParseShareCode(slipped).status(), IsRefused("checksum"));
  }
}

}  // namespace
}  // namespace noguess
