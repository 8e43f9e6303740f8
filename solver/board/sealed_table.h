#pragma once

#include <cstdint>

namespace noguess {

// A game in play. Only TileGame, which applies the rules, can unseal it.
class SealedTable {
 private:
  friend class Game;
  template <typename Tile>
  friend class TileGame;

  SealedTable(const uint8_t* mines, uint8_t* open) : mines_(mines), open_(open) {}

  const uint8_t* mines_;
  uint8_t* open_;
};

}  // namespace noguess
