#include "noguess/api/server/http/http_server.h"

#include <algorithm>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/steady_timer.hpp>
#include <thread>

#include "absl/strings/str_cat.h"
#include "noguess/api/server/http/http_session.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

using boost::asio::ip::tcp;
using Acceptor = boost::asio::basic_socket_acceptor<tcp, HttpSession::Executor>;

constexpr auto kSweepGap = std::chrono::milliseconds(100);
constexpr auto kTimeToCutShort = std::chrono::seconds(1);

absl::Status Listen(const Address& address, Acceptor& acceptor) {
  boost::system::error_code error;
  const auto found =
      tcp::resolver(acceptor.get_executor())
          .resolve(address.host, std::to_string(address.port), tcp::resolver::passive, error);
  // "localhost" is reached over IPv4 more often than not.
  tcp::endpoint endpoint;
  for (const auto& entry : found) {
    if (&entry == &*found.begin() ||
        (entry.endpoint().address().is_v4() && !endpoint.address().is_v4()))
      endpoint = entry.endpoint();
  }
  if (!error) acceptor.open(endpoint.protocol(), error);
  // [::] stands for both families, and so also works on a host that has only IPv4.
  if (address.host == "::") {
    if (error) return Listen({"0.0.0.0", address.port}, acceptor);
    acceptor.set_option(boost::asio::ip::v6_only(false), error);
  }
  if (!error) acceptor.set_option(Acceptor::reuse_address(true), error);
  if (!error) LimitSocketBuffers(acceptor.native_handle());
  if (!error) acceptor.bind(endpoint, error);
  if (!error) acceptor.listen(Acceptor::max_listen_connections, error);
  if (!error) return absl::OkStatus();
  return absl::FailedPreconditionError(
      absl::StrCat("cannot listen on ", address.Name(), ": ", error.message()));
}

}  // namespace

class HttpServer::Loop {
 public:
  Loop(const Options& options, HttpHandler handler) : site_{options, std::move(handler)} {
    site_.pacer = &pacer_;
  }

  absl::Status Start() {
    NOGUESS_TRY(Listen(site_.options.address, acceptor_));
    port_ = acceptor_.local_endpoint().port();
    Sweep();
    thread_ = std::jthread([this] { events_.run(); });
    return absl::OkStatus();
  }

  int port() const { return port_; }
  void Drain() { site_.draining = true; }

  void Stop(std::chrono::nanoseconds grace) {
    if (!thread_.joinable()) return;
    Drain();
    boost::asio::post(events_, [this, grace] {
      give_up_at_ = HttpSession::Clock::now() + grace;
      // Connections that the kernel has already accepted would be reset.
      boost::system::error_code error;
      for (acceptor_.non_blocking(true, error); !error;) {
        HttpSession::Socket socket(events_.get_executor());
        acceptor_.accept(socket, error);
        if (!error) std::make_shared<HttpSession>(site_, std::move(socket))->Start();
      }
      acceptor_.close(error);
    });
    thread_.join();
  }

 private:
  void Accept() {
    accepting_ = true;
    acceptor_.async_accept(events_.get_executor(),
                           [this](boost::system::error_code error, HttpSession::Socket socket) {
                             accepting_ = false;
                             // Out of descriptors, most likely. The next sweep tries again.
                             if (error) return;
                             MakeRoom(most_connections_ - 1);
                             if (site_.open_sessions < most_connections_)
                               std::make_shared<HttpSession>(site_, std::move(socket))->Start();
                             if (acceptor_.is_open()) Accept();
                           });
  }

  void MakeRoom(int most) {
    const auto now = HttpSession::Clock::now();
    while (site_.open_sessions > most) {
      HttpSession* least = *std::min_element(
          site_.sessions.begin(), site_.sessions.end(),
          [&](HttpSession* a, HttpSession* b) { return a->Worth(now) < b->Worth(now); });
      if (least->Worth(now) == HttpSession::kIndispensable) return;
      least->Close();
    }
  }

  // One timer for all connections costs a request nothing.
  void Sweep(bool close_idle = false) {
    const auto now = HttpSession::Clock::now();
    for (HttpSession* session : site_.sessions) {
      if (now < give_up_at_) {
        session->Tend(now, close_idle);
      } else {
        now - give_up_at_ < kTimeToCutShort ? session->CutShort() : session->Close();
      }
    }
    most_connections_ = MostConnections(site_.options.port, site_.options.max_connections);
    MakeRoom(most_connections_);
    if (!acceptor_.is_open() && site_.sessions.empty()) return;
    if (acceptor_.is_open() && !accepting_) Accept();
    timer_.expires_after(kSweepGap);
    timer_.async_wait([this, stopped = !acceptor_.is_open()](boost::system::error_code /*error*/) {
      Sweep(stopped);
    });
  }

  HttpSite site_;
  boost::asio::io_context events_{1};
  Acceptor acceptor_{events_.get_executor()};
  boost::asio::steady_timer timer_{events_};
  Pacer pacer_{events_.get_executor()};
  HttpSession::Clock::time_point give_up_at_ = HttpSession::Clock::time_point::max();
  bool accepting_ = false;
  int most_connections_ = 1;
  int port_ = 0;
  std::jthread thread_;
};

HttpServer::HttpServer(std::unique_ptr<Loop> loop) : loop_(std::move(loop)) {}

// NOLINTNEXTLINE(bugprone-exception-escape)
HttpServer::~HttpServer() { loop_->Stop({}); }

absl::StatusOr<std::unique_ptr<HttpServer>> HttpServer::Start(const Options& options,
                                                              HttpHandler handler) {
  auto loop = std::make_unique<Loop>(options, std::move(handler));
  NOGUESS_TRY(loop->Start());
  return std::unique_ptr<HttpServer>(new HttpServer(std::move(loop)));
}

int HttpServer::port() const { return loop_->port(); }

void HttpServer::Drain() { loop_->Drain(); }

void HttpServer::Stop(std::chrono::nanoseconds grace) { loop_->Stop(grace); }

}  // namespace noguess
