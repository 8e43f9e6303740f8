#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "noguess/generator/order.h"
#include "noguess/generator/search/random_stream.h"

namespace noguess {

// Their numbers are part of the specification.
enum class Purpose : uint8_t {
  kStart,
  kGuessFree,
  kDeferred,
  kRelocation,
  kLesson,
  kClues,
  kDrill
};

// The random streams of one order. No stream tells anything of another.
using Streams = std::function<RandomStream(Purpose purpose, std::optional<Cell> cell, int index,
                                           std::string_view seed)>;

// One hash serves all the boards of a seed, as the key of a cipher.
Streams MakeKeyedStreams(const Order& order);

// The first half of a block of the cipher ChaCha8. `input` takes the place of counter and nonce.
Digest ChaCha8(const Digest& key, const std::array<uint32_t, 4>& input);

}  // namespace noguess
