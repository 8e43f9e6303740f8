#include "noguess/solver/puzzle.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

Zone LineFrom(const Size& size, Cell first, Offset step, Zone zone) {
  for (Cell cell = first; cell.x < size.width && cell.y < size.height;
       cell = {cell.x + step.dx, cell.y + step.dy}) {
    if (size.Contains(cell)) zone.cells.push_back(cell);
  }
  return zone;
}

bool IsZoneName(std::string_view name) {
  constexpr size_t kLongestName = 32;
  const auto is_allowed = [](unsigned char c) {
    return c >= 0x80 || absl::ascii_isalnum(c) ||
           std::string_view(" -_.#").find(static_cast<char>(c)) != std::string_view::npos;
  };
  return !name.empty() && name.size() <= kLongestName && name.front() != ' ' &&
         name.back() != ' ' && std::ranges::all_of(name, is_allowed);
}

absl::Status CheckZone(const std::string& field, const Size& size, const Zone& zone) {
  if (!IsZoneName(zone.name)) {
    return Invalid(field, Quote(zone.name),
                   " is no name; a name has 1 to 32 bytes of letters, digits, spaces and - _ . #");
  }
  if (zone.cells.empty()) return Invalid(field, zone.Label(), " has no cells");
  for (int last = -1; const Cell cell : zone.cells) {
    NOGUESS_TRY(CheckCell(field, size, cell));
    if (std::exchange(last, size.IndexOf(cell)) >= size.IndexOf(cell))
      return Invalid(field, zone.Label(), " has ", CellName(cell), " twice, or out of order");
  }
  if (zone.mines < 0 || zone.mines > std::ssize(zone.cells)) {
    return Invalid(field, zone.Label(), " cannot have ", zone.mines, " mines; it goes from 0 to ",
                   zone.cells.size());
  }
  if (zone.kind != ZoneKind::kRow && zone.kind != ZoneKind::kColumn) return absl::OkStatus();
  const Cell first = zone.cells.front();
  const Zone line =
      zone.kind == ZoneKind::kRow ? Zone::Row(size, first.y) : Zone::Column(size, first.x);
  if (line.name == zone.name && line.cells == zone.cells) return absl::OkStatus();
  return Invalid(field, zone.Label(), " must have all the cells of that line, and no others");
}

absl::Status CheckIsSafe(const char* what, const CellMask& mask, const CellSet& mines) {
  const CellMask safe = (~mines).Mask();
  for (int y = 0; y < kMaxGridSide; ++y) {
    if (const uint64_t wrong = mask.Row(y) & ~safe.Row(y); wrong != 0)
      return Invalid("rows", CellName({LowestBit(wrong), y}), " is ", what, ", but no safe cell");
  }
  return absl::OkStatus();
}

absl::Status CheckSidesForClues(const char* field, const Size& size) {
  if (std::max(size.width, size.height) <= kMaxGridSide) return absl::OkStatus();
  return Invalid(field, Reason::kSideOutOfRange,
                 "with given cells, hidden numbers or zones, a side has at most ", kMaxGridSide,
                 " cells");
}

}  // namespace

Zone Zone::Row(const Size& size, int y) {
  return LineFrom(size, {0, y}, {1, 0}, {ZoneKind::kRow, absl::StrCat(y + 1)});
}

Zone Zone::Column(const Size& size, int x) {
  return LineFrom(size, {x, 0}, {0, 1}, {ZoneKind::kColumn, ColumnName(x)});
}

std::string Zone::Label() const {
  constexpr std::array kWords = {"row ", "column ", "colour ", "zone "};
  return kWords.at(static_cast<size_t>(kind)) + name;
}

int Zone::CountIn(const CellSet& set) const {
  return static_cast<int>(
      std::ranges::count_if(cells, [&](Cell cell) { return set.Contains(cell); }));
}

bool Puzzle::is_on_paper() const {
  if (start || !extra.can_replace_start()) return false;
  const Size& size = mines.size();
  return (CellSet(size, extra.given) | CellSet(size, extra.hidden)) == ~mines;
}

absl::Status CheckNumbers(const CellSet& mines) {
  const std::vector<Cell> cells = Overflowing(mines);
  if (cells.empty()) return absl::OkStatus();
  return Invalid("rows", CellName(cells[0]), " is safe and touches ",
                 mines.CountAt(mines.SlotOf(cells[0])), " mines, but the highest number is ",
                 Map::kHighestNumber);
}

absl::Status CheckStart(const CellSet& mines, Cell start) {
  NOGUESS_TRY(CheckNumbers(mines));
  NOGUESS_TRY(CheckCell("start", mines.size(), start));
  if (!mines.Contains(start)) return absl::OkStatus();
  return Invalid("start", Reason::kStartOnMine, CellName(start), " holds a mine");
}

absl::Status CheckZones(const Size& size, std::span<const Zone> zones) {
  if (zones.empty()) return absl::OkStatus();
  NOGUESS_TRY(CheckSidesForClues("zones", size));
  if (zones.size() > kMostZones)
    return Invalid("zones", zones.size(), " are too many; the limit is ", kMostZones);
  CellSet coloured(size);
  size_t cells = 0;
  for (size_t index = 0; index < zones.size(); ++index) {
    const Zone& zone = zones[index];
    const std::string field = absl::StrCat("zones[", index, "]");
    cells += zone.cells.size();
    if (cells > kMostZoneCells)
      return Invalid("zones", "they have more than ", kMostZoneCells, " cells in all");
    NOGUESS_TRY(CheckZone(field, size, zone));
    for (const Zone& earlier : zones.first(index)) {
      if (earlier.kind == zone.kind && earlier.name == zone.name)
        return Invalid(field, zone.Label(), " stands twice");
    }
    if (zone.kind != ZoneKind::kColour) continue;
    for (const Cell cell : zone.cells) {
      if (coloured.Contains(cell)) return Invalid(field, CellName(cell), " has two colours");
      coloured.Insert(cell);
    }
  }
  return absl::OkStatus();
}

absl::Status CheckPuzzle(const Puzzle& puzzle) {
  const auto& [mines, start, extra] = puzzle;
  NOGUESS_TRY(start ? CheckStart(mines, *start) : CheckNumbers(mines));
  if (extra.empty()) return absl::OkStatus();
  NOGUESS_TRY(CheckZones(mines.size(), extra.zones));
  NOGUESS_TRY(CheckSidesForClues("rows", mines.size()));
  NOGUESS_TRY(CheckIsSafe("given", extra.given, mines));
  NOGUESS_TRY(CheckIsSafe("hidden", extra.hidden, mines));
  if (start && !extra.given.empty())
    return Invalid("start", "a board with given cells has none; make ", CellName(*start),
                   " a given cell too");
  if (start && HasBit(extra.hidden.Row(start->y), start->x))
    return Invalid("start", CellName(*start), " has a hidden number, and a start shows its own");
  for (size_t index = 0; index < extra.zones.size(); ++index) {
    const Zone& zone = extra.zones[index];
    if (zone.mines != zone.CountIn(mines))
      return Invalid(absl::StrCat("zones[", index, "]"), "the count of ", zone.Label(), " is ",
                     zone.mines, ", but it has ", zone.CountIn(mines));
  }
  return absl::OkStatus();
}

}  // namespace noguess
