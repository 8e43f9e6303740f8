#pragma once

#include <atomic>
#include <utility>

namespace noguess {

// A value that never changes, and that copies share. Unlike a shared_ptr, an empty one costs
// nothing and can be a constant.
template <typename T>
class Shared {
 public:
  constexpr Shared() = default;
  explicit Shared(T value) : held_(new Held{std::move(value), 1}) {}
  constexpr Shared(const Shared& other) : held_(other.held_) {
    if (held_ != nullptr) Hold();
  }
  constexpr Shared(Shared&& other) noexcept : held_(std::exchange(other.held_, nullptr)) {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): then the pointers are equal.
  constexpr Shared& operator=(const Shared& other) {
    if (held_ != other.held_) *this = Shared(other);
    return *this;
  }
  constexpr Shared& operator=(Shared&& other) noexcept {
    std::swap(held_, other.held_);
    return *this;
  }
  constexpr ~Shared() {
    if (held_ != nullptr) Release();
  }

  constexpr explicit operator bool() const { return held_ != nullptr; }
  const T& operator*() const { return held_->value; }
  const T* operator->() const { return &held_->value; }
  // The same value for another thread, whose copies then do not slow this one's down.
  Shared Unshared() const { return *this ? Shared(**this) : Shared(); }

  friend bool operator==(const Shared& a, const Shared& b) {
    return a.held_ == b.held_ || (a && b && *a == *b);
  }

 private:
  struct Held {
    T value;
    std::atomic<int> holders;
  };

  [[gnu::noinline]] void Hold() const { held_->holders.fetch_add(1, std::memory_order_relaxed); }
  [[gnu::noinline]] void Release() const {
    if (held_->holders.fetch_sub(1, std::memory_order_acq_rel) == 1) delete held_;
  }

  Held* held_ = nullptr;
};

}  // namespace noguess
