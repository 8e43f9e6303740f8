#include "noguess/api/server/dispatch/tls.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include <tuple>
#include <vector>

#include "absl/strings/str_cat.h"
#include "noguess/api/io/log.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::Status TlsError(const char* flag, const std::string& file) {
  const char* reason = ERR_reason_error_string(ERR_get_error());
  ERR_clear_error();
  return Invalid(flag, file, " cannot be used: ", reason == nullptr ? "not PEM" : reason);
}

using Certificate = std::unique_ptr<X509, void (*)(X509*)>;

std::unique_ptr<BIO, int (*)(BIO*)> ReaderOf(const std::string& text) {
  return {BIO_new_mem_buf(text.data(), static_cast<int>(text.size())), BIO_free};
}

// Never wait at a terminal for a passphrase.
int NoPassphrase(char* /*buffer*/, int /*size*/, int /*writing*/, void* /*data*/) { return 0; }

// None if any is damaged or cut short.
std::vector<Certificate> ParseCertificates(const std::string& pem) {
  const auto reader = ReaderOf(pem);
  std::vector<Certificate> all;
  while (X509* next = PEM_read_bio_X509_AUX(reader.get(), nullptr, NoPassphrase, nullptr))
    all.emplace_back(next, X509_free);
  if (all.empty() || ERR_GET_REASON(ERR_peek_last_error()) != PEM_R_NO_START_LINE) return {};
  ERR_clear_error();
  return all;
}

bool UseChain(SSL_CTX* context, const std::string& pem) {
  const std::vector<Certificate> chain = ParseCertificates(pem);
  bool used = !chain.empty() && SSL_CTX_use_certificate(context, chain[0].get()) == 1;
  for (size_t i = 1; used && i < chain.size(); ++i)
    used = SSL_CTX_add1_chain_cert(context, chain[i].get()) == 1;
  return used;
}

bool UseKey(SSL_CTX* context, const std::string& pem) {
  const std::unique_ptr<EVP_PKEY, void (*)(EVP_PKEY*)> key(
      PEM_read_bio_PrivateKey(ReaderOf(pem).get(), nullptr, NoPassphrase, nullptr), EVP_PKEY_free);
  return key != nullptr && SSL_CTX_use_PrivateKey(context, key.get()) == 1 &&
         SSL_CTX_check_private_key(context) == 1;
}

bool Trust(SSL_CTX* context, const std::string& pem) {
  const std::vector<Certificate> authorities = ParseCertificates(pem);
  bool added = !authorities.empty();
  for (const Certificate& authority : authorities)
    added &= X509_STORE_add_cert(SSL_CTX_get_cert_store(context), authority.get()) == 1;
  return added;
}

// OpenSSL takes the start of a BEGIN line for a comment, and so a cut chain for a shorter one.
absl::Status CheckEndsWhole(const std::string& pem, const std::string& file) {
  const std::string text = Trim(pem);
  const std::string last_line = text.substr(text.rfind('\n') + 1);
  if (last_line.empty() || !std::string_view("-----BEGIN").starts_with(last_line.substr(0, 10)))
    return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("tls: ", file, " is cut short: it ends in a -----BEGIN line"));
}

bool HasSameFiles(const TlsIdentity& a, const TlsIdentity& b) {
  return std::tie(a.certificate, a.key, a.authority) == std::tie(b.certificate, b.key, b.authority);
}

// From the bytes that were read, since the files may have changed again.
absl::StatusOr<std::shared_ptr<SSL_CTX>> Build(const TlsIdentity& pem, const TlsFiles& files) {
  std::shared_ptr<SSL_CTX> shared(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
  SSL_CTX* context = shared.get();
  SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
  if (!UseChain(context, pem.certificate)) return TlsError("tls-cert", files.certificate);
  if (!UseKey(context, pem.key)) return TlsError("tls-key", files.key);
  if (files.authority.empty()) return shared;
  if (!Trust(context, pem.authority)) return TlsError("tls-client-ca", files.authority);
  SSL_CTX_set_verify(context, SSL_VERIFY_PEER | SSL_VERIFY_FAIL_IF_NO_PEER_CERT, nullptr);
  // Sessions of verified clients cannot resume without one.
  SSL_CTX_set_session_id_context(context, reinterpret_cast<const unsigned char*>("noguess"), 7);
  return shared;
}

}  // namespace

absl::StatusOr<std::unique_ptr<TlsContext>> TlsContext::Load(const TlsFiles& files) {
  if (files.certificate.empty() || files.key.empty())
    return absl::InvalidArgumentError("tls: give both --tls-cert and --tls-key");
  std::unique_ptr<TlsContext> tls(new TlsContext(files));
  NOGUESS_TRY(tls->Reload());
  return tls;
}

absl::Status TlsContext::Reload() {
  TlsIdentity fresh;
  for (const auto& [path, text] : {std::pair{&files_.certificate, &fresh.certificate},
                                   {&files_.key, &fresh.key},
                                   {&files_.authority, &fresh.authority}}) {
    if (path->empty()) continue;
    NOGUESS_ASSIGN(*text, ReadTextFile(*path));
    NOGUESS_TRY(CheckEndsWhole(*text, *path));
  }
  const std::shared_ptr<const TlsIdentity> old = current();
  // A chain that is cut between two certificates looks whole.
  const bool settled = HasSameFiles(std::exchange(last_read_, fresh), fresh);
  if (old != nullptr && (!settled || HasSameFiles(*old, fresh))) return absl::OkStatus();
  NOGUESS_ASSIGN(fresh.context, Build(fresh, files_));
  if (old != nullptr) LogInfo("tls_reloaded");
  const absl::MutexLock lock(&mutex_);
  current_ = std::make_shared<TlsIdentity>(std::move(fresh));
  return absl::OkStatus();
}

std::shared_ptr<const TlsIdentity> TlsContext::current() const {
  const absl::MutexLock lock(&mutex_);
  return current_;
}

}  // namespace noguess
