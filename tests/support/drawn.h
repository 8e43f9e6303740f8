#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "noguess/solver/position.h"

// Boards and positions as tests draw them.

namespace noguess {

// '*' is a mine.
inline CellSet Mines(const std::vector<std::string>& rows) {
  CellSet mines({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
  for (const Cell cell : CellSet::All(mines.size()).Cells()) {
    if (rows[cell.y][cell.x] == '*') mines.Insert(cell);
  }
  return mines;
}

// '?' is covered, 'F' a flag, and a digit open.
inline Position Parse(int mines, const std::vector<std::string>& rows) {
  Position position({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, mines);
  for (const Cell cell : CellSet::All(position.size()).Cells()) {
    const char c = rows[cell.y][cell.x];
    if (c == 'F') position.Flag(cell);
    if (c != 'F' && c != '?') position.Show(cell, c - '0');
  }
  return position;
}

inline Cell At(const std::string& name) { return {name[0] - 'A', std::stoi(name.substr(1)) - 1}; }

inline std::vector<std::string> Names(const std::vector<Cell>& cells) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) names.push_back(CellName(cell));
  return names;
}
inline std::vector<std::string> Names(const CellSet& cells) { return Names(cells.Cells()); }

template <typename... Name>
auto CellsAre(Name... names) {
  return testing::ResultOf([](const auto& cells) { return Names(cells); },
                           testing::ElementsAre(names...));
}

inline void PrintTo(const CellSet& set, std::ostream* out) {
  for (const Cell cell : CellSet::All(set.size()).Cells())
    *out << (cell.x == 0 ? "\n" : "") << (set.Contains(cell) ? '*' : '.');
}

MATCHER_P2(Fails, code, words, "") {
  *result_listener << arg.ToString();
  return arg.code() == code && arg.ToString().find(words) != std::string::npos;
}

inline auto IsRefused(const std::string& words) {
  return Fails(absl::StatusCode::kInvalidArgument, words);
}

}  // namespace noguess
