#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include "absl/status/statusor.h"
#include "noguess/api/service/rpcs.h"
#include "noguess/api/service/turns.h"
#include "noguess/api/service/worker_pool.h"

namespace noguess {

// One caller's part of the queues and budgets. It must outlive that caller's calls.
struct Tenant {
  explicit Tenant(int number) : lane(number) {}

  const int lane;
  std::atomic<int> open_packs = 0;
  ByteBudget::Holder requests, replies, public_replies, plans, analyses;
};

// The threads that calls wait for. Each queue has its own, so that no daily waits behind
// generation, and no player's first click behind a pack. Safe from many threads.
class Queues {
 public:
  // For each tenant, `queue_size` calls may wait for a worker, and as many packs beyond the workers
  // may be open.
  Queues(int workers, int queue_size);

  // A job gets its deadline, with the time limit on its own work.
  using Job = std::function<void(const Deadline& deadline)>;
  // RESOURCE_EXHAUSTED, at once, if the queue is full. It is not kPacks.
  absl::Status Submit(Queue queue, const Tenant& tenant, const Deadline& deadline,
                      Deadline::Clock::duration limit, Job job);

  // A pack's place, until the last copy goes.
  using PackPlace = std::shared_ptr<void>;
  absl::StatusOr<PackPlace> AdmitPack(Tenant& tenant);
  // The next piece of work of a pack that has a place.
  void ContinuePack(const Tenant& tenant, std::function<void(Turn& turn)> job);
  // For handing replies to their transport. A low thread could be set aside while it holds
  // one of gRPC's locks, and every call would wait for it.
  void RunAtNormalPriority(std::function<void()> job) { handover_.Submit(std::move(job)); }

  int workers() const { return workers_.threads(); }
  int depth() const { return workers_.waiting() + pack_workers_.waiting() + pack_turns_.waiting(); }
  // Calls and packs that are under way.
  int busy() const { return busy_calls_ + open_packs_; }
  int open_packs() const { return open_packs_; }

 private:
  const int most_packs_;
  std::atomic<int> busy_calls_ = 0;
  std::atomic<int> open_packs_ = 0;
  Turns archive_turns_{1};
  // One for each worker. So its calls make way only for the dailies, and for those on spare
  // threads.
  Turns work_turns_;
  Turns pack_turns_;
  WorkerPool handover_{1, 0, WorkerPool::Priority::kNormal};
  WorkerPool daily_workers_;
  WorkerPool archive_workers_;
  WorkerPool workers_;
  WorkerPool pack_workers_;
};

}  // namespace noguess
