#include "noguess/api/formats/drawings/drawing.h"

#include <algorithm>
#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

using Rows = std::vector<std::string>;

bool Has(const Rows& rows, std::string_view marks) {
  return std::ranges::any_of(
      rows, [&](const std::string& row) { return row.find_first_of(marks) != kNowhere; });
}

// Whether one of `these` is beside one of `those`, as on squares.
bool Touch(const Rows& rows, std::string_view these, std::string_view those) {
  for (size_t y = 0; y < rows.size(); ++y) {
    for (size_t x = 0; x < rows[y].size(); ++x) {
      if (these.find(rows[y][x]) == kNowhere) continue;
      for (size_t near = y - (y > 0 ? 1 : 0); near < std::min(y + 2, rows.size()); ++near) {
        const std::string_view left = std::string_view(rows[near]).substr(0, x + 2);
        if (left.find_first_of(those, x - (x > 0 ? 1 : 0)) != kNowhere) return true;
      }
    }
  }
  return false;
}

// The letter of each mark, or 0.
class Letters {
 public:
  Letters(const Drawing& drawing, const Notation& notation, const Rows& rows) {
    for (uint8_t mark = ' '; mark < Legend::kFirstMark; ++mark) {
      if (notation.HasCell(static_cast<char>(mark), drawing.joins))
        letters_[mark] = absl::ascii_tolower(mark);
    }
    for (size_t name = 0; name < notation.named.size(); ++name) {
      if (notation.named[name] != ' ') letters_[Legend::kFirstMark + name] = notation.named[name];
    }
    if (&notation != &kOfPosition) return;
    // Boards have minesweepr's marks too, but only its dots are zeros, which never touch an x.
    const bool is_minesweepr = !Has(Applied(rows), "?h") && Has(rows, "xX") &&
                               !Touch(rows, ".", "xX*") && drawing.joins.are_plain();
    Set(".", '0');
    Set("xX*mM", 0);
    // A printed grid marks its hint on covered cells and flags.
    if (drawing.numbered) Set("o*", '?'), Set("!", 'f');
    if (is_minesweepr) Set("xX", '?'), Set("*", 'f');
  }

  char operator[](char mark) const { return letters_[static_cast<uint8_t>(mark)]; }
  Rows Applied(Rows rows) const {
    for (std::string& row : rows) {
      for (char& mark : row) mark = mark == ' ' || mark == '\t' ? ' ' : (*this)[mark];
    }
    return rows;
  }

 private:
  void Set(std::string_view marks, char letter) {
    for (const uint8_t mark : marks) letters_[mark] = letter;
  }

  std::array<char, 256> letters_{};
};

absl::Status CheckOutline(const Drawing& drawing, const Rows& rows) {
  const auto cells = [&](size_t y) { return Plural(std::ssize(rows[y]), "cell"); };
  for (size_t y = 0; y < rows.size() && drawing.columns > 0; ++y) {
    if (rows[y].size() != drawing.columns)
      return Invalid(drawing.lines[y].where, "this row has ", cells(y), ", but ", drawing.columns,
                     " columns are named above it");
  }
  if (rows.size() > 2 && rows[0].size() != rows[1].size() && rows[1].size() == rows[2].size())
    return Invalid(drawing.lines[0].where, "ragged rows: this one has ", cells(0),
                   ", but the next has ", rows[1].size(),
                   "; if it is a header with the size or the mine total, take it out");
  return absl::OkStatus();
}

