#include "noguess/api/server/dispatch/dispatcher.h"

#include <algorithm>

#include "noguess/solver/status/status_macros.h"

namespace noguess {

namespace {

// HTTP writes a slice at once, but gRPC a message at a time, on threads that dailies need too.
constexpr size_t kHttpSliceBytes = size_t{64} << 10;
constexpr size_t kGrpcSliceBytes = size_t{2} << 10;

// Without names, the one caller may have all of a budget.
ByteBudget::Holder* HolderOf(const Visit& visit, ByteBudget::Holder Tenant::*part) {
  return visit.who.has_access_file ? &(visit.who.account->tenant.*part) : nullptr;
}

size_t MegabytesForEachWorker(size_t megabytes, const Dispatcher::Options& options) {
  return (megabytes << 20) * std::max(options.workers, 2);
}

// The rest is for the program itself, its connections, and all that is too small to count.
size_t MemoryForCalls(const Dispatcher::Options& options) {
  constexpr size_t kForProgram = size_t{48} << 20;
  constexpr size_t kLeast = size_t{16} << 20;
  return std::max(options.memory_bytes / 8 * 7, kForProgram + kLeast) - kForProgram;
}

}  // namespace

void Caller::WaitsFor(Deadline::Clock::duration time) {
  deadline = deadline.Within(
      time - std::min<Deadline::Clock::duration>(time / 10, std::chrono::milliseconds(30)));
}

Dispatcher::Dispatcher(const Options& options, DailyBoards& dailies, Monitor& monitor)
    : limits_(options.limits),
      access_log_(options.access_log),
      access_(options.tokens, options.access_file, monitor),
      dailies_(dailies),
      monitor_(monitor),
      memory_("calls", MemoryForCalls(options)),
      // Hard positions leave some room for requests and replies.
      analyses_("large analyses", MemoryForCalls(options) / 8 * 7, &memory_),
      requests_("large requests", MegabytesForEachWorker(16, options), &memory_),
      replies_("large replies", MegabytesForEachWorker(24, options), &memory_),
      public_replies_("large replies", MegabytesForEachWorker(8, options), &memory_),
      plans_("sorted or unique packs", MegabytesForEachWorker(64, options), &memory_),
      queues_(options.workers, options.queue_size) {}

absl::Status Dispatcher::Screen(const Rpc& rpc, const Caller& caller) {
  const Visit visit = Begin(rpc, caller);
  absl::Status allowed = visit.who.Check(rpc.admission.scope);
  if (!allowed.ok()) End(visit, allowed);
  return allowed;
}

void Dispatcher::LogRefusal(const Rpc& rpc, const Caller& caller,
                            const absl::Status& refusal) const {
  if (access_log_) Begin(rpc, caller).LogRequest(refusal);
}

void Dispatcher::Call(const Rpc& rpc, RawRequest request, const Caller& caller,
                      std::function<void(Reply)> done) {
  const Visit visit = Begin(rpc, caller);
  auto finish = [this, visit, done = std::move(done)](Reply reply) {
    End(visit, reply.status);
    done(std::move(reply));
  };
  Admission admission = rpc.admission;
  if (request.bytes > kLargestGlancedAt) {
    if (admission.scope == Scope::kPublic) admission.queue = Queue::kWork;
  } else if (rpc.glance != nullptr) {
    Glance glance = rpc.glance(request, ContextFor(visit, caller));
    if (glance.reply) return finish(*std::move(glance.reply));
    admission = glance.admission.value_or(admission);
  }
  if (absl::Status queued = Enqueue(visit, admission, std::move(request), caller, finish);
      !queued.ok())
    finish({std::move(queued)});
}

absl::Status Dispatcher::Admit(const Visit& visit, Scope scope, RawRequest& request) {
  NOGUESS_TRY(visit.who.Check(scope));
  // Anyone could make the public calls without their token.
  if (scope != Scope::kPublic) NOGUESS_TRY(visit.who.CountAgainstRate());
  return requests_.Cover(request.bytes, request.lease, HolderOf(visit, &Tenant::requests));
}

absl::Status Dispatcher::Enqueue(const Visit& visit, Admission admission, RawRequest request,
                                 const Caller& caller, std::function<void(Reply)> finish) {
  NOGUESS_TRY(Admit(visit, admission.scope, request));
  auto job = [this, visit, admission, request = std::move(request),
              context = ContextFor(visit, caller), compress = caller.compress,
              finish = std::move(finish)](const Deadline& deadline) mutable {
    context.on_edit = std::bind_front(&Visit::LogEdit, &visit);
    Reply reply{deadline.Check()};
    if (reply.status.ok()) {
      MemoryMeter meter = analyses_.Meter(HolderOf(visit, &Tenant::analyses));
      context.deadline = deadline.MeteredBy(&meter);
      reply = visit.rpc->handle(std::exchange(request, {}), context);
    }
    if (reply.status.ok() && compress) reply.status = compress(reply, deadline);
    reply.status.Update(
        admission.scope == Scope::kPublic
            ? public_replies_.Cover(reply.body.size(), reply.lease,
                                    HolderOf(visit, &Tenant::public_replies))
            : replies_.Cover(reply.body.size(), reply.lease, HolderOf(visit, &Tenant::replies)));
    if (!reply.status.ok()) reply = {reply.status};
    if (admission.queue == Queue::kDailies) return finish(std::move(reply));
    queues_.RunAtNormalPriority([finish = std::move(finish), reply = std::move(reply)]() mutable {
      finish(std::move(reply));
    });
  };
  return queues_.Submit(admission.queue, visit.who.account->tenant, caller.deadline,
                        limits_.max_work_time, std::move(job));
}

absl::StatusOr<std::shared_ptr<PackStream>> Dispatcher::OpenPack(const Rpc& rpc, RawRequest request,
                                                                 const Caller& caller) {
  const Visit visit = Begin(rpc, caller);
  Tenant& tenant = visit.who.account->tenant;
  absl::Status admitted = Admit(visit, rpc.admission.scope, request);
  if (stopping_) admitted.Update(ServerStoppingError());
  absl::StatusOr<Queues::PackPlace> place = admitted.ok() ? queues_.AdmitPack(tenant) : admitted;
  if (!place.ok()) {
    End(visit, place.status());
    return place.status();
  }
  return std::make_shared<PackStream>(PackStream::Parts{
      .request = std::move(request),
      .context = ContextFor(visit, caller),
      .queues = queues_,
      .tenant = tenant,
      .place = *std::move(place),
      .slice_bytes = caller.transport == Transport::kGrpc ? kGrpcSliceBytes : kHttpSliceBytes,
      .plans = plans_,
      .plans_holder = HolderOf(visit, &Tenant::plans),
      .analyses = analyses_,
      .analyses_holder = HolderOf(visit, &Tenant::analyses),
      .server_stopping = stopping_,
      .on_end = std::bind_front(&Dispatcher::End, this, visit)});
}

Context Dispatcher::ContextFor(const Visit& visit, const Caller& caller) const {
  const Identity& who = visit.who;
  Context context{
      {limits_, caller.deadline, [this](int64_t candidates) { monitor_.CountBoard(candidates); }}};
  context.dailies = &dailies_;
  context.encoding = caller.encoding;
  context.takes_gzip = caller.takes_gzip;
  context.token_required = !who.anonymous_scopes.HasAll(kUsualScopes);
  context.caller = who.account->name;
  context.scopes = who.scopes;
  context.sees_coming_periods = who.scopes.Has(Scope::kPreview);
  return context;
}

Visit Dispatcher::Begin(const Rpc& rpc, const Caller& caller) const {
  return {&rpc, caller.transport, access_.Identify(caller.authorization), caller.trace};
}

void Dispatcher::End(const Visit& visit, const absl::Status& outcome) const {
  monitor_.CountRequest(visit.who.account->meter, *visit.rpc, visit.transport, outcome,
                        visit.seconds());
  if (access_log_) visit.LogRequest(outcome);
  if (absl::IsInternal(outcome)) visit.LogInternalError(outcome);
}

}  // namespace noguess
