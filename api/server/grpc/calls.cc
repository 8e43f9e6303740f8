#include "noguess/api/server/grpc/calls.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/client/grpc_bytes.h"
#include "noguess/api/server/grpc/request_bytes.h"
#include "noguess/api/service/error_details.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

using grpc::ByteBuffer;
using GrpcContext = grpc::CallbackServerContext;

constexpr const char* kRequestIdKey = "x-request-id";

Caller CallerOf(const GrpcContext& context, const std::atomic<bool>& cancelled) {
  const auto metadata = [&all = context.client_metadata()](const char* key) {
    const auto found = all.find(key);
    return found == all.end() ? std::string_view()
                              : std::string_view(found->second.data(), found->second.size());
  };
  Caller caller{
      .authorization = std::string(metadata("authorization")),
      .deadline = Deadline().OrWhen(&cancelled),
      .trace = {RequestIdFrom(metadata(kRequestIdKey)), TraceparentFrom(metadata("traceparent"))}};
  if (const auto end = context.deadline(); end != std::chrono::system_clock::time_point::max())
    caller.WaitsFor(end - std::chrono::system_clock::now());
  return caller;
}

RawRequest RawRequestOf(const ByteBuffer& bytes) {
  return {bytes.Length(), [bytes](Message request, size_t most_bytes, const Deadline& deadline) {
            NOGUESS_ASSIGN(const std::string plain, RequestBytes(bytes, most_bytes));
            return DecodeRequest(plain, Encoding::kProto, request, deadline);
          }};
}

// Reads its request only if the caller has access. A pack asks for the next slice only when the
// last has been written, and so follows the reader's pace.
class RpcCall final : public ByteService::Stream {
 public:
  RpcCall(CallSite& site, const Rpc& rpc, GrpcContext& context)
      : site_(site),
        rpc_(rpc),
        context_(context),
        caller_(CallerOf(context, cancelled_)),
        entry_(site.open, context) {
    const absl::Status allowed =
        rpc.may_be_public() ? absl::OkStatus() : site.dispatcher.Screen(rpc, caller_);
    if (allowed.ok()) entry_.AwaitRequest();
    allowed.ok() ? StartRead(&buffer_) : End(allowed);
  }

  void OnReadDone(bool ok) override {
    if (!ok) {
      const absl::Status refusal =
          absl::InvalidArgumentError("request: the call ended without one");
      site_.dispatcher.LogRefusal(rpc_, caller_, refusal);
      return End(refusal);
    }
    RawRequest request = RawRequestOf(buffer_);
    buffer_.Clear();
    entry_.AwaitWork();
    if (!rpc_.streams())
      return site_.dispatcher.Call(rpc_, std::move(request), caller_,
                                   [this](Reply reply) { Answer(std::move(reply)); });
    auto stream = site_.dispatcher.OpenPack(rpc_, std::move(request), caller_);
    if (!stream.ok()) return End(stream.status());
    stream_ = *std::move(stream);
    ContinuePack();
  }

  void OnWriteDone(bool ok) override { ok ? ContinuePack() : Finish(grpc::Status::CANCELLED); }
  void OnCancel() override { cancelled_ = true; }
  void OnDone() override { delete this; }

 private:
  void End(const absl::Status& status) {
    context_.AddTrailingMetadata(kRequestIdKey, caller_.trace.request_id);
    if (status.ok()) return Finish(grpc::Status::OK);
    // A negative time tells gRPC's own retries to give up.
    if (const std::optional<absl::Duration> wait = WaitOf(status);
        wait || absl::IsResourceExhausted(status))
      context_.AddTrailingMetadata("grpc-retry-pushback-ms",
                                   absl::StrCat(wait ? absl::ToInt64Milliseconds(*wait) : -1));
    Finish({static_cast<grpc::StatusCode>(status.code()), std::string(status.message()),
            StatusProto(status)});
  }

  // Only with a reply, since a client does not retry a call that has had headers.
  void AddHeaders() {
    if (!std::exchange(has_headers_, true))
      context_.AddInitialMetadata(kRequestIdKey, caller_.trace.request_id);
  }

  void Answer(Reply reply) {
    if (!reply.status.ok()) return End(reply.status);
    AddHeaders();
    buffer_ = ToBuffer(reply.body);
    lease_ = std::move(reply.lease);
    entry_.AwaitReader(site_.timeout);
    StartWriteAndFinish(&buffer_, grpc::WriteOptions(), grpc::Status::OK);
  }

  void ContinuePack() {
    entry_.AwaitReader(20 * site_.timeout);
    if (written_ < slice_.messages.size()) {
      AddHeaders();
      buffer_ = ToBuffer(slice_.messages[written_++]);
      return StartWrite(&buffer_);
    }
    if (slice_.end) return End(*slice_.end);
    entry_.AwaitWork();
    stream_->Next([this](PackStream::Slice slice) {
      slice_ = std::move(slice);
      written_ = 0;
      ContinuePack();
    });
  }

  CallSite& site_;
  const Rpc& rpc_;
  GrpcContext& context_;
  std::atomic<bool> cancelled_ = false;
  const Caller caller_;
  OpenCalls::Entry entry_;
  ByteBuffer buffer_;
  ByteBudget::Lease lease_;
  std::shared_ptr<PackStream> stream_;
  PackStream::Slice slice_;
  size_t written_ = 0;
  bool has_headers_ = false;
};

}  // namespace

void AddRpcs(ByteService& service, CallSite& site) {
  for (const Rpc& rpc : Rpc::All()) {
    service.Add(rpc.grpc_path(),
                [&](GrpcContext* context) { return new RpcCall(site, rpc, *context); });
  }
}

}  // namespace noguess
