#pragma once

#include <grpcpp/support/byte_buffer.h>

#include <string>

#include "absl/status/statusor.h"
#include "noguess/api/calls/fields.h"

// gRPC would inflate a request with no bound, so the server has it leave them as they came.

namespace noguess {

// Inflated, if it is compressed. REQUEST_TOO_LARGE if that makes more than `most_bytes`.
absl::StatusOr<std::string> RequestBytes(const grpc::ByteBuffer& request, size_t most_bytes);

// For health and reflection. False unless it is such a message, of up to 4 KiB.
bool ReadSmallRequest(const grpc::ByteBuffer& request, Message message);

}  // namespace noguess
