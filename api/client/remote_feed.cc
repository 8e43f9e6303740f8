#include "noguess/api/client/remote_feed.h"

#include <thread>

#include "noguess/api/calls/board_messages.h"
#include "noguess/api/service/pack_messages.h"
#include "noguess/api/service/proto_codec.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr auto kTimeToComeBack = std::chrono::seconds(10);
constexpr auto kRetryGap = std::chrono::milliseconds(250);

// Asks for all from the first of some runs to the last, and passes on what is in them.
class Download {
 public:
  Download(std::span<const BoardRun> runs, const Format* format, const TakeBatch& take)
      : runs_(runs), format_(format), take_(take), next_(runs.front().first) {}

  absl::Status From(Client& client, const Pack& pack, std::chrono::nanoseconds patience) {
    v1::GeneratePackRequest request = ToMessage(pack);
    request.end_index = runs_.back().end;
    for (Deadline give_up = Deadline::After({});; std::this_thread::sleep_for(kRetryGap)) {
      request.start_index = next_;
      absl::Status own;
      absl::Status status = client.Call(
          request, patience, [&](const std::string& bytes) { return own = Take(bytes); });
      NOGUESS_TRY(own);
      // However the call ended, every board has come.
      if (runs_.empty()) return absl::OkStatus();
      if (next_ > request.start_index) give_up = Deadline::After(kTimeToComeBack);
      const bool broke = absl::IsUnavailable(status) || absl::IsCancelled(status);
      if (!broke || !give_up.Check().ok()) return status;
    }
  }

 private:
  absl::Status Take(const std::string& bytes) {
    v1::GeneratePackResponse item;
    NOGUESS_TRY(FromProto(bytes, item));
    if (runs_.empty() || item.board.index != next_)
      return absl::InternalError("the server sent a board out of order");
    if (next_++ < runs_.front().first) return absl::OkStatus();
    if (next_ == runs_.front().end) runs_ = runs_.subspan(1);
    NOGUESS_ASSIGN(BoardRecord record, ReadServedBoard(item.board));
    BoardBatch batch;
    NOGUESS_TRY(batch.Add(format_, std::move(record)));
    return take_(batch);
  }

  std::span<const BoardRun> runs_;
  const Format* format_;
  const TakeBatch& take_;
  int next_;
};

}  // namespace

BoardFeed RemoteFeed(Client& client, const Pack& pack, std::chrono::nanoseconds per_board) {
  return [&client, &pack, per_board](std::span<const BoardRun> runs, const Format* format,
                                     const TakeBatch& take) -> absl::Status {
    // The server plans anew for each call, so one call is cheaper, gaps and all. It is silent
    // while it plans, and keeps its own limit for each board.
    if (pack.needs_plan())
      return Download(runs, format, take).From(client, pack, std::chrono::hours(24));
    for (const BoardRun& run : runs)
      NOGUESS_TRY(Download({&run, 1}, format, take).From(client, pack, per_board));
    return absl::OkStatus();
  };
}

}  // namespace noguess
