#include "noguess/api/server/http/replies.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/io/gzip.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr const char* kGzipHeader = "Content-Encoding: gzip\r\n";
constexpr const char* kNoStoreHeader = "Cache-Control: no-store\r\n";

std::string WholeBody(Protocol protocol, std::string message) {
  return protocol.Frame(std::move(message)) + protocol.End(absl::OkStatus());
}

std::string CacheHeader(std::optional<absl::Duration> fresh_for) {
  if (!fresh_for) return "Cache-Control: public, max-age=31536000, immutable\r\n";
  return absl::StrCat(
      "Cache-Control: public, max-age=", std::max<int64_t>(absl::ToInt64Seconds(*fresh_for), 0),
      ", must-revalidate\r\n");
}

// Turns the slices of a pack into the chunks of a body.
class PackBody {
 public:
  PackBody(Protocol protocol, bool gzip) : protocol_(protocol), gzip_(gzip) {}

  // Leaves the chunk as its only message; or none, if the pack has failed before its first board.
  void Join(PackStream::Slice& slice) {
    if (!std::exchange(begun_, true) && slice.messages.empty() && slice.end && !slice.end->ok())
      return;
    std::string chunk;
    for (std::string& message : slice.messages) chunk += protocol_.Frame(std::move(message));
    if (slice.end) chunk += protocol_.End(*slice.end);
    if (gzip_) chunk = writer_.Add(chunk, GzipWriter::Effort::kQuick);
    if (gzip_ && slice.end) chunk += writer_.Finish();
    slice.messages.clear();
    slice.messages.push_back(std::move(chunk));
  }

 private:
  const Protocol protocol_;
  const bool gzip_;
  GzipWriter writer_;
  bool begun_ = false;
};

}  // namespace

void TagResponse(HttpResponse& response, std::string etag, bool gzipped,
                 std::string_view if_none_match) {
  if (gzipped) etag.insert(etag.size() - 1, "-gzip");
  absl::StrAppend(&response.headers, "ETag: ", etag, "\r\n");
  if (if_none_match == "*" || if_none_match.find(etag) != std::string_view::npos)
    response.status = 304;
  if (gzipped && response.status != 304) response.headers += kGzipHeader;
  response.varies_by_encoding = true;
}

absl::Status CompressReply(Protocol protocol, Reply& reply, const Deadline& deadline) {
  constexpr size_t kSmallest = 1024;
  constexpr size_t kPieceBytes = size_t{128} << 10;
  if (reply.gzipped || reply.body.size() < kSmallest) return absl::OkStatus();
  const std::string plain = WholeBody(protocol, std::exchange(reply.body, ""));
  const auto effort =
      plain.size() > 4 * kPieceBytes ? GzipWriter::Effort::kQuick : GzipWriter::Effort::kUsual;
  GzipWriter writer;
  for (size_t done = 0; done < plain.size(); done += kPieceBytes) {
    if (done > 0) NOGUESS_TRY(deadline.Checkpoint());
    reply.body += writer.Add(std::string_view(plain).substr(done, kPieceBytes), effort);
  }
  reply.body += writer.Finish();
  reply.gzipped = true;
  return absl::OkStatus();
}

HttpResponse ResponseFor(Reply reply, Protocol protocol, std::string_view if_none_match) {
  if (!reply.status.ok()) return protocol.Error(reply.status);
  HttpResponse response{
      .headers = protocol.Headers(),
      .body = reply.gzipped ? std::move(reply.body) : WholeBody(protocol, std::move(reply.body)),
      .lease = std::move(reply.lease),
      .varies_by_encoding = true};
  // The other protocols are all POST.
  if (reply.etag.empty() || protocol.kind != Protocol::Kind::kJson) {
    absl::StrAppend(&response.headers, kNoStoreHeader, reply.gzipped ? kGzipHeader : "");
    return response;
  }
  response.headers += CacheHeader(reply.fresh_for);
  TagResponse(response, std::move(reply.etag), reply.gzipped, if_none_match);
  return response;
}

void StreamPack(const std::shared_ptr<PackStream>& stream, Protocol protocol, bool gzip,
                const Respond& respond) {
  const auto join = std::bind_front(&PackBody::Join, std::make_shared<PackBody>(protocol, gzip));
  const auto more = [stream, join](const HttpResponse::TakeChunk& take) {
    stream->Next(
        [take](PackStream::Slice slice) {
          take(std::move(slice.messages.front()), slice.end.has_value());
        },
        join);
  };
  const auto begin = [protocol, gzip, more, respond](PackStream::Slice first) {
    if (first.messages.empty() && first.end) return respond(protocol.Error(*first.end));
    HttpResponse response{
        .headers = absl::StrCat(protocol.Headers(), kNoStoreHeader, gzip ? kGzipHeader : ""),
        .body = std::move(first.messages.front()),
        .varies_by_encoding = true};
    if (!first.end) response.more = more;
    respond(std::move(response));
  };
  stream->Next(begin, join);
}

}  // namespace noguess
