#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "noguess/api/formats/file_contents.h"
#include "noguess/api/io/text_source.h"

// JSMinesweeper's .mine files, and its links to positions.

namespace noguess {

// A .mine file's first line: WxHxMINES.
struct MineHeading {
  Size size;
  int mines = 0;
};

std::optional<MineHeading> ParseMineHeading(const std::string& line);

// A game in play also holds its mines: '?' is a covered one, and 'H' a covered safe cell.
bool LooksLikeMineFile(TextSource& source);
absl::StatusOr<FileContents> ReadMineFile(TextSource& source);

// The value of a link's `analysis`.
absl::StatusOr<GivenPosition> ParseAnalysis(std::string_view digits);

}  // namespace noguess
