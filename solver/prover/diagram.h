#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "absl/numeric/int128.h"
#include "absl/status/statusor.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/prover/frontier.h"
#include "noguess/solver/status/memory_meter.h"

namespace noguess {

// Every way to satisfy some clues, as paths through a layered graph. There is a layer of edges for
// each group of the frontier; an edge says how many mines the group holds, and a node how many
// each half-done clue has so far. Millions of layouts share a few nodes.
//
//     a b b c        group a        group b        group c
//       1 1
//                  +-- 1 -- (1, 0) -- 0 -- (0) -- 1 --+
//              () -+                                  +- ()
//                  +-- 0 -- (0, 0) -- 1 -- (1) -- 0 --+
//
// The left 1 touches groups a and b, and the right one b and c. A node shows the mines of each
// half-done clue. The lower path stands for two layouts, since b has two cells.
class Diagram {
 public:
  // Nodes are numbered from 0 on each side of a layer. A part starts and ends with one node.
  struct Edge {
    uint32_t from;
    uint32_t to : 28;
    uint32_t mines : 4;
  };
  struct Layer {
    int first_edge = 0;
    int end_edge = 0;
    int nodes_after = 0;
    // Bit n is set if the group holds n mines on some path.
    uint32_t possible = 0;
  };

  static constexpr size_t kMostEdges = size_t{1} << 23;

  explicit Diagram(Size size) : frontier_(size) {}

  // Returns whether any layout satisfies the clues, each of which must touch a cell. If so, every
  // edge is on a whole path. DEADLINE_EXCEEDED also means that the graph outgrew its memory.
  absl::StatusOr<bool> Build(std::span<const Clue> clues, const Deadline& deadline,
                             size_t most_edges = kMostEdges);

  const Frontier& frontier() const { return frontier_; }
  const Layer& layer(int rank) const { return layers_[rank]; }
  std::span<const Edge> edges(int rank) const {
    return std::span(edges_).subspan(layers_[rank].first_edge,
                                     layers_[rank].end_edge - layers_[rank].first_edge);
  }
  int edge_count() const { return static_cast<int>(edges_.size()); }

 private:
  // Each half-done clue has as many fields of four bits as its need takes, side by side.
  using State = absl::uint128;
  struct Progress {
    int need;
    int cells_left;
    int fields;
    int mask = (1 << 4 * fields) - 1;
    // Below 0 until it has them.
    int shift = -1;
  };

  absl::Status AddLayer(const Group& group, const Deadline& deadline);
  absl::Status ClaimMemory(const Deadline& deadline);
  uint32_t NodeFor(State state);
  void Prune(int first_rank, int end_rank);

  Frontier frontier_;
  size_t most_edges_ = kMostEdges;
  std::vector<Layer> layers_;
  std::vector<Edge> edges_;
  std::vector<Progress> progress_;
  uint32_t free_fields_ = 0;
  std::vector<State> states_;
  std::vector<State> next_states_;
  std::vector<uint32_t> table_;
  std::vector<uint8_t> alive_;
  std::vector<uint8_t> alive_before_;
  MemoryClaim memory_;
};

// The error for a position that cannot be counted within the memory allowed.
absl::Status TooTangledError();
bool IsTooTangled(const absl::Status& status);

}  // namespace noguess
