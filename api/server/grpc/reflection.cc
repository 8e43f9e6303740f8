#include "noguess/api/server/grpc/reflection.h"

#include <google/protobuf/descriptor.pb.h>

#include <array>
#include <set>

#include "noguess/api/client/grpc_bytes.h"
#include "noguess/api/server/grpc/request_bytes.h"
#include "noguess/api/server/grpc/standard_messages.h"
#include "noguess/api/service/descriptor_pool.h"
#include "noguess/api/service/proto_codec.h"
#include "noguess/api/service/rpcs.h"

namespace noguess {
namespace {

using google::protobuf::FileDescriptor;

// The two versions differ only in their names.
constexpr std::array kReflectionNames = {"grpc.reflection.v1.ServerReflection",
                                         "grpc.reflection.v1alpha.ServerReflection"};

standard::Services AllServices() {
  std::set<std::string> names(kReflectionNames.begin(), kReflectionNames.end());
  names.insert("grpc.health.v1.Health");
  for (const Rpc& rpc : Rpc::All()) names.insert(rpc.service);
  standard::Services services;
  for (const std::string& name : names) services.service.push_back({name});
  return services;
}

void AddWithImports(const FileDescriptor& file, std::set<const FileDescriptor*>& added,
                    standard::Files& files) {
  if (!added.insert(&file).second) return;
  google::protobuf::FileDescriptorProto proto;
  file.CopyTo(&proto);
  files.file_descriptor_proto.push_back(proto.SerializeAsString());
  for (int i = 0; i < file.dependency_count(); ++i)
    AddWithImports(*file.dependency(i), added, files);
}

standard::Answer Describe(const standard::Question& question) {
  const google::protobuf::DescriptorPool& pool = ProtoDescriptors();
  standard::Answer answer{question.host, question};
  const FileDescriptor* file =
      question.file_by_filename
          ? pool.FindFileByName(*question.file_by_filename)
          : pool.FindFileContainingSymbol(question.file_containing_symbol.value_or(""));
  if (file != nullptr) {
    std::set<const FileDescriptor*> added;
    AddWithImports(*file, added, answer.file_descriptor_response.emplace());
  } else if (question.list_services) {
    answer.list_services_response = AllServices();
  } else if (const std::string type = question.all_extension_numbers_of_type.value_or("");
             pool.FindMessageTypeByName(type) != nullptr) {
    // No message of ours has extensions.
    answer.all_extension_numbers_response = {type};
  } else {
    answer.error_response = {grpc::NOT_FOUND, "this server has no such file, symbol or extension"};
  }
  return answer;
}

class ReflectionCall final : public ByteService::Stream {
 public:
  ReflectionCall(OpenCalls& open, grpc::CallbackServerContext& context) : entry_(open, context) {
    entry_.AwaitRequest();
    StartRead(&buffer_);
  }

  void OnReadDone(bool ok) override {
    if (!ok) return Finish(grpc::Status::OK);
    standard::Question question;
    if (!ReadSmallRequest(buffer_, question))
      return Finish(
          {grpc::INVALID_ARGUMENT, "request: not a ServerReflectionRequest of up to 4 KiB"});
    buffer_ = ToBuffer(ToProto(Describe(question)));
    StartWrite(&buffer_);
  }
  void OnWriteDone(bool ok) override { ok ? StartRead(&buffer_) : Finish(grpc::Status::CANCELLED); }
  void OnDone() override { delete this; }

 private:
  OpenCalls::Entry entry_;
  grpc::ByteBuffer buffer_;
};

}  // namespace

void AddReflection(ByteService& service, OpenCalls& open) {
  for (const std::string name : kReflectionNames) {
    service.Add("/" + name + "/ServerReflectionInfo", [&](grpc::CallbackServerContext* context) {
      return new ReflectionCall(open, *context);
    });
  }
}

}  // namespace noguess
