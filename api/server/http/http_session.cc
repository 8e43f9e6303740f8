#include "noguess/api/server/http/http_session.h"

#include <array>
#include <boost/asio/dispatch.hpp>
#include <boost/beast/core/buffers_to_string.hpp>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "noguess/api/server/dispatch/trace.h"

namespace noguess {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;

constexpr uint32_t kLongestHeader = 16 << 10;
constexpr size_t kReadBytes = 4 << 10;
// Long enough to take the rest of a refused upload, whose sender would otherwise see a reset and
// not the refusal.
constexpr auto kLingerTime = std::chrono::seconds(2);

constexpr std::string_view kStatusLineStart = "HTTP/1.1 ";
constexpr auto kProbeGap = std::chrono::seconds(1);

// Beast takes a coding that it does not know for no body, and the body for the next request.
bool HasKnownCoding(const http::fields& fields) {
  const size_t codings = fields.count(http::field::transfer_encoding);
  return codings == 0 ||
         (codings == 1 && boost::beast::iequals(fields[http::field::transfer_encoding], "chunked"));
}

std::string_view Plain(boost::beast::string_view text) { return {text.data(), text.size()}; }

const std::string& DateHeader(HttpSite& site) {
  const absl::Time now = absl::Now();
  if (std::exchange(site.date_second, absl::ToUnixSeconds(now)) != site.date_second) {
    site.date_header =
        absl::FormatTime("Date: %a, %d %b %Y %H:%M:%S GMT\r\n", now, absl::UTCTimeZone());
  }
  return site.date_header;
}

const char* VaryHeader(const HttpResponse& response) {
  if (!response.varies_by_encoding) return response.varies_by_origin ? "Vary: Origin\r\n" : "";
  return response.varies_by_origin ? "Vary: Accept-Encoding, Origin\r\n"
                                   : "Vary: Accept-Encoding\r\n";
}

}  // namespace

template <typename Work>
void HttpSession::OnOwnThread(std::shared_ptr<HttpSession>& self, Work work) {
  const Executor executor = self->stream_.executor();
  asio::dispatch(executor,
                 [self = std::move(self), work = std::move(work)]() mutable { work(*self); });
}

HttpSession::HttpSession(HttpSite& site, Socket socket) : site_(site), stream_(std::move(socket)) {
  site_.sessions.insert(this);
  ++site_.open_sessions;
}

HttpSession::~HttpSession() {
  site_.sessions.erase(this);
  if (stream_.is_open()) --site_.open_sessions;
}

void HttpSession::Start() {
  if (site_.options.tls == nullptr) return ReadRequest();
  WaitUpTo(site_.options.timeout);
  stream_.Handshake(*site_.options.tls->current(), [self = shared_from_this()](Error error) {
    if (!error) self->ReadRequest();
  });
}

void HttpSession::Tend(Clock::time_point now, bool close_idle) {
  if (now >= expires_ || (close_idle && idle())) return Close();
  if (owes_response_ && stream_.is_open()) ProbeForHangUp(now);
}

// A caller that has only finished sending looks like one that has left, until a byte sent to it is
// refused. So the bytes that every response begins with go ahead, one at a time.
void HttpSession::ProbeForHangUp(Clock::time_point now) {
  const Peer peer = stream_.LookAtPeer();
  if (peer == Peer::kGone) return Close();
  if (peer == Peer::kThere || more_ || now < next_probe_ ||
      probed_bytes_ == kStatusLineStart.size())
    return;
  next_probe_ = now + kProbeGap;
  if (!stream_.WriteNow(kStatusLineStart[probed_bytes_++])) Close();
}

HttpSession::Clock::time_point HttpSession::Worth(Clock::time_point now) const {
  if (!stream_.is_open() || owes_response_) return kIndispensable;
  const Clock::time_point since = streaming_ ? expires_ - site_.options.timeout : waiting_since_;
  // A new connection is idle too, for a moment.
  const bool unused = idle() && now - since > std::chrono::seconds(1);
  return unused ? since - std::chrono::hours(24) : since;
}

void HttpSession::CutShort() {
  if (!streaming_) return Close();
  cancelled_ = true;
  stream_.TakeAllWrites();
}

