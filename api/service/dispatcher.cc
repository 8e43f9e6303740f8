#include "noguess/api/service/dispatcher.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/ops/log.h"
#include "noguess/api/service/handlers.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

using SteadyClock = std::chrono::steady_clock;

constexpr int kDailyWorkers = 2;
constexpr int kDailyQueueSize = 256;
// A pack gives its worker up after this much, so that other packs get their turn.
constexpr auto kSliceTime = std::chrono::milliseconds(5);
constexpr auto kLongestPoliteSlice = std::chrono::milliseconds(50);
constexpr auto kTimeWithoutYielding = std::chrono::milliseconds(100);
// HTTP writes a slice at once, but gRPC a message at a time, on threads that dailies need too.
constexpr size_t kHttpSliceBytes = size_t{64} << 10;
constexpr size_t kGrpcSliceBytes = size_t{2} << 10;

void Count(Monitor& monitor, Rpc::Id rpc, Transport transport, const absl::Status& status,
           SteadyClock::time_point began) {
  monitor.CountRequest(rpc, transport, status.code(),
                       std::chrono::duration<double>(SteadyClock::now() - began).count());
  if (absl::IsInternal(status))
    LogError("internal_error",
             {{"rpc", Rpc::Of(rpc).name}, {"error", std::string(status.message())}});
}

bool IsAboutDailies(const Rpc& rpc, const Message& request) {
  if (rpc.id == Rpc::kDealClassicBoard)
    return !static_cast<const v1::DealClassicBoardRequest&>(request).date().empty();
  return rpc.id == Rpc::kGetDailyBoard || rpc.id == Rpc::kListDailyBoards ||
         rpc.id == Rpc::kGetSchedule;
}

absl::Status Overloaded() {
  return absl::ResourceExhaustedError("the server's queue is full; try again shortly");
}

Reply ReplyWith(const Daily& daily, const DailyQuery& query, absl::Time now, Encoding encoding) {
  Reply reply{.body = DailyReply(daily, query.next_board_time, encoding)};
  if (encoding == Encoding::kJson) reply.etag = daily.etag;
  if (query.next_board_time) reply.fresh_for = *query.next_board_time - now;
  return reply;
}

absl::StatusOr<DailyQuery> QueryOf(const Message& request, const DailyBoards& dailies) {
  const auto& daily = static_cast<const v1::GetDailyBoardRequest&>(request);
  return ResolveDaily(daily.date(), daily.density(), daily.time_zone(), dailies);
}

}  // namespace

class Dispatcher::Pump final : public PackStream, public std::enable_shared_from_this<Pump> {
 public:
  Pump(Dispatcher& owner, Pack pack, int first, int end, Caller caller)
      : owner_(owner),
        pack_(std::move(pack)),
        plan_(pack_),
        drawer_(pack_),
        next_(first),
        end_(end),
        caller_(std::move(caller)) {}

  ~Pump() override {
    Count(owner_.monitor_, Rpc::kGeneratePack, caller_.transport, outcome_, began_);
    --owner_.open_packs_;
  }

  void Next(std::function<void(Slice)> done) override {
    owner_.pack_workers_.Submit([self = shared_from_this(), done = std::move(done)] {
      Slice slice;
      const absl::Status status = self->FillPolitely(slice.messages);
      if (!status.ok() || self->next_ == self->end_) slice.end = self->outcome_ = status;
      if (slice.messages.empty() && !slice.end) return self->Next(done);
      self->owner_.courier_.Submit(
          [done, slice = std::move(slice)]() mutable { done(std::move(slice)); });
    });
  }

 private:
  // Yielding keeps dailies quick, but beside other busy programs it would starve the pack. So a
  // slice that gets nowhere that way is given up, and for a while the next ones do not yield.
  absl::Status FillPolitely(std::vector<std::string>& messages) {
    if (SteadyClock::now() < yield_again_at_) return Fill(caller_.deadline, messages);
    absl::Status status = Fill(caller_.deadline.Yielding().Within(kLongestPoliteSlice), messages);
    if (!absl::IsDeadlineExceeded(status)) return status;
    yield_again_at_ = SteadyClock::now() + kTimeWithoutYielding;
    return absl::OkStatus();
  }

  absl::Status Fill(const Deadline& deadline, std::vector<std::string>& messages) {
    const Patience patience{deadline, owner_.limits_.max_work_time};
    const size_t most_bytes =
        caller_.transport == Transport::kHttp ? kHttpSliceBytes : kGrpcSliceBytes;
    const SteadyClock::time_point stop = SteadyClock::now() + kSliceTime;
    for (size_t bytes = 0; next_ < end_ && bytes < most_bytes && SteadyClock::now() < stop;) {
      if (!plan_.ready()) {
        NOGUESS_TRY(plan_.Advance(/*draws=*/4, /*threads=*/1, patience));
        continue;
      }
      const Draw draw = plan_.DrawOf(next_);
      NOGUESS_ASSIGN(Board board, drawer_.Make(draw, patience));
      owner_.monitor_.CountBoard(drawer_.last_candidates());
      messages.push_back(
          EncodePackItem({std::move(board), next_++, pack_.sections[draw.section].title},
                         pack_.seed, caller_.encoding()));
      bytes += messages.back().size();
    }
    return absl::OkStatus();
  }

