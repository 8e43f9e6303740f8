#pragma once

#include <string>
#include <vector>

#include "noguess/api/server/dispatch/dispatcher.h"
#include "noguess/api/server/http/http_server.h"

namespace noguess {

struct Gateway {
  HttpHandler handler;
  HttpScreen screen;
};

// The HTTP door: every RPC as JSON, Connect and gRPC-Web. Other paths outside /v1 go to `fallback`.
// `cors_origins` are the sites whose pages may call it, or "*" for all.
Gateway MakeGateway(Dispatcher& dispatcher, std::vector<std::string> cors_origins,
                    HttpHandler fallback);

}  // namespace noguess