void HttpSession::Close() {
  cancelled_ = true;
  if (!stream_.is_open()) return;
  if (idle()) stream_.FinishNow();
  stream_.Close();
  --site_.open_sessions;
}

void HttpSession::WaitUpTo(Clock::duration time) {
  waiting_since_ = Clock::now();
  expires_ = waiting_since_ + time;
}

void HttpSession::ReadRequest() {
  auto& parser = parser_.emplace();
  parser.header_limit(kLongestHeader);
  parser.body_limit(site_.options.max_body_bytes);
  screened_ = false;
  request_id_.clear();
  if (received_.capacity() > kReadBytes) received_.shrink_to_fit();
  WaitUpTo(has_responded_ && idle() ? site_.options.idle_timeout : site_.options.timeout);
  Parse();
}

void HttpSession::Parse() {
  auto& parser = *parser_;
  while (!parser.is_done()) {
    if (received_.size() == 0) return Receive();
    const bool had_header = parser.is_header_done();
    Error error;
    received_.consume(parser.put(received_.data(), error));
    if (error == http::error::need_more && received_.size() <= kLongestHeader) return Receive();
    if (error)
      return Handle(error == http::error::body_limit     ? 413
                    : error == http::error::header_limit ? 431
                                                         : 400);
    if (!had_header && !HasKnownCoding(parser.get())) return Handle(400);
    if (!AdmitBody()) return;
    if (!had_header && !parser.is_done() &&
        boost::beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      sending_ = "HTTP/1.1 100 Continue\r\n\r\n";
      return Send(Next::kReadBody);
    }
  }
  Handle(0);
}

bool HttpSession::AdmitBody() {
  const size_t arrived = parser_->get().body().size();
  if (parser_->content_length().value_or(arrived) <= ByteBudget::kFreeBytes) return true;
  if (!std::exchange(screened_, true)) {
    if (std::optional<HttpResponse> refusal = site_.options.screen(Head(0))) {
      keep_alive_ = false;
      parser_.reset();
      Respond(*std::move(refusal));
      return false;
    }
  }
  if (site_.options.bodies->Cover(arrived, lease_).ok()) return true;
  Handle(429);
  return false;
}

void HttpSession::Receive() {
  if (parser_->get().body().size() <= ByteBudget::kFreeBytes) return ReceiveUpTo(kReadBytes);
  site_.pacer->WhenDue([self = shared_from_this()] { self->ReceiveUpTo(Pacer::kReadBytes); });
}

void HttpSession::ReceiveUpTo(size_t most) {
  stream_.Read(received_.prepare(most), [self = shared_from_this()](Error error, size_t bytes) {
    if (error) return self->Close();
    if (self->has_responded_ && self->idle()) self->WaitUpTo(self->site_.options.timeout);
    self->received_.commit(bytes);
    self->Parse();
  });
}

HttpRequest HttpSession::Head(int refusal) {
  const auto& message = parser_->get();
  head_only_ = message.method() == http::verb::head;
  chunked_ = message.version() >= 11;
  keep_alive_ = refusal == 0 && chunked_ && message.keep_alive();
  if (request_id_.empty()) request_id_ = RequestIdFrom(Plain(message["X-Request-Id"]));
  return {head_only_ ? "GET" : Plain(message.method_string()),
          ParseTarget(Plain(message.target())),
          {},
          Plain(message[http::field::authorization]),
          Plain(message[http::field::origin]),
          Plain(message[http::field::if_none_match]),
          refusal,
          &cancelled_,
          request_id_,
          [&message](const char* name) { return Plain(message[name]); }};
}

void HttpSession::Handle(int refusal) {
  HttpRequest request = Head(refusal);
  if (auto& body = parser_->get().body(); body.size() > 0) {
    const auto pieces = std::make_shared<boost::beast::multi_buffer>(std::move(body));
    request.body = {pieces->size(),
                    [pieces] { return boost::beast::buffers_to_string(pieces->data()); },
                    std::exchange(lease_, {})};
  }
  expires_ = Clock::time_point::max();
  owes_response_ = true;
  // Copies of the callback share one reference, which the call gives away.
  site_.handler(request, [self = std::make_shared<std::shared_ptr<HttpSession>>(
                              shared_from_this())](HttpResponse response) {
    OnOwnThread(*self, [response = std::move(response)](HttpSession& session) mutable {
      session.Respond(std::move(response));
    });
  });
}

