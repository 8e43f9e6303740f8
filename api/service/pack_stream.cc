#include "noguess/api/service/pack_stream.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/board_messages.h"
#include "noguess/api/service/pack_messages.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr auto kSliceTime = std::chrono::milliseconds(5);

// What a plan keeps of a board, with the spare room of its tables.
size_t PlanBytesForEachBoard(const Pack& pack) { return pack.unique ? 28 : 10; }

// What the order itself holds, and a plan of its replacements.
size_t OrderBytes(const Pack& pack) {
  constexpr size_t kForEachReplacement = 256;
  size_t bytes = pack.excluded.size() * sizeof(uint64_t);
  for (const Section& section : pack.sections) {
    for (const Replacement& each : section.replacements)
      bytes += kForEachReplacement + each.code.size() + each.seed.size();
  }
  return bytes;
}

}  // namespace

absl::Status ServerStoppingError() {
  return Because(Reason::kServerStopping, "the server is stopping; try again");
}

void PackStream::Next(std::function<void(Slice)> done, std::function<void(Slice&)> prepare) {
  parts_.queues.ContinuePack(parts_.tenant, [self = shared_from_this(), done = std::move(done),
                                             prepare = std::move(prepare)](Turn& turn) {
    Slice slice;
    absl::Status status = self->Fill(turn, slice.messages);
    if (absl::IsCancelled(status) && self->parts_.server_stopping) status = ServerStoppingError();
    if (!status.ok() || self->next_ == self->end_) slice.end = self->outcome_ = status;
    if (prepare) prepare(slice);
    self->parts_.queues.RunAtNormalPriority(
        [done, slice = std::move(slice)]() mutable { done(std::move(slice)); });
  });
}

absl::Status PackStream::Open(Turn& turn) {
  MemoryMeter meter = parts_.analyses.Meter(parts_.analyses_holder);
  v1::GeneratePackRequest order;
  NOGUESS_TRY(
      std::exchange(parts_.request, {})
          .decode(order, parts_.context.limits.max_request_bytes, Deadline().MeteredBy(&meter)));
  NOGUESS_ASSIGN(pack_, ReadPack(order, parts_.context.limits, ForOneBoard(turn).overall));
  const auto count = static_cast<int>(pack_.board_count());
  next_ = order.start_index;
  end_ = order.end_index == 0 ? count : order.end_index;
  if (next_ < 0 || next_ > end_ || end_ > count) {
    return Invalid(end_ < 0 || end_ > count ? "end_index" : "start_index",
                   "start_index and end_index go from 0 to the pack's ", count,
                   " boards, in that order");
  }
  if (next_ > 0 && order.seed.empty())
    return Invalid("seed", "to resume a pack, pass the seed that it began with");
  NOGUESS_TRY(parts_.plans.Cover(OrderBytes(pack_), plan_lease_, parts_.plans_holder));
  plan_ = std::make_unique<PackPlan>(pack_);
  return absl::OkStatus();
}

absl::Status PackStream::Plan(Turn& turn) {
  const int needing_no_plan = plan_->planned();
  if (plan_->ready()) return absl::OkStatus();
  const size_t order_bytes = OrderBytes(pack_);
  const bool has_ramp = std::ranges::any_of(pack_.sections, &Section::ramp);
  // They share one board's time, most of which a ramp may spend on one score.
  const int draws = has_ramp ? 1 : 4;
  while (!plan_->ready()) {
    NOGUESS_TRY(plan_->Advance(draws, /*threads=*/1, ForOneBoard(turn, has_ramp)));
    const size_t bytes =
        order_bytes + PlanBytesForEachBoard(pack_) * (plan_->planned() - needing_no_plan);
    NOGUESS_TRY(parts_.plans.Cover(bytes, plan_lease_, parts_.plans_holder));
  }
  return absl::OkStatus();
}

absl::Status PackStream::Fill(Turn& turn, std::vector<std::string>& messages) {
  NOGUESS_TRY(parts_.context.deadline.Checkpoint());
  if (plan_ == nullptr) NOGUESS_TRY(Open(turn));
  if (next_ < end_) NOGUESS_TRY(Plan(turn));
  const Context& context = parts_.context;
  const Deadline::Clock::time_point stop = Deadline::Clock::now() + kSliceTime;
  for (size_t bytes = 0; next_ < end_ && (bytes == 0 || (bytes < parts_.slice_bytes &&
                                                         Deadline::Clock::now() < stop));) {
    const Draw draw = plan_->DrawOf(next_);
    const Section& section = pack_.sections[draw.section];
    NOGUESS_ASSIGN(const Board board, drawer_.Make(draw, ForOneBoard(turn, section.ramp)));
    context.on_generated(drawer_.last_candidates());
    const v1::GeneratePackResponse item{ToMessage(board, next_++, section.title), pack_.seed};
    NOGUESS_ASSIGN(messages.emplace_back(), Encode(item, context.encoding, Deadline()));
    bytes += messages.back().size();
  }
  return absl::OkStatus();
}

Patience PackStream::ForOneBoard(Turn& turn, bool is_on_ramp) {
  // A ramp may search that long in vain for a score, and must then search for the nearest.
  const auto time = parts_.context.limits.max_work_time * (is_on_ramp ? 3 : 1);
  return {turn.Allow(parts_.context.deadline.MeteredBy(&meter_), time)};
}

}  // namespace noguess
