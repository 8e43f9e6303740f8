#include "noguess/api/server/server.h"

#include <cstdio>
#include <functional>
#include <thread>

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/orders/schedule_files.h"
#include "noguess/api/io/log.h"
#include "noguess/api/io/system.h"
#include "noguess/api/io/token_file.h"
#include "noguess/api/server/dispatch/commit.h"
#include "noguess/api/server/dispatch/descriptors.h"
#include "noguess/api/server/dispatch/signals.h"
#include "noguess/api/server/dispatch/watched_file.h"
#include "noguess/api/server/grpc/grpc_server.h"
#include "noguess/api/server/http/gateway.h"
#include "noguess/api/server/http/site.h"
#include "noguess/api/store/daily/daily_window.h"
#include "noguess/api/store/daily/schedule_trial.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/vector_path.h"

namespace noguess {
namespace {

constexpr auto kUpkeepGap = std::chrono::milliseconds(1000);
// What is not made by then is made while the server runs.
constexpr auto kTimeToFillAtStart = std::chrono::seconds(5);
// For today's boards of a new schedule.
constexpr auto kTimeToReschedule = std::chrono::seconds(20);

absl::StatusOr<std::unique_ptr<TlsContext>> LoadTls(const TlsFiles& files) {
  if (files.certificate.empty() && files.key.empty() && files.authority.empty()) return nullptr;
  return TlsContext::Load(files);
}

class Server {
 public:
  Server(const ServerOptions& options, DailyBoards::Options storage,
         std::unique_ptr<TlsContext> tls)
      : options_(options),
        tls_(std::move(tls)),
        dailies_(Observed(std::move(storage))),
        dispatcher_(options.service, dailies_, monitor_) {
    monitor_.SetBuild(NOGUESS_VERSION, BuiltCommit());
    ShowFingerprints();
  }

  absl::Status Run() {
    // Before a caller can make this replica the last publisher.
    window_.LookAtArchive(UntilStopSignalled());
    NOGUESS_TRY(window_.watch().secret_refusal());
    NOGUESS_TRY(Listen());
    const Deadline until_stop = UntilStopSignalled();
    const absl::Status today = window_.KeepToday(until_stop);
    if (!StopSignalled()) {
      NOGUESS_TRY(today);
      window_errors_.Note(window_.FillTheRest(until_stop.Within(kTimeToFillAtStart)));
      UpdateReadiness();
      Announce();
    }
    // Two threads, so that a hard board to come cannot keep today's from being published.
    const std::jthread publisher([&] {
      for (Nap(kUpkeepGap); !StopSignalled(); Nap(kUpkeepGap)) {
        today_errors_.Note(window_.KeepToday(until_stop));
        secret_errors_.Note(window_.watch().secret_refusal());
      }
    });
    const std::jthread filler([&] {
      LowerThisThread();
      for (; !StopSignalled(); Nap(kUpkeepGap))
        window_errors_.Note(window_.FillTheRest(until_stop));
    });
    // Its own, so that a token which is revoked does not wait for a schedule to be tried.
    std::atomic<bool> schedule_due = false;
    const std::jthread rescheduler([&] {
      LowerThisThread();
      for (; !StopSignalled(); Nap(kUpkeepGap / 4))
        schedule_file_.Look(schedule_due.exchange(false));
    });
    for (; !StopSignalled(); Nap(kUpkeepGap / 4)) {
      UpdateReadiness();
      const bool hung_up = TakeHangUp();
      if (hung_up) {
        LogInfo("hangup");
        schedule_due = true;
      }
      token_file_.Look(hung_up);
      access_file_.Look(hung_up);
      if (tls_ != nullptr) tls_errors_.Note(tls_->Reload());
    }
    Drain();
    return absl::OkStatus();
  }

 private:
  DailyBoards::Options Observed(DailyBoards::Options storage) {
    storage.encode = EncodeDaily;
    storage.serves_without_archive = options_.serves_without_archive;
    storage.on_warning = [](const char* event, const std::string& text) {
      LogWarning(event, {{"warning", text}});
    };
    storage.on_loss = [this](const DailyBoards::Loss& loss) {
      LogError(loss.event, {{"error", loss.text}});
      monitor_.NoteLoss(loss.event, DateName(loss.key.date), ToUtf8(loss.key.density));
    };
    storage.on_generated = [this](int64_t candidates) { monitor_.CountBoard(candidates); };
    storage.on_archive_error = [this](const absl::Status& status) {
      monitor_.CountArchiveError();
      archive_errors_.Note(status);
    };
    return storage;
  }

