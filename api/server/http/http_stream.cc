#include "noguess/api/server/http/http_stream.h"

#include <netinet/tcp.h>

namespace noguess {

HttpStream::HttpStream(Socket socket) : socket_(std::move(socket)) {
  Error ignored;
  socket_.set_option(boost::asio::ip::tcp::no_delay(true), ignored);
  socket_.non_blocking(true, ignored);
}

void HttpStream::Handshake(const TlsIdentity& identity, std::function<void(Error)> done) {
  // Asio's context takes over a reference, and the stream keeps one of its own.
  SSL_CTX_up_ref(identity.context.get());
  boost::asio::ssl::context context(identity.context.get());
  tls_.emplace(socket_, context)
      .async_handshake(boost::asio::ssl::stream_base::server, std::move(done));
}

bool HttpStream::WriteNow(char byte) {
  Error error;
  const auto bytes = boost::asio::buffer(&byte, 1);
  return (tls_ ? tls_->write_some(bytes, error) : socket_.write_some(bytes, error)) == 1 && !error;
}

void HttpStream::Finish(std::function<void()> done) {
  finished_ = true;
  auto then = [this, done = std::move(done)](Error error) {
    socket_.shutdown(Socket::shutdown_send, error);
    done();
  };
  if (!tls_) return then({});
  // Otherwise it would wait for the peer's close_notify.
  SSL_set_shutdown(tls_->native_handle(), SSL_RECEIVED_SHUTDOWN);
  tls_->async_shutdown(std::move(then));
}

void HttpStream::FinishNow() {
  if (!tls_ || std::exchange(finished_, true)) return;
  SSL_set_shutdown(tls_->native_handle(), SSL_RECEIVED_SHUTDOWN);
  Error ignored;
  tls_->shutdown(ignored);
}

void HttpStream::ResetOnClose(bool reset) {
  Error ignored;
  socket_.set_option(Socket::linger(reset, 0), ignored);
}

void HttpStream::TakeAllWrites() {
  constexpr int kBytes = 4 << 20;
  // Raising the mark comes last, since that is what wakes a write which waits.
  setsockopt(socket_.native_handle(), SOL_SOCKET, SO_SNDBUF, &kBytes, sizeof(kBytes));
  setsockopt(socket_.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &kBytes, sizeof(kBytes));
}

void HttpStream::Close() {
  Error ignored;
  socket_.close(ignored);
}

}  // namespace noguess
