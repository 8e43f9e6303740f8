#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "noguess/api/calls/record.h"

namespace noguess {

// To standard output.
absl::Status Print(std::string_view text);
// A line on standard error.
void Note(const std::string& line);
inline void Warn(const std::string& line) { Note("warning: " + line); }

bool OutputIsTerminal();
// On a terminal, unless NO_COLOR is set.
bool OutputHasColour();

struct Glyph {
  std::string text;
  // An ANSI style such as "1;31"; it is left out where there is no colour.
  const char* style = "";
};

// With its zones above it, column letters and row numbers, each cell `width` characters wide.
std::string DrawGrid(const Size& size, std::span<const Zone> zones, int width,
                     const std::function<Glyph(Cell)>& glyph_of);
// Its caption, and the grid with mines, numbers and the start. Of `changes`, a new mine or given
// cell is +, and a cell that has lost its mine is -.
std::string DrawBoard(const BoardRecord& record, std::span<const Cell> changes = {});
Glyph GlyphOfNumber(int number);

// Rate and time left on standard error: one changing line on a terminal, and a new one now and
// then elsewhere.
class Progress {
 public:
  Progress(const char* verb, int64_t total) : verb_(verb), total_(total) {}
  ~Progress();

  void Update(int64_t done);

 private:
  using Clock = std::chrono::steady_clock;

  const char* verb_;
  int64_t total_;
  // Of the first update, since other work may come before it.
  std::optional<Clock::time_point> began_;
  int64_t done_at_first_ = 0;
  Clock::time_point shown_;
  bool line_open_ = false;
};

}  // namespace noguess
