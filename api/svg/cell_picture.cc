#include "noguess/api/svg/cell_picture.h"

#include <cmath>

#include "absl/strings/str_format.h"
#include "noguess/api/svg/link_picture.h"
#include "noguess/api/svg/zone_picture.h"
#include "noguess/solver/game.h"
#include "noguess/solver/grid.h"

namespace noguess {
namespace {

Pixels InPixels(Point point) {
  return {static_cast<int>(std::lround(point.x * kCellPitch)),
          static_cast<int>(std::lround(point.y * kCellPitch))};
}

// In far fewer bytes than an outline for each.
std::string DrawSquares(const Position& position) {
  const int width = position.size().width * kCellPitch;
  const int height = position.size().height * kCellPitch;
  std::string svg = absl::StrFormat(
      R"(<rect width="%d" height="%d" fill="#fff"/><path fill="#e8ebf0" d=")", width, height);
  for (const Cell cell : position.open().Cells())
    absl::StrAppendFormat(&svg, "M%1$d %2$dh%3$dv%3$dh-%3$dz", cell.x * kCellPitch,
                          cell.y * kCellPitch, kCellPitch);
  svg += R"("/><path stroke="#8b95a5" fill="none" d=")";
  for (int x = 0; x <= width; x += kCellPitch) absl::StrAppendFormat(&svg, "M%d 0v%d", x, height);
  for (int y = 0; y <= height; y += kCellPitch) absl::StrAppendFormat(&svg, "M0 %dh%d", y, width);
  return svg + R"("/>)";
}

std::string DrawOutlines(const CellSet& cells, const char* fill) {
  std::string svg = absl::StrFormat(R"(<path stroke="#8b95a5" fill="%s" d=")", fill);
  for (const Cell cell : cells.Cells()) svg += OutlinePath(cells.size(), cell);
  return svg + R"("/>)";
}

// On a map, no ruler could say them.
std::string DrawNames(const Size& size) {
  std::string svg;
  for (const Cell cell : CellSet::All(size).Cells()) {
    const auto [x, y] = MiddleInPixels(size, cell);
    absl::StrAppendFormat(&svg, R"(<text class="name" x="%d" y="%d">%s</text>)", x, y + 12,
                          CellName(cell));
  }
  return svg;
}

std::string Axes(const Size& size) {
  if (size.map) return "";
  std::string svg = R"(<g class="axes">)";
  for (int x = 0; x < size.width; ++x)
    absl::StrAppendFormat(&svg, R"(<text x="%d" y="-5">%s</text>)", MiddleInPixels(size, {x, 0}).x,
                          ColumnName(x));
  for (int y = 0; y < size.height; ++y)
    absl::StrAppendFormat(&svg, R"(<text x="-9" y="%d">%d</text>)",
                          (MiddleInPixels(size, {0, y}).y + MiddleInPixels(size, {1, y}).y) / 2 + 4,
                          y + 1);
  return svg + "</g>";
}

}  // namespace

Pixels ExtentInPixels(const Size& size, std::span<const Zone> zones) {
  return WithRoomForZones(size, InPixels(Extent(size)), zones);
}

Pixels MiddleInPixels(const Size& size, Cell cell) { return InPixels(Middle(size, cell)); }

std::string OutlinePath(const Size& size, Cell cell) {
  std::string path;
  for (const Ring& ring : Rings(size, cell)) {
    for (const Point& corner : ring) {
      absl::StrAppendFormat(&path, "%c%.1f %.1f", &corner == ring.data() ? 'M' : 'L',
                            corner.x * kCellPitch, corner.y * kCellPitch);
    }
    path += 'z';
  }
  return path;
}

std::string WithAxes(const Size& size, const std::string& cells, std::span<const Zone> zones) {
  const Pixels far = ExtentInPixels(size, zones);
  return absl::StrFormat(R"(<svg viewBox="%d %d %d %d">%s%s</svg>)", -kAxisRoom, -kAxisRoom,
                         far.x + kAxisRoom + 1, far.y + kAxisRoom + 1, Axes(size), cells);
}

namespace {

// All but the group that holds them.
std::string DrawParts(const Position& position, const CellSet& mines, Medium medium) {
  const Size& size = position.size();
  std::string svg = size.plain() ? DrawSquares(position)
                                 : DrawOutlines(~position.open(), "#fff") +
                                       DrawOutlines(position.open(), "#e8ebf0");
  svg += DrawLinks(size);
  svg += DrawZones(size, position.zones(), medium);
  if (size.wrap) {
    const Pixels far = ExtentInPixels(size);
    absl::StrAppendFormat(
        &svg,
        R"(<rect width="%d" height="%d" fill="none" stroke="#7c3aed" stroke-width="2" stroke-dasharray="6 6"/>)",
        far.x, far.y);
  }
  for (const Cell cell : position.open().Cells()) {
    const int number = position.NumberAt(cell);
    const auto [x, y] = MiddleInPixels(size, cell);
    if (!position.ShowsNumber(cell)) {
      absl::StrAppendFormat(&svg, R"(<text x="%d" y="%d" fill="#666">%s</text>)", x, y + 5,
                            medium == Medium::kScreen ? "~" : "·");
    } else if (number > 0 || medium == Medium::kPrint) {
      absl::StrAppendFormat(&svg, R"(<text x="%d" y="%d" class="n%d">%d</text>)", x, y + 5, number,
                            number);
    }
  }
  for (const Cell mine : mines.Cells()) {
    const auto [x, y] = MiddleInPixels(size, mine);
    absl::StrAppendFormat(&svg, R"(<circle cx="%d" cy="%d" r="7"/>)", x, y);
  }
  if (size.map && medium == Medium::kScreen)
    svg += "<style>.cells .name{font:5px sans-serif;fill:#64748b}</style>" + DrawNames(size);
  return svg;
}

}  // namespace

std::string DrawCells(const Position& position, const CellSet& mines, Medium medium) {
  return R"(<g class="cells">)" + DrawParts(position, mines, medium) + "</g>";
}

std::string DrawView(const Board& board, View view) {
  const Size& size = board.mines.size();
  Game game(board.puzzle());
  if (board.start) game.Open(*board.start);
  std::string svg =
      R"(<g class="cells">)" + (view == View::kStart
                                    ? DrawParts(game.position(), CellSet(size), Medium::kScreen)
                                    : DrawParts(Position(board.mines, ~board.mines, board.extra),
                                                board.mines, Medium::kScreen));
  for (const Cell cell : board.start                 ? std::vector{*board.start}
                         : board.extra.given.empty() ? std::vector<Cell>()
                                                     : CellSet(size, board.extra.given).Cells()) {
    const auto [x, y] = MiddleInPixels(size, cell);
    absl::StrAppendFormat(
        &svg, R"(<circle cx="%d" cy="%d" r="9" fill="none" stroke="#16a34a" stroke-width="%d"/>)",
        x, y, board.start ? 3 : 1);
  }
  return svg + "</g>";
}

std::string DrawBoard(const Board& board) {
  const Size& size = board.mines.size();
  const Pixels far = ExtentInPixels(size, board.extra.zones);
  return absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d"><style>%s)"
      R"(.axes text{font:10px sans-serif;text-anchor:middle;fill:#8b95a5}</style>%s</svg>)",
      far.x + kAxisRoom + 1, far.y + kAxisRoom + 1, kCellStyle,
      WithAxes(size, DrawView(board, View::kSolved), board.extra.zones));
}

}  // namespace noguess
