#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace noguess {

using Digest = std::array<uint8_t, 32>;

// SHA-256 of text that comes in pieces.
class Sha256Stream {
 public:
  Sha256Stream();
  void Add(std::string_view bytes);
  // Also starts afresh.
  Digest Finish();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

Digest Sha256(std::string_view bytes);
Digest HmacSha256(std::string_view key, std::string_view message);
// Lower case.
std::string ToHex(const Digest& digest);

// 128 bits from the system's secure source, as hex.
std::string RandomSeed();

}  // namespace noguess
