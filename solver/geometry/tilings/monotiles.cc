// The hat and the spectre, by the substitutions of Smith, Myers, Kaplan and Goodman-Strauss in "An
// aperiodic monotile" and "A chiral aperiodic monotile".
//
// Each has two clusters: one tile, and that tile with an odd one. A larger cluster is a chain of
// these, each pinned by one of its four key points to one of the last's. The larger odd cluster
// lacks one link of the chain.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <span>

#include "noguess/solver/geometry/tilings/walk.h"

namespace noguess {
namespace {

constexpr int kMonotileDirections = 12;
// The largest cluster has room for the largest board.
constexpr int kMonotileLevels = 6;

struct ChainLink {
  int turns;
  int key_of_last;
  int own_key;
};

struct Substitution {
  const char* sides;
  std::array<int, 4> key_corners;
  // The odd tile is mirrored if so, then turned, and pinned by one corner to one of the other's.
  bool is_odd_mirrored;
  ChainLink odd_tile;
  // After the first, which lies as it is.
  int link_count;
  std::array<ChainLink, 7> links;
  int odd_link;
  int lacked_link;
  // Each key point of the larger cluster, as a link and its key.
  std::array<std::array<int, 2>, 4> larger_keys;
  bool is_larger_mirrored;
};

// clang-format off
constexpr Substitution kHats = {
    "0 2 a0 02 4 2 46 24 6 8 8 a 68 8a", {1, 3, 9, 13}, true, {6, 0, 8},
    6, {{{2, 0, 2}, {4, 0, 2}, {0, 1, 1}, {-4, 2, 2}, {-2, 0, 2}, {0, 0, 2}}}, 3, 6,
    {{{1, 3}, {2, 0}, {4, 3}, {6, 0}}}, false};
constexpr Substitution kSpectres = {
    "0 a 1 3 0 2 5 7 4 6 6 8 b 9", {3, 5, 7, 11}, false, {1, 8, 0},
    7, {{{2, 3, 1}, {2, 2, 0}, {4, 3, 1}, {6, 3, 1}, {6, 2, 0}, {8, 3, 1}, {4, 3, 3}}}, 7, 2,
    {{{6, 2}, {5, 1}, {3, 2}, {0, 1}}}, true};
// clang-format on

struct Pose {
  Walk operator()(const Walk& point) const {
    return shift + (is_mirrored ? point.Mirrored() : point).Turned(turns);
  }
  Pose After(const Pose& first) const {
    return {is_mirrored != first.is_mirrored, turns + (is_mirrored ? -first.turns : first.turns),
            (*this)(first.shift)};
  }
  // Moved so that `own` comes to lie on `place`.
  Pose Pinned(const Walk& own, const Walk& place) const {
    return {is_mirrored, turns, shift + place - (*this)(own)};
  }

  bool is_mirrored = false;
  int turns = 0;
  Walk shift{kMonotileDirections, ""};
};

class Substituter {
 public:
  Substituter(const Substitution& rules, WholePoint reach)
      : rules_(rules),
        reach_(reach),
        tile_(PolygonOf(kMonotileDirections, Pose().shift, rules.sides)) {
    const auto [turns, corner, own_corner] = rules.odd_tile;
    odd_tile_ = Pose{rules.is_odd_mirrored, turns}.Pinned(tile_[own_corner], tile_[corner]);
    std::array<Walk, 4> keys;
    for (size_t key = 0; key < keys.size(); ++key) keys[key] = tile_[rules.key_corners[key]];
    radii_[0] = 12 * Walk::kStep;
    for (int level = 0; level < kMonotileLevels; ++level) {
      std::vector<Pose>& chain = chains_[level] = {Pose()};
      for (const ChainLink& link : std::span(rules.links).first(rules.link_count))
        chain.push_back(Pose{false, link.turns}.Pinned(keys[link.own_key],
                                                       chain.back()(keys[link.key_of_last])));
      for (Pose& pose : chain) {
        pose = Pose{rules.is_larger_mirrored}.After(pose);
        const auto [x, y] = pose.shift.InPlane();
        radii_[level + 1] =
            std::max(radii_[level + 1],
                     radii_[level] + 1 +
                         static_cast<int64_t>(std::sqrt(static_cast<double>(x * x + y * y))));
      }
      const std::array smaller = keys;
      for (size_t key = 0; key < keys.size(); ++key)
        keys[key] = chain[rules.larger_keys[key][0]](smaller[rules.larger_keys[key][1]]);
    }
    WholePoint sum;
    for (const Pose& outer : chains_.back()) {
      for (const Pose& inner : chains_[kMonotileLevels - 2]) {
        const auto [x, y] = outer(inner.shift).InPlane();
        sum = {sum.x + x, sum.y + y};
      }
    }
    const int64_t count = std::ssize(chains_[0]) * std::ssize(chains_[0]);
    middle_ = {sum.x / count, sum.y / count};
    Add(kMonotileLevels, false, Pose());
  }

  Tiles tiles;

 private:
  WholePoint FromMiddle(const Walk& point) const {
    const auto [x, y] = point.InPlane();
    return {x - middle_.x, y - middle_.y};
  }

  void Add(int level, bool is_odd, const Pose& pose) {
    const auto [x, y] = FromMiddle(pose.shift);
    if (std::max(std::abs(x) - reach_.x, std::abs(y) - reach_.y) > radii_[level]) return;
    if (level == 0) AddTile(pose);
    if (level == 0 && is_odd) AddTile(pose.After(odd_tile_));
    for (int link = 0; level > 0 && link <= rules_.link_count; ++link) {
      if (!is_odd || link != rules_.lacked_link)
        Add(level - 1, link == rules_.odd_link, pose.After(chains_[level - 1][link]));
    }
  }

  void AddTile(const Pose& pose) {
    std::vector<WholePoint>& corners = tiles.emplace_back();
    for (const Walk& corner : tile_) corners.push_back(FromMiddle(pose(corner)));
    if (pose.is_mirrored) std::ranges::reverse(corners);
  }

  const Substitution& rules_;
  WholePoint reach_;
  // Of the largest cluster.
  WholePoint middle_;
  Polygon tile_;
  Pose odd_tile_;
  std::array<std::vector<Pose>, kMonotileLevels> chains_;
  // No corner of a cluster lies further from its origin.
  std::array<int64_t, kMonotileLevels + 1> radii_{};
};

}  // namespace

Tiles Monotiles(Grid grid, WholePoint reach) {
  return Substituter(grid == Grid::kHat ? kHats : kSpectres, reach).tiles;
}

}  // namespace noguess
