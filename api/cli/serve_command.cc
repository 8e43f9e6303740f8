#include "absl/strings/ascii.h"
#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/shared_flags.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/io/quotas.h"
#include "noguess/api/io/token_file.h"
#include "noguess/api/server/server.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::StatusOr<std::optional<Address>> OptionalAddress(const char* field, const std::string& text) {
  if (text == "none") return std::nullopt;
  return ParseAddress(field, text);
}

absl::StatusOr<std::vector<std::string>> ParseOrigins(const std::string& text) {
  std::vector<std::string> origins = Split(Lower(text), ", ");
  for (std::string& origin : origins) {
    if (origin.ends_with('/')) origin.pop_back();
    const size_t host = origin.find("://");
    const bool shaped = host != std::string::npos &&
                        origin.find('/', host + 3) == std::string::npos &&
                        origin.find('*') == std::string::npos &&
                        std::all_of(origin.begin(), origin.end(), absl::ascii_isgraph);
    if (origin != "*" && !shaped)
      return Invalid("cors-origin", Quote(origin),
                     " is not * or an origin such as https://example.com");
  }
  return origins;
}

absl::StatusOr<std::chrono::nanoseconds> PositiveTime(const char* field, const TextFlag& flag,
                                                      const char* if_missing) {
  NOGUESS_ASSIGN(const std::chrono::nanoseconds time,
                 ParseDuration(field, flag.value_or(if_missing)));
  if (time.count() == 0) return Invalid(field, "it must be more than 0");
  return time;
}

absl::StatusOr<size_t> MemoryFlag(const TextFlag& flag) {
  if (!flag) return UsableMemory();
  NOGUESS_ASSIGN(const int64_t bytes, ParseBytes("memory", *flag));
  if (bytes < 64 << 20) return NotA("memory", *flag, "at least 64MiB");
  return bytes;
}

class ServeCommand final : public Command {
  Help Describe() const override {
    return {"serve",
            "Run the service: gRPC, HTTP and the page",
            {"serve",
             "serve --grpc 0.0.0.0:50051 --http 0.0.0.0:8080 --archive none --secret-file secret",
             "serve --schedule schedule.json --check"}};
  }

  void Define(Flags& flags) override {
    flags.AlsoFromEnvironment();
    flags.Switch("--check", check_, "Validate the configuration and exit");
    flags.Group("Network");
    flags.Text("--grpc", "HOST:PORT", grpc_, "Default: 127.0.0.1:50051");
    flags.Text("--http", "HOST:PORT|none", http_,
               "The JSON API and the page. Default: 127.0.0.1:8080");
    flags.Text("--admin", "HOST:PORT", admin_,
               "Serve /metrics, /healthz and /readyz here, without TLS, and not on --http");
    flags.Text("--cors-origin", "A,B", origins_,
               "Sites whose pages may call the API, or *. Default: none");
    flags.Text("--tls-cert", "FILE", certificate_,
               "Serve TLS; the files are read again when they change");
    flags.Text("--tls-key", "FILE", key_, "The certificate's key");
    flags.Text("--tls-client-ca", "FILE", authority_,
               "Require client certificates from this authority");
    flags.Text("--token-file", "FILE", token_file_,
               "Bearer tokens, one to a line, for all but the dailies");
    flags.Text("--access", "FILE", access_file_,
               "JSON that names the callers, with their tokens, scopes and rates");
    flags.Switch("--access-log", access_log_, "Log a line for each call");
    flags.Text("--max-connections", "N", max_connections_,
               "On each port; idle ones make way for new ones. Default: 4096");
    flags.Text("--max-connection-age", "TIME", connection_age_, "Default: 5m");
    flags.Text("--http-timeout", "TIME", http_timeout_,
               "For an HTTP request to arrive, and any reply to be taken. Default: 30s");
    flags.Text("--http-idle-timeout", "TIME", http_idle_timeout_,
               "For the next request to begin. Default: 75s, or --http-timeout if that is longer");
    flags.Text("--drain-delay", "TIME", drain_delay_,
               "After SIGTERM, serve this long while unready. Default: 0s");
    flags.Text("--shutdown-grace", "TIME", shutdown_grace_,
               "Then wait this long for open calls. Default: 15s");
    storage_.Define(flags);
    flags.Text("--when-archive-is-down", "refuse|serve", when_archive_is_down_,
               "serve: give out today's boards before they are published. Default: refuse");
    flags.Group("Limits");
    flags.Text("--workers", "N", workers_, "Default: the cores, or the container's CPU quota");
    flags.Text("--memory", "SIZE", memory_,
               "Stay under this, such as 1GiB. Default: the container's limit, or the machine's");
    flags.Text("--queue-size", "N", queue_size_,
               "Calls of each caller that may wait for a worker. Default: 64");
    flags.Text("--max-side", "N", max_side_, "Default and most: 255");
    flags.Text("--max-seed-bytes", "N", max_seed_bytes_, "Default and most: 256");
    flags.Text("--max-request-bytes", "N", max_request_bytes_, "Default and most: 4194304");
    flags.Text("--max-pack-boards", "N", max_pack_boards_, "Default and most: 1000000");
    flags.Text("--max-work-time", "TIME", max_work_time_,
               "For one generation or analysis. Default and most: 10s");
  }

