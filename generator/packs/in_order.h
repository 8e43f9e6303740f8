#pragma once

#include <algorithm>
#include <chrono>
#include <future>
#include <map>
#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "absl/synchronization/mutex.h"

namespace noguess {

// Hands out runs of indexes to threads, and puts their results back in order.
template <typename Batch>
class OrderedBatches {
 public:
  struct Run {
    int first;
    int end;
    Batch batch;
    absl::Status status;
  };

  OrderedBatches(int first, int end, int threads)
      : end_(end), threads_(threads), next_to_claim_(first), next_to_consume_(first) {}

  // Up to `most` indexes; nothing once all are taken or one has failed. It waits while too many
  // results do.
  std::optional<Run> Claim(int most) ABSL_LOCKS_EXCLUDED(mutex_) {
    const absl::MutexLock lock(&mutex_);
    while (std::ssize(waiting_) >= kWaitingForEachThread * threads_ && next_to_claim_ < end_)
      room_.Wait(&mutex_);
    if (next_to_claim_ >= end_) return std::nullopt;
    const int first = next_to_claim_;
    next_to_claim_ += std::clamp((end_ - first) / (2 * threads_), 1, most);
    return Run{first, next_to_claim_};
  }

  // Consumes every run whose turn has come, unless another thread is doing so.
  template <typename Consume>
  void Deliver(Run run, Consume& consume) ABSL_LOCKS_EXCLUDED(mutex_) {
    const absl::MutexLock lock(&mutex_);
    if (!run.status.ok()) next_to_claim_ = end_;
    waiting_.emplace(run.first, std::move(run));
    while (!consuming_ && result_.ok() && waiting_.contains(next_to_consume_)) {
      Run ready = std::move(waiting_.extract(next_to_consume_).mapped());
      consuming_ = true;
      mutex_.Unlock();
      absl::Status status = consume(ready.batch);
      status.Update(ready.status);
      mutex_.Lock();
      consuming_ = false;
      next_to_consume_ = ready.end;
      result_ = std::move(status);
      if (!result_.ok()) next_to_claim_ = end_;
    }
    room_.SignalAll();
  }

  absl::Status result() ABSL_LOCKS_EXCLUDED(mutex_) {
    const absl::MutexLock lock(&mutex_);
    return result_;
  }

 private:
  static constexpr int kWaitingForEachThread = 16;

  const int end_;
  const int threads_;
  absl::Mutex mutex_;
  absl::CondVar room_;
  std::map<int, Run> waiting_ ABSL_GUARDED_BY(mutex_);
  int next_to_claim_ ABSL_GUARDED_BY(mutex_);
  int next_to_consume_ ABSL_GUARDED_BY(mutex_);
  bool consuming_ ABSL_GUARDED_BY(mutex_) = false;
  absl::Status result_ ABSL_GUARDED_BY(mutex_);
};

// Works through the indexes from `first` to `end` - 1 on `threads` threads, this one among them,
// with the same effect as one thread would have.
//
// Each thread gets a worker from `make_worker()`, and calls `worker(index, batch)` to add an
// index's result to a Batch. `consume(batch)` gets the batches in order, one call at a time. Both
// return a Status; the earliest error is returned, after everything before it has been consumed.
template <typename Batch, typename MakeWorker, typename Consume>
absl::Status RunInOrder(int first, int end, int threads, MakeWorker make_worker, Consume consume) {
  using Clock = std::chrono::steady_clock;
  // Batches grow until they take about this long, which makes the lock cheap and output prompt.
  constexpr auto kBatchTime = std::chrono::milliseconds(2);
  OrderedBatches<Batch> batches(first, end, threads);
  const auto work = [&] {
    auto worker = make_worker();
    int batch_size = 1;
    while (auto run = batches.Claim(batch_size)) {
      const Clock::time_point began = Clock::now();
      for (int index = run->first; index < run->end && run->status.ok(); ++index)
        run->status = worker(index, run->batch);
      const bool quick = Clock::now() - began < kBatchTime;
      batch_size = std::clamp(quick ? batch_size * 2 : batch_size / 2, 1, 1024);
      batches.Deliver(*std::move(run), consume);
    }
  };
  {
    // Each waits for its thread as it goes. Android and older Apple systems have no std::jthread.
    std::vector<std::future<void>> helpers;
    for (int i = 1; i < std::min(threads, end - first); ++i)
      helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers) helper.get();
  }
  return batches.result();
}

}  // namespace noguess
