#include "noguess/solver/prover/tally.h"

#include <climits>

#include "absl/container/inlined_vector.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr size_t kKeepAllBytes = size_t{16} << 20;
constexpr size_t kMostBytes = size_t{256} << 20;
// Beyond kKeepAllBytes only every so many layers are kept, and the rest are worked out again.
constexpr int kKeptLayerGap = 16;

// A weight for each number of mines from `fewest` on.
template <typename Weight>
struct Series {
  int fewest = 0;
  absl::InlinedVector<Weight, 4> weights;
  int size() const { return static_cast<int>(weights.size()); }
};

// A series for each node on one side of a layer, in one block.
template <typename Weight>
struct NodeSeries {
  struct Extent {
    int fewest = INT_MAX;
    int most = -1;
    int offset = 0;
    int size() const { return most < 0 ? 0 : most - fewest + 1; }
  };
  absl::InlinedVector<Extent, 4> extents;
  absl::InlinedVector<Weight, 8> weights;

  size_t bytes() const { return extents.size() * sizeof(Extent) + weights.size() * sizeof(Weight); }
};

template <typename Weight>
class Counter {
 public:
  Counter(const Diagram& diagram, const Deadline& deadline)
      : diagram_(diagram),
        deadline_(deadline),
        ends_(diagram.frontier().part_ends()),
        after_(diagram.frontier().group_count()),
        products_(2 * ends_.size() + 1) {
    origin_.extents.push_back({0, 0, 0});
    origin_.weights.push_back(Weight::Ways(0, 0));
  }

  absl::StatusOr<Tally<Weight>> Run(Remainder remainder, TallyDepth depth) {
    const int parts = static_cast<int>(ends_.size());
    products_[0] = {0, {Weight::Ways(0, 0)}};
    if (parts > 0) NOGUESS_TRY(Multiply(0, 0, parts));
    const Series<Weight>& frontier = products_[0];
    Series<Weight> outside{frontier.fewest,
                           absl::InlinedVector<Weight, 4>(frontier.weights.size())};
    Weight ways;
    for (int i = frontier.size() - 1; i >= 0; --i) {
      const int mines = remainder.mines - frontier.fewest - i;
      if (mines < 0 || mines > remainder.interior_cells) continue;
      ways = ways.any()
                 ? ways.Scaled(static_cast<double>(remainder.interior_cells - mines + 1) / mines)
                 : Weight::Ways(remainder.interior_cells, mines);
      outside.weights[i] = ways;
      tally_.by_interior.emplace_back(mines, ways * frontier.weights[i]);
      tally_.total += tally_.by_interior.back().second;
    }
    if (depth == TallyDepth::kByGroup && parts > 0) {
      tally_.by_group.resize(after_.size());
      NOGUESS_TRY(Distribute(0, 0, parts, outside));
    }
    return std::move(tally_);
  }

 private:
  int FirstRank(int part) const { return part == 0 ? 0 : ends_[part - 1]; }

  absl::Status Spend(size_t work) {
    work_ += work;
    if (work_ < 1 << 16) return absl::OkStatus();
    work_ = 0;
    return deadline_.Checkpoint();
  }

  // Parts are multiplied as a balanced tree, so that "all but this one" costs little for each.
  absl::Status Multiply(int node, int first, int end) {
    if (end - first == 1) return CountForward(first, products_[node]);
    const int middle = (first + end) / 2;
    const int right_node = node + 2 * (middle - first);
    NOGUESS_TRY(Multiply(node + 1, first, middle));
    NOGUESS_TRY(Multiply(right_node, middle, end));
    const Series<Weight>& left = products_[node + 1];
    const Series<Weight>& right = products_[right_node];
    Series<Weight>& product = products_[node];
    product.fewest = left.fewest + right.fewest;
    product.weights.assign(left.size() + right.size() - 1, Weight());
    for (int i = 0; i < left.size(); ++i) {
      for (int j = 0; j < right.size(); ++j)
        product.weights[i + j] += left.weights[i] * right.weights[j];
      NOGUESS_TRY(Spend(right.size()));
    }
    return absl::OkStatus();
  }

  // `outside` weighs each number of mines in these parts by the layouts of everything else.
  absl::Status Distribute(int node, int first, int end, const Series<Weight>& outside) {
    if (end - first == 1) return CountBackward(first, outside);
    const int middle = (first + end) / 2;
    const int right_node = node + 2 * (middle - first);
    for (const bool to_left : {true, false}) {
      const Series<Weight>& other = products_[to_left ? right_node : node + 1];
      Series<Weight> inner = products_[to_left ? node + 1 : right_node];
      for (int i = 0; i < inner.size(); ++i) {
        inner.weights[i] = Weight();
        for (int j = 0; j < other.size(); ++j)
          inner.weights[i] += other.weights[j] * outside.weights[i + j];
        NOGUESS_TRY(Spend(other.size()));
      }
      NOGUESS_TRY(to_left ? Distribute(node + 1, first, middle, inner)
                          : Distribute(right_node, middle, end, inner));
    }
    return absl::OkStatus();
  }

