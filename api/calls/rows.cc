#include "noguess/api/calls/rows.h"

#include <bit>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/calls/zones.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

// `where` is for people, and `field` says which of the board's or position's own is at fault.
template <typename... Words>
absl::Status Fault(const std::string& where, const std::string& field, const Words&... words) {
  return Blaming(field, absl::InvalidArgumentError(absl::StrCat(where, ": ", words...)));
}

template <typename... Words>
absl::Status RowFault(const RowPlace& place, int row, const Words&... words) {
  return Fault(place(row), absl::StrCat("rows[", row, "]"), words...);
}

// -1 if it is none.
int NumberOfLetter(char letter) {
  return absl::ascii_isdigit(letter)      ? letter - '0'
         : letter >= 'a' && letter <= 'e' ? letter - 'a' + 10
                                          : -1;
}

absl::Status CheckAgrees(const std::string& where, const char* field, std::optional<int> stated,
                         int actual) {
  if (!stated || *stated == actual) return absl::OkStatus();
  return Fault(where, field, field, " says ", *stated, ", but the board has ", actual);
}

}  // namespace

Joins Joins::Of(const Size& size) {
  return {size.grid == Grid::kSquare ? std::nullopt : std::optional(size.grid),
          size.wrap ? std::optional(true) : std::nullopt,
          size.grid == Grid::kMap ? size.map : Shared<Map>()};
}

absl::StatusOr<Joins> Joins::Read(std::optional<Grid> grid, std::optional<bool> wrap,
                                  const std::optional<v1::Map>& map, Islands islands) {
  if (!map) return Joins{grid, wrap};
  if (grid.value_or(Grid::kMap) != Grid::kMap)
    return Invalid("grid", "a map has cells of its own, so leave the grid out");
  NOGUESS_ASSIGN(Shared<Map> read, ReadMap(*map, islands));
  return Joins{Grid::kMap, wrap, std::move(read)};
}

Joins Joins::Or(const Joins& other) const {
  const std::optional<Grid> either = grid ? grid : other.grid;
  return {either, wrap ? wrap : other.wrap, map || either != Grid::kMap ? map : other.map};
}

Size Joins::Sized(int width, int height) const {
  Size size = map ? SizeOn(map) : SizeOn(grid.value_or(Grid::kSquare), width, height);
  // CheckSize says if they are not the map's.
  size.width = width;
  size.height = height;
  size.wrap = wrap.value_or(false);
  return size;
}

char LetterOfNumber(int number) { return "0123456789abcde"[number]; }

