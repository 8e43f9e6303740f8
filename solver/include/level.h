#pragma once

#include <array>
#include <cstdint>

namespace noguess {

// Sets of rules, each including the ones before. A board's level is the lowest that wins it.
enum class Level : uint8_t {
  kSingle,  // One number at a time.
  kPair,    // Two numbers together.
  kChain,   // All the numbers together.
  kCount,   // Also the mine total: complete logic.
};

inline constexpr std::array kLevels = {Level::kSingle, Level::kPair, Level::kChain, Level::kCount};

constexpr const char* LevelName(Level level) {
  return std::array{"single", "pair", "chain", "count"}[static_cast<int>(level)];
}

}  // namespace noguess