void HttpSession::Respond(HttpResponse response) {
  owes_response_ = false;
  has_responded_ = true;
  more_ = std::move(response.more);
  lease_ = std::move(response.lease);
  keep_alive_ =
      keep_alive_ && !site_.draining && Clock::now() - opened_ < site_.options.max_connection_age;
  const bool bodiless = response.status == 204 || response.status == 304;
  const std::string_view reason =
      Plain(http::obsolete_reason(http::int_to_status(response.status)));
  sending_ = kStatusLineStart.substr(std::exchange(probed_bytes_, 0));
  absl::StrAppend(&sending_, response.status, " ", absl::string_view(reason.data(), reason.size()),
                  "\r\n", DateHeader(site_), response.headers, VaryHeader(response),
                  "X-Request-Id: ", request_id_, "\r\n",
                  keep_alive_ ? "" : "Connection: close\r\n");
  if (more_) {
    streaming_ = true;
    // Without chunks, a plain close would look like the end of the body.
    if (!chunked_) stream_.ResetOnClose(true);
    sending_ += chunked_ ? "Transfer-Encoding: chunked\r\n\r\n" : "\r\n";
    AppendChunk(response.body, /*last=*/false);
    return Send(Next::kMoreChunks);
  }
  if (!bodiless) absl::StrAppend(&sending_, "Content-Length: ", response.body.size(), "\r\n");
  sending_ += "\r\n";
  if (!bodiless && !head_only_) {
    // A small body is copied, so that under TLS too the response is one packet.
    response.body.size() > ByteBudget::kFreeBytes ? sending_body_ = std::move(response.body)
                                                  : sending_ += response.body;
  }
  Send(keep_alive_ ? Next::kReadRequest : Next::kLinger);
}

void HttpSession::AppendChunk(const std::string& chunk, bool last) {
  if (!chunked_) sending_ += chunk;
  if (chunked_ && !chunk.empty())
    absl::StrAppend(&sending_, absl::Hex(chunk.size()), "\r\n", chunk, "\r\n");
  if (chunked_ && last) sending_ += "0\r\n\r\n";
}

void HttpSession::Send(Next next) {
  // The reader of a pack may pause for long, and its buffers hide its progress.
  WaitUpTo((more_ ? 20 : 1) * site_.options.timeout);
  stream_.Write(std::array{asio::buffer(sending_), asio::buffer(sending_body_)},
                [self = shared_from_this(), next](Error error, size_t /*bytes*/) {
                  error ? self->Close() : self->Continue(next);
                });
}

void HttpSession::Continue(Next next) {
  if (!more_ && sending_.capacity() > kReadBytes) std::string().swap(sending_);
  std::string().swap(sending_body_);
  if (next != Next::kReadBody) lease_ = {};
  if (next != Next::kMoreChunks && std::exchange(streaming_, false)) stream_.ResetOnClose(false);
  if (next == Next::kReadRequest) return ReadRequest();
  if (next == Next::kReadBody) return Parse();
  if (next == Next::kLinger) {
    WaitUpTo(kLingerTime);
    return stream_.Finish([self = shared_from_this()] { self->Linger(); });
  }
  expires_ = Clock::time_point::max();
  owes_response_ = true;
  const auto more = more_;
  more([self = std::make_shared<std::shared_ptr<HttpSession>>(shared_from_this())](
           std::string chunk, bool last) {
    OnOwnThread(*self, [chunk = std::move(chunk), last](HttpSession& session) {
      session.owes_response_ = false;
      session.sending_.clear();
      session.AppendChunk(chunk, last);
      if (last) session.more_ = nullptr;
      session.Send(!last                 ? Next::kMoreChunks
                   : session.keep_alive_ ? Next::kReadRequest
                                         : Next::kLinger);
    });
  });
}

void HttpSession::Linger() {
  // The bytes are never looked at, so all of a thread's connections can share their room.
  thread_local std::array<char, Pacer::kReadBytes> discarded;
  stream_.Read(asio::buffer(discarded), [self = shared_from_this()](Error error, size_t /*bytes*/) {
    error ? self->Close() : self->site_.pacer->WhenDue([self] { self->Linger(); });
  });
}

}  // namespace noguess
