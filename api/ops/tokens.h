#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/generator/digest.h"

namespace noguess {

// The tokens of a file, one to a line; blank lines and those that start with # are skipped.
absl::StatusOr<std::vector<std::string>> ReadTokenFile(const std::string& path);

// Who may use the calls that cost CPU: anyone if there are no tokens.
class Tokens {
 public:
  explicit Tokens(const std::vector<std::string>& tokens);

  bool required() const { return !digests_.empty(); }
  // UNAUTHENTICATED unless `authorization` is "Bearer" and a token. Its time tells nothing of them.
  absl::Status Check(std::string_view authorization) const;

 private:
  std::vector<Digest> digests_;
};

}  // namespace noguess
