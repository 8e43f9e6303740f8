#pragma once

#include <string>
#include <vector>

#include "noguess/api/server/http/http_server.h"
#include "noguess/api/service/rpcs.h"

namespace noguess {

// A way to an RPC. Each has two: its own under /v1, and gRPC's path for Connect and gRPC-Web.
struct Route {
  // Null if there is none. Routes last for ever, so a request in a queue can refer to its own.
  static const Route* Find(const Target& target, std::string_view method);
  // Those of the routes with that path.
  static std::vector<std::string> MethodsAt(const Target& target);

  // For one under /v1: from the path, and the query or the body.
  RawRequest RequestOf(const HttpRequest& request) const;

  const Rpc* rpc;
  const char* method;
  // {name} stands for a field.
  std::vector<std::string> segments;
  bool is_grpc_path;
};

}  // namespace noguess
