#pragma once

#include <string_view>

#include "noguess/generator/digest/digest.h"

// SHA-256 (FIPS 180-4) and its HMAC (RFC 2104), for the targets that have no OpenSSL.

namespace noguess {

Digest PlainSha256(std::string_view bytes);
Digest PlainHmacSha256(std::string_view key, std::string_view message);

}  // namespace noguess
