#pragma once

#include <optional>
#include <string>

#include "noguess/api/calls/messages.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/order.h"
#include "noguess/solver/status/status_macros.h"

// The ends of a range, for each type of end: from text, into an order, and back to both. Errors
// name `field`.

namespace noguess {

// `range` is the whole text, of which `end` is a part.
absl::Status ReadEnd(const char* field, const std::string& end, const std::string& range,
                     std::optional<int>& place);
absl::Status ReadEnd(const char* field, const std::string& end, const std::string& range,
                     std::optional<Level>& place);
absl::Status ReadEnd(const char* field, const std::string& end, const std::string& range,
                     std::optional<double>& place);

// "A", "A..B", "A.." or "..B".
template <typename End>
absl::Status ReadEnds(const char* field, const std::string& text, v1::Ends<End>& ends) {
  const size_t dots = text.find("..");
  const bool single = dots == std::string::npos;
  const std::string low = Trim(text.substr(0, dots));
  const std::string high = single ? low : Trim(text.substr(dots + 2));
  if (single || !low.empty()) NOGUESS_TRY(ReadEnd(field, low, text, ends.min));
  return high.empty() ? absl::OkStatus() : ReadEnd(field, high, text, ends.max);
}

template <typename End>
absl::Status TakeEnd(const char* /*field*/, const std::optional<End>& end, End& place) {
  place = end.value_or(place);
  return absl::OkStatus();
}
absl::Status TakeEnd(const char* field, const std::optional<double>& end, Share& place);

std::optional<int> GivenEnd(int end);
inline Level GivenEnd(Level end) { return end; }
inline double GivenEnd(Share end) { return end.millionths / 1e6; }

std::string EndText(int end);
std::string EndText(Level end);
std::string EndText(Share end);
template <typename End>
std::string EndsText(Range<End> range) {
  return EndText(range.min) + ".." + EndText(range.max);
}

}  // namespace noguess
