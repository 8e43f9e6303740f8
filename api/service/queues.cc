#include "noguess/api/service/queues.h"

#include <algorithm>
#include <cassert>

#include "noguess/api/calls/errors.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

constexpr int kDailyWorkers = 2;
constexpr int kDailyQueueSize = 256;
// Of those that take turns, how many may be under way beyond the ones that work.
constexpr int kMostPausedLookups = 31;
constexpr int kMostPausedPacks = 64;
// For the callers that find all the threads of a queue taken by others.
constexpr int kSpareThreads = 4;

absl::Status Overloaded() {
  return WithWait(kWaitWhenBusy,
                  Because(Reason::kServerBusy, "the server's queue is full; try again shortly"));
}

}  // namespace

Queues::Queues(int workers, int queue_size)
    : most_packs_(workers + queue_size),
      work_turns_(workers),
      pack_turns_(workers),
      daily_workers_(kDailyWorkers, kDailyQueueSize, WorkerPool::Priority::kNormal),
      archive_workers_(1 + kMostPausedLookups, kDailyQueueSize, WorkerPool::Priority::kLow,
                       kSpareThreads),
      workers_(workers, queue_size, WorkerPool::Priority::kLow, kSpareThreads),
      pack_workers_(workers + std::min(queue_size, kMostPausedPacks), 0, WorkerPool::Priority::kLow,
                    kSpareThreads) {}

absl::Status Queues::Submit(Queue queue, const Tenant& tenant, const Deadline& deadline,
                            Deadline::Clock::duration limit, Job job) {
  assert(queue != Queue::kPacks);
  WorkerPool& pool = queue == Queue::kDailies   ? daily_workers_
                     : queue == Queue::kArchive ? archive_workers_
                                                : workers_;
  ++busy_calls_;
  const bool queued = pool.TrySubmit(
      [this, queue, deadline, limit, job = std::move(job)] {
        if (queue == Queue::kDailies) {
          job(deadline.Within(limit));
        } else {
          Turn turn(queue == Queue::kWork ? work_turns_ : archive_turns_);
          job(turn.Allow(deadline, limit));
        }
        --busy_calls_;
      },
      tenant.lane);
  if (queued) return absl::OkStatus();
  --busy_calls_;
  return Overloaded();
}

void Queues::ContinuePack(const Tenant& tenant, std::function<void(Turn&)> job) {
  pack_workers_.Submit(
      [this, job = std::move(job)] {
        Turn turn(pack_turns_);
        job(turn);
      },
      tenant.lane);
}

absl::StatusOr<Queues::PackPlace> Queues::AdmitPack(Tenant& tenant) {
  PackPlace place(&tenant, [this](Tenant* owner) {
    --owner->open_packs;
    --open_packs_;
  });
  ++open_packs_;
  if (++tenant.open_packs > most_packs_) return Overloaded();
  return place;
}

}  // namespace noguess