absl::Status CheckMarks(const Drawing& drawing, const Notation& notation, const Rows& rows,
                        const Letters& table) {
  std::map<char, int> mine_marks;
  for (size_t y = 0; y < rows.size(); ++y) {
    const MarkedLine& line = drawing.lines[y];
    for (const char mark : rows[y]) {
      const char letter = table[mark];
      if (letter == '*' || letter == 'x' || letter == 'm') ++mine_marks[mark];
      if (letter != 0) continue;
      if (Legend::IsNamed(mark))
        return Invalid(line.where, "it has what the legend calls ",
                       Legend::kNames.at(static_cast<uint8_t>(mark) - Legend::kFirstMark), ", but ",
                       notation.help);
      const std::string character = absl::ascii_isprint(mark) ? std::string{mark} : line.stranger;
      const auto [first, second] = notation.likely_names;
      const bool has_first = Has(table.Applied(rows), notation.named.substr(first, 1));
      return Invalid(line.where, Quote(character), " is not a cell; ", notation.help,
                     ". Say what it is, as in ",
                     Legend::Flag(Legend::kNames.at(has_first ? second : first), character),
                     mark == '#' && rows[y][0] == '#'
                         ? ", or put an empty line between a comment and the rows"
                         : "");
    }
  }
  const auto is_another = [&](const auto& each) {
    return absl::ascii_tolower(each.first) != absl::ascii_tolower(mine_marks.begin()->first);
  };
  if (std::ranges::none_of(mine_marks, is_another)) return absl::OkStatus();
  std::erase_if(mine_marks, [](const auto& each) { return Legend::IsNamed(each.first); });
  const std::string usual{std::ranges::max_element(mine_marks, {}, [](const auto& each) {
                            return each.second;
                          })->first};
  return Invalid(drawing.lines[0].where, "it has two marks for a mine, ", Quote(usual),
                 " and another. Say what each is, as in ", Legend::Flag("safe", usual));
}

// People also draw plain boards with o, and put rules of = or ~ beside them.
absl::Status CheckCluesAreMeant(const Drawing& drawing, const Notation& notation, const Rows& drawn,
                                const Rows& rows) {
  if (&notation == &kOfTemplate || !drawing.zones.empty()) return absl::OkStatus();
  const bool has_mines = Has(rows, "*xm");
  const bool is_puzzle = has_mines && Has(rows, ".0123456789abcde") && !Has(rows, "s");
  const char* mark = Has(drawn, "O") ? "O" : "o";
  if (&notation == &kOfBoard && Has(rows, "o") && Has(drawn, mark) && !Has(rows, "~=") &&
      !is_puzzle)
    return Invalid(drawing.lines[0].where, Quote(mark),
                   " is a given cell, and that makes no puzzle here. Say what it is, as in ",
                   Legend::Flag(has_mines ? "safe" : "mine", mark));
  for (const size_t y : {size_t{0}, rows.size() - 1}) {
    Rows others = rows;
    others.erase(others.begin() + static_cast<ptrdiff_t>(y));
    if (rows[y].size() > 2 && rows[y].find_first_not_of("~=") == kNowhere && !Has(others, "o~="))
      return Invalid(drawing.lines[y].where,
                     "this may be a rule or a row of hidden numbers; put an ",
                     "empty line beside a rule, or give the board as JSON");
  }
  return absl::OkStatus();
}

absl::Status CheckStagger(const Drawing& drawing) {
  const std::string& top = drawing.lines[0].where;
  if (!drawing.joins.grid && drawing.StaggeredPitch() > 0)
    return Invalid(top, "its rows are staggered; line them up, or say --grid hex");
  if (!drawing.joins.are_staggered()) return absl::OkStatus();
  const auto indent = [&](size_t y) { return drawing.lines[y].marks.find_first_not_of(" \t"); };
  for (size_t y = 1; y < drawing.lines.size(); ++y) {
    if (indent(y) == indent(y % 2) &&
        indent(1) - indent(0) < std::max<size_t>(drawing.StaggeredPitch(), 2))
      continue;
    return Invalid(drawing.lines[y].where,
                   "its indentation is not that of a hex grid, where rows 2, 4, 6 and so on are "
                   "half a cell to the right of the others; fill the outline with _ for each gap");
  }
  return absl::OkStatus();
}

