#include "noguess/solver/teacher/wording.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace noguess {

std::string JoinWords(const std::vector<std::string>& words) {
  constexpr int kMostNamed = 16;
  if (words.size() <= 1) return words.empty() ? "" : words.front();
  if (words.size() > kMostNamed + 1) {
    return absl::StrCat(absl::StrJoin(words.begin(), words.begin() + kMostNamed, ", "), " and ",
                        words.size() - kMostNamed, " more");
  }
  return absl::StrCat(absl::StrJoin(words.begin(), words.end() - 1, ", "), " and ", words.back());
}

std::vector<std::string> NamesOf(const std::vector<Cell>& cells) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) names.push_back(CellName(cell));
  return names;
}

std::vector<Mark> MarksOf(const std::vector<Cell>& cells, Role role) {
  std::vector<Mark> marks;
  marks.reserve(cells.size());
  for (const Cell cell : cells) marks.push_back({cell, role});
  return marks;
}

std::string NameCells(const std::vector<Cell>& cells) { return JoinWords(NamesOf(cells)); }

Sentence Conclusion(const std::vector<Cell>& mines, const std::vector<Cell>& safe,
                    const std::string& group) {
  Sentence sentence{.values = {.mines = NamesOf(mines), .safe = NamesOf(safe)}, .cells = mines};
  sentence.cells.insert(sentence.cells.end(), safe.begin(), safe.end());
  SentenceValues& values = sentence.values;
  values.count = static_cast<int>(safe.empty() ? mines.size() : safe.size());
  if (std::max(mines.size(), safe.size()) > kMostListed) {
    sentence.id = safe.empty() ? "many.mines" : mines.empty() ? "many.safe" : "many.both";
    values.cell = safe.empty() ? values.mines.front() : values.safe.front();
    values.count = static_cast<int>(sentence.cells.size());
  } else {
    sentence.id = group + (safe.empty()        ? ".mines"
                           : mines.empty()     ? ".safe"
                           : mines.size() == 1 ? ".mineAndSafe"
                                               : ".minesAndSafe");
  }
  return sentence;
}

std::string NameNumber(Cell cell, int number) {
  return absl::StrCat("the ", number, " at ", CellName(cell));
}

std::string Plural(int64_t count, const std::string& noun) {
  return absl::StrCat(count, " ", noun, count == 1 ? "" : "s");
}

}  // namespace noguess
