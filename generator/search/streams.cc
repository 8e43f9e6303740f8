#include "noguess/generator/search/streams.h"

#include "absl/strings/str_cat.h"

namespace noguess {

Streams MakeKeyedStreams(const Order& order) {
  const Size& size = order.size;
  return [name = absl::StrCat("noguess/", order.generator_version, "/", size.width, "x",
                              size.height, "/", order.mines, "/"),
          width = size.width, last_seed = std::optional<std::string>(), key = Digest()](
             Purpose purpose, std::optional<Cell> cell, int index, std::string_view seed) mutable {
    if (last_seed != seed) {
      last_seed = seed;
      const size_t prefix = name.size();
      key = Sha256(name.append(seed));
      name.resize(prefix);
    }
    const int place = cell ? cell->y * width + cell->x : -1;
    return RandomStream(ChaCha8(key, {static_cast<uint32_t>(index), static_cast<uint32_t>(purpose),
                                      static_cast<uint32_t>(place + 1), 0}));
  };
}

// OpenSSL has only the twenty rounds, and a call to it takes longer than the hash that this saves.
Digest ChaCha8(const Digest& key, const std::array<uint32_t, 4>& input) {
  using Row = uint32_t __attribute__((vector_size(16)));
  const auto [low, high] = std::bit_cast<std::array<Row, 2>>(key);
  constexpr Row kConstant = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};
  Row a = kConstant;
  Row b = low;
  Row c = high;
  Row d = {input[0], input[1], input[2], input[3]};
  const auto rotated = [](Row row, int by) { return row << by | row >> (32 - by); };
  const auto mix_columns = [&]() __attribute__((always_inline)) {
    d = rotated(d ^ (a += b), 16);
    b = rotated(b ^ (c += d), 12);
    d = rotated(d ^ (a += b), 8);
    b = rotated(b ^ (c += d), 7);
  };
  for (int round = 0; round < 8; round += 2) {
    mix_columns();
    // The diagonals become columns, and then diagonals again.
    a = __builtin_shufflevector(a, a, 3, 0, 1, 2);
    c = __builtin_shufflevector(c, c, 1, 2, 3, 0);
    d = __builtin_shufflevector(d, d, 2, 3, 0, 1);
    mix_columns();
    a = __builtin_shufflevector(a, a, 1, 2, 3, 0);
    c = __builtin_shufflevector(c, c, 3, 0, 1, 2);
    d = __builtin_shufflevector(d, d, 2, 3, 0, 1);
  }
  return std::bit_cast<Digest>(std::array{a + kConstant, b + low});
}

}  // namespace noguess
