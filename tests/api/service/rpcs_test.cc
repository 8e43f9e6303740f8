#include "noguess/api/service/rpcs.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/descriptor.pb.h>

#include <set>

#include "absl/strings/str_cat.h"
#include "noguess/api/service/descriptor_pool.h"
#include "support/drawn.h"

namespace noguess {
namespace {

// Such a field is alone in a oneof that the compiler has made up.
bool IsMarkedOptional(const google::protobuf::FieldDescriptor& field) {
  return field.containing_oneof() != field.real_containing_oneof();
}

namespace pb = google::protobuf;

// From every file that the build has found in api/proto, and so not from the table.
std::set<std::string> MethodsInProtos() {
  pb::FileDescriptorSet files;
  EXPECT_TRUE(files.ParseFromString(std::string(CompiledProtos())));
  std::set<std::string> methods;
  for (const pb::FileDescriptorProto& file : files.file()) {
    if (file.package() != "noguess.v1") continue;
    for (const pb::ServiceDescriptorProto& service : file.service()) {
      for (const pb::MethodDescriptorProto& method : service.method())
        methods.insert(absl::StrCat("noguess.v1.", service.name(), ".", method.name()));
    }
  }
  return methods;
}

std::string Described(const pb::FieldDescriptor& field) {
  std::string text = absl::StrCat(field.number(), " ", field.name(), " ", field.json_name(), " ",
                                  field.type_name(), field.is_repeated() ? " repeated" : "",
                                  IsMarkedOptional(field) ? " optional" : "");
  for (int i = 0; field.enum_type() != nullptr && i < field.enum_type()->value_count(); ++i)
    absl::StrAppend(&text, " ", field.enum_type()->FindValueByNumber(i)->name());
  return text;
}

std::string Described(const Field& field) {
  constexpr std::array kTypes = {"bool",   "int32",  "int64", "fixed64",
                                 "double", "string", "enum",  "message"};
  const bool is_enum = field.kind() == ValueType::Kind::kEnum;
  const bool optional = field.type->label == MemberType::Label::kOptional &&
                        (!is_enum || field.enum_type().is_optional) &&
                        field.kind() != ValueType::Kind::kMessage;
  std::string text =
      absl::StrCat(field.number, " ", field.proto_name(), " ", std::string(field.name), " ",
                   kTypes.at(static_cast<size_t>(field.kind())),
                   field.repeated() ? " repeated" : "", optional ? " optional" : "");
  if (!is_enum) return text;
  for (const char* name : field.enum_type().names) absl::StrAppend(&text, " ", name);
  return text;
}

void ExpectSameFields(Message message, const pb::Descriptor& type) {
  const Fields fields = message.fields();
  ASSERT_EQ(fields.size(), type.field_count()) << type.full_name();
  for (int i = 0; i < type.field_count(); ++i) {
    const pb::FieldDescriptor* theirs = type.FindFieldByNumber(fields[i].number);
    ASSERT_NE(theirs, nullptr) << type.full_name() << " has no " << fields[i].name;
    ASSERT_EQ(Described(fields[i]), Described(*theirs)) << type.full_name();
    ASSERT_TRUE(i == 0 || fields[i - 1].number < fields[i].number) << theirs->full_name();
    if (const pb::Descriptor* inner = theirs->message_type())
      ExpectSameFields({fields[i].type->value, fields[i].Add()}, *inner);
  }
  message.Clear();
}

TEST(Rpcs, TheTableHasEveryMethodOfTheProtos) {
  std::set<std::string> in_table;
  for (const Rpc& rpc : Rpc::All()) in_table.insert(absl::StrCat(rpc.service, ".", rpc.name));
  EXPECT_EQ(in_table, MethodsInProtos());
  EXPECT_EQ(in_table.size(), Rpc::All().size());
}

TEST(Rpcs, EachListOfFieldsIsThatOfItsProto) {
  for (const Rpc& rpc : Rpc::All()) {
    const pb::MethodDescriptor* method =
        ProtoDescriptors().FindMethodByName(absl::StrCat(rpc.service, ".", rpc.name));
    ASSERT_NE(method, nullptr);
    EXPECT_EQ(method->server_streaming(), rpc.streams());
    ExpectSameFields(rpc.request_type(), *method->input_type());
    ExpectSameFields(rpc.response_type(), *method->output_type());
  }
}

TEST(Rpcs, EachHasItsOwnRequestAndRoute) {
  std::set<std::string> routes;
  for (const Rpc& rpc : Rpc::All()) {
    EXPECT_EQ(&Rpc::Taking(rpc.request_type()), &rpc);
    EXPECT_TRUE(routes.insert(absl::StrCat(rpc.http_method, rpc.http_path)).second);
    EXPECT_EQ(rpc.handle == nullptr, rpc.streams());
  }
}

TEST(Rpcs, NothingPublicWaitsWithGeneration) {
  for (const Rpc& rpc : Rpc::All()) {
    const bool cheap =
        rpc.admission.queue == Queue::kArchive || rpc.admission.queue == Queue::kDailies;
    EXPECT_TRUE(cheap || rpc.admission.scope != Scope::kPublic) << rpc.name;
  }
}

}  // namespace
}  // namespace noguess
