// grpc_load SERVER daily|health CALLS IN_FLIGHT: makes that many calls, and prints their rate and
// tail.

#include <grpcpp/create_channel.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/security/credentials.h>

#include <algorithm>
#include <chrono>
#include <cstdio>

#include "noguess/api/client/grpc_bytes.h"

namespace {

using Clock = std::chrono::steady_clock;

struct Call {
  Clock::time_point began = Clock::now();
  grpc::ClientContext context;
  grpc::ByteBuffer reply;
  grpc::Status status;
  std::unique_ptr<grpc::GenericClientAsyncResponseReader> reader;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 5) return 2;
  const bool daily = std::string(argv[2]) == "daily";
  const std::string method =
      daily ? "/noguess.v1.BoardService/GetDailyBoard" : "/grpc.health.v1.Health/Check";
  // An empty request asks for today's medium board, or for the whole server's health.
  const grpc::ByteBuffer request = noguess::ToBuffer("");
  const int calls = std::stoi(argv[3]);
  grpc::GenericStub stub(grpc::CreateChannel(argv[1], grpc::InsecureChannelCredentials()));
  grpc::CompletionQueue queue;
  int started = 0;
  const auto start = [&] {
    if (started++ >= calls) return;
    auto* call = new Call;
    call->reader = stub.PrepareUnaryCall(&call->context, method, request, &queue);
    call->reader->StartCall();
    call->reader->Finish(&call->reply, &call->status, call);
  };
  const Clock::time_point began = Clock::now();
  for (int i = std::stoi(argv[4]); i > 0; --i) start();
  std::vector<double> micros;
  int failed = 0;
  void* tag = nullptr;
  for (bool ok = false; std::ssize(micros) < calls && queue.Next(&tag, &ok); start()) {
    const std::unique_ptr<Call> call(static_cast<Call*>(tag));
    micros.push_back(std::chrono::duration<double, std::micro>(Clock::now() - call->began).count());
    failed += call->status.ok() ? 0 : 1;
  }
  const double seconds = std::chrono::duration<double>(Clock::now() - began).count();
  std::sort(micros.begin(), micros.end());
  std::printf("{\"rate\": %.0f, \"p99_us\": %.0f}\n", calls / seconds,
              micros[micros.size() * 99 / 100]);
  return failed == 0 ? 0 : 1;
}
