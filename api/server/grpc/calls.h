#pragma once

#include <chrono>

#include "noguess/api/server/dispatch/dispatcher.h"
#include "noguess/api/server/grpc/byte_service.h"
#include "noguess/api/server/grpc/open_calls.h"

namespace noguess {

// What the calls of one server share.
struct CallSite {
  Dispatcher& dispatcher;
  // For a reply to be taken. The reader of a pack may pause twenty times as long.
  std::chrono::nanoseconds timeout;
  OpenCalls& open;
};

// Adds every row of the table of RPCs. `site` must outlive the calls.
void AddRpcs(ByteService& service, CallSite& site);

}  // namespace noguess
