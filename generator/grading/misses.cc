#include "noguess/generator/grading/misses.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "absl/strings/str_cat.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

struct FieldFacts {
  const char* name;
  // What a unit of it counts, in cells.
  int weight;
  const char* if_too_low;
  const char* if_too_high;
};

constexpr auto kFields = [] {
  std::array<FieldFacts, Misses::kFieldCount> fields{};
  std::ranges::transform(kFigures, fields.begin(), [](const Figure& figure) {
    return FieldFacts{figure.ordered.plain, figure.weight, figure.too_low, figure.too_high};
  });
  fields[Misses::kLevel] = {"level", 12, "too low a level", ""};
  fields[Misses::kThreeBv] = {"three_bv", 2, "too low a 3BV", "too high a 3BV"};
  fields[Misses::kKnown] = {"known", 3, "", ""};
  fields[Misses::kLesson] = {"pattern", 3, "", ""};
  fields[Misses::kHidden] = {"hidden", 2, "too few hidden numbers", "too many hidden numbers"};
  fields[Misses::kGiven] = {"given", 4, "too few given cells", "too many given cells"};
  fields[Misses::kZoneCount] = {"zone_count", 6, "too few zones that it needs", "too many zones"};
  fields[Misses::kIdleZones] = {"zones", 2, "", ""};
  return fields;
}();

constexpr int kCellsForEachCost = 4;
// So that the sum of all fields fits an int.
constexpr int64_t kLargestMiss = 1 << 26;

}  // namespace

void Misses::Change(Field field, int64_t excess) {
  const auto miss =
      static_cast<int>(std::clamp(excess * kFields[field].weight, -kLargestMiss, kLargestMiss));
  total_ += std::abs(miss) - std::abs(by_field_[field]);
  by_field_[field] = miss;
}

void Misses::HoldStalls(const Difficulty& stalls, const Order& order, bool is_final) {
  const auto hold = [&](Field field, int value, Range<int> range) {
    Hold(field, value, {is_final ? range.min : 0, range.max});
  };
  hold(Figure::kPairStalls, stalls.pair_stalls, order.pair_stalls);
  hold(Figure::kChainStalls, stalls.chain_stalls, order.chain_stalls);
  hold(Figure::kCountStalls, stalls.count_stalls, order.count_stalls);
  hold(Figure::kDeepStalls, stalls.deep_stalls(), order.deep_stalls);
  Hold(Figure::kScore, stalls.score, {0, order.difficulty.max});
}

void Misses::HoldPeak(std::span<const ScoredStall> stalls, Range<int> cells) {
  const auto peak = std::ranges::max_element(stalls, {}, &ScoredStall::cost);
  if (peak == stalls.end()) return Hold(Figure::kPeak, 0, cells);
  // Any stall can become the peak, by moving into the range and by costing more than it does.
  int least = std::numeric_limits<int>::max();
  for (auto stall = stalls.begin(); stall != stalls.end(); ++stall) {
    const int away = std::max({cells.min - stall->open_cells, stall->open_cells - cells.max, 0});
    least = std::min(
        least, away + kCellsForEachCost * (peak->cost - stall->cost + (stall > peak ? 1 : 0)));
  }
  Set(Figure::kPeak, peak->open_cells < cells.min ? -least : least);
}

absl::Status Misses::Advise(const absl::Status& error, const Order& order) const {
  const auto* worst =
      std::ranges::max_element(by_field_, {}, [](int miss) { return std::abs(miss); });
  auto field = static_cast<Field>(worst - by_field_.begin());
  if (field == kKnown && !order.known) field = kLesson;
  const char* name = kFields[field].name;
  const std::string advice =
      field == kKnown       ? "needed a pattern that is not known, so add patterns to known"
      : field == kIdleZones ? "could be won without one of its zones, so take fewer, or hide more"
      : field == kLesson && order.times > 0
          ? "needed that pattern too late or too seldom, so lower times or leave it out"
      : field == kLesson
          ? absl::StrCat("was no lesson in that pattern, so ",
                         order.start ? "take a random start, " : "",
                         "allow other patterns with known, or take about a fifth mines")
      : *worst < 0
          ? absl::StrCat("had ", kFields[field].if_too_low, ", so lower the lower end of ", name)
          : absl::StrCat("had ", kFields[field].if_too_high, ", so raise the upper end of ", name);
  return Blaming(name, Reworded(error, "the nearest board " + advice));
}

void Runs::EndAt(int open_cells, Misses& misses) {
  const int run = open_cells - std::exchange(open_, open_cells);
  if (longest_ < 0) misses.Hold(Figure::kWarmUp, run, warm_up_);
  longest_ = std::max(longest_, run);
  // The excess of all runs guides far better than that of the longest alone.
  excess_ += std::max(run - allowed_.max, 0);
  misses.Set(Figure::kEasyRun, excess_);
}

void Runs::Finish(int safe_cells, Misses& misses) {
  EndAt(safe_cells, misses);
  if (excess_ == 0) misses.Hold(Figure::kEasyRun, longest_, allowed_);
}

}  // namespace noguess
