#pragma once

#include <span>
#include <string>

#include "noguess/api/formats/record.h"

namespace noguess {

// "9x9, 10 mines, guess-free, level pair, 3BV 14, start E5".
std::string Caption(const Board& board);

// One picture with all the boards, mines showing.
std::string BoardsSvg(std::span<const BoardRecord> records, const std::string& title);

// A page to print: the puzzles, then their solutions. Paper hides nothing, so each puzzle shows its
// start's opening and as many more numbers as it takes to place every mine by logic.
absl::StatusOr<std::string> BookletHtml(std::span<const BoardRecord> records,
                                        const std::string& title, const Deadline& deadline);

}  // namespace noguess
