#include "noguess/api/io/endpoint.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"

namespace noguess {

std::string Address::Name() const {
  return host.find(':') == std::string::npos ? absl::StrCat(host, ":", port)
                                             : absl::StrCat("[", host, "]:", port);
}

absl::StatusOr<Address> ParseAddress(const std::string& field, const std::string& text) {
  const size_t colon = text.rfind(':');
  Address address{colon == 0 ? "0.0.0.0" : text.substr(0, colon)};
  const bool bracketed =
      address.host.size() > 2 && address.host.starts_with('[') && address.host.ends_with(']');
  if (bracketed) address.host = address.host.substr(1, address.host.size() - 2);
  const auto in_host = [&](char c) {
    return absl::ascii_isalnum(c) || c == '.' || c == '-' || c == '_' || (bracketed && c == ':');
  };
  if (colon != std::string::npos &&
      std::all_of(address.host.begin(), address.host.end(), in_host) &&
      absl::SimpleAtoi(text.substr(colon + 1), &address.port) && address.port >= 0 &&
      address.port <= 65535) {
    return address;
  }
  return Invalid(field, Quote(text),
                 " is not HOST:PORT, such as 127.0.0.1:50051, with a port up to 65535");
}

}  // namespace noguess