absl::StatusOr<Size> MeasureRows(std::span<const std::string> rows, const Joins& joins,
                                 std::string_view letters, const char* help,
                                 const RowPlace& place) {
  if (rows.empty()) return Fault(place(0), "rows", "there are no rows");
  Size size = joins.Sized(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
  const std::string_view high_numbers = letters.ends_with('8') ? joins.high_numbers() : "";
  bool has_gaps = false, has_clues = false;
  for (int y = 0; y < size.height; ++y) {
    for (std::string_view rest = rows[y]; !rest.empty(); rest.remove_prefix(1)) {
      const char c = rest[0];
      has_gaps |= c == kGap;
      const char lower = absl::ascii_tolower(c);
      has_clues |= lower == kGiven || c == kHidden || c == kGivenAndHidden;
      if (letters.find(lower) == letters.npos && c != kGap &&
          high_numbers.find(lower) == letters.npos)
        return RowFault(place, y, Quote(rest.substr(0, std::max<size_t>(ShownLength(rest), 1))),
                        " is not a cell; ", help);
    }
    if (std::ssize(rows[y]) != size.width) {
      return RowFault(place, y, "ragged rows: this one has ",
                      Plural(static_cast<int>(rows[y].size()), "cell"), ", but the first has ",
                      size.width);
    }
  }
  NOGUESS_TRY(Blaming("rows", Located(place(0), CheckSize(size))));
  if ((has_gaps || has_clues) && std::max(size.width, size.height) > kMaxGridSide)
    return Fault(place(0), "rows", "a board with ",
                 has_gaps ? "gaps" : "given cells or hidden numbers", " has sides of at most ",
                 kMaxGridSide);
  if (!has_gaps && !size.map) return size;
  CellMask::Rows gaps = size.gaps.rows();
  for (int y = 0; y < size.height; ++y) {
    for (const int x : SetBits(gaps[y])) {
      if (std::string_view("_.?").find(rows[y][x]) == std::string_view::npos)
        return RowFault(place, y, CellName({x, y}), " is no cell of ", SizeName(size),
                        ", so write _ there");
    }
    for (int x = 0; x < size.width; ++x) gaps[y] |= uint64_t{rows[y][x] == kGap} << x;
  }
  size.gaps = CellMask(gaps);
  NOGUESS_TRY(Blaming("rows", Located(place(0), CheckSize(size))));
  return size;
}

absl::StatusOr<Board> ParseBoardRows(std::span<const std::string> rows, const RowPlace& place,
                                     const Joins& joins) {
  NOGUESS_ASSIGN(const Size size, MeasureRows(rows, joins, kBoardLetters, kBoardHelp, place));
  Board board{.mines = CellSet(size)};
  std::vector<Cell> numbers;
  char mine_mark = 0;
  CellSet given(size), hidden(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Cell cell{x, y};
      const char c = absl::ascii_tolower(rows[y][x]);
      if (c == '*' || c == 'x' || c == 'm') {
        if (mine_mark != 0 && mine_mark != c)
          return RowFault(place, y, "it has two marks for a mine, ", Quote({&mine_mark, 1}),
                          " and ", Quote({&c, 1}), "; ", kBoardHelp);
        mine_mark = c;
        board.mines.Insert(cell);
      }
      if (NumberOfLetter(c) >= 0) numbers.push_back(cell);
      if (c == kGiven || c == kGivenAndHidden) given.Insert(cell);
      if (c == kHidden || c == kGivenAndHidden) hidden.Insert(cell);
      if (c != 's') continue;
      if (board.start)
        return RowFault(place, y, "there are two starts, ", CellName(*board.start), " and ",
                        CellName(cell));
      board.start = cell;
    }
  }
  NOGUESS_TRY(Located(place(0), CheckNumbers(board.mines)));
  if (!given.Empty() || !hidden.Empty()) board.extra = {given.Mask(), hidden.Mask()};
  for (const Cell cell : numbers) {
    const int touched = board.mines.CountAt(board.mines.SlotOf(cell));
    const int shown = NumberOfLetter(absl::ascii_tolower(rows[cell.y][cell.x]));
    if (shown != touched)
      return RowFault(place, cell.y, NameNumber(cell, shown), " is wrong: it touches ",
                      Plural(touched, "mine"));
  }
  return board;
}

absl::StatusOr<GivenPosition> ParsePositionRows(std::span<const std::string> rows,
                                                std::optional<int> total, const RowPlace& place,
                                                const Joins& joins,
                                                std::span<const v1::Zone> zones) {
  NOGUESS_ASSIGN(const Size size, MeasureRows(rows, joins, kPositionLetters, kPositionHelp, place));
  const int mine_count = total.value_or(0);
  Position position(size, mine_count);
  for (const Cell cell : CellSet::All(size).Cells()) {
    const char c = absl::ascii_tolower(rows[cell.y][cell.x]);
    if (NumberOfLetter(c) >= 0) position.Show(cell, NumberOfLetter(c));
    if (c == kHidden) position.ShowHidden(cell);
    if (c == 'f') position.Flag(cell);
  }
  absl::StatusOr<std::vector<Zone>> read = ReadZones(zones, size, nullptr);
  NOGUESS_TRY(Located(place(0), read.status()));
  position.SetZones(*std::move(read));
  const int covered = size.cell_count() - position.open().Count();
  if (mine_count < 0 || mine_count > covered) {
    return Fault(place(0), "mine_count", "mine_count: a total of ", mine_count,
                 " does not fit the ", Plural(covered, "covered cell"));
  }
  return GivenPosition{std::move(position), total.has_value()};
}

void MarkClues(uint64_t given, uint64_t hidden, char* row) {
  for (const int x : SetBits(given | hidden))
    row[x] = !HasBit(hidden, x) ? kGiven : HasBit(given, x) ? kGivenAndHidden : kHidden;
}

