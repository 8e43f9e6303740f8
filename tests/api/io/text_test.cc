#include "noguess/api/text/text.h"

#include "noguess/api/io/text_source.h"
#include "support/drawn.h"

namespace noguess {
namespace {

using namespace std::string_literals;

absl::Status ErrorOfReading(const std::string& bytes) {
  TextSource source("f", bytes);
  while (source.ReadLine()) continue;
  return source.status();
}

TEST(Text, WhatIsNotUtf8IsShownAsSuch) {
  EXPECT_EQ(ToUtf8("caf\xe9 é \xf0\x9f\x92\xa3"), "caf\ufffd é 💣");
  EXPECT_EQ(ToUtf8("a\xf0\x9f"), "a\ufffd");
}

TEST(TextSource, AByteOrderMarkSaysTheEncoding) {
  for (const std::string& bytes :
       {"💣!"s, "\xef\xbb\xbf💣!"s, "\xff\xfe\x3d\xd8\xa3\xdc!\0"s, "\xfe\xff\xd8\x3d\xdc\xa3\0!"s})
    EXPECT_EQ(TextSource("f", bytes).ReadLine(), "💣!");
  EXPECT_EQ(TextSource("f", "+/v8token").ReadLine(), "+/v8token");
}

TEST(TextSource, AnotherEncodingIsRefusedWithItsLine) {
  EXPECT_THAT(ErrorOfReading("a\r\nb\ncaf\xe9\n"), IsRefused("f:3: it is not UTF-8 text"));
  EXPECT_THAT(ErrorOfReading("a\n\xc3"), IsRefused("f:2: it is not UTF-8 text"));
  EXPECT_THAT(ErrorOfReading("a\0b\0"s), IsRefused("UTF-16 with a byte-order mark"));
  EXPECT_THAT(ErrorOfReading("\xff\xfe\x3d\xd8!\0"s), IsRefused("f:1: it is not UTF-16LE text"));
}

TEST(TextDecoder, ACharacterMayLieAcrossPieces) {
  for (const std::string& bytes : {"\xef\xbb\xbf新💣"s, "\xff\xfe\xb0\x65\x3d\xd8\xa3\xdc"s}) {
    TextDecoder decoder(bytes);
    std::string text;
    for (size_t at = 0; at <= bytes.size(); ++at)
      ASSERT_TRUE(decoder.Decode(bytes.substr(at, 1), text));
    EXPECT_EQ(text, "\ufeff新💣");
  }
}

}  // namespace
}  // namespace noguess
