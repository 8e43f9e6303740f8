#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "noguess/api/service/call.h"

namespace noguess {

// Where a call waits for a thread.
enum class Queue : uint8_t {
  // For what is quick, and needs only the dailies that are in memory.
  kDailies,
  // For dailies that must be loaded or made, and for editors' calls. They take turns.
  kArchive,
  kWork,
  kPacks,
};

struct Admission {
  Scope scope;
  Queue queue;
};

// What is public fits in this, and is decoded in microseconds.
inline constexpr size_t kLargestGlancedAt = 1024;

// What a first look at a small request has found: its reply, or another way in than the usual one.
struct Glance {
  std::optional<Reply> reply;
  std::optional<Admission> admission;
};

// One row of the table that gRPC, HTTP, the client, the metrics and OpenAPI all work from.
struct Rpc {
  static std::span<const Rpc> All();
  // The one whose request has the type of `request`, as each has its own.
  static const Rpc& Taking(Message request);

  // Its place in the table.
  int index() const { return static_cast<int>(this - All().data()); }
  // "/noguess.v1.BoardService/GetSchedule".
  std::string grpc_path() const;
  bool has_http_body() const { return http_method[0] == 'P'; }
  bool streams() const { return admission.queue == Queue::kPacks; }
  // Whether a request must be read to know if a caller without a token may make it.
  bool may_be_public() const { return admission.scope == Scope::kPublic || glance != nullptr; }

  const char* service;
  const char* name;
  const char* http_method;
  // {name} stands for a field of the request. POST and PUT have the others in their body.
  const char* http_path;
  Admission admission;
  // Empty messages of the two types.
  Message (*request_type)();
  Message (*response_type)();
  // Decodes the request, and makes the call. Null for the stream.
  Reply (*handle)(RawRequest request, const Context& context) = nullptr;
  // If not null, this is tried before the queue, and does not block.
  Glance (*glance)(const RawRequest& request, const Context& context) = nullptr;
};

}  // namespace noguess
