#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/write.hpp>
#include <optional>
#include <string_view>

#include "noguess/api/io/system.h"
#include "noguess/api/server/dispatch/tls.h"

namespace noguess {

// The bytes of one connection, with or without TLS.
class HttpStream {
 public:
  using Executor = boost::asio::io_context::executor_type;
  using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;
  using Error = boost::system::error_code;

  explicit HttpStream(Socket socket);

  Executor executor() { return socket_.get_executor(); }
  bool is_open() const { return socket_.is_open(); }

  void Handshake(const TlsIdentity& identity, std::function<void(Error)> done);
  template <typename Buffers, typename Done>
  void Read(const Buffers& room, Done done) {
    tls_ && !finished_ ? tls_->async_read_some(room, std::move(done))
                       : socket_.async_read_some(room, std::move(done));
  }
  template <typename Buffers, typename Done>
  void Write(const Buffers& bytes, Done done) {
    tls_ ? boost::asio::async_write(*tls_, bytes, std::move(done))
         : boost::asio::async_write(socket_, bytes, std::move(done));
  }
  // While no write is under way. False unless it goes at once.
  bool WriteNow(char byte);
  // Tells the peer that nothing more will come. What is read after that is not decrypted.
  void Finish(std::function<void()> done);
  // The same while no write is under way, as far as it goes at once.
  void FinishNow();
  // Whether a close, even by the end of the process, is an error for the peer.
  void ResetOnClose(bool reset);
  // Lets the kernel take what a slow reader has left, which it delivers even after a close.
  void TakeAllWrites();
  void Close();

  Peer LookAtPeer() { return noguess::LookAtPeer(socket_.native_handle()); }

 private:
  Socket socket_;
  std::optional<boost::asio::ssl::stream<Socket&>> tls_;
  bool finished_ = false;
};

}  // namespace noguess
