#include "noguess/api/ops/tokens.h"

#include <openssl/crypto.h>

#include <algorithm>

#include "absl/strings/ascii.h"
#include "noguess/api/files/text.h"
#include "noguess/api/files/text_source.h"
#include "noguess/solver/status_macros.h"

namespace noguess {

absl::StatusOr<std::vector<std::string>> ReadTokenFile(const std::string& path) {
  NOGUESS_ASSIGN(const std::string text, ReadTextFile(path));
  std::vector<std::string> tokens;
  for (const std::string& line : Split(text, "\n")) {
    std::string token = Trim(line);
    if (token.empty() || token.starts_with('#')) continue;
    if (!std::all_of(token.begin(), token.end(), absl::ascii_isgraph)) {
      return absl::InvalidArgumentError(
          path + ": a token is printable ASCII without spaces, one to a line");
    }
    tokens.push_back(std::move(token));
  }
  if (tokens.empty()) return absl::InvalidArgumentError(path + ": there is no token in it");
  return tokens;
}

Tokens::Tokens(const std::vector<std::string>& tokens) {
  for (const std::string& token : tokens) digests_.push_back(Sha256(token));
}

absl::Status Tokens::Check(std::string_view authorization) const {
  if (!required()) return absl::OkStatus();
  constexpr std::string_view kScheme = "bearer ";
  if (Lower(authorization.substr(0, kScheme.size())) != kScheme) {
    return absl::UnauthenticatedError(
        "this call needs a token: send \"authorization: Bearer TOKEN\"");
  }
  // Digests all have one length, so not even a token's length shows.
  const Digest offered = Sha256(Trim(authorization.substr(kScheme.size())));
  bool known = false;
  for (const Digest& digest : digests_)
    known |= CRYPTO_memcmp(digest.data(), offered.data(), digest.size()) == 0;
  return known ? absl::OkStatus()
               : absl::UnauthenticatedError("the token is not one that this server knows");
}

}  // namespace noguess
