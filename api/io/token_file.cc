#include "noguess/api/io/token_file.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

bool IsToken(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), absl::ascii_isgraph);
}

namespace {

absl::StatusOr<std::vector<std::string>> ParseTokens(const std::string& text,
                                                     const std::string& path) {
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

}  // namespace

absl::StatusOr<std::vector<std::string>> ReadTokenFile(const std::string& path) {
  NOGUESS_ASSIGN(const std::string text, ReadTextFile(path));
  return ParseTokens(text, path);
}

absl::StatusOr<std::vector<std::string>> RereadTokenFile(const std::string& path,
                                                         const std::vector<std::string>& in_force) {
  constexpr size_t kTooLongToGuess = 16;
  NOGUESS_ASSIGN(const std::string text, ReadTextFile(path));
  NOGUESS_ASSIGN(std::vector<std::string> tokens, ParseTokens(text, path));
  const std::string& last = tokens.back();
  if (Trim(text.substr(text.rfind('\n') + 1)) != last || last.size() >= kTooLongToGuess ||
      std::count(in_force.begin(), in_force.end(), last) > 0)
    return tokens;
  return absl::InvalidArgumentError(
      path +
      ": it may be half written, since it ends in a new token of under 16 bytes; if it is "
      "whole, end that line with a newline");
}

}  // namespace noguess
