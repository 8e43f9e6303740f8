#include "noguess/generator/digest/plain_sha256.h"

#include <bit>
#include <cstring>
#include <string>

namespace noguess {
namespace {

constexpr size_t kBlockBytes = 64;
using HashState = std::array<uint32_t, 8>;

constexpr int PrimeAfter(int number) {
  for (int candidate = number + 1;; ++candidate) {
    int divisor = 2;
    while (candidate % divisor != 0) ++divisor;
    if (divisor == candidate) return candidate;
  }
}

// The standard's constants: the first 32 bits after the point of the roots of the first primes.
template <size_t kCount>
constexpr std::array<uint32_t, kCount> RootsOfPrimes(int degree) {
  std::array<uint32_t, kCount> fractions{};
  int prime = 1;
  for (uint32_t& fraction : fractions) {
    prime = PrimeAfter(prime);
    // By Newton's method. A double has 18 bits to spare.
    double root = prime;
    for (int step = 0; step < 32; ++step)
      root = ((degree - 1) * root + prime / (degree == 2 ? root : root * root)) / degree;
    fraction = static_cast<uint32_t>(static_cast<uint64_t>(root * 0x1p32));
  }
  return fractions;
}

constexpr HashState kFirstState = RootsOfPrimes<8>(2);
constexpr std::array<uint32_t, 64> kRoundKeys = RootsOfPrimes<64>(3);

void AddBlock(const char* block, HashState& state) {
  static_assert(std::endian::native == std::endian::little);
  using std::rotr;
  std::array<uint32_t, 64> words;
  std::memcpy(words.data(), block, kBlockBytes);
  for (int i = 0; i < 16; ++i) words[i] = __builtin_bswap32(words[i]);
  for (int i = 16; i < 64; ++i) {
    const uint32_t far = words[i - 15];
    const uint32_t near = words[i - 2];
    words[i] = words[i - 16] + (rotr(far, 7) ^ rotr(far, 18) ^ (far >> 3)) + words[i - 7] +
               (rotr(near, 17) ^ rotr(near, 19) ^ (near >> 10));
  }
  HashState next = state;
#pragma GCC unroll 8
  for (int i = 0; i < 64; ++i) {
    const auto [a, b, c, d, e, f, g, h] = next;
    const uint32_t first = h + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) + (g ^ (e & (f ^ g))) +
                           kRoundKeys[i] + words[i];
    const uint32_t second = (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) | (c & (a | b)));
    next = {first + second, a, b, c, d + first, e, f, g};
  }
  for (size_t i = 0; i < state.size(); ++i) state[i] += next[i];
}

std::string_view BytesOfDigest(const Digest& digest) {
  return {reinterpret_cast<const char*>(digest.data()), digest.size()};
}

}  // namespace

Digest PlainSha256(std::string_view bytes) {
  const uint64_t bit_count = __builtin_bswap64(uint64_t{bytes.size()} * 8);
  HashState state = kFirstState;
  for (; bytes.size() >= kBlockBytes; bytes.remove_prefix(kBlockBytes))
    AddBlock(bytes.data(), state);
  // The rest, a set bit, zeros and the length, in one block or two.
  std::array<char, 2 * kBlockBytes> tail{};
  tail[bytes.copy(tail.data(), kBlockBytes)] = '\x80';
  const size_t end = bytes.size() + sizeof bit_count < kBlockBytes ? kBlockBytes : tail.size();
  std::memcpy(&tail[end - sizeof bit_count], &bit_count, sizeof bit_count);
  for (size_t at = 0; at < end; at += kBlockBytes) AddBlock(&tail[at], state);
  for (uint32_t& word : state) word = __builtin_bswap32(word);
  return std::bit_cast<Digest>(state);
}

Digest PlainHmacSha256(std::string_view key, std::string_view message) {
  std::string block(key.size() > kBlockBytes ? BytesOfDigest(PlainSha256(key)) : key);
  block.resize(kBlockBytes);
  const auto keyed = [&](char mask, std::string_view text) {
    std::string all = block;
    for (char& byte : all) byte = static_cast<char>(byte ^ mask);
    return PlainSha256(all.append(text));
  };
  return keyed(0x5c, BytesOfDigest(keyed(0x36, message)));
}

}  // namespace noguess