  void ShowFingerprints() {
    const Fingerprints ours = dailies_.fingerprints();
    LogInfo("fingerprints", {{"secret", ours.secret}, {"schedule", ours.schedule}});
    monitor_.SetFingerprints(ours.secret, ours.schedule);
  }

  absl::StatusOr<bool> ReloadTokens(const std::string& path) {
    NOGUESS_ASSIGN(std::vector<std::string> tokens,
                   RereadTokenFile(path, dispatcher_.access().tokens()));
    return dispatcher_.access().Replace(std::move(tokens));
  }

  absl::StatusOr<bool> ReloadAccess(const std::string& path) {
    NOGUESS_ASSIGN(AccessFile file, LoadAccessFile(path));
    return dispatcher_.access().Replace(std::move(file));
  }

  absl::StatusOr<bool> ReloadSchedule(const std::string& path) {
    if (NamesBuiltInSchedule(path)) return false;
    NOGUESS_ASSIGN(Schedule schedule, LoadSchedule(path));
    if (schedule.periods == dailies_.schedule()->periods) return false;
    NOGUESS_TRY(CheckNotImpossible(schedule));
    NOGUESS_TRY(
        dailies_.Reschedule(std::move(schedule), UntilStopSignalled().Within(kTimeToReschedule)));
    ShowFingerprints();
    return true;
  }

  absl::StatusOr<std::unique_ptr<HttpServer>> ListenHttp(Port port, const Address& address,
                                                         Gateway gateway) {
    const bool for_api = port == Port::kHttp;
    auto server =
        HttpServer::Start({.address = address,
                           .tls = for_api ? tls_.get() : nullptr,
                           .max_body_bytes = for_api ? dispatcher_.limits().max_request_bytes
                                                     : ByteBudget::kFreeBytes,
                           .screen = std::move(gateway.screen),
                           .bodies = &dispatcher_.request_budget(),
                           .port = port,
                           .max_connections = options_.max_connections,
                           .max_connection_age = options_.max_connection_age,
                           .timeout = options_.http_timeout,
                           .idle_timeout = options_.http_idle_timeout},
                          std::move(gateway.handler));
    NOGUESS_TRY(Located(for_api ? "http" : "admin", server.status()));
    return server;
  }

  absl::Status Listen() {
    // Its threads take in a large request in one long burst, which the others may cut into.
    MakeThisThreadPrompt(Promptness::kHigh);
    auto grpc = GrpcServer::Start({options_.grpc, tls_.get(), options_.max_connections,
                                   options_.max_connection_age, options_.http_timeout},
                                  dispatcher_);
    MakeThisThreadPrompt(Promptness::kHighest);
    NOGUESS_TRY(Located("grpc", grpc.status()));
    grpc_ = *std::move(grpc);
    const HttpHandler admin =
        MakeAdminHandler([this] { return ready_.load(); },
                         [this] {
                           return monitor_.Render(
                               {dispatcher_.queues().depth(), dispatcher_.queues().workers(),
                                window_.days_ahead(), ready_, window_.watch().unscheduled_pins(),
                                window_.watch().provisional_boards(), window_.watch().lost_boards(),
                                dailies_.secret_guard().refused(), options_.service.memory_bytes});
                         });
    if (options_.admin) {
      NOGUESS_ASSIGN(admin_, ListenHttp(Port::kAdmin, *options_.admin, {admin}));
    }
    if (options_.http) {
      const HttpHandler page =
          MakePageHandler(options_.admin ? HttpHandler(RespondNotFound) : admin);
      NOGUESS_ASSIGN(http_, ListenHttp(Port::kHttp, *options_.http,
                                       MakeGateway(dispatcher_, options_.cors_origins, page)));
    }
    return absl::OkStatus();
  }

  void Announce() const {
    const auto name = [](const std::optional<Address>& asked,
                         const std::unique_ptr<HttpServer>& server) {
      return asked ? Address{asked->host, server->port()}.Name() : "";
    };
    const std::string grpc = Address{options_.grpc.host, grpc_->port()}.Name();
    const std::string http = name(options_.http, http_);
    LogInfo("listening", {{"grpc", grpc},
                          {"http", http},
                          {"admin", name(options_.admin, admin_)},
                          {"version", NOGUESS_VERSION},
                          {"commit", BuiltCommit()},
                          {"simd", VectorPath()},
                          {"workers", absl::StrCat(dispatcher_.queues().workers())}});
    if (!http.empty())
      std::printf("Play today's board at %s://%s/\n", tls_ == nullptr ? "http" : "https",
                  http.c_str());
    std::printf("gRPC is on %s\n", grpc.c_str());
    std::fflush(stdout);
  }