void AppendRow(const Board& board, int y, std::string& out) {
  const CellSet& mines = board.mines;
  const int width = mines.size().width;
  out.append(width, '.');
  char* row = out.data() + out.size() - width;
  for (int x = 0; x < width; x += 24) {
    const int cells = std::min(24, width - x);
    uint32_t bits = mines.BitsFrom(mines.SlotOf({x, y})) & ((1U << cells) - 1);
    for (; bits != 0; bits &= bits - 1) row[x + std::countr_zero(bits)] = '*';
  }
  for (const int x : SetBits(mines.size().gaps.Row(y))) row[x] = kGap;
  MarkClues(board.extra.given.Row(y), board.extra.hidden.Row(y), row);
}

std::vector<std::string> PositionRows(const Position& position) {
  std::vector<std::string> rows(position.size().height, std::string(position.size().width, '?'));
  for (const Cell cell : position.flags().Cells()) rows[cell.y][cell.x] = 'F';
  for (const Cell cell : position.open().Cells())
    rows[cell.y][cell.x] =
        position.ShowsNumber(cell) ? LetterOfNumber(position.NumberAt(cell)) : kHidden;
  for (int y = 0; y < position.size().height; ++y) {
    for (const int x : SetBits(position.size().gaps.Row(y))) rows[y][x] = kGap;
  }
  return rows;
}

absl::StatusOr<Board> ParseBoardFields(const BoardFields& fields, const std::string& where,
                                       const RowPlace& place) {
  if (fields.rows.empty() && fields.code.empty())
    return Fault(where, "", "a board needs rows or a code");
  const absl::StatusOr<Joins> joins =
      fields.map ? Joins::Read(fields.joins.grid, fields.joins.wrap, fields.map) : fields.joins;
  NOGUESS_TRY(Located(where, joins.status()));
  Board board;
  std::vector<std::optional<Cell>> starts = {fields.start};
  if (!fields.code.empty()) {
    absl::StatusOr<Board> decoded = ParseShareCode(fields.code);
    if (!decoded.ok()) return Located(where, decoded.status());
    board = *std::move(decoded);
    starts.push_back(board.start);
    if (!joins->Fits(board.mines.size()))
      return Fault(where, "code", "the code is of ", SizeName(board.mines.size()),
                   ", which grid, map or wrap contradicts");
  }
  if (!fields.rows.empty()) {
    NOGUESS_ASSIGN(Board drawn,
                   ParseBoardRows(fields.rows, place, joins->Or(Joins::Of(board.mines.size()))));
    drawn.extra.zones = board.extra.zones;
    if (!fields.code.empty() && (drawn.mines != board.mines || drawn.extra != board.extra))
      return Fault(where, "code", "rows and code are different boards");
    starts.push_back(drawn.start);
    board = std::move(drawn);
  }
  if (!fields.zones.empty()) {
    absl::StatusOr<std::vector<Zone>> zones =
        ReadZones(fields.zones, board.mines.size(), &board.mines);
    NOGUESS_TRY(Located(where, zones.status()));
    if (!fields.code.empty() && *zones != board.extra.zones)
      return Fault(where, "zones", "zones and code are different boards");
    board.extra.zones = *std::move(zones);
  }
  for (const std::optional<Cell>& start : starts) {
    if (!start) continue;
    NOGUESS_TRY(Located(where, CheckStart(board.mines, *start)));
    if (board.start && *board.start != *start) {
      return Fault(where, fields.start ? "start" : "code", "there are two starts, ",
                   CellName(*board.start), " and ", CellName(*start),
                   "; the rows and the code may each hold one");
    }
    board.start = start;
  }
  if (!board.extra.empty()) NOGUESS_TRY(Located(where, CheckPuzzle(board.puzzle())));
  NOGUESS_TRY(CheckAgrees(where, "width", fields.width, board.mines.size().width));
  NOGUESS_TRY(CheckAgrees(where, "height", fields.height, board.mines.size().height));
  NOGUESS_TRY(CheckAgrees(where, "mine_count", fields.mine_count, board.mines.Count()));
  return board;
}

}  // namespace noguess