  absl::StatusOr<Dispatcher::Options> ServiceOptions() const {
    const Limits most;
    Dispatcher::Options service;
    Limits& limits = service.limits;
    NOGUESS_ASSIGN(service.workers, IntFlag("workers", workers_, UsableCores(), {1, 1024}));
    NOGUESS_ASSIGN(service.memory_bytes, MemoryFlag(memory_));
    NOGUESS_ASSIGN(service.queue_size,
                   IntFlag("queue-size", queue_size_, service.queue_size, {0, 100'000}));
    NOGUESS_ASSIGN(limits.max_side,
                   IntFlag("max-side", max_side_, most.max_side, {kMinSide, most.max_side}));
    NOGUESS_ASSIGN(limits.max_seed_bytes, IntFlag("max-seed-bytes", max_seed_bytes_,
                                                  most.max_seed_bytes, {1, most.max_seed_bytes}));
    NOGUESS_ASSIGN(limits.max_request_bytes,
                   IntFlag("max-request-bytes", max_request_bytes_, most.max_request_bytes,
                           {256, most.max_request_bytes}));
    NOGUESS_ASSIGN(limits.max_pack_boards,
                   IntFlag("max-pack-boards", max_pack_boards_, most.max_pack_boards,
                           {1, most.max_pack_boards}));
    NOGUESS_ASSIGN(limits.max_work_time, PositiveTime("max-work-time", max_work_time_, "10s"));
    if (limits.max_work_time > most.max_work_time)
      return Invalid("max-work-time", "the most is 10s");
    if (token_file_) {
      NOGUESS_ASSIGN(service.tokens, ReadTokenFile(*token_file_));
    }
    if (access_file_) {
      NOGUESS_ASSIGN(service.access_file, LoadAccessFile(*access_file_));
    }
    service.access_log = access_log_;
    return service;
  }

  absl::StatusOr<Answer> Run() override {
    ServerOptions options{
        .storage = storage_.Options(),
        .token_file = token_file_.value_or(""),
        .access_file = access_file_.value_or(""),
        .tls = {certificate_.value_or(""), key_.value_or(""), authority_.value_or("")}};
    options.storage.of_server = true;
    NOGUESS_ASSIGN(options.grpc, ParseAddress("grpc", grpc_.value_or("127.0.0.1:50051")));
    NOGUESS_ASSIGN(options.http, OptionalAddress("http", http_.value_or("127.0.0.1:8080")));
    NOGUESS_ASSIGN(options.admin, OptionalAddress("admin", admin_.value_or("none")));
    NOGUESS_ASSIGN(options.cors_origins, ParseOrigins(origins_.value_or("")));
    NOGUESS_ASSIGN(options.service, ServiceOptions());
    NOGUESS_ASSIGN(options.max_connections, IntFlag("max-connections", max_connections_,
                                                    options.max_connections, {8, 1'000'000}));
    NOGUESS_ASSIGN(options.max_connection_age,
                   PositiveTime("max-connection-age", connection_age_, "5m"));
    NOGUESS_ASSIGN(options.http_timeout, PositiveTime("http-timeout", http_timeout_, "30s"));
    NOGUESS_ASSIGN(options.http_idle_timeout,
                   PositiveTime("http-idle-timeout", http_idle_timeout_, "75s"));
    if (!http_idle_timeout_)
      options.http_idle_timeout = std::max(options.http_idle_timeout, options.http_timeout);
    const std::string when_down = Lower(when_archive_is_down_.value_or("refuse"));
    if (when_down != "refuse" && when_down != "serve")
      return NotA("when-archive-is-down", when_down, "refuse or serve");
    options.serves_without_archive = when_down == "serve";
    NOGUESS_ASSIGN(options.drain_delay, ParseDuration("drain-delay", drain_delay_.value_or("0s")));
    NOGUESS_ASSIGN(options.shutdown_grace,
                   ParseDuration("shutdown-grace", shutdown_grace_.value_or("15s")));
    NOGUESS_TRY(check_ ? CheckServer(options, Warn) : RunServer(options));
    if (check_) NOGUESS_TRY(Print("The configuration is good.\n"));
    return Answer::kYes;
  }

  bool check_ = false;
  bool access_log_ = false;
  StorageFlags storage_;
  TextFlag grpc_, http_, admin_, origins_, certificate_, key_, authority_, token_file_,
      access_file_;
  TextFlag max_connections_, connection_age_, http_timeout_, http_idle_timeout_, drain_delay_,
      shutdown_grace_;
  TextFlag when_archive_is_down_;
  TextFlag workers_, memory_, queue_size_, max_side_, max_seed_bytes_, max_request_bytes_,
      max_pack_boards_, max_work_time_;
};

}  // namespace

std::unique_ptr<Command> MakeServeCommand() { return std::make_unique<ServeCommand>(); }

}  // namespace noguess
