#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include <cstdio>
#include <cstdlib>

#include "noguess/generator/digest/digest.h"

namespace noguess {
namespace {

// These calls fail only when OpenSSL is broken or out of memory. Going on would give wrong boards.
void Require(bool succeeded) {
  if (succeeded) return;
  std::fputs("noguess: OpenSSL failed\n", stderr);
  std::abort();
}

const EVP_MD* Algorithm() {
  // Fetched once, because the look-up costs more than hashing a key.
  static const EVP_MD* const kSha256 = EVP_MD_fetch(nullptr, "SHA256", nullptr);
  return kSha256;
}

}  // namespace

Sha256Stream::Sha256Stream() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  Require(context_ != nullptr && EVP_DigestInit_ex2(context_.get(), Algorithm(), nullptr) == 1);
}

void Sha256Stream::Add(std::string_view bytes) {
  Require(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()) == 1);
}

Digest Sha256Stream::Finish() {
  Digest digest;
  Require(EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr) == 1 &&
          EVP_DigestInit_ex2(context_.get(), nullptr, nullptr) == 1);
  return digest;
}

Digest Sha256(std::string_view bytes) {
#if defined(OPENSSL_NO_DEPRECATED_3_0)
  thread_local Sha256Stream stream;
  stream.Add(bytes);
  return stream.Finish();
#else
  // The newer calls allocate for each hash, which costs a small board a tenth of its time.
  SHA256_CTX context;
  Digest digest;
  Require(SHA256_Init(&context) == 1 && SHA256_Update(&context, bytes.data(), bytes.size()) == 1 &&
          SHA256_Final(digest.data(), &context) == 1);
  return digest;
#endif
}

Digest HmacSha256(std::string_view key, std::string_view message) {
  Digest digest;
  Require(HMAC(Algorithm(), key.data(), static_cast<int>(key.size()),
               reinterpret_cast<const uint8_t*>(message.data()), message.size(), digest.data(),
               nullptr) != nullptr);
  return digest;
}

std::string RandomSeed() {
  Digest bytes;
  Require(RAND_bytes(bytes.data(), std::tuple_size_v<Digest>) == 1);
  return ToHex(bytes).substr(0, 32);
}

}  // namespace noguess
