#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "noguess/api/server/dispatch/access.h"
#include "noguess/api/server/dispatch/monitor.h"
#include "noguess/api/server/dispatch/trace.h"
#include "noguess/api/server/dispatch/visit.h"
#include "noguess/api/service/pack_stream.h"
#include "noguess/api/service/queues.h"
#include "noguess/api/service/rpcs.h"

namespace noguess {

// Who is calling, and how to answer.
struct Caller {
  // Ends the work a little before the caller's own time-out, so that it gets our advice instead.
  void WaitsFor(Deadline::Clock::duration time);

  Transport transport = Transport::kGrpc;
  Encoding encoding = Encoding::kProto;
  std::string authorization;
  // It also watches for the caller to leave; that flag must live until the last reply.
  Deadline deadline;
  Trace trace;
  // As in Context.
  bool takes_gzip = false;
  // If set, it may compress a reply that a worker has made, on that worker's thread.
  std::function<absl::Status(Reply& reply, const Deadline& deadline)> compress;
};

// The one way into the service, whatever the transport. It takes each call past access, rate,
// budgets, queue, time limit and metrics as the RPC's row says. Its calls are quick, and never
// block.
class Dispatcher {
 public:
  struct Options {
    Limits limits;
    std::vector<std::string> tokens;
    int workers = 1;
    // For each caller: calls that may wait for a worker, and packs that may be open.
    int queue_size = 64;
    std::optional<AccessFile> access_file;
    bool access_log = false;
    // What the whole process is to stay under.
    size_t memory_bytes = size_t{1} << 30;
  };

  Dispatcher(const Options& options, DailyBoards& dailies, Monitor& monitor);

  // For a request that is large, or of unknown size, before it is read. An error ends the call.
  absl::Status Screen(const Rpc& rpc, const Caller& caller);
  // For a call that its door has refused.
  void LogRefusal(const Rpc& rpc, const Caller& caller, const absl::Status& refusal) const;
  // Calls `done` once, from any thread of normal priority, maybe before it returns.
  void Call(const Rpc& rpc, RawRequest request, const Caller& caller,
            std::function<void(Reply)> done);
  // For the RPC that streams.
  absl::StatusOr<std::shared_ptr<PackStream>> OpenPack(const Rpc& rpc, RawRequest request,
                                                       const Caller& caller);
  // From now on, a new pack is sent elsewhere.
  void StopTakingPacks() { stopping_ = true; }

  // For the bytes of a request while they arrive.
  ByteBudget& request_budget() { return requests_; }
  Access& access() { return access_; }
  const Limits& limits() const { return limits_; }
  const Queues& queues() const { return queues_; }

 private:
  Visit Begin(const Rpc& rpc, const Caller& caller) const;
  // Counts and logs how it ended.
  void End(const Visit& visit, const absl::Status& outcome) const;
  Context ContextFor(const Visit& visit, const Caller& caller) const;
  // Past access, rate and the budget for requests.
  absl::Status Admit(const Visit& visit, Scope scope, RawRequest& request);
  absl::Status Enqueue(const Visit& visit, Admission admission, RawRequest request,
                       const Caller& caller, std::function<void(Reply)> finish);

  const Limits limits_;
  const bool access_log_;
  Access access_;
  DailyBoards& dailies_;
  Monitor& monitor_;
  // All that follow count against it too.
  ByteBudget memory_;
  ByteBudget analyses_;
  ByteBudget requests_;
  // Two, so that proofs which are not being read leave room for the dailies.
  ByteBudget replies_;
  ByteBudget public_replies_;
  ByteBudget plans_;
  std::atomic<bool> stopping_ = false;
  // Last, so that its threads have finished before the rest goes.
  Queues queues_;
};

}  // namespace noguess
