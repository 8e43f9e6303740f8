#include "noguess/api/server/grpc/credentials.h"

#include <grpc/grpc.h>
#include <grpc/grpc_security.h>
#if __has_include(<grpc/credentials.h>)
#include <grpc/credentials.h>
#endif

#include <type_traits>
#include <utility>

namespace noguess {
namespace {

// Newer versions of gRPC want credentials for their own AddPortToServer, which is replaced here.
template <typename Base, bool kIsOld = std::is_abstract_v<Base>>
class WithoutCredentials : public Base {};

template <typename Base>
class WithoutCredentials<Base, false> : public Base {
 protected:
  WithoutCredentials() : Base(nullptr) {}
};

class CheckedCredentials final : public WithoutCredentials<grpc::ServerCredentials> {
 public:
  explicit CheckedCredentials(const TlsContext& tls) : tls_(tls) {}

  void SetAuthMetadataProcessor(
      const std::shared_ptr<grpc::AuthMetadataProcessor>& /*processor*/) override {}

 private:
  int AddPortToServer(const std::string& address, grpc_server* server) override {
    const auto clients = tls_.current()->authority.empty()
                             ? GRPC_SSL_DONT_REQUEST_CLIENT_CERTIFICATE
                             : GRPC_SSL_REQUEST_AND_REQUIRE_CLIENT_CERTIFICATE_AND_VERIFY;
    grpc_server_credentials* credentials = grpc_ssl_server_credentials_create_with_options(
        grpc_ssl_server_credentials_create_options_using_config_fetcher(clients, Fetch, this));
    const int port = grpc_server_add_http2_port(server, address.c_str(), credentials);
    grpc_server_credentials_release(credentials);
    return port;
  }

  // Called before each handshake, and so only from the listener's thread once that runs.
  static grpc_ssl_certificate_config_reload_status Fetch(
      void* self, grpc_ssl_server_certificate_config** config) {
    auto& credentials = *static_cast<CheckedCredentials*>(self);
    const std::shared_ptr<const TlsIdentity> identity = credentials.tls_.current();
    if (std::exchange(credentials.given_, identity) == identity)
      return GRPC_SSL_CERTIFICATE_CONFIG_RELOAD_UNCHANGED;
    const grpc_ssl_pem_key_cert_pair pair{identity->key.c_str(), identity->certificate.c_str()};
    // gRPC insists on an authority, even where it asks no client for a certificate.
    const std::string& authority =
        identity->authority.empty() ? identity->certificate : identity->authority;
    *config = grpc_ssl_server_certificate_config_create(authority.c_str(), &pair, 1);
    return GRPC_SSL_CERTIFICATE_CONFIG_RELOAD_NEW;
  }

  const TlsContext& tls_;
  std::shared_ptr<const TlsIdentity> given_;
};

}  // namespace

std::shared_ptr<grpc::ServerCredentials> ServerCredentialsFor(const TlsContext* tls) {
  if (tls == nullptr) return grpc::InsecureServerCredentials();
  return std::make_shared<CheckedCredentials>(*tls);
}

}  // namespace noguess
