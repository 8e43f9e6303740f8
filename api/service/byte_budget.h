#pragma once

#include <atomic>
#include <cstddef>
#include <memory>

#include "absl/status/status.h"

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

  // `what` is for the error, such as "large requests".
  ByteBudget(const char* what, size_t most_bytes) : what_(what), most_bytes_(most_bytes) {}

  // Raises `lease`, which is new or of this budget, to `bytes`. RESOURCE_EXHAUSTED if they do not
  // fit beside the others, or would give `holder` more than half; alone, any number do.
  absl::Status Cover(size_t bytes, Lease& lease, Holder* holder = nullptr);
  absl::Status Refusal() const;

 private:
  const char* what_;
  const size_t most_bytes_;
  std::atomic<size_t> used_ = 0;
};

}  // namespace noguess
