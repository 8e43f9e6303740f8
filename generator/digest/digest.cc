#include "noguess/generator/digest/digest.h"

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"

#if defined(NOGUESS_WITHOUT_OPENSSL)
#include <random>

#include "noguess/generator/digest/plain_sha256.h"
#endif

namespace noguess {

std::string ToHex(const Digest& digest) {
  return absl::BytesToHexString({reinterpret_cast<const char*>(digest.data()), digest.size()});
}

// Otherwise these are in digest_openssl.cc, with Sha256Stream, which only the service needs.
#if defined(NOGUESS_WITHOUT_OPENSSL)

Digest Sha256(std::string_view bytes) { return PlainSha256(bytes); }

Digest HmacSha256(std::string_view key, std::string_view message) {
  return PlainHmacSha256(key, message);
}

std::string RandomSeed() {
  std::random_device device;
  std::string seed;
  for (int word = 0; word < 4; ++word) absl::StrAppend(&seed, absl::Hex(device(), absl::kZeroPad8));
  return seed;
}

#endif

}  // namespace noguess