  std::array<Weight, 9> WaysInGroup(int rank) const {
    std::array<Weight, 9> ways;
    const int cells = diagram_.frontier().group(rank).size;
    for (int mines = 0; mines <= cells; ++mines) ways[mines] = Weight::Ways(cells, mines);
    return ways;
  }

  const NodeSeries<Weight>& Before(int rank, int first_rank) const {
    return rank == first_rank ? origin_ : after_[rank - 1];
  }

  void Forget(int rank) {
    bytes_ -= after_[rank].bytes();
    NodeSeries<Weight>().weights.swap(after_[rank].weights);
    NodeSeries<Weight>().extents.swap(after_[rank].extents);
  }

  absl::Status CrossLayer(int rank, int first_rank) {
    const NodeSeries<Weight>& before = Before(rank, first_rank);
    NodeSeries<Weight>& after = after_[rank];
    after.extents.resize(diagram_.layer(rank).nodes_after);
    for (const Diagram::Edge edge : diagram_.edges(rank)) {
      auto& to = after.extents[edge.to];
      to.fewest = std::min<int>(to.fewest, before.extents[edge.from].fewest + edge.mines);
      to.most = std::max<int>(to.most, before.extents[edge.from].most + edge.mines);
    }
    size_t total = 0;
    for (auto& extent : after.extents) {
      extent.offset = static_cast<int>(total);
      total += extent.size();
    }
    // The way back needs two more layers of this size.
    const size_t needed = bytes_ + 3 * total * sizeof(Weight);
    if (needed > kMostBytes) return TooTangledError();
    NOGUESS_TRY(memory_.Raise(needed + after.bytes(), deadline_));
    after.weights.resize(total);
    bytes_ += after.bytes();
    const std::array<Weight, 9> ways = WaysInGroup(rank);
    for (const Diagram::Edge edge : diagram_.edges(rank)) {
      const auto from = before.extents[edge.from];
      const auto to = after.extents[edge.to];
      const Weight* source = &before.weights[from.offset];
      Weight* target = &after.weights[to.offset + from.fewest + edge.mines - to.fewest];
      for (int i = 0; i < from.size(); ++i) target[i] += source[i] * ways[edge.mines];
    }
    return Spend(total);
  }

  absl::Status CountForward(int part, Series<Weight>& layouts) {
    const int first_rank = FirstRank(part);
    for (int rank = first_rank; rank < ends_[part]; ++rank) {
      NOGUESS_TRY(CrossLayer(rank, first_rank));
      if (bytes_ > kKeepAllBytes && rank > first_rank && rank % kKeptLayerGap != 0)
        Forget(rank - 1);
    }
    const NodeSeries<Weight>& last = after_[ends_[part] - 1];
    layouts.fewest = last.extents[0].fewest;
    layouts.weights.assign(last.weights.begin(), last.weights.end());
    return absl::OkStatus();
  }

  absl::Status CountBackward(int part, const Series<Weight>& outside) {
    const int first_rank = FirstRank(part);
    absl::InlinedVector<Weight, 8> rest(outside.weights.begin(), outside.weights.end());
    absl::InlinedVector<Weight, 8> rest_before;
    for (int rank = ends_[part] - 1; rank >= first_rank; --rank) {
      int missing = rank;
      while (Before(missing, first_rank).extents.empty()) --missing;
      for (; missing < rank; ++missing) NOGUESS_TRY(CrossLayer(missing, first_rank));
      const NodeSeries<Weight>& before = Before(rank, first_rank);
      const std::array<Weight, 9> ways = WaysInGroup(rank);
      rest_before.assign(before.weights.size(), Weight());
      for (const Diagram::Edge edge : diagram_.edges(rank)) {
        const auto from = before.extents[edge.from];
        const auto to = after_[rank].extents[edge.to];
        const Weight* onward = &rest[to.offset + from.fewest + edge.mines - to.fewest];
        for (int i = 0; i < from.size(); ++i) {
          const Weight through = onward[i] * ways[edge.mines];
          rest_before[from.offset + i] += through;
          tally_.by_group[rank][edge.mines] += through * before.weights[from.offset + i];
        }
      }
      rest.swap(rest_before);
      Forget(rank);
      NOGUESS_TRY(Spend(rest.size()));
    }
    return absl::OkStatus();
  }

  const Diagram& diagram_;
  const Deadline& deadline_;
  const std::vector<int>& ends_;
  NodeSeries<Weight> origin_;
  // By rank: the layouts of the part's groups up to and including that one.
  std::vector<NodeSeries<Weight>> after_;
  std::vector<Series<Weight>> products_;
  Tally<Weight> tally_;
  size_t bytes_ = 0;
  MemoryClaim memory_;
  size_t work_ = 0;
};

}  // namespace

template <typename Weight>
absl::StatusOr<Tally<Weight>> TallyLayouts(const Diagram& diagram, Remainder remainder,
                                           TallyDepth depth, const Deadline& deadline) {
  return Counter<Weight>(diagram, deadline).Run(remainder, depth);
}

template absl::StatusOr<Tally<AnyLayout>> TallyLayouts(const Diagram&, Remainder, TallyDepth,
                                                       const Deadline&);
template absl::StatusOr<Tally<LayoutCount>> TallyLayouts(const Diagram&, Remainder, TallyDepth,
                                                         const Deadline&);

}  // namespace noguess