  Dispatcher& owner_;
  Pack pack_;
  PackPlan plan_;
  PackDrawer drawer_;
  int next_;
  int end_;
  Caller caller_;
  SteadyClock::time_point began_ = SteadyClock::now();
  SteadyClock::time_point yield_again_at_;
  absl::Status outcome_ = absl::CancelledError();
};

Dispatcher::Dispatcher(const Options& options, DailyBoards& dailies, Monitor& monitor)
    : limits_(options.limits),
      tokens_(options.tokens),
      queue_size_(options.queue_size),
      dailies_(dailies),
      monitor_(monitor),
      daily_workers_(kDailyWorkers, kDailyQueueSize, WorkerPool::Priority::kNormal),
      workers_(options.workers, options.queue_size, WorkerPool::Priority::kLow),
      pack_workers_(options.workers, options.queue_size, WorkerPool::Priority::kLow) {}

void Dispatcher::Call(const Rpc& rpc, absl::StatusOr<std::unique_ptr<Message>> request,
                      const Caller& caller, std::function<void(Reply)> done) {
  auto finish = [this, id = rpc.id, transport = caller.transport, began = SteadyClock::now(),
                 done = std::move(done)](Reply reply) {
    Count(monitor_, id, transport, reply.status, began);
    done(std::move(reply));
  };
  if (!request.ok()) return finish({request.status()});
  if (rpc.id == Rpc::kGetDailyBoard) {
    if (std::optional<Reply> reply = LookUpDaily(**request, caller.encoding()))
      return finish(*std::move(reply));
  }
  if (rpc.id == Rpc::kGetSchedule) return finish(Handle(rpc, **request, caller));
  const bool is_public = IsAboutDailies(rpc, **request);
  if (const absl::Status allowed =
          is_public ? absl::OkStatus() : tokens_.Check(caller.authorization);
      !allowed.ok())
    return finish({allowed});
  const std::shared_ptr<const Message> shared = *std::move(request);
  ++busy_calls_;
  const bool queued =
      (is_public ? daily_workers_ : workers_).TrySubmit([this, &rpc, shared, caller, finish] {
        finish(Handle(rpc, *shared, caller));
        --busy_calls_;
      });
  if (queued) return;
  --busy_calls_;
  finish({Overloaded()});
}

std::optional<Reply> Dispatcher::LookUpDaily(const Message& request, Encoding encoding) const {
  const absl::StatusOr<DailyQuery> query = QueryOf(request, dailies_);
  if (!query.ok()) return Reply{query.status()};
  const DailyBoards::Handle daily = dailies_.Find(query->key);
  if (daily == nullptr) return std::nullopt;
  return ReplyWith(*daily, *query, dailies_.now(), encoding);
}

Reply Dispatcher::Handle(const Rpc& rpc, const Message& request, const Caller& caller) {
  const Context context{limits_, &dailies_, caller.deadline.Within(limits_.max_work_time),
                        tokens_.required(),
                        [this](int64_t candidates) { monitor_.CountBoard(candidates); }};
  if (const absl::Status wanted = caller.deadline.Check(); !wanted.ok()) return {wanted};
  const absl::StatusOr<std::unique_ptr<Message>> reply = rpc.handle(request, context);
  if (!reply.ok()) return {reply.status()};
  // It is in memory now, with its tag.
  const std::optional<Reply> daily =
      rpc.id == Rpc::kGetDailyBoard ? LookUpDaily(request, caller.encoding()) : std::nullopt;
  return daily ? *daily : Reply{.body = Encode(**reply, caller.encoding())};
}

absl::StatusOr<std::shared_ptr<PackStream>> Dispatcher::OpenPack(
    absl::StatusOr<std::unique_ptr<Message>> request, const Caller& caller) {
  absl::StatusOr<std::shared_ptr<PackStream>> stream = AdmitPack(std::move(request), caller);
  if (!stream.ok())
    Count(monitor_, Rpc::kGeneratePack, caller.transport, stream.status(), SteadyClock::now());
  return stream;
}

absl::StatusOr<std::shared_ptr<PackStream>> Dispatcher::AdmitPack(
    absl::StatusOr<std::unique_ptr<Message>> request, const Caller& caller) {
  NOGUESS_TRY(tokens_.Check(caller.authorization));
  NOGUESS_TRY(request.status());
  const auto& order = static_cast<const v1::GeneratePackRequest&>(**request);
  NOGUESS_ASSIGN(Pack pack, ReadPack(order, limits_));
  const auto count = static_cast<int>(pack.board_count());
  const int end = order.end_index() == 0 ? count : order.end_index();
  if (order.start_index() < 0 || order.start_index() > end || end > count) {
    return absl::InvalidArgumentError(absl::StrCat(
        "start_index, end_index: they go from 0 to the pack's ", count, " boards, in that order"));
  }
  if (order.start_index() > 0 && order.seed().empty())
    return absl::InvalidArgumentError("seed: to resume a pack, pass the seed that it began with");
  if (++open_packs_ > workers_.threads() + queue_size_) {
    --open_packs_;
    return Overloaded();
  }
  return std::make_shared<Pump>(*this, std::move(pack), order.start_index(), end, caller);
}

}  // namespace noguess
