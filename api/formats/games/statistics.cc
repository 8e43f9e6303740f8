#include "noguess/api/formats/games/statistics.h"

#include <algorithm>
#include <cmath>

namespace noguess {
namespace {

// Twice each value's distance from the middle rank.
std::vector<double> CentredRanks(std::span<const double> values) {
  std::vector<double> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  std::vector<double> ranks;
  ranks.reserve(values.size());
  for (const double value : values) {
    const auto [first, end] = std::equal_range(sorted.begin(), sorted.end(), value);
    ranks.push_back(static_cast<double>((first - sorted.begin()) - (sorted.end() - end)));
  }
  return ranks;
}

}  // namespace

void Durations::Add(double seconds) {
  constexpr double kLongest = 1e12;
  ++counts_by_ms_[std::llround(1000 * std::min(seconds, kLongest))];
  ++count_;
}

void Durations::Add(const Durations& others) {
  for (const auto& [ms, count] : others.counts_by_ms_) counts_by_ms_[ms] += count;
  count_ += others.count_;
}

std::vector<double> Durations::Percentiles() const {
  std::vector<double> percentiles;
  int64_t so_far = 0;
  for (const auto& [ms, count] : counts_by_ms_) {
    so_far += count;
    percentiles.resize(100 * so_far / count_ + 1, static_cast<double>(ms) / 1000);
  }
  return percentiles;
}

std::optional<double> RankCorrelation(std::span<const double> left, std::span<const double> right) {
  const std::vector<double> a = CentredRanks(left);
  const std::vector<double> b = CentredRanks(right);
  double aa = 0, ab = 0, bb = 0;
  for (size_t i = 0; i < a.size(); ++i) {
    aa += a[i] * a[i];
    ab += a[i] * b[i];
    bb += b[i] * b[i];
  }
  if (aa == 0 || bb == 0) return std::nullopt;
  return ab / std::sqrt(aa * bb);
}

}  // namespace noguess
