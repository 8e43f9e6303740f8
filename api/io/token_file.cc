#include "noguess/api/io/token_file.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "noguess/api/io/text.h"
#include "noguess/api/io/text_source.h"
#include "noguess/solver/status_macros.h"

namespace noguess {

bool IsToken(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), absl::ascii_isgraph);
}

absl::StatusOr<std::vector<std::string>> ReadTokenFile(const std::string& path) {
  NOGUESS_ASSIGN(const std::string text, ReadTextFile(path));
  std::vector<std::string> tokens;
  for (const std::string& line : Split(text, "\n")) {
    std::string token = Trim(line);
    if (token.empty() || token.starts_with('#')) continue;
    if (!IsToken(token)) {
      return absl::InvalidArgumentError(
          path + ": a token is printable ASCII without spaces, one to a line");
    }
    tokens.push_back(std::move(token));
  }
  if (tokens.empty()) return absl::InvalidArgumentError(path + ": there is no token in it");
  return tokens;
}

}  // namespace noguess
