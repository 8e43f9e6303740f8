#include "noguess/solver/geometry/maps/polygons.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace noguess {
namespace {

// The area of the smallest cell, unless that of the mean one would then be over the second.
constexpr double kSmallestArea = 1.3;
constexpr double kLargestMeanArea = 16;

double Cross(Point origin, Point a, Point b) {
  return (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);
}

Point CornerAfter(const Ring& ring, size_t corner) {
  return ring[corner + 1 < ring.size() ? corner + 1 : 0];
}

// The square of the way to the nearest side; negative outside.
double DepthOf(Point point, std::span<const Ring> rings) {
  double nearest = 1e300;
  bool is_inside = false;
  for (const Ring& ring : rings) {
    for (size_t i = 0; i < ring.size(); ++i) {
      const Point from = ring[i], to = CornerAfter(ring, i);
      nearest = std::min(nearest, DistanceSquared(point, from, to));
      if ((from.y > point.y) != (to.y > point.y))
        is_inside ^= (Cross(from, to, point) > 0) == (to.y > from.y);
    }
  }
  return is_inside ? nearest : -nearest;
}

bool IsConvex(const Ring& ring) {
  for (size_t i = 0; i < ring.size(); ++i) {
    if (Cross(ring[i], CornerAfter(ring, i), ring[(i + 2) % ring.size()]) < 0) return false;
  }
  return true;
}

struct Segment {
  Point from;
  Point to;
  int piece;
};

bool AreWithin(const Segment& a, const Segment& b, double distance_squared) {
  const auto parts = [](const Segment& line, const Segment& ends) {
    return Cross(line.from, line.to, ends.from) * Cross(line.from, line.to, ends.to) < 0;
  };
  const auto nears = [&](const Segment& line, const Segment& ends) {
    return std::min(DistanceSquared(ends.from, line.from, line.to),
                    DistanceSquared(ends.to, line.from, line.to)) <= distance_squared;
  };
  return nears(a, b) || nears(b, a) || (parts(a, b) && parts(b, a));
}

// Each from left to right, and in the order of their left ends.
std::vector<Segment> SegmentsOf(std::span<const Map::Piece> pieces, size_t most_rings) {
  const auto key = [](Point point) { return std::pair(point.x, point.y); };
  std::vector<Segment> segments;
  for (int piece = 0; piece < std::ssize(pieces); ++piece) {
    const std::vector<Ring>& rings = pieces[piece].rings;
    for (const Ring& ring : std::span(rings).first(std::min(rings.size(), most_rings))) {
      for (size_t i = 0; i < ring.size(); ++i) {
        Segment& added = segments.emplace_back(Segment{ring[i], CornerAfter(ring, i), piece});
        if (key(added.to) < key(added.from)) std::swap(added.from, added.to);
      }
    }
  }
  std::vector<Point> ends;
  ends.reserve(segments.size());
  for (const Segment& each : segments) ends.push_back(each.from);
  std::vector<Segment> sorted;
  sorted.reserve(segments.size());
  for (const int index : OrderBy(ends)) sorted.push_back(segments[index]);
  return sorted;
}

}  // namespace

std::vector<int> OrderBy(const std::vector<Point>& keys) {
  std::vector<std::tuple<double, double, int>> sorted;
  sorted.reserve(keys.size());
  for (const Point key : keys) sorted.emplace_back(key.x, key.y, sorted.size());
  std::ranges::sort(sorted);
  std::vector<int> order;
  order.reserve(keys.size());
  for (const auto& each : sorted) order.push_back(std::get<2>(each));
  return order;
}

double SignedArea(const Ring& ring) {
  double twice = 0;
  for (size_t i = 2; i < ring.size(); ++i) twice += Cross(ring[0], ring[i - 1], ring[i]);
  return twice / 2;
}

double AreaOf(std::span<const Ring> rings) {
  double area = 0;
  for (const Ring& ring : rings) area += SignedArea(ring);
  return area;
}

Point CentroidOf(const Ring& ring) {
  const double area = SignedArea(ring);
  Point centroid = ring[0];
  for (size_t i = 2; i < ring.size() && area != 0; ++i) {
    const double weight = Cross(ring[0], ring[i - 1], ring[i]) / (6 * area);
    centroid.x += weight * (ring[i - 1].x - ring[0].x + ring[i].x - ring[0].x);
    centroid.y += weight * (ring[i - 1].y - ring[0].y + ring[i].y - ring[0].y);
  }
  return centroid;
}

