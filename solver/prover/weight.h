#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace noguess {

// The two ways to add layouts up. Both start as none.

// Whether there is any layout. Safety is decided with this, never with a float.
class AnyLayout {
 public:
  static AnyLayout Ways(int /*cells*/, int /*mines*/) { return AnyLayout(true); }
  AnyLayout() = default;

  bool any() const { return any_; }
  AnyLayout Scaled(double /*factor*/) const { return *this; }
  void operator+=(AnyLayout other) { any_ |= other.any_; }
  friend AnyLayout operator*(AnyLayout a, AnyLayout b) { return AnyLayout(a.any_ && b.any_); }

 private:
  explicit AnyLayout(bool any) : any_(any) {}

  bool any_ = false;
};

// How many layouts there are: a double with an exponent of its own, since a 255x255 board has
// up to 10^19572.
class LayoutCount {
 public:
  // The ways to put `mines` on `cells`.
  static LayoutCount Ways(int cells, int mines) {
    LayoutCount ways(1, 0);
    for (int i = 0; i < std::min(mines, cells - mines); ++i)
      ways = ways.Scaled(static_cast<double>(cells - i) / (i + 1));
    return ways;
  }
  LayoutCount() = default;

  bool any() const { return digits_ > 0; }
  LayoutCount Scaled(double factor) const {
    const double digits = digits_ * factor;
    return digits < 1 && scale_ > 0 ? LayoutCount(digits * kBase, scale_ - 1)
                                    : LayoutCount(digits, scale_);
  }
  void operator+=(LayoutCount other) {
    if (scale_ == other.scale_) {
      *this = LayoutCount(digits_ + other.digits_, scale_);
    } else {
      const int scale = std::max(scale_, other.scale_);
      *this = LayoutCount(At(scale) + other.At(scale), scale);
    }
  }
  friend LayoutCount operator*(LayoutCount a, LayoutCount b) {
    const double digits = a.digits_ * b.digits_;
    return {digits, digits > 0 ? a.scale_ + b.scale_ : 0};
  }
  friend double operator/(LayoutCount a, LayoutCount b) { return a.At(b.scale_) / b.digits_; }

 private:
  static constexpr int kBaseBits = 256;
  static constexpr double kBase = 0x1p256;

  LayoutCount(double digits, int scale)
      : digits_(digits < kBase ? digits : digits / kBase),
        scale_(digits < kBase ? scale : scale + 1) {}
  double At(int scale) const { return std::ldexp(digits_, (scale_ - scale) * kBaseBits); }

  double digits_ = 0;
  int scale_ = 0;
};

}  // namespace noguess
