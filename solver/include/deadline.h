#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <thread>

#include "absl/status/status.h"

namespace noguess {

class MemoryMeter;

// When long work must give up. Cheap to copy, and safe to share between threads.
class Deadline {
 public:
  using Clock = std::chrono::steady_clock;

  // Never expires.
  Deadline() = default;
  static Deadline After(Clock::duration wait) { return Deadline().Within(wait); }

  // This deadline, or `wait` from now if that is sooner.
  Deadline Within(Clock::duration wait) const {
    Deadline sooner = *this;
    const Clock::time_point now = Clock::now();
    if (wait < end_ - now) sooner.end_ = now + wait;
    return sooner;
  }

  // Also gives up once `*cancelled` is true. The flag must outlive the result.
  Deadline OrWhen(const std::atomic<bool>* cancelled) const {
    Deadline watching = *this;
    watching.cancelled_ = cancelled;
    return watching;
  }

  // Also offers the processor to other threads at each checkpoint. A scheduler may otherwise let
  // even the least urgent thread run on for milliseconds.
  Deadline Yielding() const {
    Deadline yielding = *this;
    yielding.yields_ = true;
    return yielding;
  }

  // Also calls `*pause` at each checkpoint, which may wait, or end the work with its error. It must
  // outlive the result.
  Deadline PausingAt(const std::function<absl::Status()>* pause) const {
    Deadline pausing = *this;
    pausing.pause_ = pause;
    return pausing;
  }

  // The work also gives up if `*meter` refuses it memory. It must outlive the result.
  Deadline MeteredBy(MemoryMeter* meter) const {
    Deadline metered = *this;
    metered.meter_ = meter;
    return metered;
  }
  MemoryMeter* meter() const { return meter_; }

  // OK, CANCELLED or DEADLINE_EXCEEDED, at once.
  absl::Status Check() const {
    if (cancelled_ != nullptr && cancelled_->load(std::memory_order_relaxed)) {
      return absl::CancelledError("cancelled");
    }
    if (end_ != Clock::time_point::max() && Clock::now() >= end_) {
      return absl::DeadlineExceededError("the work did not finish before the deadline");
    }
    return absl::OkStatus();
  }

  // For long work to call often. It checks, and may also wait while other work has its turn.
  absl::Status Checkpoint() const {
    if (yields_) std::this_thread::yield();
    absl::Status status = Check();
    return status.ok() && pause_ != nullptr ? (*pause_)() : status;
  }

 private:
  Clock::time_point end_ = Clock::time_point::max();
  const std::atomic<bool>* cancelled_ = nullptr;
  const std::function<absl::Status()>* pause_ = nullptr;
  MemoryMeter* meter_ = nullptr;
  bool yields_ = false;
};

}  // namespace noguess