Point DeepPointOf(std::span<const Ring> rings) {
  const Point centroid = CentroidOf(rings[0]);
  if (rings.size() == 1 && IsConvex(rings[0])) return centroid;
  Box box;
  box.Add(rings[0]);
  Point best = centroid;
  const double depth_of_centroid = DepthOf(centroid, rings);
  double depth = depth_of_centroid;
  // A lattice over the whole box, and then finer ones round the best of its points.
  Point middle = {box.least.x + box.width() / 2, box.least.y + box.height() / 2};
  for (int parts = 7, reach = 3; parts < 100; parts *= 2, reach = 1, middle = best) {
    for (int down = -reach; down <= reach; ++down) {
      for (int right = -reach; right <= reach; ++right) {
        const Point point = {middle.x + right * box.width() / parts,
                             middle.y + down * box.height() / parts};
        if (const double own = DepthOf(point, rings); own > depth)
          std::tie(best, depth) = std::pair(point, own);
      }
    }
  }
  return depth_of_centroid > 0.8 * depth ? centroid : best;
}

double DistanceSquared(Point point, Point from, Point to) {
  const Point way = {to.x - from.x, to.y - from.y}, off = {point.x - from.x, point.y - from.y};
  const double length = way.x * way.x + way.y * way.y;
  const double along =
      length == 0 ? 0 : std::clamp((off.x * way.x + off.y * way.y) / length, 0.0, 1.0);
  const Point rest = {off.x - along * way.x, off.y - along * way.y};
  return rest.x * rest.x + rest.y * rest.y;
}

void Box::Add(Point point) {
  least = {std::min(least.x, point.x), std::min(least.y, point.y)};
  most = {std::max(most.x, point.x), std::max(most.y, point.y)};
}

void Box::Add(const Ring& ring) {
  for (const Point corner : ring) Add(corner);
}

std::vector<std::vector<int>> PiecesAcrossSides(std::span<const Map::Piece> pieces) {
  const std::vector<Segment> sides = SegmentsOf(pieces, 1);
  std::vector<std::vector<int>> across(pieces.size());
  for (auto first = sides.begin(), end = first; first != sides.end(); first = end) {
    // No sound map has so many sides from one corner, and no other must take long.
    constexpr int kMostFromACorner = 2 * Map::kMostNeighbours;
    while (end != sides.end() && end->from == first->from && end - first < kMostFromACorner) ++end;
    for (auto side = first; side != end; ++side) {
      const auto twin = std::find_if(first, end, [&](const Segment& other) {
        return other.to == side->to && other.piece != side->piece;
      });
      across[side->piece].push_back(twin == end ? -1 : twin->piece);
    }
  }
  return across;
}

std::optional<std::vector<std::vector<int>>> FindTouching(std::span<const Map::Piece> pieces) {
  constexpr int64_t kMostWork = 1 << 28;
  constexpr int kWorkOfComparing = 16;
  const std::vector<Segment> segments = SegmentsOf(pieces, Map::kMostCorners);
  std::vector<double> slack;
  slack.reserve(pieces.size());
  for (const Map::Piece& piece : pieces)
    slack.push_back(std::sqrt(std::abs(AreaOf(piece.rings))) / 100);
  std::vector<std::vector<int>> touching(pieces.size());
  const auto add = [&](int piece, int other) {
    std::vector<int>& list = touching[piece];
    const auto place = std::ranges::lower_bound(list, other);
    if (list.size() <= Map::kMostNeighbours && (place == list.end() || *place != other))
      list.insert(place, other);
  };
  int64_t work = 0;
  for (auto a = segments.begin(); a != segments.end(); ++a) {
    const double own = slack[a->piece];
    const double top = std::min(a->from.y, a->to.y) - own,
                 bottom = std::max(a->from.y, a->to.y) + own;
    for (auto b = a + 1; b != segments.end() && b->from.x <= a->to.x + own; ++b, ++work) {
      if (std::min(b->from.y, b->to.y) > bottom || std::max(b->from.y, b->to.y) < top ||
          a->piece == b->piece)
        continue;
      work += kWorkOfComparing;
      const double allowed = std::min(own, slack[b->piece]);
      if (!AreWithin(*a, *b, allowed * allowed)) continue;
      add(a->piece, b->piece);
      add(b->piece, a->piece);
    }
    if (work > kMostWork) return std::nullopt;
  }
  return touching;
}

void FitToBoard(std::span<Map::Piece> pieces) {
  Box box;
  double least = 1e300, sum = 0;
  for (const Map::Piece& piece : pieces) {
    for (const Ring& ring : piece.rings) box.Add(ring);
    least = std::min(least, AreaOf(piece.rings));
    sum += AreaOf(piece.rings);
  }
  double scale = std::sqrt(
      std::min(kSmallestArea / least, kLargestMeanArea * static_cast<double>(pieces.size()) / sum));
  if (scale > 0.85 && scale < 1.2) scale = 1;
  const auto fitted = [&](double length) {
    return std::round(length * scale * Map::kParts) / Map::kParts;
  };
  for (Map::Piece& piece : pieces) {
    for (Ring& ring : piece.rings) {
      for (Point& corner : ring)
        corner = {fitted(corner.x - box.least.x), fitted(corner.y - box.least.y)};
    }
  }
}

}  // namespace noguess
