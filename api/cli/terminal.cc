#include "noguess/api/cli/terminal.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/api/formats/drawings/drawing.h"
#include "noguess/api/formats/drawings/zone_lines.h"
#include "noguess/api/formats/pictures/pictures.h"
#include "noguess/api/io/file.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/geometry/layout.h"

namespace noguess {

absl::Status Print(std::string_view text) { return File::StandardOutput().Write(text); }

void Note(const std::string& line) { std::fprintf(stderr, "%s\n", OneLine(line).c_str()); }

bool OutputIsTerminal() { return isatty(STDOUT_FILENO) != 0; }

bool OutputHasColour() {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return OutputIsTerminal() && (no_colour == nullptr || *no_colour == 0) &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::string DrawGrid(const Size& size, std::span<const Zone> zones, int width,
                     const std::function<Glyph(Cell)>& glyph_of) {
  const bool colour = OutputHasColour();
  const int pitch = 1 + std::max(width, size.width > 26 ? 2 : 1);
  std::string text =
      size.map ? "# These rows do not show which cells touch. To see the board, use --format svg.\n"
               : "";
  text += JoinsLine(size) + ZoneLines(zones) + "   ";
  for (int x = 0; x < size.width; ++x) absl::StrAppendFormat(&text, "%*s", pitch, ColumnName(x));
  for (int y = 0; y < size.height; ++y) {
    absl::StrAppendFormat(&text, "\n%3d", y + 1);
    text.append(static_cast<size_t>(IndentOf(size.grid, y) * pitch), ' ');
    for (int x = 0; x <= size.width; ++x) {
      const bool has_edge = size.Contains({x, y}) || size.Contains({x - 1, y});
      const char edge = has_edge ? LeftEdgeOf(size.grid, {x, y}) : ' ';
      if (x < size.width || edge != ' ') text += edge;
      if (x == size.width) break;
      // A hidden gap is still there when the grid is copied.
      const Glyph glyph = size.Contains({x, y}) ? glyph_of({x, y}) : Glyph{"_", "8"};
      text.append(pitch - 1 - std::min<size_t>(glyph.text.size(), pitch - 1), ' ');
      text += colour && *glyph.style != 0
                  ? absl::StrCat("\x1b[", glyph.style, "m", glyph.text, "\x1b[0m")
                  : glyph.text;
    }
  }
  return text + "\n";
}

Glyph GlyphOfNumber(int number) {
  static constexpr std::array kStyles = {"2", "94", "32", "91", "35", "33", "36", "1"};
  return {number == 0 ? "." : std::string(1, LetterOfNumber(number)), kStyles[std::min(number, 7)]};
}

std::string DrawBoard(const BoardRecord& record, std::span<const Cell> changes) {
  const Board& board = record.board;
  const Size& size = board.mines.size();
  const CellSet given(size, board.extra.given), hidden(size, board.extra.hidden);
  const auto glyph_of = [&](Cell cell) -> Glyph {
    if (std::ranges::count(changes, cell) > 0)
      return {board.mines.Contains(cell) || given.Contains(cell) ? "+" : "-", "1;30;43"};
    if (cell == board.start) return {"S", "1;30;42"};
    if (board.mines.Contains(cell)) return {"*", "1;7"};
    if (given.Contains(cell))
      return {{hidden.Contains(cell) ? kGivenAndHidden : kGiven}, "1;30;42"};
    if (hidden.Contains(cell)) return {{kHidden}, "2"};
    return GlyphOfNumber(board.mines.CountAt(board.mines.SlotOf(cell)));
  };
  return absl::StrCat(OneLine(record.title), record.title.empty() ? "" : ": ", Caption(board), "\n",
                      DrawGrid(size, board.extra.zones, 1, glyph_of));
}

Progress::~Progress() {
  if (line_open_) std::fputs("\r\x1b[K", stderr);
}

void Progress::Update(int64_t done) {
  static const bool kOnTerminal = isatty(STDERR_FILENO) != 0;
  const Clock::time_point now = Clock::now();
  if (!began_) {
    began_ = shown_ = now;
    done_at_first_ = done;
  }
  if (now - shown_ < std::chrono::milliseconds(kOnTerminal ? 200 : 5000) || done == done_at_first_)
    return;
  shown_ = now;
  const double rate = static_cast<double>(done - done_at_first_) /
                      std::chrono::duration<double>(now - *began_).count();
  const auto left = static_cast<int64_t>(static_cast<double>(total_ - done) / rate);
  const std::string line =
      absl::StrFormat("%s %d of %d boards (%d%%), %.0f a second, %d:%02d left", verb_, done, total_,
                      100 * done / total_, rate, left / 60, left % 60);
  std::fprintf(stderr, kOnTerminal ? "\r%s\x1b[K" : "%s\n", line.c_str());
  line_open_ = kOnTerminal;
}

}  // namespace noguess
