#include "noguess/api/store/archive/postgres_url.h"

#include <libpq-fe.h>

#include <cstdlib>
#include <memory>

#include "absl/strings/match.h"
#include "noguess/api/io/file.h"

namespace noguess {
namespace {

// With a bare @, / or ? in the wrong place, libpq takes part of the password for a name, which its
// errors show.
bool MayShowPassword(PostgresSettings settings, const std::string& url) {
  const auto has = [&](const char* key, const char* part) {
    return absl::StrContains(settings[key], part);
  };
  return has("user", "?") || has("password", "password=") ||
         settings["host"].find('@', 1) != std::string::npos ||
         settings["port"].find_first_not_of("0123456789,") != std::string::npos ||
         (has("dbname", "@") && !absl::StrContains(url, "%40"));
}

std::string Variable(const char* name, const char* if_unset = "") {
  const char* value = std::getenv(name);
  return value == nullptr || *value == '\0' ? if_unset : value;
}

}  // namespace

absl::Status TrustSystemRoots(PostgresSettings& settings) {
  const auto setting = [&](const char* key, const char* variable) {
    return settings.contains(key) ? settings[key] : Variable(variable);
  };
  const std::string mode = setting("sslmode", "PGSSLMODE");
  const std::string roots = setting("sslrootcert", "PGSSLROOTCERT");
  const bool names_none = roots.empty() && setting("service", "PGSERVICE").empty() &&
                          !Exists(Variable("HOME") + "/.postgresql/root.crt");
  if (roots != "system" && (mode != "verify-full" || !names_none)) return absl::OkStatus();
  // Anyone can get a certificate from those, so the host's name must be checked too.
  if (!mode.empty() && mode != "verify-full")
    return absl::InvalidArgumentError("archive: sslrootcert=system needs sslmode=verify-full");
  settings["sslmode"] = "verify-full";
  settings["sslrootcert"] = Variable("SSL_CERT_FILE", "/etc/ssl/certs/ca-certificates.crt");
  return absl::OkStatus();
}

absl::StatusOr<PostgresSettings> ParsePostgresUrl(const std::string& url) {
  // libpq's own message may quote the password.
  const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> parsed(
      PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  PostgresSettings settings;
  for (const PQconninfoOption* option = parsed.get(); parsed && option->keyword != nullptr;
       ++option) {
    if (option->val != nullptr) settings[option->keyword] = option->val;
  }
  if (parsed && !MayShowPassword(settings, url)) return settings;
  return absl::InvalidArgumentError(
      "archive: not a URL of the form postgres://USER:PASSWORD@HOST/DATABASE?NAME=VALUE; "
      "percent-encode special characters, and give only parameters that libpq knows");
}

}  // namespace noguess
