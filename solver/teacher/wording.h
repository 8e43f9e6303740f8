#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "noguess/solver/sentence.h"

namespace noguess {

// "a, b and c". A long list ends in "and 12 more".
std::string JoinWords(const std::vector<std::string>& words);
// "A1, B2 and C3".
std::string NameCells(const std::vector<Cell>& cells);
// "the 2 at C2".
std::string NameNumber(Cell cell, int number);
// "1 mine", "2 mines".
std::string Plural(int64_t count, const std::string& noun);

// A sentence that would list more cells than this counts them instead.
inline constexpr size_t kMostListed = 10;

std::vector<std::string> NamesOf(const std::vector<Cell>& cells);
std::vector<Mark> MarksOf(const std::vector<Cell>& cells, Role role);
// "So A1 is a mine, and B1 is safe", or in the group "all", "In all, A1 is a mine...". It has no
// marks.
Sentence Conclusion(const std::vector<Cell>& mines, const std::vector<Cell>& safe,
                    const std::string& group = "so");

}  // namespace noguess
