#include "noguess/generator/digest/digest.h"

#include "noguess/generator/digest/plain_sha256.h"
#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Digest, IsSha256InOnePieceOrMany) {
  Sha256Stream stream;
  stream.Add("a");
  stream.Add("bc");
  EXPECT_EQ(stream.Finish(), Sha256("abc"));
  EXPECT_THAT(ToHex(Sha256("abc")), testing::StartsWith("ba7816bf8f01cfea"));
}

TEST(Digest, IsTheSameWithoutOpenSsl) {
  for (std::string text; text.size() < 300; text += static_cast<char>(37 * text.size())) {
    ASSERT_EQ(PlainSha256(text), Sha256(text)) << text.size();
    ASSERT_EQ(PlainHmacSha256(text, "message"), HmacSha256(text, "message")) << text.size();
  }
}

}  // namespace
}  // namespace noguess
