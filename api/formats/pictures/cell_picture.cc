#include "noguess/api/formats/pictures/cell_picture.h"

#include "absl/strings/str_format.h"

namespace noguess {

std::string DrawCells(const Position& position, const CellSet& mines, std::optional<Cell> start,
                      Zeros zeros) {
  const int width = position.size().width * kCellPitch;
  const int height = position.size().height * kCellPitch;
  std::string svg = absl::StrFormat(
      R"(<g class="cells"><rect width="%d" height="%d" fill="#fff"/><path fill="#e8ebf0" d=")",
      width, height);
  for (const Cell cell : position.open().Cells())
    absl::StrAppendFormat(&svg, "M%1$d %2$dh%3$dv%3$dh-%3$dz", cell.x * kCellPitch,
                          cell.y * kCellPitch, kCellPitch);
  svg += R"("/><path stroke="#8b95a5" fill="none" d=")";
  for (int x = 0; x <= width; x += kCellPitch) absl::StrAppendFormat(&svg, "M%d 0v%d", x, height);
  for (int y = 0; y <= height; y += kCellPitch) absl::StrAppendFormat(&svg, "M0 %dh%d", y, width);
  svg += R"("/>)";
  const auto middle = [](int at) { return at * kCellPitch + kCellPitch / 2; };
  for (const Cell cell : position.open().Cells()) {
    const int number = position.NumberAt(cell);
    if (number > 0 || zeros == Zeros::kWritten)
      absl::StrAppendFormat(&svg, R"(<text x="%d" y="%d" class="n%d">%d</text>)", middle(cell.x),
                            middle(cell.y) + 5, number, number);
  }
  for (const Cell mine : mines.Cells())
    absl::StrAppendFormat(&svg, R"(<circle cx="%d" cy="%d" r="7"/>)", middle(mine.x),
                          middle(mine.y));
  if (start)
    absl::StrAppendFormat(
        &svg, R"(<circle cx="%d" cy="%d" r="9" fill="none" stroke="#16a34a" stroke-width="3"/>)",
        middle(start->x), middle(start->y));
  return svg + "</g>";
}

}  // namespace noguess
