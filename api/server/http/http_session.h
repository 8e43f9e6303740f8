#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/dynamic_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <optional>
#include <set>

#include "noguess/api/server/http/http_server.h"
#include "noguess/api/server/http/http_stream.h"
#include "noguess/api/server/http/pacer.h"

namespace noguess {

class HttpSession;

// What the sessions of one server share. Only its own thread touches it, but for `draining`.
struct HttpSite {
  HttpServer::Options options;
  HttpHandler handler;
  Pacer* pacer = nullptr;
  std::set<HttpSession*> sessions;
  // Those of them that still have their socket.
  int open_sessions = 0;
  std::atomic<bool> draining = false;
  // The Date header, made once a second.
  int64_t date_second = 0;
  std::string date_header;
};

// One connection: it reads a request, waits for the response, writes it, and starts again.
class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  using Executor = HttpStream::Executor;
  using Socket = HttpStream::Socket;
  using Clock = std::chrono::steady_clock;
  static constexpr Clock::time_point kIndispensable = Clock::time_point::max();

  HttpSession(HttpSite& site, Socket socket);
  ~HttpSession();

  void Start();
  // Closes the connection if it has timed out, if its caller has left, or if it is between requests
  // and `close_idle`.
  void Tend(Clock::time_point now, bool close_idle);
  // The least are closed first to make room: idle ones, then those that have been slow longest.
  Clock::time_point Worth(Clock::time_point now) const;
  // Closes it, but a body that is streaming is told to end with an error first.
  void CutShort();
  void Close();

 private:
  using Error = HttpStream::Error;
  enum class Next : uint8_t { kReadRequest, kReadBody, kMoreChunks, kLinger };

  bool idle() const { return parser_ && !parser_->got_some() && received_.size() == 0; }
  void WaitUpTo(Clock::duration time);
  void ReadRequest();
  void Parse();
  void Receive();
  void ReceiveUpTo(size_t most);
  // False if the request has been answered, and is not to be read on.
  bool AdmitBody();
  HttpRequest Head(int refusal);
  void Handle(int refusal);
  void ProbeForHangUp(Clock::time_point now);
  void Respond(HttpResponse response);
  void AppendChunk(const std::string& chunk, bool last);
  void Send(Next next);
  void Continue(Next next);
  void Linger();
  // Runs `work` on the server's thread, which is also where the session must be let go of.
  template <typename Work>
  static void OnOwnThread(std::shared_ptr<HttpSession>& self, Work work);

  HttpSite& site_;
  HttpStream stream_;
  boost::beast::flat_buffer received_;
  std::optional<boost::beast::http::request_parser<boost::beast::http::dynamic_body>> parser_;
  // For the body that is arriving, or the one that is being sent.
  ByteBudget::Lease lease_;
  // Of the request that is being read or answered.
  std::string request_id_;
  std::string sending_;
  std::string sending_body_;
  std::function<void(HttpResponse::TakeChunk)> more_;
  Clock::time_point opened_ = Clock::now();
  // When the wait that `expires_` ends began.
  Clock::time_point waiting_since_;
  Clock::time_point expires_;
  Clock::time_point next_probe_;
  // How much of the status line has gone ahead, as probes.
  size_t probed_bytes_ = 0;
  std::atomic<bool> cancelled_ = false;
  bool has_responded_ = false;
  // From the head of a body that comes in chunks, until its last one is sent.
  bool streaming_ = false;
  bool screened_ = false;
  bool owes_response_ = false;
  bool head_only_ = false;
  bool keep_alive_ = false;
  bool chunked_ = false;
};

}  // namespace noguess