// `drawn` has a tab for each empty field.
absl::Status CheckBlanks(const Drawing& drawing, const Rows& drawn, const Letters& table) {
  const Rows rows = table.Applied(drawn);
  const auto advice = [&](const char* name) {
    return absl::StrCat("; if blanks are cells, say so, as in ", Legend::Flag(name, " "));
  };
  const char* likely = Has(rows, ".0") ? "gap" : Has(rows, "12345678") ? "zero" : "safe";
  size_t margin = kNowhere;
  for (const std::string& row : drawn) margin = std::min(margin, row.find_first_not_of('\t'));
  for (size_t y = 0; y < drawn.size(); ++y) {
    if (drawn[y].find('\t', margin) < drawn[y].find_last_not_of('\t'))
      return Invalid(drawing.lines[y].where, "a cell is empty", advice(likely));
  }
  if (drawing.numbered || drawing.StaggeredPitch() > 0) return absl::OkStatus();
  const auto is_as_long = [&](const std::string& row) { return row.size() == rows[0].size(); };
  const auto is_in_line = [&](const std::string& row) {
    return std::ranges::equal(row, rows[0],
                              [](char a, char b) { return (a == ' ') == (b == ' '); });
  };
  if (BlanksMayBeCells(rows) ||
      (std::ranges::all_of(rows, is_as_long) && !std::ranges::all_of(rows, is_in_line)))
    return Invalid(drawing.lines[0].where, "its spaces may be cells; take them out",
                   advice(likely));
  for (const bool above : {true, false}) {
    const std::string& where = above ? drawing.blanks_above : drawing.blanks_below;
    if (where.empty()) continue;
    Rows taller = rows;
    taller.insert(above ? taller.begin() : taller.end(), std::string(rows[0].size(), ' '));
    if (BlanksMayBeCells(taller))
      return Invalid(where, "this row is empty; take it out", advice(likely));
  }
  return absl::OkStatus();
}

}  // namespace

std::string CellsOf(std::string_view line) {
  std::string cells(line);
  std::erase_if(cells, [](char c) { return kCellSeparators.find(c) != kNowhere; });
  return cells;
}

std::string JoinsLine(const Size& size) {
  if (size.plain()) return "";
  return absl::StrCat("grid: ", GridName(size.grid), size.wrap ? ", wrap" : "", "\n");
}

std::string JoinsLineWithMap(const Size& size) {
  return size.grid == Grid::kMap ? absl::StrCat("map: ", MapCode(*size.map), "\n")
                                 : JoinsLine(size);
}

// A title such as "Grid: 3 of 10" names no grid.
bool IsJoinsLine(std::string_view line) {
  const size_t colon = line.find(':');
  if (colon >= 8) return false;
  const std::string key = KeyOf(CellsOf(line.substr(0, colon)));
  return key == "map" ? LooksLikeMapCode(CellsOf(line.substr(colon + 1)))
                      : key == "grid" && std::ranges::none_of(line, absl::ascii_isdigit);
}

absl::StatusOr<Joins> ParseJoinsLine(std::string_view line, const std::string& where) {
  const std::string_view words = line.substr(line.find(':') + 1);
  if (LooksLikeMapCode(CellsOf(words))) {
    absl::StatusOr<Shared<Map>> map = ParseMapCode(CellsOf(words));
    NOGUESS_TRY(Located(where, map.status()));
    return Joins{Grid::kMap, false, *std::move(map)};
  }
  bool wraps = false;
  // A name may be several words, as "snub square" is.
  std::string name;
  for (const std::string& word : Split(Lower(words), kCellSeparators)) {
    wraps |= word.starts_with("wrap");
    if (!word.starts_with("wrap")) name += word;
  }
  const absl::StatusOr<Grid> grid = name.empty() ? Grid::kSquare : ParseGrid(name);
  NOGUESS_TRY(Located(where, grid.status()));
  return Joins{*grid, wraps};
}

bool Notation::HasCell(char mark, const Joins& joins) const {
  const char lower = absl::ascii_tolower(mark);
  return letters.find(lower) != kNowhere || mark == kGap || Legend::IsNamed(mark) ||
         (letters.ends_with('8') && joins.high_numbers().find(lower) != kNowhere);
}

