#include "noguess/api/formats/pictures/curve_report.h"

#include <algorithm>
#include <array>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/api/text/json_writer.h"
#include "noguess/api/text/text.h"

namespace noguess {
namespace {

struct Chapter {
  std::string title;
  int first = 0;
  int count = 0;
  // Of the guess-free boards, in rising order.
  std::vector<int> scores;
  int pair_stalls = 0;
  int deep_stalls = 0;
  // Boards that score less than the one before them.
  int falls = 0;

  int ScoreAt(double share) const {
    return scores.empty()
               ? 0
               : scores[static_cast<size_t>(share * static_cast<double>(scores.size() - 1))];
  }
  double ForEachBoard(int total) const {
    return scores.empty() ? 0 : total / static_cast<double>(scores.size());
  }
  int needing_a_guess() const { return count - static_cast<int>(scores.size()); }
};

std::vector<Chapter> ChaptersOf(std::span<const RatedBoard> boards) {
  std::vector<Chapter> chapters;
  int last_score = 0;
  for (int index = 0; index < std::ssize(boards); ++index) {
    const auto& [title, difficulty] = boards[index];
    if (chapters.empty() || chapters.back().title != title) chapters.push_back({title, index});
    Chapter& chapter = chapters.back();
    ++chapter.count;
    if (!difficulty) continue;
    chapter.scores.push_back(difficulty->score);
    chapter.pair_stalls += difficulty->pair_stalls;
    chapter.deep_stalls += difficulty->deep_stalls();
    chapter.falls += std::exchange(last_score, difficulty->score) > difficulty->score ? 1 : 0;
  }
  for (Chapter& chapter : chapters) std::sort(chapter.scores.begin(), chapter.scores.end());
  return chapters;
}

// 1, 2 or 5 times a power of ten, so that up to eight such steps reach `most`.
int TickFor(int64_t most) {
  for (int power = 1;; power *= 10) {
    for (const int tick : {power, 2 * power, 5 * power}) {
      if (most <= int64_t{8} * tick) return tick;
    }
  }
}

class Plot {
 public:
  static constexpr int kWidth = 860, kHeight = 380;
  static constexpr int kLeft = 50, kRight = 840, kTop = 44, kBottom = 334;

  Plot(int boards, int highest)
      : boards_(boards), tick_(TickFor(highest)), top_score_((highest / tick_ + 1) * tick_) {}

  double X(double boards) const { return kLeft + (kRight - kLeft) * boards / boards_; }
  double Y(int score) const {
    return kBottom - (kBottom - kTop) * static_cast<double>(score) / top_score_;
  }

  std::string Axes() const {
    std::string svg;
    for (int score = 0; score <= top_score_; score += tick_) {
      absl::StrAppendFormat(
          &svg,
          R"(<path d="M%d %.1fH%d" stroke="#d5dae1"/><text x="%d" y="%.1f" text-anchor="end">%d</text>)"
          "\n",
          kLeft, Y(score), kRight, kLeft - 6, Y(score) + 4, score);
    }
    for (int board = TickFor(boards_); board <= boards_; board += TickFor(boards_)) {
      absl::StrAppendFormat(&svg,
                            R"(<text x="%.1f" y="%d" text-anchor="middle">%d</text>)"
                            "\n",
                            X(board - 0.5), kBottom + 16, board);
    }
    return svg +
           absl::StrFormat(
               R"(<text x="%d" y="%d" text-anchor="middle">Board</text><text x="6" y="20">Score</text>)"
               "\n",
               (kLeft + kRight) / 2, kBottom + 36);
  }

  // The title is left out where it has no room, but for the one that a pointer shows.
  std::string Band(const Chapter& chapter, bool shaded) const {
    constexpr double kLetterWidth = 6.2;
    const double left = X(chapter.first);
    const double width = X(chapter.first + chapter.count) - left;
    const std::string title = EscapeMarkup(chapter.title);
    std::string svg = absl::StrFormat(
        R"(<rect x="%.1f" y="%d" width="%.1f" height="%d" fill="%s"><title>%s</title></rect>)",
        left, kTop, width, kBottom - kTop, shaded ? "#f1f4f8" : "#fff", title);
    if (width >= kLetterWidth * static_cast<double>(chapter.title.size()))
      absl::StrAppendFormat(&svg, R"(<text x="%.1f" y="%d" text-anchor="middle">%s</text>)",
                            left + width / 2, kTop - 6, title);
    return svg + "\n";
  }

