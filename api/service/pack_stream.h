#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "noguess/api/service/queues.h"
#include "noguess/generator/pack.h"

namespace noguess {

absl::Status ServerStoppingError();

// A pack on its way to one reader. It makes boards only when asked for more.
class PackStream : public std::enable_shared_from_this<PackStream> {
 public:
  // Encoded messages, and then the end: OK or not.
  struct Slice {
    std::vector<std::string> messages;
    std::optional<absl::Status> end;
  };
  struct Parts {
    // A GeneratePackRequest. It is checked with the first slice.
    RawRequest request;
    // Its deadline is for the whole stream.
    Context context;
    Queues& queues;
    const Tenant& tenant;
    Queues::PackPlace place;
    // A slice ends once it has so many bytes.
    size_t slice_bytes;
    // For what sorted and unique packs keep of each board.
    ByteBudget& plans;
    ByteBudget::Holder* plans_holder;
    // For the work of making the boards.
    ByteBudget& analyses;
    ByteBudget::Holder* analyses_holder;
    // Once it is true, a pack that is cancelled ends with an error that says why.
    const std::atomic<bool>& server_stopping;
    // Called when the stream is let go of.
    std::function<void(const absl::Status& outcome)> on_end;
  };

  explicit PackStream(Parts parts) : parts_(std::move(parts)) {}
  ~PackStream() { parts_.on_end(outcome_); }

  // Calls `done` once, from a worker. Ask for one slice at a time, and for none after the end.
  // If there is `prepare`, it has the slice first, on the thread of low priority that made it.
  void Next(std::function<void(Slice)> done, std::function<void(Slice&)> prepare = nullptr);

 private:
  absl::Status Open(Turn& turn);
  absl::Status Plan(Turn& turn);
  absl::Status Fill(Turn& turn, std::vector<std::string>& messages);
  Patience ForOneBoard(Turn& turn, bool is_on_ramp = false);

  Parts parts_;
  MemoryMeter meter_ = parts_.analyses.Meter(parts_.analyses_holder);
  Pack pack_;
  std::unique_ptr<PackPlan> plan_;
  ByteBudget::Lease plan_lease_;
  PackDrawer drawer_{pack_};
  int next_ = 0;
  int end_ = 0;
  absl::Status outcome_ = absl::CancelledError();
};

}  // namespace noguess
