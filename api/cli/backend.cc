#include "noguess/api/cli/backend.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/client/remote_feed.h"
#include "noguess/api/service/proto_codec.h"
#include "noguess/api/store/daily/archive_watch.h"
#include "noguess/solver/status/reason.h"

namespace noguess {

void Backend::Define(Flags& flags, StorageFlags* storage) {
  flags.Group("Options");
  flags.Text("--timeout", "TIME", timeout_flag_, "For each board or position. Default: 30s");
  flags.Group("Server");
  flags.Text("--server", "HOST:PORT", server_, "Ask a running service");
  flags.Switch("--tls", use_tls_, "Use TLS, trusting the system's authorities");
  flags.Text("--tls-ca", "FILE", authority_, "Use TLS, trusting this authority");
  flags.Text("--tls-cert", "FILE", certificate_, "Our certificate, for mutual TLS");
  flags.Text("--tls-key", "FILE", key_, "Its key");
  flags.Text("--token-file", "FILE", token_file_, "Holds a bearer token");
  storage_ = storage;
  if (storage != nullptr) storage->Define(flags);
}

absl::Status Backend::Open() {
  NOGUESS_ASSIGN(timeout_, TimeoutFlag(timeout_flag_));
  if (!server_) {
    const bool stray = use_tls_ || authority_ || certificate_ || key_ || token_file_;
    return stray ? Invalid("server", "the TLS and token flags need --server") : absl::OkStatus();
  }
  if (storage_ != nullptr && storage_->any()) {
    return Invalid("server",
                   "it has its own data, archive, secret and schedule, so give none of them");
  }
  NOGUESS_ASSIGN(
      client_, Client::For({*server_,
                            use_tls_,
                            {certificate_.value_or(""), key_.value_or(""), authority_.value_or("")},
                            token_file_.value_or("")}));
  return absl::OkStatus();
}

absl::Status Backend::NeedDailies(bool may_start) {
  if (remote() || dailies_ != nullptr) return absl::OkStatus();
  StorageOptions storage = storage_->Options();
  storage.on_new_secret = [](const std::string& path) {
    Note(absl::StrCat("made a new secret in ", path,
                      "; for the dailies of a server, give --server"));
  };
  NOGUESS_TRY(CheckNamedPlacesExist(storage));
  const bool starts = may_start && IsUnusedFolder(storage);
  NOGUESS_ASSIGN(DailyBoards::Options options,
                 OpenStorage(storage, starts ? IfMissing::kCreate : IfMissing::kLeave));
  if (absl::IsNotFound(options.secret.status()))
    return absl::InvalidArgumentError(options.secret.status().message());
  if (options.archive != nullptr) NOGUESS_TRY(options.archive->Check());
  options.encode = EncodeDaily;
  options.on_archive_error = [](const absl::Status& error) {
    if (!absl::IsDataLoss(error)) Note(std::string(error.message()));
  };
  options.on_warning = [](const char* /*event*/, const std::string& text) { Warn(text); };
  dailies_ = std::make_unique<DailyBoards>(std::move(options));
  return LookOnce(*dailies_, Deadline::After(timeout_));
}

absl::Status Backend::CallInto(Message request, Message response) {
  const auto decode = [&](const std::string& bytes) { return FromProto(bytes, response); };
  if (remote()) return client_->Call(request, timeout_, decode);
  Context context{{.deadline = Deadline::After(timeout_)}};
  context.dailies = dailies_.get();
  const auto copy = [&](Message into, size_t /*most_bytes*/, const Deadline& /*deadline*/) {
    return FromProto(ToProto(request), into);
  };
  const Reply reply = Rpc::Taking(request).handle({.decode = copy}, context);
  return reply.status.ok() ? decode(reply.body) : reply.status;
}

BoardFeed Backend::FeedOf(const Pack& pack, int threads, std::function<void(int)> on_planning,
                          const FinishedSections& finished) {
  if (!remote())
    return LocalFeed(pack, threads, {.per_board = timeout_}, std::move(on_planning), finished);
  return RemoteFeed(*client_, pack, timeout_);
}

}  // namespace noguess
