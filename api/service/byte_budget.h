#pragma once

#include <atomic>
#include <cstddef>
#include <memory>

#include "absl/status/status.h"
#include "noguess/solver/status/memory_meter.h"

namespace noguess {

// A bound on what all calls together hold of one kind. Safe from many threads.
class ByteBudget {
 public:
  // So much is never counted or refused, as the bounds on connections and queues bound it.
  static constexpr size_t kFreeBytes = size_t{16} << 10;

  // Some of a budget, until the last copy goes. For one thread at a time.
  class Lease {
   private:
    friend class ByteBudget;
    struct Share;
    std::shared_ptr<Share> share_;
  };

  // What one of several callers holds of a budget. It must outlive their leases.
  class Holder {
   private:
    friend class ByteBudget;
    std::atomic<size_t> used_ = 0;
  };

  // `what` is for the error, such as "large requests". What this budget holds also counts against
  // `whole`, if there is one.
  ByteBudget(const char* what, size_t most_bytes, ByteBudget* whole = nullptr)
      : what_(what), most_bytes_(most_bytes), whole_(whole) {}

  // Raises `lease`, which is new or of this budget, to `bytes`. RESOURCE_EXHAUSTED if they do not
  // fit beside the others, or would give `holder` more than half; alone, any number do.
  absl::Status Cover(size_t bytes, Lease& lease, Holder* holder = nullptr);
  absl::Status Refusal() const;
  // For work that grows as it goes. Even alone it gets no more than the budget, and the meter keeps
  // the most that it has held.
  MemoryMeter Meter(Holder* holder = nullptr);

 private:
  const char* what_;
  const size_t most_bytes_;
  ByteBudget* const whole_;
  std::atomic<size_t> used_ = 0;
};

}  // namespace noguess
