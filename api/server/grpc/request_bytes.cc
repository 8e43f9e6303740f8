#include "noguess/api/server/grpc/request_bytes.h"

#include <grpc/byte_buffer.h>

#include <type_traits>

#include "noguess/api/client/grpc_bytes.h"
#include "noguess/api/server/dispatch/codings.h"
#include "noguess/api/service/proto_codec.h"

namespace noguess {
namespace {

// Only the C buffer says so, and the C++ class is nothing but a pointer to that.
bool IsCompressed(const grpc::ByteBuffer& buffer) {
  static_assert(std::is_standard_layout_v<grpc::ByteBuffer> && sizeof(buffer) == sizeof(void*));
  const grpc_byte_buffer* inner = *reinterpret_cast<grpc_byte_buffer* const*>(&buffer);
  return inner != nullptr && inner->data.raw.compression != GRPC_COMPRESS_NONE;
}

}  // namespace

absl::StatusOr<std::string> RequestBytes(const grpc::ByteBuffer& request, size_t most_bytes) {
  return IsCompressed(request) ? InflateRequest(FromBuffer(request), most_bytes)
                               : FromBuffer(request);
}

bool ReadSmallRequest(const grpc::ByteBuffer& request, Message message) {
  constexpr size_t kMostBytes = 4096;
  if (request.Length() > kMostBytes) return false;
  const absl::StatusOr<std::string> bytes = RequestBytes(request, kMostBytes);
  return bytes.ok() && FromProto(*bytes, message).ok();
}

}  // namespace noguess
