#include "noguess/solver/geometry/tilings/walk.h"

namespace noguess {

Walk::Walk(int directions, std::string_view steps) : half_(directions / 2) {
  for (const char digit : steps) {
    const int direction = digit <= '9' ? digit - '0' : digit - 'a' + 10;
    counts_[direction % half_] += direction < half_ ? 1 : -1;
  }
}

Walk Walk::Turned(int turns) const {
  Walk turned = *this;
  for (int from = 0; from < half_; ++from) {
    const int to = (from + turns % (2 * half_) + 2 * half_) % (2 * half_);
    turned.counts_[to % half_] = to < half_ ? counts_[from] : -counts_[from];
  }
  return turned;
}

Walk Walk::Mirrored() const {
  Walk mirrored = *this;
  mirrored.counts_[0] = -counts_[0];
  for (int from = 1; from < half_; ++from) mirrored.counts_[half_ - from] = counts_[from];
  return mirrored;
}

Walk Walk::operator+(const Walk& other) const {
  Walk sum = other;
  for (int i = 0; i < half_; ++i) sum.counts_[i] += counts_[i];
  return sum;
}

WholePoint Walk::InPlane() const {
  static constexpr std::array<std::array<std::array<int16_t, 2>, 6>, 3> kSteps = {
      {{{{2000, 0}, {1414, 1414}, {0, 2000}, {-1414, 1414}}},
       {{{2000, 0}, {1618, 1176}, {618, 1902}, {-618, 1902}, {-1618, 1176}}},
       {{{2000, 0}, {1732, 1000}, {1000, 1732}, {0, 2000}, {-1000, 1732}, {-1732, 1000}}}}};
  WholePoint point;
  for (int i = 0; i < half_; ++i) {
    point.x += int64_t{counts_[i]} * kSteps[half_ - 4][i][0];
    point.y += int64_t{counts_[i]} * kSteps[half_ - 4][i][1];
  }
  return point;
}

Polygon PolygonOf(int directions, const Walk& from, std::string_view sides, int turns) {
  Polygon corners = {from};
  // The last side leads back to the first corner.
  for (size_t end = 0; (end = sides.find(' ')) != std::string_view::npos;
       sides.remove_prefix(end + 1))
    corners.push_back(corners.back() + Walk(directions, sides.substr(0, end)).Turned(turns));
  return corners;
}

}  // namespace noguess
