#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "noguess/api/daily/daily_boards.h"
#include "noguess/api/ops/monitor.h"
#include "noguess/api/ops/tokens.h"
#include "noguess/api/service/limits.h"
#include "noguess/api/service/rpcs.h"
#include "noguess/api/service/worker_pool.h"

namespace noguess {

// Who is calling, and how to answer.
struct Caller {
  Transport transport = Transport::kGrpc;
  std::string authorization;
  // It also watches for the caller to leave; that flag must live until the last reply.
  Deadline deadline;

  Encoding encoding() const {
    return transport == Transport::kGrpc ? Encoding::kProto : Encoding::kJson;
  }
};

struct Reply {
  absl::Status status;
  std::string body;
  // For a daily: its tag, and for today's, how long it stays today's.
  std::string etag;
  std::optional<absl::Duration> fresh_for;
};

// A pack on its way to one reader. It makes boards only when asked for more.
class PackStream {
 public:
  // Encoded messages, and then the end: OK or not.
  struct Slice {
    std::vector<std::string> messages;
    std::optional<absl::Status> end;
  };

  virtual ~PackStream() = default;
  // Calls `done` once, from a worker. Ask for one slice at a time, and for none after the end.
  virtual void Next(std::function<void(Slice)> done) = 0;
};

// The one way into the service: tokens, queues, time limits and metrics, whatever the transport.
// Its calls never block.
class Dispatcher {
 public:
  struct Options {
    Limits limits;
    std::vector<std::string> tokens;
    int workers = 1;
    // Calls that may wait for a worker, and packs that may be open.
    int queue_size = 64;
  };

  Dispatcher(const Options& options, DailyBoards& dailies, Monitor& monitor);

  // `request` is an error if it could not be decoded. Calls `done` once, from any thread, maybe
  // before it returns.
  void Call(const Rpc& rpc, absl::StatusOr<std::unique_ptr<Message>> request, const Caller& caller,
            std::function<void(Reply)> done);
  absl::StatusOr<std::shared_ptr<PackStream>> OpenPack(
      absl::StatusOr<std::unique_ptr<Message>> request, const Caller& caller);

  const Limits& limits() const { return limits_; }
  int workers() const { return workers_.threads(); }
  int queue_depth() const { return workers_.waiting() + pack_workers_.waiting(); }
  // Calls and packs that are under way on a pool.
  int busy() const { return busy_calls_ + open_packs_; }

 private:
  class Pump;

  absl::StatusOr<std::shared_ptr<PackStream>> AdmitPack(
      absl::StatusOr<std::unique_ptr<Message>> request, const Caller& caller);
  // Nothing if the daily is not in memory.
  std::optional<Reply> LookUpDaily(const Message& request, Encoding encoding) const;
  Reply Handle(const Rpc& rpc, const Message& request, const Caller& caller);

  Limits limits_;
  Tokens tokens_;
  int queue_size_;
  DailyBoards& dailies_;
  Monitor& monitor_;
  std::atomic<int> busy_calls_ = 0;
  std::atomic<int> open_packs_ = 0;
  // Hands slices of packs to their transport. A low thread could be set aside while it holds one
  // of gRPC's locks, and every call would wait for it.
  WorkerPool courier_{1, 0, WorkerPool::Priority::kNormal};
  // Apart, so that no daily queues behind generation, and no player's first click behind a pack.
  WorkerPool daily_workers_;
  WorkerPool workers_;
  WorkerPool pack_workers_;
};

}  // namespace noguess
