#include "noguess/api/formats/boards/board_code.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/io/url.h"
#include "noguess/generator/share_code.h"

namespace noguess {

void AppendCodeLine(const BoardRecord& record, std::string& out) {
  absl::StrAppend(&out, ShareCode(record.board), "\n");
}

bool IsCodeLine(const std::string& line) { return LooksLikeShareCode(Unwrap(line)); }

absl::Status ReadCodeLine(const FoundBlock& found) {
  return found.Pass(ParseShareCode(Unwrap(found.block.text)));
}

std::string Unwrap(const std::string& line) {
  const size_t first = line.find_first_not_of("\"'<");
  std::string text = first == std::string::npos
                         ? ""
                         : line.substr(first, line.find_last_not_of("\"'>,; ") + 1 - first);
  const size_t fragment = text.find('#');
  if (fragment != std::string::npos && text.find_first_of("/.") < fragment)
    text.erase(0, fragment + 1);
  if (text.starts_with("code=")) text.erase(0, 5);
  return PercentDecode(text);
}

}  // namespace noguess
