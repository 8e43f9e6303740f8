#include "noguess/api/service/worker_pool.h"

#include <algorithm>
#include <system_error>

#include "noguess/api/io/system.h"

namespace noguess {

WorkerPool::WorkerPool(int threads, int most_waiting, Priority priority, int spare_threads)
    : thread_count_(threads),
      most_waiting_(most_waiting),
      priority_(priority),
      spare_threads_(spare_threads) {
  // A thread that a low one started could never be normal.
  const int at_first = priority == Priority::kLow ? 1 : threads;
  const absl::MutexLock lock(&mutex_);
  for (int i = 0; i < at_first; ++i) threads_.emplace_back([this] { Work(); });
}

WorkerPool::~WorkerPool() {
  const absl::MutexLock lock(&mutex_);
  stopping_ = true;
  wake_.SignalAll();
}

bool WorkerPool::TrySubmit(std::function<void()> job, int lane) {
  const absl::MutexLock lock(&mutex_);
  const Lane& own = lanes_[lane];
  if (own.running + std::ssize(own.waiting) >= thread_count_ + most_waiting_) return false;
  Add(std::move(job), lane);
  return true;
}

void WorkerPool::Submit(std::function<void()> job, int lane) {
  const absl::MutexLock lock(&mutex_);
  Add(std::move(job), lane);
}

void WorkerPool::Add(std::function<void()> job, int lane) {
  lanes_[lane].waiting.push_back({std::move(job), added_++});
  ++waiting_;
  wake_.Signal();
  const int spare = std::min(spare_threads_, static_cast<int>(lanes_.size()) - 1);
  const int wanted = std::min(running_ + waiting_, thread_count_ + spare);
  if (stopping_ || std::ssize(threads_) >= wanted) return;
  try {
    threads_.emplace_back([this] { Work(); });
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
    // The system has no more threads, so the job waits for one of ours.
  }
}

int WorkerPool::waiting() const {
  const absl::MutexLock lock(&mutex_);
  const int threads = std::min(thread_count_, static_cast<int>(threads_.size()));
  const int idle = std::max(0, threads - running_);
  return std::max(0, waiting_ - idle);
}

WorkerPool::Lanes::iterator WorkerPool::NextLane() {
  const auto rank = [](const Lane& lane) {
    return std::pair(lane.running, lane.waiting.front().number);
  };
  auto next = lanes_.end();
  for (auto each = lanes_.begin(); each != lanes_.end(); ++each) {
    const Lane& lane = each->second;
    if (lane.waiting.empty() || (lane.running > 0 && running_ >= thread_count_)) continue;
    if (next == lanes_.end() || rank(lane) < rank(next->second)) next = each;
  }
  return next;
}

void WorkerPool::Work() {
  if (priority_ == Priority::kLow) LowerThisThread();
  const absl::MutexLock lock(&mutex_);
  for (;;) {
    auto next = NextLane();
    for (; !stopping_ && next == lanes_.end(); next = NextLane()) wake_.Wait(&mutex_);
    // Any job that is left is in a lane that has a thread, which will come back for it.
    if (next == lanes_.end()) return;
    Lane& lane = next->second;
    std::function<void()> job = std::move(lane.waiting.front().run);
    lane.waiting.pop_front();
    --waiting_;
    ++lane.running;
    ++running_;
    mutex_.Unlock();
    job();
    job = nullptr;
    mutex_.Lock();
    --running_;
    if (--lane.running == 0 && lane.waiting.empty()) lanes_.erase(next);
  }
}

}  // namespace noguess
