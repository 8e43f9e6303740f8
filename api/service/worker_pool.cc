#include "noguess/api/service/worker_pool.h"

#include <sys/resource.h>
#include <unistd.h>

namespace noguess {

WorkerPool::WorkerPool(int threads, int most_waiting, Priority priority)
    : thread_count_(threads), most_waiting_(most_waiting) {
  for (int i = 0; i < threads; ++i) threads_.emplace_back([this, priority] { Work(priority); });
}

WorkerPool::~WorkerPool() {
  const std::lock_guard lock(mutex_);
  stopping_ = true;
  wake_.notify_all();
}

bool WorkerPool::TrySubmit(std::function<void()> job) {
  std::unique_lock lock(mutex_);
  if (running_ + std::ssize(jobs_) >= thread_count_ + most_waiting_) return false;
  jobs_.push_back(std::move(job));
  lock.unlock();
  wake_.notify_one();
  return true;
}

void WorkerPool::Submit(std::function<void()> job) {
  std::unique_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  lock.unlock();
  wake_.notify_one();
}

int WorkerPool::waiting() const {
  const std::lock_guard lock(mutex_);
  return static_cast<int>(jobs_.size());
}

void WorkerPool::Work(Priority priority) {
  // Linux keeps a nice value for each thread. If it refuses, lookups are only a little slower.
  if (priority == Priority::kLow) setpriority(PRIO_PROCESS, gettid(), 10);

  std::unique_lock lock(mutex_);
  for (;;) {
    wake_.wait(lock, [&] { return stopping_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    ++running_;
    lock.unlock();
    job();
    job = nullptr;
    lock.lock();
    --running_;
  }
}

}  // namespace noguess
