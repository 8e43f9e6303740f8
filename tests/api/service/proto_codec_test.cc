#include "noguess/api/service/proto_codec.h"

#include <google/protobuf/dynamic_message.h>
#include <google/protobuf/util/json_util.h>

#include <random>

#include "noguess/api/calls/json_codec.h"
#include "noguess/api/service/descriptor_pool.h"
#include "noguess/api/service/rpcs.h"
#include "noguess/solver/status/reason.h"
#include "support/drawn.h"

namespace noguess {
namespace {

using namespace std::string_literals;

void FillAtRandom(Message message, std::mt19937& random) {
  constexpr std::array kNumbers = {"0", "1", "300", "-7"};
  constexpr std::array kTexts = {"", "é\"<\n", "0.1"};
  for (const Field& field : message.fields()) {
    for (size_t count = random() % (field.repeated() ? 4 : 2); count > 0; --count) {
      if (field.kind() != ValueType::Kind::kMessage) {
        // What does not suit the field is refused, and leaves it as it was.
        field.AddFromText(random() % 3 == 0 ? kTexts.at(random() % 3) : kNumbers.at(random() % 4))
            .IgnoreError();
      } else if (field.type->value.as_text == nullptr) {
        FillAtRandom({field.type->value, field.Add()}, random);
      }
    }
  }
}

// Protobuf's own parsers and writer are the judges.
void ExpectAsProtobufHasIt(Message message, const google::protobuf::Descriptor& type,
                           std::mt19937& random) {
  google::protobuf::DynamicMessageFactory factory;
  const std::unique_ptr<google::protobuf::Message> theirs(factory.GetPrototype(&type)->New());
  FillAtRandom(message, random);
  const std::string json = ToJson(message);
  ASSERT_TRUE(google::protobuf::util::JsonStringToMessage(json, theirs.get()).ok()) << json;
  EXPECT_EQ(ToProto(message), theirs->SerializeAsString()) << json;
  message.Clear();
  ASSERT_EQ(FromProto(theirs->SerializeAsString(), message), absl::OkStatus());
  EXPECT_EQ(ToJson(message), json);
  message.Clear();
}

TEST(ProtoCodec, BothCodecsAgreeWithProtobufOnEveryMessage) {
  std::mt19937 random(1);
  for (const Rpc& rpc : Rpc::All()) {
    const auto* method = ProtoDescriptors().FindMethodByName(rpc.service + "."s + rpc.name);
    for (int i = 0; i < 30; ++i) {
      ExpectAsProtobufHasIt(rpc.request_type(), *method->input_type(), random);
      ExpectAsProtobufHasIt(rpc.response_type(), *method->output_type(), random);
    }
  }
}

TEST(ProtoCodec, UnknownFieldsOfEveryKindArePassedOver) {
  Cell cell;
  // A varint, eight bytes, a string, four bytes, a group that holds a field 1, and then y.
  ASSERT_EQ(FromProto("\x18\x05\x21........\x2a\x01.\x35....\x3b\x08\x09\x3c\x10\x02", cell),
            absl::OkStatus());
  EXPECT_EQ(cell, (Cell{0, 2}));
}

TEST(ProtoCodec, WhatIsMalformedIsRefused) {
  for (const std::string& bytes :
       {"\x08"s, "\x00"s, "\x0a\x05."s, "\x3b"s, "\x3c"s, "\x0f"s, "\x0a\x01\xff"s}) {
    v1::BoardSpec spec;
    EXPECT_TRUE(HasReason(FromProto(bytes, spec), Reason::kMalformedRequest));
  }
}

TEST(ProtoCodec, ANumberThatIsNoValueOfItsEnumNamesItsField) {
  v1::BoardSpec spec;
  const absl::Status error = FromProto("\x42\x02\x10\x09", spec);
  EXPECT_THAT(error, IsRefused("LEVEL_SINGLE, LEVEL_PAIR, LEVEL_CHAIN or LEVEL_COUNT"));
  EXPECT_EQ(FieldOf(error), "level.max");
}

}  // namespace
}  // namespace noguess
