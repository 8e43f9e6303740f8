#include "noguess/api/service/descriptor_pool.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/descriptor.pb.h>

namespace noguess {

const google::protobuf::DescriptorPool& ProtoDescriptors() {
  static const auto* const kPool = [] {
    google::protobuf::FileDescriptorSet files;
    files.ParseFromArray(CompiledProtos().data(), static_cast<int>(CompiledProtos().size()));
    auto* pool = new google::protobuf::DescriptorPool;
    for (const google::protobuf::FileDescriptorProto& file : files.file()) pool->BuildFile(file);
    return pool;
  }();
  return *kPool;
}

}  // namespace noguess
