#pragma once

#include <deque>
#include <map>
#include <vector>

#include "absl/synchronization/mutex.h"
#include "noguess/api/store/daily/daily.h"

namespace noguess {

// The dailies that are in memory. Safe from many threads.
class DailyCache {
 public:
  enum class State : uint8_t { kPrepared, kProvisional, kPublished };

  explicit DailyCache(size_t most_bytes) : most_bytes_(most_bytes) {}

  // Null unless it is there, and at least as far as `state`.
  SharedDaily Find(const DailyKey& key, State state) const ABSL_LOCKS_EXCLUDED(mutex_);
  // A board that may have been served is replaced only by one that is further. To make room, the
  // boards that came first are dropped, but no provisional one and none from `spare_from` on.
  void Keep(const SharedDaily& daily, State state, Date spare_from) ABSL_LOCKS_EXCLUDED(mutex_);
  // It is no longer served.
  void Withdraw(const DailyKey& key) ABSL_LOCKS_EXCLUDED(mutex_);
  // By date, then density.
  std::vector<SharedDaily> AllThatAre(State state) const ABSL_LOCKS_EXCLUDED(mutex_);

 private:
  struct Entry {
    SharedDaily daily;
    State state = State::kPrepared;
  };

  const size_t most_bytes_;
  mutable absl::Mutex mutex_;
  std::map<DailyKey, Entry> entries_ ABSL_GUARDED_BY(mutex_);
  std::deque<DailyKey> oldest_first_ ABSL_GUARDED_BY(mutex_);
  size_t bytes_ ABSL_GUARDED_BY(mutex_) = 0;
};

}  // namespace noguess
