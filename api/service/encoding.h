#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "noguess/api/service/messages.h"
#include "noguess/solver/deadline.h"

namespace noguess {

struct Daily;
struct DailyBytes;

enum class Encoding : uint8_t { kProto, kJson };

absl::StatusOr<std::string> Encode(Message message, Encoding encoding, const Deadline& deadline);

// What the request will hold is first claimed from the deadline's meter.
absl::Status DecodeRequest(std::string_view bytes, Encoding encoding, Message request,
                           const Deadline& deadline, bool ignores_unknown_fields = false);

v1::DailyBoard ToMessage(const Daily& daily);
// Makes it an entry of a calendar.
void LeaveOutMines(v1::DailyBoard& daily);

// A DailyBoard without its next_board_time.
DailyBytes EncodeDaily(const Daily& daily);
// The same from its stored bytes, with that time if given.
std::string DailyReply(const Daily& daily, std::optional<absl::Time> next_board_time,
                       Encoding encoding);
// Its JSON in gzip, for the price of a copy.
std::string GzippedDailyReply(const Daily& daily, std::optional<absl::Time> next_board_time);
// For HTTP's ETag header, with its quotes.
std::string EntityTag(std::string_view bytes);

}  // namespace noguess
