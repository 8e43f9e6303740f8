#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "absl/status/status.h"

namespace noguess {

// Works through the indexes from `first` to `end` - 1 on `threads` threads, this one among them,
// with the same effect as one thread would have.
//
// Each thread gets a worker from `make_worker()`, and calls `worker(index, batch)` to add an
// index's result to a Batch. `consume(batch)` gets the batches in order, one call at a time. Both
// return a Status; the earliest error is returned, after everything before it has been consumed.
template <typename Batch, typename MakeWorker, typename Consume>
absl::Status RunInOrder(int first, int end, int threads, MakeWorker make_worker, Consume consume) {
  using Clock = std::chrono::steady_clock;
  struct Done {
    int end;
    Batch batch;
    absl::Status status;
  };
  // Batches grow until they take about this long, which makes the lock cheap and output prompt.
  constexpr auto kBatchTime = std::chrono::milliseconds(2);
  const size_t most_waiting = size_t{16} * threads;
  std::mutex mutex;
  std::condition_variable room;
  std::map<int, Done> waiting;
  int next_to_claim = first;
  int next_to_consume = first;
  bool consuming = false;
  absl::Status result;

  const auto work = [&] {
    auto worker = make_worker();
    int batch_size = 1;
    std::unique_lock lock(mutex);
    for (;;) {
      room.wait(lock, [&] { return waiting.size() < most_waiting || next_to_claim >= end; });
      if (next_to_claim >= end) return;
      const int begin = next_to_claim;
      Done done{begin + std::clamp((end - begin) / (2 * threads), 1, batch_size), {}, {}};
      next_to_claim = done.end;
      lock.unlock();
      const Clock::time_point began = Clock::now();
      for (int index = begin; index < done.end && done.status.ok(); ++index)
        done.status = worker(index, done.batch);
      batch_size =
          std::clamp(Clock::now() - began < kBatchTime ? batch_size * 2 : batch_size / 2, 1, 1024);
      lock.lock();
      if (!done.status.ok()) next_to_claim = end;
      waiting.emplace(begin, std::move(done));
      while (!consuming && result.ok() && waiting.contains(next_to_consume)) {
        Done ready = std::move(waiting.extract(next_to_consume).mapped());
        consuming = true;
        lock.unlock();
        absl::Status status = consume(ready.batch);
        status.Update(ready.status);
        lock.lock();
        consuming = false;
        next_to_consume = ready.end;
        result = std::move(status);
        if (!result.ok()) next_to_claim = end;
      }
      room.notify_all();
    }
  };
  {
    std::vector<std::jthread> helpers;
    for (int i = 1; i < std::min(threads, end - first); ++i) helpers.emplace_back(work);
    work();
  }
  return result;
}

}  // namespace noguess
