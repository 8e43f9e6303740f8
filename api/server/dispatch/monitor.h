#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

#include "absl/status/status.h"
#include "noguess/api/service/rpcs.h"

namespace noguess {

enum class Transport : uint8_t { kGrpc, kHttp, kConnect, kGrpcWeb };

inline constexpr std::array kTransportNames = {"grpc", "http", "connect", "grpc-web"};

// The Prometheus metrics. No label comes from a request. Safe from many threads.
class Monitor {
 public:
  Monitor();
  ~Monitor();

  // The series of one caller. It lasts as long as the monitor. For one thread at a time.
  struct Meter;
  Meter& AddMeter(const std::string& caller);

  void CountRequest(Meter& meter, const Rpc& rpc, Transport transport, const absl::Status& outcome,
                    double seconds);
  void CountBoard(int64_t candidates);
  void CountArchiveError();
  // It shows for a day. Of very many, only the first do.
  void NoteLoss(const char* event, const std::string& date, const std::string& density);
  // `file` is "schedule", "access" or "tokens".
  void SetReloadFailed(const char* file, bool failed);
  void SetBuild(const char* version, const char* commit);
  // They replace the last ones. For one thread at a time.
  void SetFingerprints(const std::string& secret, const std::string& schedule);

  struct Gauges {
    int queue_depth = 0;
    int workers = 0;
    int days_ahead = 0;
    bool ready = false;
    int unscheduled_pins = 0;
    int provisional_boards = 0;
    int lost_boards = 0;
    bool secret_refused = false;
    size_t memory_bytes = 0;
  };
  // In Prometheus's text format.
  std::string Render(const Gauges& gauges);

 private:
  struct Families;
  std::unique_ptr<Families> families_;
};

}  // namespace noguess
