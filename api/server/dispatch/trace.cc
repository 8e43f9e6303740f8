#include "noguess/api/server/dispatch/trace.h"

#include <algorithm>
#include <random>

#include "absl/strings/str_cat.h"
#include "noguess/api/io/token_file.h"

namespace noguess {

std::string RequestIdFrom(std::string_view offered) {
  constexpr size_t kLongest = 128;
  if (offered.size() <= kLongest && IsToken(offered)) return std::string(offered);
  thread_local std::mt19937_64 random = [] {
    std::random_device device;
    std::seed_seq seed{device(), device(), device(), device()};
    return std::mt19937_64(seed);
  }();
  return absl::StrCat(absl::Hex(random(), absl::kZeroPad16), absl::Hex(random(), absl::kZeroPad16));
}

std::string TraceparentFrom(std::string_view offered) {
  // The version, the trace, the parent and flags. A later version may add more after a dash.
  constexpr std::string_view kShape = "xx-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx-xxxxxxxxxxxxxxxx-xx";
  const std::string_view known = offered.substr(0, kShape.size());
  const auto fits = [](char shape, char c) {
    return shape == '-' ? c == '-' : (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f');
  };
  if (!std::equal(kShape.begin(), kShape.end(), known.begin(), known.end(), fits) ||
      known.starts_with("ff"))
    return "";
  const auto is_zero = [](std::string_view id) {
    return id.find_first_not_of('0') == std::string_view::npos;
  };
  const bool ends_well =
      offered == known || (!known.starts_with("00") && offered[known.size()] == '-');
  return ends_well && !is_zero(known.substr(3, 32)) && !is_zero(known.substr(36, 16))
             ? std::string(known)
             : "";
}

}  // namespace noguess
