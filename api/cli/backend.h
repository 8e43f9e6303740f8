#pragma once

#include <chrono>
#include <memory>

#include "noguess/api/calls/board_messages.h"
#include "noguess/api/calls/json_codec.h"
#include "noguess/api/cli/shared_flags.h"
#include "noguess/api/client/client.h"
#include "noguess/api/service/handlers.h"
#include "noguess/api/store/packs/board_feed.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

// Does a command's work here, or with --server asks a running service.
class Backend {
 public:
  // `storage` is for the commands that may need dailies.
  void Define(Flags& flags, StorageFlags* storage = nullptr);
  // After the flags are parsed, and before anything else.
  absl::Status Open();

  bool remote() const { return client_ != nullptr; }
  std::chrono::nanoseconds timeout() const { return timeout_; }
  // Opens the local secret and archive, once. Calls about dailies need this first. A command that
  // shows a daily `may_start` a player's own install, in a data folder that is not in use.
  absl::Status NeedDailies(bool may_start = false);
  DailyBoards& dailies() { return *dailies_; }

  // Makes the call that takes `request`.
  template <typename Response>
  absl::StatusOr<Response> Call(Message request) {
    Response response;
    NOGUESS_TRY(CallInto(request, response));
    return response;
  }

  // As LocalFeed, which see.
  BoardFeed FeedOf(const Pack& pack, int threads, std::function<void(int)> on_planning,
                   const FinishedSections& finished = {});

 private:
  absl::Status CallInto(Message request, Message response);

  TextFlag server_, authority_, certificate_, key_, token_file_, timeout_flag_;
  bool use_tls_ = false;
  StorageFlags* storage_ = nullptr;
  std::chrono::nanoseconds timeout_{};
  std::unique_ptr<Client> client_;
  std::unique_ptr<DailyBoards> dailies_;
};

}  // namespace noguess
