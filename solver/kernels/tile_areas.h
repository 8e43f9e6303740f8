#pragma once

#include "noguess/solver/kernels/area_kernels.h"
#include "noguess/solver/simd/tile.h"

namespace noguess::NOGUESS_ISA {

template <typename Tile>
Tile Zeros(const TileFrame& frame, const uint8_t* mines) {
  return Tile::Of(frame.inside) - Neighbourhood(Tile::Load(frame, mines));
}

// Levialdi's shrinking: each round moves every area's lower right edge in, without joining or
// splitting any, until it is one cell and vanishes.
template <typename Tile>
[[gnu::flatten]] int CountOpenings(const TileFrame& frame, const uint8_t* mines) {
  int count = 0;
  Tile vanished;
  for (Tile cells = Zeros<Tile>(frame, mines); cells.Any();) {
    const Tile right = cells.template Moved<-1, 0>();
    const Tile below = cells.template Moved<0, -1>();
    const Tile beside = right | cells.template Moved<1, 0>();
    const Tile row = beside | cells;
    const Tile lone = cells - beside - row.template Moved<0, 1>() - row.template Moved<0, -1>();
    // Seldom do two areas end on one cell.
    if ((vanished & lone).Any()) count += (vanished & lone).Count();
    vanished |= lone;
    cells = (cells & (right | below | below.template Moved<-1, 0>())) | (right & below);
  }
  return count + vanished.Count();
}

template <typename Tile>
[[gnu::flatten]] int CountOpened(const TileFrame& frame, const uint8_t* mines,
                                 const uint8_t* clicked) {
  const Tile zeros = Zeros<Tile>(frame, mines);
  Tile open = Tile::Load(frame, clicked);
  for (Tile fresh = open & zeros; fresh.Any();) {
    const Tile around = Neighbourhood(fresh);
    fresh = (around & zeros) - open;
    open |= around;
  }
  return (open & Tile::Of(frame.inside)).Count();
}

template <typename Tile>
constexpr AreaKernels kAreaKernelsOn = {CountOpenings<Tile>, CountOpened<Tile>};
constexpr ByWidth<AreaKernels> kAreaKernels = {kAreaKernelsOn<NarrowTile>,
                                               kAreaKernelsOn<WideTile>};

}  // namespace noguess::NOGUESS_ISA
