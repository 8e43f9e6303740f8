#include "noguess/api/client/client.h"

#include <grpcpp/create_channel.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/security/credentials.h>

#include <cstdlib>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/client/grpc_bytes.h"
#include "noguess/api/client/library_logs.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/io/token_file.h"
#include "noguess/api/service/proto_codec.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::StatusOr<std::shared_ptr<grpc::ChannelCredentials>> ChannelCredentialsFor(
    const Client::Options& options) {
  const TlsFiles& tls = options.tls;
  if (!options.use_tls && tls.authority.empty() && tls.certificate.empty() && tls.key.empty())
    return grpc::InsecureChannelCredentials();
  if (tls.certificate.empty() != tls.key.empty())
    return absl::InvalidArgumentError("tls: give both --tls-cert and --tls-key, or neither");
  grpc::SslCredentialsOptions pem;
  for (const auto& [path, text] : {std::pair{&tls.authority, &pem.pem_root_certs},
                                   {&tls.certificate, &pem.pem_cert_chain},
                                   {&tls.key, &pem.pem_private_key}}) {
    if (path->empty()) continue;
    NOGUESS_ASSIGN(*text, ReadTextFile(*path));
  }
  return grpc::SslCredentials(pem);
}

// After this much silence, the server is asked whether it is still there.
constexpr auto kQuietTime = std::chrono::seconds(5);

// gRPC takes only the clock's own unit, which is not the nanosecond everywhere.
std::chrono::system_clock::time_point TimeAfter(std::chrono::nanoseconds wait) {
  using Clock = std::chrono::system_clock;
  return Clock::now() + std::chrono::ceil<Clock::duration>(wait);
}

// gRPC goes through the proxy of the first of these that is set.
const char* ProxyVariable() {
  for (const char* name : {"grpc_proxy", "https_proxy", "http_proxy"}) {
    if (const char* value = std::getenv(name)) return *value == 0 ? nullptr : name;
  }
  return nullptr;
}

// What gRPC's own words leave unsaid, or nothing.
std::string LikelyCause(const absl::Status& status) {
  if (absl::StrContains(status.message(), "http2 header with status"))
    return "a proxy or web server answered in its place; the route must carry gRPC";
  if (absl::StrContains(status.message(), "http1.x"))
    return "it speaks HTTP/1; give the gRPC port, and not the HTTP port or a plain proxy";
  const bool unreached =
      absl::IsUnavailable(status) && (absl::StrContains(status.message(), "failed to connect") ||
                                      absl::StrContains(status.message(), "DNS") ||
                                      absl::StrContains(status.message(), "does not answer"));
  if (!unreached || ProxyVariable() == nullptr) return "";
  return absl::StrCat("the variable ", ProxyVariable(),
                      " sends calls through a proxy, unless no_proxy names the host");
}

}  // namespace

struct Client::Connection {
  // Any reply will do, also a refusal.
  bool Answers() {
    grpc::CompletionQueue queue;
    grpc::ClientContext context;
    context.set_deadline(TimeAfter(kQuietTime));
    grpc::ByteBuffer reply;
    grpc::Status status;
    const auto call =
        stub.PrepareUnaryCall(&context, "/grpc.health.v1.Health/Check", ToBuffer(""), &queue);
    call->StartCall();
    call->Finish(&reply, &status, this);
    void* tag = nullptr;
    bool ok = false;
    queue.Next(&tag, &ok);
    return status.error_code() != grpc::DEADLINE_EXCEEDED;
  }

  absl::Status Explained(const absl::Status& status) const {
    const std::string cause = LikelyCause(status);
    if (cause.empty() && !absl::IsUnavailable(status)) return status;
    return absl::UnavailableError(absl::StrCat(name, " is unavailable: ", status.message(),
                                               cause.empty() ? "" : "; ", cause));
  }

  std::string name;
  grpc::GenericStub stub;
  std::string token;
};

Client::Client(std::unique_ptr<Connection> connection) : connection_(std::move(connection)) {}
Client::~Client() = default;

absl::StatusOr<std::unique_ptr<Client>> Client::For(const Options& options) {
  NOGUESS_ASSIGN(const Address address, ParseAddress("server", options.server));
  // The status says all that gRPC's own log would.
  TakeLibraryLogs();
  NOGUESS_ASSIGN(const std::shared_ptr<grpc::ChannelCredentials> credentials,
                 ChannelCredentialsFor(options));
  std::vector<std::string> tokens = {""};
  if (!options.token_file.empty()) {
    NOGUESS_ASSIGN(tokens, ReadTokenFile(options.token_file));
  }
  grpc::ChannelArguments arguments;
  arguments.SetMaxReceiveMessageSize(256 << 20);
  arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 1000);
  const grpc::GenericStub stub(
      grpc::CreateCustomChannel("dns:///" + address.Name(), credentials, arguments));
  return std::unique_ptr<Client>(
      new Client(std::make_unique<Connection>(Connection{address.Name(), stub, tokens.front()})));
}

absl::Status Client::Call(Message request, std::chrono::nanoseconds patience,
                          const std::function<absl::Status(const std::string&)>& take) {
  grpc::CompletionQueue queue;
  grpc::ClientContext context;
  if (!connection_->token.empty())
    context.AddMetadata("authorization", "Bearer " + connection_->token);
  const Rpc& rpc = Rpc::Taking(request);
  const bool streams = rpc.streams();
  if (!streams) context.set_deadline(TimeAfter(patience));
  const auto call = connection_->stub.PrepareCall(&context, rpc.grpc_path(), &queue);
  const absl::Status dead =
      absl::UnavailableError("it does not answer; it has hung, or something drops its packets");
  absl::Status outcome;
  const auto succeeded = [&] {
    void* tag = nullptr;
    bool ok = false;
    const auto give_up = TimeAfter(patience);
    while (outcome.ok()) {
      const auto next_look = TimeAfter(kQuietTime);
      const bool last_look = streams && give_up <= next_look;
      if (queue.AsyncNext(&tag, &ok, last_look ? give_up : next_look) ==
          grpc::CompletionQueue::GOT_EVENT)
        return ok;
      if (!connection_->Answers()) {
        outcome = dead;
      } else if (last_look) {
        outcome = absl::DeadlineExceededError(
            "the server sent no board in time; loosen the order, or give a longer --timeout");
      }
    }
    context.TryCancel();
    return queue.Next(&tag, &ok) && ok;
  };
  absl::Status taken;
  call->StartCall(this);
  if (succeeded()) {
    call->WriteLast(ToBuffer(ToProto(request)), grpc::WriteOptions(), this);
    succeeded();
    for (grpc::ByteBuffer reply; outcome.ok();) {
      call->Read(&reply, this);
      if (!succeeded()) break;
      taken = take(FromBuffer(reply));
      outcome.Update(taken);
    }
  }
  grpc::Status status;
  call->Finish(&status, this);
  succeeded();
  NOGUESS_TRY(taken);
  if (outcome.ok() && status.error_code() == grpc::DEADLINE_EXCEEDED && !connection_->Answers())
    outcome = dead;
  outcome.Update(FromGrpc(status));
  return connection_->Explained(outcome);
}

}  // namespace noguess