  void UpdateReadiness() {
    const bool ready = !StopSignalled() && window_.ready() && HasSpareDescriptor();
    if (ready == ready_) return;
    grpc_->SetServing(ready);
    ready_ = ready;
    LogInfo(ready ? "ready" : "unready");
  }

  void Drain() {
    UpdateReadiness();
    LogInfo("draining");
    if (http_ != nullptr) http_->Drain();
    std::this_thread::sleep_for(options_.drain_delay);
    dispatcher_.StopTakingPacks();
    {
      const std::jthread http_stopper([this] {
        if (http_ != nullptr) http_->Stop(options_.shutdown_grace);
      });
      grpc_->Stop(options_.shutdown_grace);
    }
    LogInfo("stopped");
  }

  const ServerOptions& options_;
  std::unique_ptr<TlsContext> tls_;
  RepeatingError archive_errors_{"archive_error"};
  RepeatingError today_errors_{"daily_failed"};
  RepeatingError window_errors_{"daily_failed"};
  RepeatingError secret_errors_{"secret_refused"};
  RepeatingError tls_errors_{"tls_reload_failed"};
  std::atomic<bool> ready_ = false;
  Monitor monitor_;
  DailyBoards dailies_;
  DailyWindow window_{dailies_};
  Dispatcher dispatcher_;
  WatchedFile token_file_{"tokens", options_.token_file,
                          std::bind_front(&Server::ReloadTokens, this), monitor_};
  WatchedFile access_file_{"access", options_.access_file,
                           std::bind_front(&Server::ReloadAccess, this), monitor_};
  WatchedFile schedule_file_{"schedule", options_.storage.schedule_file,
                             std::bind_front(&Server::ReloadSchedule, this), monitor_};
  std::unique_ptr<GrpcServer> grpc_;
  std::unique_ptr<HttpServer> admin_;
  std::unique_ptr<HttpServer> http_;
};

absl::Status Serve(const ServerOptions& options) {
  NOGUESS_ASSIGN(std::unique_ptr<TlsContext> tls, LoadTls(options.tls));
  StorageOptions wanted = options.storage;
  wanted.on_new_secret = [](const std::string& path) {
    LogInfo("secret_created", {{"file", path}});
  };
  NOGUESS_ASSIGN(DailyBoards::Options storage, OpenStorage(wanted, IfMissing::kCreate));
  NOGUESS_TRY(CheckNotImpossible(storage.schedule));
  // A database that is away may come back; one that is damaged or too new will not mend itself.
  const absl::Status storable = CheckCanPublish(wanted, storage);
  if (!absl::IsUnavailable(storable)) NOGUESS_TRY(storable);
  if (!storable.ok()) LogError("archive_error", {{"error", std::string(storable.message())}});
  if (storable.ok() && storage.archive != nullptr && wanted.game.empty()) {
    const absl::StatusOr<std::string> game = storage.archive->Game();
    if (game.ok() && !game->empty()) LogError("game_unchecked", {{"archive_game", *game}});
  }
  return Server(options, std::move(storage), std::move(tls)).Run();
}

}  // namespace

absl::Status CheckServer(const ServerOptions& options,
                         const std::function<void(const std::string& text)>& warn) {
  NOGUESS_TRY(LoadTls(options.tls).status());
  NOGUESS_ASSIGN(DailyBoards::Options storage, OpenStorage(options.storage, IfMissing::kLeave));
  NOGUESS_TRY(CheckCanFill(storage.schedule));
  NOGUESS_TRY(CheckCanPublish(options.storage, storage));
  if (storage.archive != nullptr && absl::IsNotFound(storage.archive->Check()))
    storage.archive.reset();
  if (Trim(options.storage.archive_url) == "none")
    warn(
        "there is no archive, so a change to the secret or to a past period would change published "
        "dailies, and this cannot check for one");
  storage.on_warning = [&](const char* /*event*/, const std::string& text) { warn(text); };
  DailyBoards dailies(std::move(storage));
  return LookOnce(dailies, Deadline());
}

absl::Status RunServer(const ServerOptions& options) {
  PrepareProcess();
  absl::Status status = Serve(options);
  FlushLog();
  return status;
}

}  // namespace noguess
