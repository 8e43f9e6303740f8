#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "noguess/solver/deadline.h"

namespace google::protobuf {
class Message;
}

namespace noguess {

using Message = google::protobuf::Message;
struct BoardRecord;
struct Daily;
struct DailyBytes;

// JSON is the proto3 mapping on one line, with zero values written out.
enum class Encoding : uint8_t { kProto, kJson };

std::string Encode(const Message& message, Encoding encoding);
// The same bytes for a message that may be huge, in little memory and by a deadline. It takes the
// long lists out of `message`.
absl::StatusOr<std::string> EncodeInPieces(Message& message, Encoding encoding,
                                           const Deadline& deadline);
// INVALID_ARGUMENT for bytes that are not such a message, an unknown JSON key, or JSON too deep.
absl::Status Decode(std::string_view bytes, Encoding encoding, Message& message);

// The same, which also refuses more items than any sound request has: an empty one takes two bytes
// to send, and fifty to hold.
absl::Status DecodeRequest(std::string_view bytes, Encoding encoding, Message& request);

// A DailyBoard without its next_board_time.
DailyBytes EncodeDaily(const Daily& daily);
// The same from its stored bytes, with that time if given.
std::string DailyReply(const Daily& daily, std::optional<absl::Time> next_board_time,
                       Encoding encoding);
// Its JSON in gzip, for the price of a copy.
std::string GzippedDailyReply(const Daily& daily, std::optional<absl::Time> next_board_time);
// A GeneratePackResponse.
std::string EncodePackItem(const BoardRecord& record, const std::string& seed, Encoding encoding);
// For HTTP's ETag header, with its quotes.
std::string EntityTag(std::string_view bytes);

}  // namespace noguess