bool Drawing::IsTable() const {
  return std::ranges::any_of(lines, [](const MarkedLine& line) {
    return Trim(line.marks).find_first_of(kTableSeparators) != kNowhere;
  });
}

void Drawing::TakeSeparatorsOut() {
  const bool is_table = IsTable();
  for (MarkedLine& line : lines) {
    if (!is_table) {
      std::ranges::replace(line.marks, '\t', ' ');
      continue;
    }
    const std::string fields = std::exchange(line.marks, "");
    for (const absl::string_view field : absl::StrSplit(fields, absl::ByAnyChar("\t,;|"))) {
      const std::string marks = Trim({field.data(), field.size()});
      line.marks += marks.empty() ? "\t" : marks;
    }
  }
}

size_t Drawing::StaggeredPitch() const {
  size_t pitch = kNowhere;
  for (const MarkedLine& line : lines) {
    for (size_t x = line.marks.find_first_not_of(' '), next = 0;
         x != kNowhere && (next = line.marks.find_first_not_of(' ', x + 1)) != kNowhere; x = next)
      pitch = std::min(pitch, next - x);
  }
  const auto phase = [&](const MarkedLine& line) {
    return line.marks.find_first_not_of(' ') % pitch;
  };
  return pitch != kNowhere && lines.size() > 1 &&
                 std::ranges::adjacent_find(lines, {}, phase) == lines.end()
             ? pitch
             : 0;
}

absl::StatusOr<Rows> Drawing::ReadRows(const Notation& notation) const {
  Drawing plain = *this;
  plain.TakeSeparatorsOut();
  Rows drawn, rows;
  size_t width = 0;
  for (const MarkedLine& line : plain.lines) {
    std::string& row = drawn.emplace_back(line.marks);
    if (blank != 0) std::ranges::replace_if(row, absl::ascii_isblank, blank);
    width = std::max(width, rows.emplace_back(CellsOf(row)).size());
  }
  const Letters table(plain, notation, rows);
  for (std::string& row : rows) {
    if (blank != 0 && table[blank] == kGap) row.resize(width, blank);
  }
  const std::string& top = lines[0].where;
  const absl::Status marks = CheckMarks(plain, notation, rows, table);
  if (marks.ok() && (Has(drawn, " \t") || !blanks_above.empty() || !blanks_below.empty())) {
    if (rows.size() > 1) NOGUESS_TRY(CheckStagger(plain));
    NOGUESS_TRY(CheckBlanks(plain, drawn, table));
  }
  NOGUESS_TRY(CheckOutline(plain, rows));
  NOGUESS_TRY(marks);
  if (rows.size() == 1)
    return Invalid(top, "this row stands alone, and a grid has at least two; start a title with #");
  Rows letters = table.Applied(rows);
  NOGUESS_TRY(CheckCluesAreMeant(plain, notation, rows, letters));
  for (const auto& [mark, name] : {std::pair{"_", "gap"}, {".", "zero"}}) {
    if (&notation == &kOfPosition && Has(rows, mark) && !Has(letters, "?h") && !numbered)
      return Invalid(top, "it has ", mark, " and nothing covered. Say what that is, with ",
                     Legend::Flag("covered", mark), " or ", Legend::Flag(name, mark));
  }
  return letters;
}

bool BlanksMayBeCells(const Rows& rows) {
  if (Has(rows, ".0~")) return false;
  // Spaces at the end of only some lines are left over.
  size_t width = kNowhere;
  for (const std::string& row : rows) width = std::min(width, row.size());
  for (const std::string& row : rows) width = std::max(width, row.find_last_not_of(' ') + 1);
  Rows whole;
  for (const std::string& row : rows) whole.emplace_back(Lower(row)).resize(width, ' ');
  if (!Has(whole, " ")) return false;
  return Has(whole, "12345678") ? !Touch(whole, " ", "*xm?hf") : !Has(whole, "?hf");
}

}  // namespace noguess
