#include "noguess/api/store/archive/postgres_url.h"

#include <libpq-fe.h>

#include <cstdlib>
#include <memory>

#include "absl/strings/str_cat.h"
#include "noguess/api/io/file.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/quote.h"

namespace noguess {
namespace {

using Parsed = std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)>;

// libpq's own message would quote the URL.
Parsed ParseWithLibpq(const std::string& url) {
  return {PQconninfoParse(url.c_str(), nullptr), PQconninfoFree};
}

// Whether `text` is HOST:PORT,... and not the start of USER:PASSWORD.
bool IsHostList(std::string_view text) {
  for (const std::string& host : Split(text, ",")) {
    const size_t colon = host.rfind(':');
    if (colon == std::string::npos || host.ends_with(']')) continue;
    if (!ParseInt("", host.substr(colon + 1)).ok()) return false;
  }
  return true;
}

// libpq takes all before an @ for the user and password, even across a ?, unless a / comes first.
void PartQueryFromHosts(std::string& url) {
  const size_t authority = url.find("//") + 2;
  const size_t query = url.find_first_of("/?", authority);
  if (query == std::string::npos || url[query] != '?') return;
  const std::string before = url.substr(authority, query - authority);
  const bool after_password = before.find('@') != std::string::npos;
  if (after_password || (IsHostList(before) && url.find('=', query) < url.find('@', query)))
    url.insert(query, "/");
}

// Nothing after a password is named, since that may hold a bare &.
std::string UnknownParameter(const std::string& url) {
  const size_t query = url.find('?', url.find('/', url.find("//") + 2));
  if (query == std::string::npos) return "";
  bool after_password = false;
  for (const std::string& parameter : Split(url.substr(query + 1), "&")) {
    const std::string name = parameter.substr(0, parameter.find('='));
    if (name != parameter && parameter != "ssl=true" &&
        ParseWithLibpq(absl::StrCat("postgres:///?", name, "=1")) == nullptr)
      return after_password ? "a parameter after the password" : "the parameter " + Quote(name);
    after_password |= name.ends_with("password");
  }
  return "";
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

absl::StatusOr<PostgresSettings> ParsePostgresUrl(std::string url) {
  PartQueryFromHosts(url);
  // With a bare @ or / in the password, libpq takes part of it for the host, which errors name.
  const size_t first_break = url.find_first_of("@/", url.find("//") + 2);
  const size_t last_at = url.substr(0, url.find('?', first_break)).rfind('@');
  const bool one_user = last_at == std::string::npos || last_at == first_break;
  const Parsed parsed = ParseWithLibpq(url);
  if (parsed == nullptr || !one_user) {
    const std::string unknown = one_user ? UnknownParameter(url) : "";
    return absl::InvalidArgumentError(
        unknown.empty() ? "archive: not a URL of the form postgres://USER:PASSWORD@HOST/DATABASE; "
                          "percent-encode special characters"
                        : absl::StrCat("archive: ", unknown, " is not one that libpq knows"));
  }
  PostgresSettings settings;
  for (const PQconninfoOption* option = parsed.get(); option->keyword != nullptr; ++option) {
    if (option->val != nullptr) settings[option->keyword] = option->val;
  }
  return settings;
}

}  // namespace noguess
