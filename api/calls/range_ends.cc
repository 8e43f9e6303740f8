#include "noguess/api/calls/range_ends.h"

#include <cmath>

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/values.h"
#include "noguess/solver/status/reason.h"

namespace noguess {

absl::Status ReadEnd(const char* field, const std::string& end, const std::string& /*range*/,
                     std::optional<int>& place) {
  return Store(ParseInt(field, end), place);
}
absl::Status ReadEnd(const char* /*field*/, const std::string& end, const std::string& /*range*/,
                     std::optional<Level>& place) {
  return Store(ParseLevel(end), place);
}
absl::Status ReadEnd(const char* field, const std::string& end, const std::string& range,
                     std::optional<double>& place) {
  // In "10..40%" the sign is for both.
  const bool shares_sign = !end.ends_with('%') && (end == "0" || Trim(range).ends_with('%'));
  const std::optional<Share> share = ParsePercent(end + (shares_sign ? "%" : ""));
  if (!share) return NotA(field, range, "a range of shares such as ..40% or 10%..25%");
  place = share->millionths / 1e6;
  return absl::OkStatus();
}

absl::Status TakeEnd(const char* field, const std::optional<double>& end, Share& place) {
  if (!end) return absl::OkStatus();
  if (!(*end >= 0 && *end <= 1)) return Invalid(field, "each end is a share from 0 to 1");
  place.millionths = static_cast<int>(std::lround(*end * 1e6));
  return absl::OkStatus();
}

std::optional<int> GivenEnd(int end) {
  return end == kAnyAmount.max ? std::nullopt : std::optional(end);
}

std::string EndText(int end) { return end == kAnyAmount.max ? "" : absl::StrCat(end); }
std::string EndText(Level end) { return LevelName(end); }
std::string EndText(Share end) { return PercentText(end); }

}  // namespace noguess
