#pragma once

#include <deque>
#include <functional>
#include <map>
#include <thread>
#include <vector>

#include "absl/synchronization/mutex.h"

namespace noguess {

// Threads with a bounded queue for each lane, which is one caller's. A free thread goes to the lane
// that has the fewest. The destructor runs what is queued, then waits for them.
class WorkerPool {
 public:
  // Low threads get a small share of a busy processor.
  enum class Priority : uint8_t { kNormal, kLow };

  // `spare_threads` more are only for lanes that have none, so that slow jobs keep no other lane
  // waiting. Low threads beyond the first are started when they are needed.
  WorkerPool(int threads, int most_waiting, Priority priority, int spare_threads = 0);
  ~WorkerPool();

  // False, at once, if the lane has as many jobs as there are threads and places to wait.
  bool TrySubmit(std::function<void()> job, int lane = 0);
  // For the next piece of work that was already let in.
  void Submit(std::function<void()> job, int lane = 0);

  int threads() const { return thread_count_; }
  // A job that an idle thread is about to take does not count.
  int waiting() const;

 private:
  struct Job {
    std::function<void()> run;
    int64_t number;
  };
  struct Lane {
    std::deque<Job> waiting;
    int running = 0;
  };
  using Lanes = std::map<int, Lane>;

  void Add(std::function<void()> job, int lane) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  // The end if no job may start.
  Lanes::iterator NextLane() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void Work();

  const int thread_count_;
  const int most_waiting_;
  const Priority priority_;
  const int spare_threads_;
  mutable absl::Mutex mutex_;
  absl::CondVar wake_;
  // Only those that have a job.
  Lanes lanes_ ABSL_GUARDED_BY(mutex_);
  int64_t added_ ABSL_GUARDED_BY(mutex_) = 0;
  int waiting_ ABSL_GUARDED_BY(mutex_) = 0;
  int running_ ABSL_GUARDED_BY(mutex_) = 0;
  bool stopping_ ABSL_GUARDED_BY(mutex_) = false;
  std::vector<std::jthread> threads_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace noguess
