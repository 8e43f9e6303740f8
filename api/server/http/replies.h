#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "noguess/api/server/http/protocol.h"
#include "noguess/api/service/pack_stream.h"

// Replies as HTTP responses: compressed, tagged and cached.

namespace noguess {

using Respond = std::function<void(HttpResponse)>;

// Adds the ETag, which differs for a body in gzip, and makes it a 304 if the caller has that one.
void TagResponse(HttpResponse& response, std::string etag, bool gzipped,
                 std::string_view if_none_match);

// For Caller::compress. A small reply stays as it is; any other is framed first.
absl::Status CompressReply(Protocol protocol, Reply& reply, const Deadline& deadline);

HttpResponse ResponseFor(Reply reply, Protocol protocol, std::string_view if_none_match);

void StreamPack(const std::shared_ptr<PackStream>& stream, Protocol protocol, bool gzip,
                const Respond& respond);

}  // namespace noguess
