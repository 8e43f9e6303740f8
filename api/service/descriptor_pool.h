#pragma once

#include <string_view>

namespace google::protobuf {
class DescriptorPool;
}

namespace noguess {

// Our protos, with those of gRPC's health and reflection, as protoc has compiled them.
const google::protobuf::DescriptorPool& ProtoDescriptors();

// Their FileDescriptorSet. The build defines it.
std::string_view CompiledProtos();

}  // namespace noguess
