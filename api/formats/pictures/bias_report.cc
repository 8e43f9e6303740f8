#include "noguess/api/formats/pictures/bias_report.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "noguess/api/text/json_writer.h"

namespace noguess {
namespace {

constexpr std::array kMeasureNames = {"clumping", "rimDensity", "pocketDensity", "threeBv"};
constexpr std::array kMeasureHeadings = {"clumping", "rim density", "next to pocket", "3BV"};
constexpr std::array kLevelHeadings = {"single", "pair", "chain", "count", "needsGuess"};
// A cell this far from the mean, as a share of it, gets the strongest colour.
constexpr double kFullHeat = 0.4;

// From -1 for far fewer mines than the mean cell, to 1 for far more. Cells that never had a mine
// are the pocket, and stay out of the mean.
std::vector<double> Heat(const BiasSample& sample) {
  const std::vector<int>& counts = sample.mines_by_cell;
  const double cells = static_cast<double>(
      std::count_if(counts.begin(), counts.end(), [](int count) { return count > 0; }));
  const double mean = std::accumulate(counts.begin(), counts.end(), 0.0) / std::max(cells, 1.0);
  std::vector<double> heat;
  heat.reserve(counts.size());
  for (const int count : counts)
    heat.push_back(mean > 0 ? std::clamp((count / mean - 1) / kFullHeat, -1.0, 1.0) : 0);
  return heat;
}

// Blue through white to red.
std::array<int, 3> ColourOf(double heat) {
  const auto fade = [&](int full) {
    return static_cast<int>(std::lround(255 + (full - 255) * std::abs(heat)));
  };
  return heat < 0 ? std::array{fade(33), fade(102), fade(172)}
                  : std::array{fade(200), fade(30), fade(45)};
}

std::string HeatMapText(const MethodSample& each, Size size, bool colour) {
  std::string text =
      absl::StrCat("\n", each.method, ": percent of boards with a mine on each cell\n");
  const std::vector<double> heat = Heat(each.sample);
  for (int index = 0; index < size.area(); ++index) {
    const auto [red, green, blue] = ColourOf(heat[index]);
    if (size.Contains(size.CellAt(index))) {
      if (colour) absl::StrAppendFormat(&text, "\x1b[38;5;16;48;2;%d;%d;%dm", red, green, blue);
      absl::StrAppendFormat(&text, "%3.0f",
                            100.0 * each.sample.mines_by_cell[index] / each.sample.boards);
    } else {
      text += colour ? "\x1b[0m   " : "   ";
    }
    if ((index + 1) % size.width == 0) text += colour ? "\x1b[0m\n" : "\n";
  }
  return text;
}

void WriteMoments(const char* name, const Moments& moments, JsonWriter& json) {
  json.Key(name).Object().Key("mean").Rounded(moments.mean());
  json.Key("standardError").Rounded(moments.standard_error());
  json.Key("deviation").Rounded(moments.deviation()).End();
}

void WriteSample(const BiasSample& sample, JsonWriter& json) {
  json.Add("boards", sample.boards);
  if (sample.boards == 0) return;
  for (size_t i = 0; i < kMeasureNames.size(); ++i)
    WriteMoments(kMeasureNames[i], sample.measures[i], json);
  json.Key("levels").Object();
  for (size_t i = 0; i < kLevelHeadings.size(); ++i)
    WriteMoments(kLevelHeadings[i], sample.levels[i], json);
  json.End().Key("mineChances").List();
  for (const int count : sample.mines_by_cell)
    json.Rounded(count / static_cast<double>(sample.boards));
  json.End();
}

}  // namespace

std::string BiasText(std::span<const MethodSample> samples, Size size, bool colour) {
  const auto named = [&](const char* method) {
    return std::find_if(samples.begin(), samples.end(), [&](const MethodSample& each) {
      return each.method == method && each.sample.boards > 1;
    });
  };
  const char* reference_name =
      named("reject") == samples.end() && named("ungraded") != samples.end() ? "ungraded"
                                                                             : "reject";
  const auto reference = named(reference_name);
  std::string means = absl::StrCat("Mean +- standard error (distance from ", reference_name,
                                   ", in its deviations between boards)\nGenerator version ",
                                   samples.front().generator_version, "\nmethod    boards");
  for (const char* heading : kMeasureHeadings) absl::StrAppendFormat(&means, "%28s", heading);
  std::string levels = "\n\nPercent of boards by level\nmethod          ";
  for (const char* heading : kLevelHeadings) absl::StrAppendFormat(&levels, "%15s", heading);
  std::string maps = "\n";
  for (const MethodSample& each : samples) {
    absl::StrAppendFormat(&means, "\n%-9s%7d", each.method, each.sample.boards);
    if (each.sample.boards == 0) {
      means += "   none in time";
      continue;
    }
    for (size_t i = 0; i < kMeasureNames.size(); ++i) {
      const Moments& moments = each.sample.measures[i];
      const Moments* fair = reference == samples.end() ? nullptr : &reference->sample.measures[i];
      const std::string distance =
          fair != nullptr && fair->deviation() > 0
              ? absl::StrFormat(" (%+.2f)", (moments.mean() - fair->mean()) / fair->deviation())
              : "";
      absl::StrAppendFormat(
          &means, "%28s",
          absl::StrFormat("%.3f +- %.3f%s", moments.mean(), moments.standard_error(), distance));
    }
    absl::StrAppendFormat(&levels, "\n%-16s", each.method);
    for (const Moments& share : each.sample.levels)
      absl::StrAppendFormat(&levels, "%8.1f +- %3.1f", 100 * share.mean(),
                            100 * share.standard_error());
    maps += HeatMapText(each, size, colour);
  }
  return absl::StrCat(means, levels, maps);
}

std::string BiasJsonLines(std::span<const MethodSample> samples) {
  std::string lines;
  for (const auto& [method, version, sample] : samples) {
    JsonWriter json;
    WriteSample(sample, json.Object().Add("method", method).Add("generatorVersion", version));
    lines += json.FinishLine();
  }
  return lines;
}

std::string BiasSvg(std::span<const MethodSample> samples, Size size) {
  constexpr int kGap = 16;
  constexpr int kColumns = 3;
  const int pitch = std::max(1, 256 / std::max(size.width, size.height));
  const int panel_width = std::max(size.width * pitch, 160) + kGap;
  const int panel_height = size.height * pitch + 2 * kGap + 4;
  std::string body;
  int panels = 0;
  for (const auto& [method, version, sample] : samples) {
    if (sample.boards == 0) continue;
    absl::StrAppendFormat(&body,
                          R"x(<g transform="translate(%d %d)"><text y="-6">%s, %d boards</text>)x",
                          kGap + panels % kColumns * panel_width,
                          2 * kGap + panels / kColumns * panel_height, method, sample.boards);
    const std::vector<double> heat = Heat(sample);
    for (int index = 0; index < size.area(); ++index) {
      if (!size.Contains(size.CellAt(index))) continue;
      const auto [red, green, blue] = ColourOf(heat[index]);
      absl::StrAppendFormat(
          &body, R"(<path d="M%1$d %2$dh%3$dv%3$dh-%3$dz" fill="#%4$02x%5$02x%6$02x"/>)",
          index % size.width * pitch, index / size.width * pitch, pitch, red, green, blue);
    }
    absl::StrAppendFormat(&body,
                          "<rect width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"#888\"/></g>\n",
                          size.width * pitch, size.height * pitch);
    ++panels;
  }
  const int height = (panels + kColumns - 1) / kColumns * panel_height + 2 * kGap;
  return absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" font-family="sans-serif" font-size="13">)"
      "\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n%3$s"
      R"(<text x="%4$d" y="%5$d">Chance of a mine: white is the mean, full red or blue %6$.0f%% above or below it.</text></svg>)"
      "\n",
      std::max(kGap + std::min(panels, kColumns) * panel_width, 540), height, body, kGap,
      height - 10, 100 * kFullHeat);
}

}  // namespace noguess
