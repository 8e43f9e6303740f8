#pragma once

#include <cstdint>
#include <memory>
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

// One row of the table that gRPC, HTTP, the client, the metrics and OpenAPI all work from.
struct Rpc {
  static std::span<const Rpc> All();
  // The one whose request has the type of `request`, as each has its own.
  static const Rpc& Taking(const Message& request);

  // Its place in the table.
  int index() const { return static_cast<int>(this - All().data()); }
  // "/noguess.v1.BoardService/GetSchedule".
  std::string grpc_path() const;
  bool has_http_body() const { return http_method[0] == 'P'; }
  bool streams() const { return admission.queue == Queue::kPacks; }
  // Whether a request must be read to know if a caller without a token may make it.
  bool may_be_public() const { return admission.scope == Scope::kPublic || admit != nullptr; }
  std::unique_ptr<Message> NewRequest() const;

  const char* service;
  const char* name;
  const char* http_method;
  // {name} stands for a field of the request. POST and PUT have the others in their body.
  const char* http_path;
  Admission admission;
  // Empty messages of the two types.
  const Message& (*request_type)();
  const Message& (*response_type)();
  // Null for the stream.
  Reply (*handle)(const Message& request, const Context& context) = nullptr;
  // If not null, this is tried before the queue. It must not block.
  std::optional<Reply> (*from_memory)(const Message& request, const Context& context) = nullptr;
  // If not null, this may let a small request in otherwise than `admission`. It must not block.
  std::optional<Admission> (*admit)(const Message& request, const Context& context) = nullptr;
};

}  // namespace noguess
