#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace noguess {

// RESOURCE_EXHAUSTED, and no retry will help.
absl::Status RequestTooLargeError(size_t most_bytes);

// Whether an Accept-Encoding header, or the like, asks for gzip.
bool AcceptsGzip(std::string_view accept_encoding);
// UNIMPLEMENTED unless a Content-Encoding, or the like, names gzip or nothing.
absl::Status CheckCoding(std::string_view coding);
bool IsIdentity(std::string_view coding);
// A request in gzip, which may make up to `most_bytes`. Clients leave an empty one as it is.
absl::StatusOr<std::string> InflateRequest(std::string_view bytes, size_t most_bytes);
// The same in any coding that is taken.
absl::StatusOr<std::string> Uncompressed(std::string bytes, std::string_view coding,
                                         size_t most_bytes);

}  // namespace noguess
