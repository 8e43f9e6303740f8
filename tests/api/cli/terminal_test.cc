#include "noguess/api/cli/terminal.h"

#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Terminal, AGridHasItsLettersAndNumbers) {
  EXPECT_EQ(DrawGrid({2, 2}, {}, 1, [](Cell cell) { return Glyph{cell.x == cell.y ? "x" : "."}; }),
            "    A B\n"
            "  1 x .\n"
            "  2 . x\n");
}

}  // namespace
}  // namespace noguess
