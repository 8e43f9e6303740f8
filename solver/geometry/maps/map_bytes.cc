// A map as whole numbers, each in as many bytes of seven bits as it takes. docs/formats.md has the
// order.

#include <algorithm>
#include <cmath>

#include "noguess/solver/geometry/maps/polygons.h"

namespace noguess {
namespace {

class NumberReader {
 public:
  explicit NumberReader(std::string_view bytes) : bytes_(bytes) {}

  bool ok() const { return ok_; }
  // After a fault, every number is `least`.
  int Next(int least, int most) {
    int64_t number = 0;
    for (int shift = 0;; shift += 7) {
      ok_ = ok_ && !bytes_.empty() && shift < 32;
      if (!ok_) return least;
      const auto byte = static_cast<uint8_t>(bytes_.front());
      bytes_.remove_prefix(1);
      number |= int64_t{byte & 127} << shift;
      if (byte < 128) break;
    }
    ok_ = number >= least && number <= most;
    return ok_ ? static_cast<int>(number) : least;
  }
  // Changes `length` by a number with a sign.
  void Move(int& length) {
    constexpr auto kLongest = static_cast<int>(Map::kLongestSide * Map::kParts);
    const int number = Next(0, 2 * kLongest);
    length += number % 2 == 0 ? number / 2 : -(number + 1) / 2;
    ok_ = ok_ && length >= 0 && length <= kLongest;
  }

 private:
  std::string_view bytes_;
  bool ok_ = true;
};

Shared<Map> DecodeMap(std::string_view bytes) {
  NumberReader numbers(bytes);
  const int width = numbers.Next(2, kMaxGridSide);
  const int height = numbers.Next(2, kMaxGridSide);
  std::vector<Map::Piece> pieces(numbers.Next(2, width * height));
  int place = -1, x = 0, y = 0, corners_left = Map::kMostCorners;
  for (int index = 0; index < std::ssize(pieces); ++index) {
    Map::Piece& piece = pieces[index];
    place += numbers.Next(1, width * height - 1 - place);
    piece.cell = {place % width, place / width};
    for (int rings = numbers.Next(1, corners_left); rings > 0 && numbers.ok(); --rings) {
      Ring& ring = piece.rings.emplace_back(numbers.Next(3, corners_left));
      corners_left -= static_cast<int>(ring.size());
      for (Point& corner : ring) {
        numbers.Move(x);
        numbers.Move(y);
        corner = {x / Map::kParts, y / Map::kParts};
      }
    }
    for (int later = numbers.Next(0, Map::kMostNeighbours), other = index; later > 0; --later) {
      other += numbers.Next(1, static_cast<int>(pieces.size()) - 1 - other);
      if (!numbers.ok()) break;
      piece.neighbours.push_back(other);
      pieces[other].neighbours.push_back(index);
    }
    if (!numbers.ok() || piece.neighbours.size() > Map::kMostNeighbours ||
        SignedArea(piece.rings[0]) <= 0)
      return {};
  }
  Shared map(Map(width, height, std::move(pieces)));
  return map->bytes() == bytes ? map : Shared<Map>();
}

}  // namespace

std::string Map::Encode() const {
  std::string bytes;
  const auto add = [&](size_t number) {
    for (; number > 127; number >>= 7) bytes += static_cast<char>(number | 128);
    bytes += static_cast<char>(number);
  };
  const auto move = [&](int& length, double to) {
    const int before = std::exchange(length, static_cast<int>(std::lround(to * kParts)));
    add(length >= before ? 2 * (length - before) : 2 * (before - length) - 1);
  };
  add(width_);
  add(height_);
  add(pieces_.size());
  int place = -1, x = 0, y = 0;
  for (int index = 0; index < std::ssize(pieces_); ++index) {
    const auto& [cell, rings, neighbours] = pieces_[index];
    const int before = std::exchange(place, cell.y * width_ + cell.x);
    add(place - before);
    add(rings.size());
    for (const Ring& ring : rings) {
      add(ring.size());
      for (const Point corner : ring) {
        move(x, corner.x);
        move(y, corner.y);
      }
    }
    const std::span later(std::ranges::lower_bound(neighbours, index), neighbours.end());
    add(later.size());
    for (int last = index; const int other : later) add(other - std::exchange(last, other));
  }
  return bytes;
}

Shared<Map> Map::FromBytes(std::string_view bytes) {
  // The boards of a file mostly have one map.
  thread_local Shared<Map> last;
  if (!last || last->bytes() != bytes) last = DecodeMap(bytes);
  return last;
}

}  // namespace noguess
