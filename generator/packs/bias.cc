#include "noguess/generator/packs/bias.h"

#include <cmath>

#include "noguess/generator/packs/in_order.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

double DensityIn(const CellSet& area, const CellSet& mines) {
  return area.Empty() ? 0 : static_cast<double>((area & mines).Count()) / area.Count();
}

void Record(const Board& board, const CellSet& rim, BiasSample& sample) {
  const CellSet pocket = CellSet::Around(rim.size(), board.start.value_or(Cell()));
  ++sample.boards;
  sample.measures[BiasSample::kClumping].Add(Clumping(board.mines));
  sample.measures[BiasSample::kRimDensity].Add(DensityIn(rim - pocket, board.mines));
  sample.measures[BiasSample::kPocketDensity].Add(
      DensityIn(Neighbourhood(pocket) - pocket, board.mines));
  sample.measures[BiasSample::kThreeBv].Add(board.metrics.three_bv);
  const size_t level = board.level ? static_cast<size_t>(*board.level) : kLevels.size();
  for (size_t i = 0; i < sample.levels.size(); ++i) sample.levels[i].Add(i == level ? 1 : 0);
  for (const Cell cell : board.mines.Cells()) ++sample.mines_by_cell[rim.size().IndexOf(cell)];
}

}  // namespace

void Moments::Add(double value) {
  const double step = value - mean_;
  mean_ += step / ++count_;
  squares_ += step * (value - mean_);
}

double Moments::deviation() const { return count_ < 2 ? 0 : std::sqrt(squares_ / (count_ - 1)); }

double Moments::standard_error() const { return count_ < 2 ? 0 : deviation() / std::sqrt(count_); }

absl::StatusOr<BiasSample> SampleBias(const Order& order, std::string_view seed, int count,
                                      int threads, const Deadline& deadline) {
  NOGUESS_TRY(CheckOrder(order));
  const Pack pack{.sections = {{.order = order, .count = count}}, .seed = std::string(seed)};
  const CellSet rim = Rim(order.size);
  BiasSample sample{.mines_by_cell = std::vector<int>(order.size.area())};
  const auto make_worker = [&] {
    return [&, drawer = PackDrawer(pack)](int index,
                                          std::vector<Board>& batch) mutable -> absl::Status {
      NOGUESS_ASSIGN(Board board, drawer.Make({0, index}, {deadline}));
      batch.push_back(std::move(board));
      return absl::OkStatus();
    };
  };
  absl::Status status = RunInOrder<std::vector<Board>>(0, count, threads, make_worker,
                                                       [&](const std::vector<Board>& batch) {
                                                         for (const Board& board : batch)
                                                           Record(board, rim, sample);
                                                         return absl::OkStatus();
                                                       });
  if (!status.ok() && !absl::IsDeadlineExceeded(status)) return status;
  return sample;
}

}  // namespace noguess
