#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "absl/status/statusor.h"
#include "noguess/api/service/encoding.h"

namespace noguess {

struct Context;

// One row of the table that gRPC, HTTP, the client and the metrics all work from.
struct Rpc {
  // In the table's order.
  enum Id : uint8_t {
    kGetDailyBoard,
    kListDailyBoards,
    kGetSchedule,
    kDealClassicBoard,
    kGenerateBoard,
    kGeneratePack,
    kVerifyBoard,
    kSolveBoard,
    kGetHint,
    kGetOdds,
    kReplayGame,
  };

  static std::span<const Rpc> All();
  static const Rpc& Of(Id id) { return All()[id]; }

  Id id;
  const char* service;
  const char* name;
  const char* http_method;
  // {name} stands for a field of the request.
  const char* http_path;
  std::unique_ptr<Message> (*new_request)();
  // Null for the stream.
  absl::StatusOr<std::unique_ptr<Message>> (*handle)(const Message& request,
                                                     const Context& context);
};

}  // namespace noguess
