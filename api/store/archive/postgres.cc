#include <libpq-fe.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>

#include "absl/strings/str_cat.h"
#include "noguess/api/io/system.h"
#include "noguess/api/store/archive/database.h"
#include "noguess/api/store/archive/postgres_url.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kReplyMilliseconds = 4000;
// Set for each transaction, since a pooler may give the next one another session. The server gives
// up before we do, or its process would go on waiting for a lock. And a board is served as soon as
// its insert returns, whatever the server's default.
constexpr const char* kSetUpTransaction =
    "SELECT set_config('statement_timeout', '3s', true), "
    "set_config('idle_in_transaction_session_timeout', '10s', true), "
    "CASE current_setting('synchronous_commit') WHEN 'off' THEN "
    "set_config('synchronous_commit', 'on', true) END";
// The key is "noguess" in ASCII.
constexpr const char* kLockOthersOut = "SELECT pg_advisory_xact_lock(x'6e6f6775657373'::bigint)";
// While the server is away, callers fail at once and do not queue up behind attempts to connect.
constexpr auto kRetryGap = std::chrono::seconds(1);

using Result = std::unique_ptr<PGresult, void (*)(PGresult*)>;

using Connection = std::unique_ptr<PGconn, void (*)(PGconn*)>;

Connection ConnectWith(const PostgresSettings& settings) {
  std::vector<const char*> keys;
  std::vector<const char*> values;
  for (const auto& [key, value] : settings) {
    keys.push_back(key.c_str());
    values.push_back(value.c_str());
  }
  keys.push_back(nullptr);
  values.push_back(nullptr);
  return {PQconnectdbParams(keys.data(), values.data(), /*expand_dbname=*/0), PQfinish};
}

bool IsReadOnly(const Connection& connection) {
  const auto is_on = [&](const char* name) {
    const char* value = PQparameterStatus(connection.get(), name);
    // Servers before version 14 do not say.
    return value == nullptr || std::string_view(value) == "on";
  };
  return is_on("in_hot_standby") || is_on("default_transaction_read_only");
}

// Of several hosts, the one that takes writes. Failing that, a standby can still be read.
Connection ConnectToPrimary(PostgresSettings settings) {
  Connection first = ConnectWith(settings);
  if (PQstatus(first.get()) != CONNECTION_OK || !IsReadOnly(first) ||
      !settings.emplace("target_session_attrs", "read-write").second)
    return first;
  Connection primary = ConnectWith(settings);
  return std::move(PQstatus(primary.get()) == CONNECTION_OK ? primary : first);
}

class Postgres final : public Database {
 public:
  explicit Postgres(PostgresSettings settings) : settings_(std::move(settings)) {
    settings_.emplace("connect_timeout", "3");
    settings_.emplace("fallback_application_name", "noguess");
  }

  absl::Status Begin(Purpose purpose) override {
    NOGUESS_TRY(Connect());
    NOGUESS_TRY(Run("BEGIN ISOLATION LEVEL READ COMMITTED", {}).status());
    NOGUESS_TRY(Run(kSetUpTransaction, {}).status());
    if (purpose == Purpose::kRead) return absl::OkStatus();
    return Run(kLockOthersOut, {}).status();
  }

  absl::StatusOr<std::vector<Row>> Run(const std::string& sql, const Row& parameters) override {
    if (connection_ == nullptr) return last_failure_;
    std::vector<const char*> values;
    for (const std::string& parameter : parameters) values.push_back(parameter.c_str());
    PGconn* connection = connection_.get();
    if (PQsendQueryParams(connection, sql.c_str(), static_cast<int>(values.size()), nullptr,
                          values.data(), nullptr, nullptr, 0) == 0) {
      return Disconnect(PQerrorMessage(connection));
    }
    NOGUESS_ASSIGN(const Result result, NextResult());
    const ExecStatusType outcome = PQresultStatus(result.get());
    if (outcome != PGRES_TUPLES_OK && outcome != PGRES_COMMAND_OK) {
      // The details would repeat the row.
      const char* cause = PQresultErrorField(result.get(), PG_DIAG_MESSAGE_PRIMARY);
      return Disconnect(cause == nullptr ? PQerrorMessage(connection) : cause);
    }
    NOGUESS_TRY(NextResult().status());
    std::vector<Row> rows(PQntuples(result.get()));
    for (int row = 0; row < std::ssize(rows); ++row) {
      for (int column = 0; column < PQnfields(result.get()); ++column)
        rows[row].emplace_back(PQgetvalue(result.get(), row, column));
    }
    return rows;
  }

  absl::StatusOr<std::vector<Row>> Columns() override {
    return Run(R"(
        SELECT relname, attname FROM pg_class
          JOIN pg_namespace ON pg_namespace.oid = relnamespace
          JOIN pg_attribute ON attrelid = pg_class.oid
        WHERE relname LIKE 'noguess%' AND nspname = ANY (current_schemas(false)) AND attnum > 0)",
               {});
  }

  absl::Status DropTrigger(const std::string& name) override {
    // It has a function of the same name.
    return Run(absl::StrCat("DROP FUNCTION IF EXISTS ", name, "() CASCADE"), {}).status();
  }

 private:
  absl::Status Connect() {
    // A server that went away while we were idle has left its goodbye to read.
    for (int i = 0; i < 2 && connection_ != nullptr; ++i) {
      if (PQconsumeInput(connection_.get()) == 0) connection_.reset();
    }
    if (connection_ != nullptr) return absl::OkStatus();
    if (!last_failure_.ok() && std::chrono::steady_clock::now() < failed_at_ + kRetryGap)
      return last_failure_;
    connection_ = ConnectToPrimary(settings_);
    if (PQstatus(connection_.get()) != CONNECTION_OK)
      return Disconnect(PQerrorMessage(connection_.get()));
    PQsetNoticeProcessor(
        connection_.get(), [](void*, const char*) {}, nullptr);
    return absl::OkStatus();
  }

  absl::StatusOr<Result> NextResult() {
    PGconn* connection = connection_.get();
    while (PQisBusy(connection) != 0) {
      pollfd readable{PQsocket(connection), POLLIN, 0};
      if (DespiteSignals([&] { return poll(&readable, 1, kReplyMilliseconds); }) <= 0)
        return Disconnect("no reply in time");
      if (PQconsumeInput(connection) == 0) return Disconnect(PQerrorMessage(connection));
    }
    return Result(PQgetResult(connection), PQclear);
  }

  absl::Status Disconnect(const std::string& cause) {
    last_failure_ = absl::UnavailableError("PostgreSQL: " + Trim(OneLine(cause)));
    failed_at_ = std::chrono::steady_clock::now();
    connection_.reset();
    return last_failure_;
  }

  PostgresSettings settings_;
  Connection connection_{nullptr, PQfinish};
  absl::Status last_failure_;
  std::chrono::steady_clock::time_point failed_at_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Database>> OpenPostgres(const std::string& url) {
  NOGUESS_ASSIGN(PostgresSettings settings, ParsePostgresUrl(url));
  NOGUESS_TRY(TrustSystemRoots(settings));
  return std::make_unique<Postgres>(std::move(settings));
}

}  // namespace noguess
