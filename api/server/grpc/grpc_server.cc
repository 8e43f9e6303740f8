#include "noguess/api/server/grpc/grpc_server.h"

#include <grpc/grpc.h>
#include <grpcpp/alarm.h>
#include <grpcpp/resource_quota.h>
#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>

#include <thread>

#include "absl/synchronization/notification.h"
#include "noguess/api/client/library_logs.h"
#include "noguess/api/io/log.h"
#include "noguess/api/server/grpc/calls.h"
#include "noguess/api/server/grpc/credentials.h"
#include "noguess/api/server/grpc/health.h"
#include "noguess/api/server/grpc/listener.h"
#include "noguess/api/server/grpc/reflection.h"
#include "noguess/solver/status/status_macros.h"

// gRPC exports this, but installs no header for it. Its public Shutdown says the same goodbye, and
// then cancels the calls that clients had sent before they heard it.
namespace grpc_core {
class Server {
 public:
  void SendGoaways();
};
}  // namespace grpc_core

namespace noguess {
namespace {

// For the requests that are still arriving.
constexpr size_t kUploadBytes = size_t{32} << 20;
// The last resort, for all that gRPC itself holds. Beyond it, gRPC closes idle connections and ends
// calls, whoever's they are.
constexpr size_t kTransportBytes = size_t{256} << 20;
constexpr auto kStopTick = std::chrono::milliseconds(20);

void SetLimits(const GrpcServer::Options& options, const Limits& limits,
               grpc::ServerBuilder& builder) {
  const int64_t age =
      std::chrono::duration_cast<std::chrono::milliseconds>(options.max_connection_age).count();
  builder.AddChannelArgument(GRPC_ARG_MAX_CONNECTION_AGE_MS,
                             static_cast<int>(std::clamp<int64_t>(age, 1, INT_MAX / 2)));
  builder.AddChannelArgument(GRPC_ARG_MAX_CONCURRENT_STREAMS, 1024);
  builder.SetMaxReceiveMessageSize(limits.max_request_bytes);
  // See request_bytes.h.
  builder.AddChannelArgument(GRPC_ARG_ENABLE_PER_MESSAGE_DECOMPRESSION, 0);
  builder.SetResourceQuota(grpc::ResourceQuota().Resize(kTransportBytes));
  // Otherwise each call could send megabytes before it is let in.
  builder.AddChannelArgument(GRPC_ARG_HTTP2_BDP_PROBE, 0);
  // Clients ping to keep their way through NATs and load balancers open.
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_PERMIT_WITHOUT_CALLS, 1);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS, 500);
}

void SayGoodbye(grpc::Server& server) {
  // It must run on one of gRPC's own threads.
  grpc::Alarm alarm;
  absl::Notification said;
  alarm.Set(std::chrono::system_clock::now(), [&](bool /*expired*/) {
    reinterpret_cast<grpc_core::Server*>(server.c_server())->SendGoaways();
    said.Notify();
  });
  said.WaitForNotification();
}

}  // namespace

struct GrpcServer::Parts {
  Parts(Dispatcher& dispatcher, std::chrono::nanoseconds timeout)
      : open(dispatcher.limits().max_request_bytes, kUploadBytes),
        site{dispatcher, timeout, open} {}

  OpenCalls open;
  CallSite site;
  Health health;
  ByteService service;
  std::shared_ptr<grpc::ServerCredentials> credentials;
  std::unique_ptr<grpc::experimental::ExternalConnectionAcceptor> acceptor;
  std::unique_ptr<grpc::Server> server;
  std::unique_ptr<Listener> listener;
  int port = 0;
};

GrpcServer::GrpcServer(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

GrpcServer::~GrpcServer() {
  parts_->listener.reset();
  parts_->server->Shutdown(std::chrono::system_clock::now());
}

absl::StatusOr<std::unique_ptr<GrpcServer>> GrpcServer::Start(const Options& options,
                                                              Dispatcher& dispatcher) {
  TakeLibraryLogs([](std::string_view message, bool is_last) {
    static auto* const kErrors = new RepeatingError("grpc");
    kErrors->Note(absl::UnknownError(std::string(message)));
    if (is_last) FlushLog();
  });
  auto parts = std::make_unique<Parts>(dispatcher, options.timeout);
  NOGUESS_ASSIGN(parts->listener, Listener::Bind(options.address));
  parts->port = parts->listener->port();
  AddRpcs(parts->service, parts->site);
  AddReflection(parts->service, parts->open);
  parts->health.AddTo(parts->service, parts->open);
  grpc::ServerBuilder builder;
  parts->credentials = ServerCredentialsFor(options.tls);
  parts->acceptor = builder.experimental().AddExternalConnectionAcceptor(
      grpc::ServerBuilder::experimental_type::ExternalConnectionType::FROM_FD, parts->credentials);
  SetLimits(options, dispatcher.limits(), builder);
  builder.RegisterService(&parts->service);
  parts->server = builder.BuildAndStart();
  if (parts->server == nullptr)
    return absl::FailedPreconditionError("it cannot start; the log says why");
  const auto hand_over = [acceptor = parts->acceptor.get()](int listener, int connection) {
    grpc::experimental::ExternalConnectionAcceptor::NewConnectionParameters parameters;
    parameters.listener_fd = listener;
    parameters.fd = connection;
    acceptor->HandleNewConnection(&parameters);
  };
  parts->listener->Start({hand_over, &parts->open, options.max_connections});
  return std::unique_ptr<GrpcServer>(new GrpcServer(std::move(parts)));
}

int GrpcServer::port() const { return parts_->port; }

void GrpcServer::SetServing(bool serving) { parts_->health.SetServing(serving); }

void GrpcServer::Stop(std::chrono::nanoseconds grace) {
  const Deadline end = Deadline::After(grace);
  const Queues& queues = parts_->site.dispatcher.queues();
  parts_->listener->Close();
  // Once it has said goodbye, gRPC closes a connection as its last call ends, and resets a reader
  // that is behind. So packs finish first: the goodbye then waits for their readers to catch up.
  while (queues.open_packs() > 0 && end.Check().ok()) std::this_thread::sleep_for(kStopTick);
  SayGoodbye(*parts_->server);
  // Health watches and reflection never end by themselves, so they are cut once our own calls are
  // done.
  constexpr int kQuietTicks = 50;
  for (int quiet = 0; quiet < kQuietTicks && parts_->listener->HasConnections() && end.Check().ok();
       quiet = queues.busy() == 0 ? quiet + 1 : 0) {
    std::this_thread::sleep_for(kStopTick);
  }
  parts_->server->Shutdown(std::chrono::system_clock::now());
}

}  // namespace noguess
