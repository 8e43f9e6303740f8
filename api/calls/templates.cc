#include "noguess/api/calls/templates.h"

#include <algorithm>
#include <map>

#include "absl/strings/ascii.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// A letter that begins the name of a colour stands for that one, and others take those that are
// left.
absl::StatusOr<std::vector<Zone>> NameColours(std::map<char, std::vector<Cell>> by_letter,
                                              const std::string& where) {
  if (by_letter.size() > kColours.size())
    return Invalid(where, "there are ", by_letter.size(), " colours; the most is ",
                   kColours.size());
  std::vector<Zone> zones;
  zones.reserve(kColours.size());
  for (const char* name : kColours) {
    auto drawn = by_letter.extract(name[0]);
    zones.push_back(
        {ZoneKind::kColour, name, drawn ? std::move(drawn.mapped()) : std::vector<Cell>()});
  }
  const auto is_unused = [](const Zone& zone) { return zone.cells.empty(); };
  for (auto& [letter, cells] : by_letter)
    std::ranges::find_if(zones, is_unused)->cells = std::move(cells);
  std::erase_if(zones, is_unused);
  return zones;
}

absl::StatusOr<std::vector<Zone>> ParseColours(std::span<const std::string> rows, const Size& size,
                                               const RowPlace& place) {
  if (std::ssize(rows) != size.height)
    return Invalid(place(-1), "the colours have ", rows.size(), " rows, but the cells have ",
                   size.height);
  std::map<char, std::vector<Cell>> by_letter;
  for (int y = 0; y < size.height; ++y) {
    if (std::ssize(rows[y]) != size.width)
      return Invalid(place(y), "this row of colours has ", rows[y].size(), " cells, not ",
                     size.width, "; write . for a cell with no colour");
    for (int x = 0; x < size.width; ++x) {
      const char letter = absl::ascii_tolower(rows[y][x]);
      if (std::string_view(".?-_").find(letter) != std::string_view::npos) continue;
      if (!absl::ascii_isalnum(letter))
        return Invalid(place(y), CellName({x, y}), " has no letter for its colour, and no .");
      // A block of colour need not know where a map has no cell.
      if (size.map && size.map->IndexOf({x, y}) < 0) continue;
      if (!size.Contains({x, y}))
        return Invalid(place(y), CellName({x, y}), " is a gap, and has a colour");
      by_letter[letter].push_back({x, y});
    }
  }
  return NameColours(std::move(by_letter), place(0));
}

absl::Status ParseCells(std::span<const std::string> rows, const RowPlace& place, Order& order) {
  CellSet mines(order.size), safe(order.size), given(order.size), hidden(order.size);
  for (const Cell cell : CellSet::All(order.size).Cells()) {
    const char letter = absl::ascii_tolower(rows[cell.y][cell.x]);
    if (letter == 's' && order.start)
      return Invalid(place(cell.y), "there are two starts, ", CellName(*order.start), " and ",
                     CellName(cell));
    if (letter == 's') order.start = cell;
    if (letter == '*' || letter == 'x' || letter == 'm') mines.Insert(cell);
    if (letter == '.') safe.Insert(cell);
    if (letter == kGiven || letter == kGivenAndHidden) given.Insert(cell);
    if (letter == kHidden || letter == kGivenAndHidden) hidden.Insert(cell);
  }
  order.drawn_mines = mines.Mask();
  order.drawn_safe = (safe | given | hidden).Mask();
  order.drawn_given = given.Mask();
  order.drawn_hidden = hidden.Mask();
  return absl::OkStatus();
}

}  // namespace

bool HeadsColours(std::string_view row) {
  if (row.ends_with(':')) row.remove_suffix(1);
  if (row.ends_with('s') || row.ends_with('S')) row.remove_suffix(1);
  return Lower(row) == "colour" || Lower(row) == "color";
}

absl::StatusOr<Order> ParseTemplate(std::span<const std::string> rows, const Joins& joins,
                                    const RowPlace& place) {
  const auto height = static_cast<int>(std::ranges::find_if(rows, HeadsColours) - rows.begin());
  const absl::StatusOr<Size> size =
      MeasureRows(rows.first(height), joins, kTemplateLetters, kTemplateHelp, place);
  NOGUESS_TRY(Blaming("template", size.status()));
  NOGUESS_TRY(Blaming("template", Located(place(0), CheckSize(*size, kMaxGridSide))));
  Order order{.size = *size};
  NOGUESS_TRY(Blaming("template", ParseCells(rows, place, order)));
  if (height == std::ssize(rows)) return order;
  absl::StatusOr<std::vector<Zone>> colours = ParseColours(
      rows.subspan(height + 1), *size, [&](int row) { return place(height + 1 + row); });
  NOGUESS_TRY(Blaming("template", colours.status()));
  order.drawn_zones = *std::move(colours);
  return order;
}

std::vector<std::string> TemplateRows(const Order& order) {
  if (!order.size.has_cut_cells() && !order.has_drawing() && order.drawn_zones.empty()) return {};
  const auto [width, height] = order.size;
  std::vector<std::string> rows(height, std::string(width, '?'));
  for (int y = 0; y < height; ++y) {
    for (const int x : SetBits(order.size.gaps.Row(y))) rows[y][x] = kGap;
    for (const int x : SetBits(order.drawn_mines.Row(y))) rows[y][x] = '*';
    for (const int x : SetBits(order.drawn_safe.Row(y))) rows[y][x] = '.';
    MarkClues(order.drawn_given.Row(y), order.drawn_hidden.Row(y), rows[y].data());
  }
  if (order.drawn_zones.empty()) return rows;
  rows.emplace_back(kColoursHeading);
  rows.insert(rows.end(), height, std::string(width, '.'));
  for (const Zone& zone : order.drawn_zones) {
    for (const Cell cell : zone.cells) rows[height + 1 + cell.y][cell.x] = zone.name[0];
  }
  return rows;
}

}  // namespace noguess
