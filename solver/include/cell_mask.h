#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <utility>

namespace noguess {

// The most cells along a side of a board that is not plain, and of a template.
inline constexpr int kMaxGridSide = 64;

// Some cells of such a board, which never change. Copies share them, and an empty one costs nothing
// and can be a constant.
class CellMask {
 public:
  // Bit x of row y.
  using Rows = std::array<uint64_t, kMaxGridSide>;

  constexpr CellMask() = default;
  explicit CellMask(const Rows& rows);
  constexpr CellMask(const CellMask& other) : shared_(other.shared_) {
    if (shared_ != nullptr) Hold();
  }
  constexpr CellMask(CellMask&& other) noexcept : shared_(std::exchange(other.shared_, nullptr)) {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): then the pointers are equal.
  constexpr CellMask& operator=(const CellMask& other) {
    if (shared_ != other.shared_) *this = CellMask(other);
    return *this;
  }
  constexpr CellMask& operator=(CellMask&& other) noexcept {
    std::swap(shared_, other.shared_);
    return *this;
  }
  constexpr ~CellMask() {
    if (shared_ != nullptr) Release();
  }

  constexpr bool empty() const { return shared_ == nullptr; }
  int count() const { return empty() ? 0 : shared_->count; }
  const Rows& rows() const { return empty() ? kNoRows : shared_->rows; }
  uint64_t Row(int y) const { return empty() ? 0 : shared_->rows[y]; }
  // The same cells for another thread, whose copies then do not slow this one's down.
  CellMask Unshared() const { return empty() ? CellMask() : CellMask(shared_->rows); }

  friend bool operator==(const CellMask& a, const CellMask& b) {
    return a.shared_ == b.shared_ ||
           (!a.empty() && !b.empty() && a.shared_->rows == b.shared_->rows);
  }

 private:
  static constexpr Rows kNoRows{};

  struct Shared {
    Rows rows;
    int count;
    std::atomic<int> holders;
  };

  [[gnu::noinline]] void Hold() const;
  [[gnu::noinline]] void Release() const;

  Shared* shared_ = nullptr;
};

}  // namespace noguess