 private:
  int boards_;
  int tick_;
  int top_score_;
};

}  // namespace

std::string CurveText(std::span<const RatedBoard> boards) {
  std::string text =
      "   first  boards  lowest  median highest  falls  pair stalls  deep stalls  title\n";
  for (const Chapter& chapter : ChaptersOf(boards)) {
    absl::StrAppendFormat(
        &text, "%8d%8d%8d%8d%8d%7d%13.1f%13.1f  %s%s\n", chapter.first, chapter.count,
        chapter.ScoreAt(0), chapter.ScoreAt(0.5), chapter.ScoreAt(1), chapter.falls,
        chapter.ForEachBoard(chapter.pair_stalls), chapter.ForEachBoard(chapter.deep_stalls),
        OneLine(chapter.title),
        chapter.needing_a_guess() == 0
            ? ""
            : absl::StrCat(" (no score for ", chapter.needing_a_guess(), ", not guess-free)"));
  }
  return text;
}

std::string NeedsText(std::span<const RatedBoard> boards, std::span<const FirstNeeds::Need> needs) {
  std::string text =
      needs.empty() ? "" : "\n     pattern  first needed  lesson       then on  title\n";
  for (const FirstNeeds::Need& need : needs) {
    absl::StrAppendFormat(
        &text, "%12s%14d%8s%14s  %s\n", PatternName(need.pattern), need.index,
        need.lesson_index ? absl::StrCat(*need.lesson_index) : "none",
        need.lesson_index ? absl::StrCat(need.later_needs, " of ", need.later_boards) : "",
        OneLine(boards[need.index].title));
  }
  return text;
}

std::string CurveJsonLines(std::span<const RatedBoard> boards,
                           std::span<const FirstNeeds::Need> needs) {
  std::string text;
  for (const Chapter& chapter : ChaptersOf(boards)) {
    JsonWriter json;
    json.Object()
        .Add("title", chapter.title)
        .Add("firstIndex", chapter.first)
        .Add("boardCount", chapter.count)
        .Add("guessFreeCount", static_cast<int>(chapter.scores.size()))
        .Add("lowestScore", chapter.ScoreAt(0))
        .Add("medianScore", chapter.ScoreAt(0.5))
        .Add("highestScore", chapter.ScoreAt(1))
        .Add("falls", chapter.falls);
    json.Key("meanPairStalls").Rounded(chapter.ForEachBoard(chapter.pair_stalls));
    json.Key("meanDeepStalls").Rounded(chapter.ForEachBoard(chapter.deep_stalls));
    json.Key("firstNeeded").List();
    for (const FirstNeeds::Need& need : needs) {
      if (need.index < chapter.first || need.index >= chapter.first + chapter.count) continue;
      json.Object().Add("pattern", PatternName(need.pattern)).Add("index", need.index);
      if (need.lesson_index) {
        json.Add("lessonIndex", *need.lesson_index)
            .Add("laterBoardCount", need.later_boards)
            .Add("laterNeedCount", need.later_needs);
      }
      json.End();
    }
    text += json.FinishLine();
  }
  return text;
}

std::string CurveSvg(std::span<const RatedBoard> boards) {
  constexpr size_t kMostDots = 4000;
  const std::vector<Chapter> chapters = ChaptersOf(boards);
  int highest = 0;
  for (const Chapter& chapter : chapters) highest = std::max(highest, chapter.ScoreAt(1));
  const Plot plot(static_cast<int>(boards.size()), highest);
  std::string svg = absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" font-family="sans-serif" font-size="11"><rect width="100%%" height="100%%" fill="#fff"/>)"
      "\n",
      Plot::kWidth, Plot::kHeight);
  for (size_t i = 0; i < chapters.size() && chapters.size() <= kMostDots; ++i)
    svg += plot.Band(chapters[i], i % 2 == 0);
  svg += plot.Axes();
  const std::array colours = {"#1d4ed8", "#c2410c"};
  absl::StrAppendFormat(
      &svg,
      R"(<text x="%d" y="16" text-anchor="end"><tspan fill="%s">● no deep stall</tspan> <tspan fill="%s">● a chain or count stall</tspan></text>)"
      "\n",
      Plot::kRight, colours[0], colours[1]);
  // Of a long run, boards at even steps stand for the rest.
  for (size_t i = 0; i < boards.size(); i += (boards.size() + kMostDots - 1) / kMostDots) {
    const std::optional<Difficulty>& difficulty = boards[i].difficulty;
    if (!difficulty) continue;
    absl::StrAppendFormat(&svg, R"(<circle cx="%.1f" cy="%.1f" r="2" fill="%s"/>)",
                          plot.X(static_cast<double>(i) + 0.5), plot.Y(difficulty->score),
                          colours[difficulty->deep_stalls() > 0 ? 1 : 0]);
  }
  return svg + "\n</svg>\n";
}

}  // namespace noguess
