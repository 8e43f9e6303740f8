#include "noguess/api/server/grpc/health.h"

#include <algorithm>

#include "noguess/api/client/grpc_bytes.h"
#include "noguess/api/server/grpc/request_bytes.h"
#include "noguess/api/server/grpc/standard_messages.h"
#include "noguess/api/service/proto_codec.h"
#include "noguess/api/service/rpcs.h"

namespace noguess {
namespace {

standard::ServingStatus StatusOf(const std::string& name, bool serving) {
  if (name == "liveness") return standard::kServing;
  const bool known =
      name.empty() || std::any_of(Rpc::All().begin(), Rpc::All().end(),
                                  [&](const Rpc& rpc) { return name == rpc.service; });
  if (!known) return standard::kServiceUnknown;
  return serving ? standard::kServing : standard::kNotServing;
}

grpc::ByteBuffer Encoded(standard::ServingStatus status) {
  return ToBuffer(ToProto(standard::HealthReport{status}));
}

}  // namespace

// gRPC runs no reaction inside a call that starts one, so writes may be started under the lock.
class Health::Call final : public ByteService::Stream {
 public:
  Call(Health& health, OpenCalls& open, grpc::CallbackServerContext& context, bool watches)
      : health_(health), entry_(open, context), watches_(watches) {
    entry_.AwaitRequest();
    StartRead(&buffer_);
  }

  void OnReadDone(bool ok) override {
    entry_.AwaitNews();
    standard::HealthCheck request;
    if (!ok || !ReadSmallRequest(buffer_, request))
      return Finish({grpc::INVALID_ARGUMENT, "request: not a HealthCheckRequest of up to 4 KiB"});
    name_ = request.service;
    watches_ ? Watch() : Check();
  }

  void OnWriteDone(bool ok) override {
    const absl::MutexLock lock(&health_.mutex_);
    writing_ = false;
    cancelled_ |= !ok;
    Update(health_.serving_);
  }

  void OnCancel() override {
    const absl::MutexLock lock(&health_.mutex_);
    cancelled_ = true;
    if (health_.watchers_.contains(this)) Update(health_.serving_);
  }

  void OnDone() override {
    {
      const absl::MutexLock lock(&health_.mutex_);
      health_.watchers_.erase(this);
    }
    delete this;
  }

  // Under the lock.
  void Update(bool serving) {
    if (writing_ || finished_) return;
    if (cancelled_) {
      finished_ = true;
      return Finish(grpc::Status::CANCELLED);
    }
    const standard::ServingStatus status = StatusOf(name_, serving);
    if (std::exchange(sent_, status) == status) return;
    writing_ = true;
    buffer_ = Encoded(status);
    StartWrite(&buffer_);
  }

 private:
  void Check() {
    health_.mutex_.Lock();
    const standard::ServingStatus status = StatusOf(name_, health_.serving_);
    health_.mutex_.Unlock();
    if (status == standard::kServiceUnknown)
      return Finish({grpc::NOT_FOUND, "service name unknown"});
    buffer_ = Encoded(status);
    StartWriteAndFinish(&buffer_, grpc::WriteOptions(), grpc::Status::OK);
  }

  void Watch() {
    const absl::MutexLock lock(&health_.mutex_);
    health_.watchers_.insert(this);
    Update(health_.serving_);
  }

  Health& health_;
  OpenCalls::Entry entry_;
  const bool watches_;
  grpc::ByteBuffer buffer_;
  std::string name_;
  standard::ServingStatus sent_ = standard::kUnknown;
  bool writing_ = false;
  bool cancelled_ = false;
  bool finished_ = false;
};

void Health::AddTo(ByteService& service, OpenCalls& open) {
  for (const bool watches : {false, true}) {
    service.Add(watches ? "/grpc.health.v1.Health/Watch" : "/grpc.health.v1.Health/Check",
                [this, &open, watches](grpc::CallbackServerContext* context) {
                  return new Call(*this, open, *context, watches);
                });
  }
}

void Health::SetServing(bool serving) {
  const absl::MutexLock lock(&mutex_);
  serving_ = serving;
  for (Call* watcher : watchers_) watcher->Update(serving);
}

}  // namespace noguess
