#include "noguess/solver/prover/diagram.h"

#include <algorithm>

#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr size_t kMostNodesInLayer = size_t{1} << 19;
constexpr uint32_t kNodesBetweenChecks = 1024;
constexpr size_t kEdgesBetweenChecks = size_t{9} * kNodesBetweenChecks;
constexpr size_t kFewNodes = 12;
constexpr uint32_t kNoNode = ~uint32_t{0};

size_t HashOf(absl::uint128 state) {
  const uint64_t folded =
      absl::Uint128Low64(state) + absl::Uint128High64(state) * 0xd1b54a32d192ed03;
  return ((folded ^ folded >> 31) * 0x9e3779b97f4a7c15) >> 36;
}

}  // namespace

absl::Status TooTangledError() {
  return Because(Reason::kTooTangled,
                 "the position is too tangled to work out exactly in "
                 "the memory allowed; more time will not "
                 "help");
}

bool IsTooTangled(const absl::Status& status) { return HasReason(status, Reason::kTooTangled); }

absl::StatusOr<bool> Diagram::Build(std::span<const Clue> clues, const Deadline& deadline,
                                    size_t most_edges) {
  most_edges_ = most_edges;
  frontier_.Arrange(clues);
  layers_.clear();
  edges_.clear();
  progress_.clear();
  for (const Clue& clue : clues) {
    const int bits = static_cast<int>(std::bit_width(static_cast<unsigned>(clue.need) | 1));
    progress_.push_back({clue.need, clue.size(), (bits + 3) / 4});
  }
  free_fields_ = ~uint32_t{0};
  int first_rank = 0;
  for (const int end_rank : frontier_.part_ends()) {
    states_.assign(1, 0);
    for (int rank = first_rank; rank < end_rank; ++rank) {
      NOGUESS_TRY(AddLayer(frontier_.group(rank), deadline));
      if (states_.empty()) return false;
    }
    Prune(first_rank, end_rank);
    first_rank = end_rank;
  }
  return true;
}

absl::Status Diagram::AddLayer(const Group& group, const Deadline& deadline) {
  State per_mine = 0;
  State finished = 0;
  uint32_t freed_fields = 0;
  for (const int index : group.clues) {
    Progress& clue = progress_[index];
    const auto fields = static_cast<uint32_t>(LowBits(clue.fields));
    if (clue.shift < 0) {
      uint32_t firsts = free_fields_;
      for (int next = 1; next < clue.fields; ++next) firsts &= free_fields_ >> next;
      if (firsts == 0) return TooTangledError();
      clue.shift = 4 * LowestBit(firsts);
      free_fields_ -= fields << LowestBit(firsts);
    }
    per_mine += State(1) << clue.shift;
    clue.cells_left -= group.size;
    if (clue.cells_left == 0) {
      finished += State(clue.need) << clue.shift;
      freed_fields |= fields << (clue.shift / 4);
    }
  }
  free_fields_ |= freed_fields;

  const int first_edge = edge_count();
  next_states_.clear();
  table_.clear();
  for (uint32_t from = 0; from < states_.size(); ++from) {
    int fewest = 0;
    int most = group.size;
    for (const int index : group.clues) {
      const Progress& clue = progress_[index];
      const auto so_far = static_cast<int>(absl::Uint128Low64(states_[from] >> clue.shift));
      const int missing = clue.need - (so_far & clue.mask);
      fewest = std::max(fewest, missing - clue.cells_left);
      most = std::min(most, missing);
    }
    for (int mines = fewest; mines <= most; ++mines) {
      edges_.push_back({from, NodeFor(states_[from] + per_mine * mines - finished),
                        static_cast<uint32_t>(mines)});
    }
    if (from % kNodesBetweenChecks == 255) {
      NOGUESS_TRY(deadline.Checkpoint());
      NOGUESS_TRY(ClaimMemory(deadline));
    }
    if (edges_.size() + 9 > most_edges_ || next_states_.size() > kMostNodesInLayer)
      return TooTangledError();
  }
  states_.swap(next_states_);
  layers_.push_back({first_edge, edge_count(), static_cast<int>(states_.size()), 0});
  return edges_.size() < kEdgesBetweenChecks ? absl::OkStatus() : ClaimMemory(deadline);
}

// For what the buffers may double to before the next check.
absl::Status Diagram::ClaimMemory(const Deadline& deadline) {
  const size_t edges = std::bit_ceil(edges_.size() + kEdgesBetweenChecks);
  const size_t nodes =
      std::bit_ceil(std::max(states_.size(), next_states_.size()) + kEdgesBetweenChecks);
  return memory_.Raise(edges * sizeof(Edge) + nodes * (2 * sizeof(State) + 4 * sizeof(uint32_t)),
                       deadline);
}

uint32_t Diagram::NodeFor(State state) {
  const auto count = static_cast<uint32_t>(next_states_.size());
  if (count < kFewNodes) {
    const auto found = static_cast<uint32_t>(
        std::find(next_states_.begin(), next_states_.end(), state) - next_states_.begin());
    if (found == count) next_states_.push_back(state);
    return found;
  }
  const auto entry_for = [&](State wanted) -> uint32_t& {
    size_t at = HashOf(wanted) & (table_.size() - 1);
    while (table_[at] != kNoNode && next_states_[table_[at]] != wanted)
      at = (at + 1) & (table_.size() - 1);
    return table_[at];
  };
  if (table_.size() < 2 * size_t{count}) {
    table_.assign(std::bit_ceil(4 * size_t{count}), kNoNode);
    for (uint32_t node = 0; node < count; ++node) entry_for(next_states_[node]) = node;
  }
  uint32_t& entry = entry_for(state);
  if (entry == kNoNode) {
    entry = count;
    next_states_.push_back(state);
  }
  return entry;
}

void Diagram::Prune(int first_rank, int end_rank) {
  alive_.assign(1, 1);
  for (int rank = end_rank - 1; rank >= first_rank; --rank) {
    Layer& layer = layers_[rank];
    alive_before_.assign(rank == first_rank ? 1 : layers_[rank - 1].nodes_after, 0);
    int kept = layer.first_edge;
    for (const Edge edge : edges(rank)) {
      if (alive_[edge.to] == 0) continue;
      alive_before_[edge.from] = 1;
      layer.possible |= uint32_t{1} << edge.mines;
      edges_[kept++] = edge;
    }
    layer.end_edge = kept;
    alive_.swap(alive_before_);
  }
}

}  // namespace noguess
