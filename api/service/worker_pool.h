#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace noguess {

// Threads with a bounded queue. The destructor runs what is queued, then waits for them.
class WorkerPool {
 public:
  // Low threads get a small share of a busy processor.
  enum class Priority : uint8_t { kNormal, kLow };

  WorkerPool(int threads, int most_waiting, Priority priority);
  ~WorkerPool();

  // False, at once, if the queue is full.
  bool TrySubmit(std::function<void()> job);
  // For the next piece of work that was already let in.
  void Submit(std::function<void()> job);

  int threads() const { return thread_count_; }
  int waiting() const;

 private:
  void Work(Priority priority);

  int thread_count_;
  int most_waiting_;
  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<std::function<void()>> jobs_;
  int running_ = 0;
  bool stopping_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace noguess
