#include "noguess/api/formats/games/rawvf.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/formats/games/mouse.h"
#include "noguess/api/formats/header_lines.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kMostRawvfHeaderLines = 200;

bool IsRawvfRow(std::string_view line) {
  return !line.empty() && line.find_first_not_of("*0") == std::string_view::npos;
}

absl::StatusOr<HeaderLines> ReadRawvfHeader(TextSource& source) {
  HeaderLines header;
  while (!header.Has("board")) {
    const std::optional<std::string> line = source.ReadLine();
    if (!line || source.line() > kMostRawvfHeaderLines)
      return absl::InvalidArgumentError("it is cut short before its Board: line");
    header.Add(*line);
  }
  return header;
}

absl::StatusOr<CellSet> ReadRawvfMines(const HeaderLines& header, TextSource& source) {
  NOGUESS_ASSIGN(const Size size, header.SizeAt("Width", "Height"));
  CellSet mines(size);
  for (int y = 0; y < size.height; ++y) {
    const std::string row = NextFilledLine(source).value_or("");
    if (!IsRawvfRow(row) || std::ssize(row) != size.width) {
      return absl::InvalidArgumentError(
          absl::StrCat("row ", y + 1, " of its board is not ", size.width, " of * and 0"));
    }
    for (int x = 0; x < size.width; ++x) {
      if (row[x] == '*') mines.Insert(Cell{x, y});
    }
  }
  if (header.Has("Mines")) NOGUESS_TRY(header.CheckMines(mines.Count()));
  return mines;
}

// Returns whether it is a button's event, or a move.
bool PlayRawvfEvent(std::string_view kind, Pointer at, Mouse& mouse) {
  const size_t button = kind.size() == 2 ? std::string_view("lrm").find(kind[0]) : kind.npos;
  if (kind == "sc") {
    mouse.PressLeftWithShift(at);
  } else if (button != kind.npos && kind[1] == 'c') {
    mouse.Press(static_cast<Button>(button), at);
  } else if (button != kind.npos && kind[1] == 'r') {
    mouse.Release(static_cast<Button>(button), at);
  } else {
    return kind == "mv";
  }
  return true;
}

// "SECONDS KIND [COLUMN ROW] (X Y)", and maybe more.
std::optional<Pointer> ParseRawvfPointer(const std::string& line, const std::string& time) {
  const size_t open = line.find('(');
  const size_t close = line.find(')', open);
  if (close == std::string::npos) return std::nullopt;
  const std::vector<std::string> pixels = Split(line.substr(open + 1, close - open - 1), " \t,");
  if (pixels.size() != 2) return std::nullopt;
  const std::optional<double> seconds = ParseDecimal(time);
  const std::optional<double> x = ParseDecimal(pixels[0]);
  const std::optional<double> y = ParseDecimal(pixels[1]);
  if (!seconds || !x || !y) return std::nullopt;
  return Pointer{*seconds, std::llround(std::floor(*x)), std::llround(std::floor(*y))};
}

// Returns the time of the last one.
absl::StatusOr<double> PlayRawvfEvents(TextSource& source, Mouse& mouse) {
  double last = 0;
  for (;;) {
    const int number = source.line();
    const std::optional<std::string> line = source.ReadLine();
    if (!line) return last;
    const std::vector<std::string> words = Split(*line, " \t(");
    const auto fault = [&](const char* what) {
      return absl::InvalidArgumentError(absl::StrCat("line ", number, what));
    };
    if (words.size() == 1 && words[0].size() > 1 && IsRawvfRow(words[0]))
      return fault(" is one row more than its Height");
    // The rest tell what the board showed.
    if (words.size() < 2 || !(absl::ascii_isdigit(words[0][0]) || words[0][0] == '-')) continue;
    const std::string kind = Lower(words[1]);
    if (kind == "mt") mouse.SwitchQuestionMarks();
    if (kind == "mt" || (kind.size() != 2 && line->find('(') == std::string::npos)) continue;
    const std::optional<Pointer> at = ParseRawvfPointer(*line, words[0]);
    if (!at || !PlayRawvfEvent(kind, *at, mouse)) return fault(" is not a whole, known event");
    last = at->seconds;
  }
}

}  // namespace

bool LooksLikeRawvf(TextSource& source) {
  HeaderLines header;
  size_t ahead = 0;
  for (int lines = 0; lines < kMostRawvfHeaderLines; ++lines) {
    const std::optional<std::string> line = PeekFilledLine(source, ahead);
    // A plain board may have a title like this header, but then it has other rows.
    if (header.Has("board")) return header.Has("width") && line && IsRawvfRow(*line);
    if (!line) return header.Has("player") || header.Has("width");
    if (!header.Add(*line)) return false;
    if (header.Has("RawVF_Version") || absl::EndsWithIgnoreCase(source.name(), ".rawvf"))
      return true;
  }
  return false;
}

absl::StatusOr<FileContents> ReadRawvf(TextSource& source) {
  NOGUESS_ASSIGN(const HeaderLines header, ReadRawvfHeader(source));
  if (header.Is("Level", "marathon"))
    return absl::InvalidArgumentError("it is a marathon, and only single games are read");
  NOGUESS_ASSIGN(const CellSet mines, ReadRawvfMines(header, source));
  MouseSettings settings{
      .question_marks = header.Is("Marks", "on") || header.Is("QuestionMarks", "on"),
      .left_chords = header.Is("SuperClick", "on")};
  if (header.Has("SquareSize")) {
    NOGUESS_ASSIGN(settings.cell_pixels, header.IntAt("SquareSize"));
    if (settings.cell_pixels < 1) return absl::InvalidArgumentError("its cells have no size");
  }
  Playback playback(mines);
  Mouse mouse(playback, settings);
  NOGUESS_ASSIGN(const double last_event, PlayRawvfEvents(source, mouse));
  if (header.Is("Mode", "cheat")) return std::move(playback).FinishBoardOnly("cheats");
  if (header.Is("Status", "won")) NOGUESS_TRY(playback.CheckOutcome(Outcome::kWon));
  const double stated = ParseDecimal(header.TextAt("Time")).value_or(-1);
  // Some programs' times and last events are a hundredth apart.
  if (playback.game().outcome() == Outcome::kUnfinished && !header.Has("Status") &&
      stated > last_event + 0.015)
    return absl::InvalidArgumentError("it is cut short: its events stop before its Time");
  const double seconds = stated >= 0 ? stated : playback.seconds();
  return std::move(playback).Finish(seconds);
}

}  // namespace noguess
