#include "noguess/api/service/descriptor_pool.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/descriptor.pb.h>

#include <cstdlib>

namespace noguess {

const google::protobuf::DescriptorPool& ProtoDescriptors() {
  static const auto* const kPool = [] {
    google::protobuf::FileDescriptorSet files;
    if (!files.ParseFromString(std::string(CompiledProtos()))) std::abort();
    auto* pool = new google::protobuf::DescriptorPool;
    for (const google::protobuf::FileDescriptorProto& file : files.file()) pool->BuildFile(file);
    return pool;
  }();
  return *kPool;
}

}  // namespace noguess
