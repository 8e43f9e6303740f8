#pragma once

#include <grpcpp/security/server_credentials.h>

#include <memory>

#include "noguess/api/server/dispatch/tls.h"

namespace noguess {

// Each handshake gets the identity that `tls` has just then. gRPC's own watcher would hand on files
// that nobody has checked, and aborts at an empty one. Without `tls`, plain text.
std::shared_ptr<grpc::ServerCredentials> ServerCredentialsFor(const TlsContext* tls);

}  // namespace noguess
