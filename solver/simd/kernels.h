#pragma once

#include <cstdint>

// The doors to the vector code. That code is compiled once for each instruction set, so it
// takes raw bytes: an inline function shared with other files could leak AVX2 into them.

namespace noguess {

inline constexpr int kTileRows = 16;

// A block of a board that fits in vector registers.
struct TileFrame {
  struct Block {
    uint32_t columns;
    int first_row;
    int end_row;
  };
  int first_byte;
  int row_bytes;
  // The tile's cells that are on the board.
  Block inside;
  // Those whose neighbours are all in the tile or off the board.
  Block usable;
};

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

// All but has_coin_flip return whether they decided any cell.
struct Kernels {
  bool (*has_coin_flip)(const TileFrame& frame, const uint8_t* mines, const uint8_t* decided);
  bool (*sieve_singles)(const TileFrame& frame, const uint8_t* mines, uint8_t* decided);
  // One round of the pair rule, then singles until they stop.
  bool (*sieve_pairs)(const TileFrame& frame, const uint8_t* mines, uint8_t* decided);
  bool (*prove_singles)(const TileFrame& frame, const SealedTable& table, uint8_t* proven_mines);
};

struct KernelSet {
  const char* name;
  // For boards up to 16 cells wide, and for the rest.
  Kernels narrow;
  Kernels wide;
};

extern const KernelSet kPortableKernels;
#if defined(__x86_64__)
extern const KernelSet kAvx2Kernels;
#endif

// The best set that this CPU runs, unless NOGUESS_SIMD names another.
const KernelSet& ActiveKernels();

}  // namespace noguess
