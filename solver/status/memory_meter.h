#pragma once

#include <cstddef>
#include <functional>
#include <utility>

#include "absl/status/status.h"
#include "noguess/solver/deadline.h"

namespace noguess {

// Adds up the large buffers of one piece of work, and asks before they grow. For one thread.
class MemoryMeter {
 public:
  // `allow` gets each new total, and may end the work with an error.
  explicit MemoryMeter(std::function<absl::Status(size_t bytes)> allow)
      : allow_(std::move(allow)) {}

 private:
  friend class MemoryClaim;

  const std::function<absl::Status(size_t bytes)> allow_;
  size_t bytes_ = 0;
};

// The most that some buffers have held, until it goes. The meter must outlive it.
class MemoryClaim {
 public:
  // Ordinary boards and positions need less, and are never refused.
  static constexpr size_t kFreeBytes = size_t{1} << 20;

  MemoryClaim() = default;
  // Buffers that are copied are claimed again when they are next used.
  MemoryClaim(const MemoryClaim& /*other*/) {}
  MemoryClaim(MemoryClaim&& other) noexcept
      : meter_(std::exchange(other.meter_, nullptr)), bytes_(std::exchange(other.bytes_, 0)) {}
  MemoryClaim& operator=(MemoryClaim other) noexcept {
    std::swap(meter_, other.meter_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~MemoryClaim() {
    if (meter_ != nullptr) meter_->bytes_ -= bytes_;
  }

  // Always OK if `deadline` has no meter.
  absl::Status Raise(size_t bytes, const Deadline& deadline) {
    if (bytes <= kFreeBytes || bytes <= bytes_) return absl::OkStatus();
    if (meter_ == nullptr) meter_ = deadline.meter();
    if (meter_ == nullptr) return absl::OkStatus();
    absl::Status allowed = meter_->allow_(meter_->bytes_ - bytes_ + bytes);
    if (allowed.ok()) meter_->bytes_ += bytes - std::exchange(bytes_, bytes);
    return allowed;
  }

 private:
  MemoryMeter* meter_ = nullptr;
  size_t bytes_ = 0;
};

}  // namespace noguess
