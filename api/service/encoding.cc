#include "noguess/api/service/encoding.h"

#include <algorithm>

#include "noguess/api/calls/board_messages.h"
#include "noguess/api/calls/json_codec.h"
#include "noguess/api/service/proto_codec.h"
#include "noguess/api/store/daily/daily.h"
#include "noguess/generator/digest/digest.h"
#include "noguess/solver/status/memory_meter.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// The one field of a DailyBoard that is not stored.
struct DailyTail {
  v1::Timestamp next_board_time;

  friend Fields FieldsOf(DailyTail& tail) { return {{4, "nextBoardTime", tail.next_board_time}}; }
};

DailyTail TailAt(absl::Time time) { return {{absl::ToUnixSeconds(time)}}; }

std::string_view WithoutLastBrace(std::string_view json) { return json.substr(0, json.size() - 1); }

std::string EndOfDailyJson(std::optional<absl::Time> next_board_time) {
  return next_board_time ? ToJson(TailAt(*next_board_time)).replace(0, 1, ",") : "}";
}

}  // namespace

absl::StatusOr<std::string> Encode(Message message, Encoding encoding, const Deadline& deadline) {
  return encoding == Encoding::kProto ? ToProto(message) : ToJson(message, deadline);
}

absl::Status DecodeRequest(std::string_view bytes, Encoding encoding, Message request,
                           const Deadline& deadline, bool ignores_unknown_fields) {
  // An empty item is far larger than its bytes, and a list takes twice its room while it grows.
  constexpr size_t kBytesForEachByte = 64;
  NOGUESS_TRY(MemoryClaim().Raise(
      std::min(kBytesForEachByte * bytes.size(), 2 * kMostItemBytes + bytes.size()), deadline));
  const Reading reading{.is_request = true, .ignores_unknown_fields = ignores_unknown_fields};
  if (encoding == Encoding::kProto) return FromProto(bytes, request, reading);
  if (bytes.empty() || bytes == "\xef\xbb\xbf") return absl::OkStatus();
  return FromJson(bytes, request, reading);
}

v1::DailyBoard ToMessage(const Daily& daily) {
  v1::DailyBoard message{DateName(daily.key.date), daily.key.density,
                         ToMessage(daily.board, /*index=*/0, daily.title)};
  if (daily.provisional) message.provisional = true;
  return message;
}

void LeaveOutMines(v1::DailyBoard& daily) {
  daily.board.rows.clear();
  daily.board.zones.clear();
  daily.board.code.clear();
}

DailyBytes EncodeDaily(const Daily& daily) {
  const v1::DailyBoard message = ToMessage(daily);
  DailyBytes bytes{ToProto(message), ToJson(message)};
  bytes.etag = EntityTag(bytes.json);
  bytes.gzipped_head = bytes.gzip.Add(WithoutLastBrace(bytes.json));
  return bytes;
}

std::string EntityTag(std::string_view bytes) {
  return absl::StrCat("\"", ToHex(Sha256(bytes)).substr(0, 24), "\"");
}

std::string DailyReply(const Daily& daily, std::optional<absl::Time> next_board_time,
                       Encoding encoding) {
  const std::string& stored = encoding == Encoding::kProto ? daily.bytes.proto : daily.bytes.json;
  if (!next_board_time) return stored;
  if (encoding == Encoding::kJson)
    return std::string(WithoutLastBrace(stored)) + EndOfDailyJson(next_board_time);
  // Two encoded messages in a row read as one.
  return stored + ToProto(TailAt(*next_board_time));
}

std::string GzippedDailyReply(const Daily& daily, std::optional<absl::Time> next_board_time) {
  return daily.bytes.gzipped_head + daily.bytes.gzip.Finish(EndOfDailyJson(next_board_time));
}

}  // namespace noguess
