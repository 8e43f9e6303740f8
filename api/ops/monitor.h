#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/status.h"

namespace noguess {

enum class Transport : uint8_t { kGrpc, kHttp };

// The Prometheus metrics. Every label comes from a fixed list. Safe from many threads.
class Monitor {
 public:
  explicit Monitor(const std::vector<std::string>& rpc_names);
  ~Monitor();

  // `rpc` is a place among the names.
  void CountRequest(int rpc, Transport transport, absl::StatusCode code, double seconds);
  void CountBoard(int64_t candidates);
  void CountArchiveError();

  struct Gauges {
    int queue_depth = 0;
    int workers = 0;
    int days_ahead = 0;
    bool ready = false;
  };
  // In Prometheus's text format.
  std::string Render(const Gauges& gauges);

 private:
  struct Families;
  std::unique_ptr<Families> families_;
};

}  // namespace noguess
