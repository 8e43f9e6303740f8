#include "noguess/api/formats/pictures/solve_picture.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/api/calls/board_messages.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/difficulty.h"

namespace noguess {
namespace {

constexpr int kStripWidth = 860, kStripHeight = 170, kKeyHeight = 26;
constexpr int kStripLeft = 30, kStripRight = 830, kBaseLine = 126;
constexpr int kHeightOfCost = 7;
constexpr const char* kOpeningColour = "#d5dae1";
constexpr const char* kRunColour = "#d3ecd9";

const char* StallColour(Level level) {
  return level == Level::kPair ? "#1d4ed8" : level == Level::kChain ? "#c2410c" : "#7e22ce";
}

double XOfShare(double share) { return kStripLeft + (kStripRight - kStripLeft) * share; }

std::string Stretch(double from, double to, const char* colour) {
  constexpr int kHeight = kHeightOfCost * kMostDeepCost;
  return absl::StrFormat(R"(<rect x="%.1f" y="%d" width="%.1f" height="%d" fill="%s"/>)",
                         XOfShare(from), kBaseLine - kHeight, XOfShare(to) - XOfShare(from),
                         kHeight, colour);
}

std::string LongestRun(const v1::Difficulty& difficulty, std::span<const v1::Stall> stalls) {
  double from = 0, to = 0, last = difficulty.opening_share;
  for (size_t i = 0; i <= stalls.size(); ++i) {
    const double next = i < stalls.size() ? stalls[i].open_share : 1;
    if (next - last > to - from) std::tie(from, to) = std::pair(last, next);
    last = next;
  }
  return Stretch(from, to, kRunColour);
}

std::string StallBars(std::span<const v1::Stall> stalls) {
  constexpr double kLabelWidth = 12;
  std::string svg;
  double last_label = 0;
  for (const v1::Stall& stall : stalls) {
    const Level level = stall.level.value_or(Level::kPair);
    const double x = XOfShare(stall.open_share);
    const int top = kBaseLine - kHeightOfCost * stall.cost;
    absl::StrAppendFormat(
        &svg,
        R"(<path d="M%.1f %dV%d" stroke="%s" stroke-width="3"><title>%s, cost %d, at %.0f%%</title></path>)",
        x, kBaseLine, top, StallColour(level), LevelName(level), stall.cost,
        100 * stall.open_share);
    if (level == Level::kPair && x - last_label < kLabelWidth) continue;
    absl::StrAppendFormat(&svg, R"(<text x="%.1f" y="%d" text-anchor="middle">%d</text>)", x,
                          top - 3, stall.cost);
    last_label = x;
  }
  return svg;
}

std::string Strip(const NamedVerdict& board) {
  constexpr const char* kHeading = R"(<text x="%d" y="18" font-size="12">%s: %s</text>)";
  const std::string name = EscapeMarkup(board.name);
  const std::optional<v1::Difficulty>& difficulty = board.verdict.difficulty;
  if (!difficulty)
    return absl::StrFormat(kHeading, kStripLeft, name, "needs a guess, so it has no solve");
  std::string svg =
      absl::StrFormat(kHeading, kStripLeft, name,
                      absl::StrCat("score ", difficulty->score(), PaceText(*difficulty)));
  absl::StrAppend(&svg, Stretch(0, difficulty->opening_share, kOpeningColour),
                  LongestRun(*difficulty, board.verdict.stalls), StallBars(board.verdict.stalls));
  absl::StrAppendFormat(&svg, R"(<path d="M%d %dH%d" stroke="#444"/>)", kStripLeft, kBaseLine,
                        kStripRight);
  for (int percent = 0; percent <= 100; percent += 10) {
    absl::StrAppendFormat(&svg, R"(<text x="%.1f" y="%d" text-anchor="middle">%d%%</text>)",
                          XOfShare(percent / 100.0), kBaseLine + 15, percent);
  }
  absl::StrAppendFormat(&svg,
                        R"(<text x="%.1f" y="%d" text-anchor="middle">Safe cells open</text>)",
                        XOfShare(0.5), kBaseLine + 30);
  return svg;
}

std::string ColourKey() {
  const std::array<std::pair<const char*, const char*>, 5> entries = {
      {{kOpeningColour, "the first click"},
       {kRunColour, "the longest easy run"},
       {StallColour(Level::kPair), "a pair stall and its cost"},
       {StallColour(Level::kChain), "a chain stall"},
       {StallColour(Level::kCount), "a count stall"}}};
  std::string svg;
  int x = kStripLeft;
  for (const auto& [colour, words] : entries) {
    absl::StrAppendFormat(
        &svg,
        R"(<rect x="%d" y="8" width="11" height="11" fill="%s"/><text x="%d" y="18">%s</text>)", x,
        colour, x + 16, words);
    x += (kStripRight - kStripLeft) / static_cast<int>(entries.size()) + 8;
  }
  return svg + "\n";
}

}  // namespace

std::string SolvesSvg(std::span<const NamedVerdict> boards) {
  std::string svg = absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" font-family="sans-serif" font-size="11"><rect width="100%%" height="100%%" fill="#fff"/>)"
      "\n",
      kStripWidth, kKeyHeight + kStripHeight * boards.size());
  svg += ColourKey();
  for (size_t i = 0; i < boards.size(); ++i)
    absl::StrAppend(&svg, R"svg(<g transform="translate(0 )svg", kKeyHeight + kStripHeight * i,
                    ")\">", Strip(boards[i]), "</g>\n");
  return svg + "</svg>\n";
}

}  // namespace noguess
