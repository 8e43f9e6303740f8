#include "noguess/solver/sieve/sieve.h"

#include <algorithm>
#include <cassert>

#include "noguess/solver/status/status_macros.h"

namespace noguess {

Sieve::Sieve(Size size, Level highest, const ByWidth<SieveKernels>& kernels,
             Tiling::Numbers numbers)
    : highest_(highest),
      numbers_(numbers),
      all_(CellSet::All(size)),
      usable_(numbers == Tiling::Numbers::kAll ? all_ : all_ - Rim(size)),
      tiling_(size, numbers),
      kernels_(tiling_.Choose(kernels)),
      is_one_tile_(Tiling::OnlyTile(size).has_value()),
      on_tiles_(Tiling::Serves(size)),
      flips_(size),
      reasoner_(size),
      frontier_{CellSet(size), CellSet(size), CellSet(size)},
      only_start_(size),
      proved_(size) {
  if (size.map) {
    on_map_.emplace(size);
  } else if (!on_tiles_) {
    on_sets_.emplace(size);
  }
  assert(numbers == Tiling::Numbers::kAll || highest != Level::kCount);
}

absl::StatusOr<std::optional<Level>> Sieve::Grade(const CellSet& mines, Cell start,
                                                  const Deadline& deadline) {
  if (!only_start_.Contains(start)) {
    only_start_.Clear();
    only_start_.Insert(start);
  }
  if (HasCoinFlip(mines, only_start_)) return std::nullopt;
  CellSet decided = only_start_;
  Restart();
  return Run(mines, decided, deadline);
}

absl::StatusOr<CellSet> Sieve::Unreached(const CellSet& mines, Cell start,
                                         const Deadline& deadline) {
  CellSet decided(mines.size());
  for (const Cell cell : Overflowing(mines)) decided.Insert(cell);
  if (on_map_ && !decided.Empty()) return decided;
  decided.Insert(start);
  Restart();
  NOGUESS_TRY(Run(mines, decided, deadline).status());
  return ~(decided | mines);
}

bool Sieve::HasCoinFlip(const CellSet& mines, const CellSet& decided) const {
  if (is_one_tile_) return kernels_.has_coin_flip(only_tile(), mines.bytes(), decided.bytes());
  if (on_sets_) return false;
  if (on_map_) {
    if (!coin_flips_) coin_flips_.emplace(mines.size(), on_map_->around());
    return coin_flips_->AnyIn(mines, decided) || !Overflowing(mines).empty();
  }
  return std::any_of(tiling_.frames().begin(), tiling_.frames().end(), [&](const TileFrame& frame) {
    return kernels_.has_coin_flip(frame, mines.bytes(), decided.bytes());
  });
}

bool Sieve::IsWon(const CellSet& mines, const CellSet& decided) const {
  for (int i = 0; i < all_.word_count(); ++i) {
    if ((mines.words()[i] | decided.words()[i]) != all_.words()[i]) return false;
  }
  return numbers_ == Tiling::Numbers::kAll;
}

absl::StatusOr<std::optional<Level>> Sieve::Run(const CellSet& mines, CellSet& decided,
                                                const Deadline& deadline) {
  Level hardest = Level::kSingle;
  const bool settles = is_one_tile_ && highest_ > Level::kPair && numbers_ == Tiling::Numbers::kAll;
  while (settles || !IsWon(mines, decided)) {
    if (settles) {
      const Settled settled = kernels_.settle(only_tile(), mines.bytes(), decided.bytes());
      hardest = std::max(hardest, settled.used_pairs ? Level::kPair : Level::kSingle);
      if (settled.won) break;
    }
    NOGUESS_ASSIGN(const std::optional<Level> used, settles ? SearchFlips(mines, decided, deadline)
                                                            : Step(mines, decided, deadline));
    if (!used) return std::nullopt;
    hardest = std::max(hardest, *used);
  }
  return hardest;
}

absl::StatusOr<std::optional<Level>> Sieve::Step(const CellSet& mines, CellSet& decided,
                                                 const Deadline& deadline) {
  const auto sweep = [&](Tiling::Rule rule, auto kernel) {
    return tiling_.Sweep(rule, [&](const TileFrame& frame) {
      return kernel(frame, mines.bytes(), decided.bytes());
    });
  };
  if (on_tiles() ? sweep(Tiling::kSingles, kernels_.singles) : ApplySinglesOffTiles(mines, decided))
    return Level::kSingle;
  if (highest_ == Level::kSingle) return std::nullopt;
  if (on_tiles() ? sweep(Tiling::kPairs, kernels_.pairs) : ApplyPairsOffTiles(mines, decided))
    return Level::kPair;
  if (highest_ == Level::kPair) return std::nullopt;
  return SearchFlips(mines, decided, deadline);
}

bool Sieve::ApplySinglesOffTiles(const CellSet& mines, CellSet& decided) const {
  return on_map_ ? on_map_->ApplySingles(mines, decided) : on_sets_->ApplySingles(mines, decided);
}

bool Sieve::FindPairsOffTiles(const CellSet& mines, const CellSet& decided, CellSet& found,
                              Wanted wanted) {
  return on_map_ ? on_map_->FindPairs(mines, decided, found, wanted)
                 : on_sets_->FindPairs(mines, decided, found);
}

bool Sieve::ApplyPairsOffTiles(const CellSet& mines, CellSet& decided) {
  proved_.Clear();
  if (!FindPairsOffTiles(mines, decided, proved_, Wanted::kSome)) return false;
  decided |= proved_;
  ApplySinglesOffTiles(mines, decided);
  return true;
}

FlipSearch::Front& Sieve::FrontierOf(const CellSet& mines, const CellSet& decided) {
  auto& [numbers, cells, doubtful, interior] = frontier_;
  if (is_one_tile_) {
    interior = kernels_.frontier(only_tile(), mines.bytes(), decided.bytes(), numbers.bytes(),
                                 cells.bytes(), doubtful.bytes());
    return frontier_;
  }
  // In place, as a copy of a large set allocates.
  CellSet rest = ~decided;
  numbers = Neighbourhood(rest);
  numbers &= decided;
  numbers &= usable_;
  numbers -= mines;
  cells = Neighbourhood(numbers);
  cells -= decided;
  (doubtful = cells) -= mines;
  const int count = (rest -= cells).Count();
  const int mined = (rest &= mines).Count();
  interior = {count - mined, mined};
  return frontier_;
}

absl::StatusOr<std::optional<Level>> Sieve::SearchFlips(const CellSet& mines, CellSet& decided,
                                                        const Deadline& deadline) {
  if (tiling_.frames().size() > 1) NOGUESS_TRY(deadline.Checkpoint());
  proved_.Clear();
  std::optional<Level> level = Level::kChain;
  FlipSearch::Result result = flips_.ByNumbers(mines, FrontierOf(mines, decided), proved_);
  if (result == FlipSearch::Result::kStuck && highest_ == Level::kCount) {
    level = Level::kCount;
    result = flips_.ByTotal(decided, proved_);
  }
  if (result == FlipSearch::Result::kStuck) return std::nullopt;
  if (result == FlipSearch::Result::kGaveUp) {
    NOGUESS_ASSIGN(level, AskReasoner(mines, decided, deadline));
  }
  decided |= proved_;
  tiling_.Wake(proved_);
  return level;
}

absl::StatusOr<std::optional<Level>> Sieve::AskReasoner(const CellSet& mines,
                                                        const CellSet& decided,
                                                        const Deadline& deadline) {
  NOGUESS_ASSIGN(Facts facts, ReasonByNumbers(mines, decided, deadline));
  const Level level = facts.safe.Empty() ? Level::kCount : Level::kChain;
  if (level > highest_) return std::nullopt;
  if (level == Level::kCount) NOGUESS_TRY(reasoner_.ApplyTotal(facts, deadline).status());
  if (facts.safe.Empty()) return std::nullopt;
  proved_ = facts.safe;
  return level;
}

absl::StatusOr<Facts> Sieve::ReasonByNumbers(const CellSet& mines, const CellSet& decided,
                                             const Deadline& deadline) {
  const Position position(mines, decided - mines);
  Facts facts(mines.size());
  facts.mines = decided & mines;
  const std::vector<ClueId> numbers = IdsOf(LiveNumbers(position, ~decided) & usable_);
  NOGUESS_TRY(reasoner_.ApplyClues(position, numbers, facts, deadline).status());
  return facts;
}

void Sieve::ApplySingles(const CellSet& mines, CellSet& decided) {
  if (!on_tiles()) {
    ApplySinglesOffTiles(mines, decided);
    return;
  }
  const auto singles = [&](const TileFrame& frame) {
    return kernels_.singles(frame, mines.bytes(), decided.bytes());
  };
  while (tiling_.Sweep(Tiling::kSingles, singles)) {
  }
}

absl::StatusOr<std::optional<Level>> Sieve::FindAll(const CellSet& mines, const CellSet& decided,
                                                    CellSet& found, const Deadline& deadline) {
  using Result = FlipSearch::Result;
  if (highest_ == Level::kSingle) return std::nullopt;
  if (tiling_.frames().size() > 1) NOGUESS_TRY(deadline.Checkpoint());
  found.Clear();
  const auto pairs = [&](const TileFrame& frame) {
    return kernels_.pair_round(frame, mines.bytes(), decided.bytes(), found.bytes());
  };
  if (on_tiles() ? tiling_.Sweep(Tiling::kPairs, pairs)
                 : FindPairsOffTiles(mines, decided, found, Wanted::kAll))
    return Level::kPair;
  if (highest_ == Level::kPair) return std::nullopt;
  const Result by_numbers =
      flips_.ByNumbers(mines, FrontierOf(mines, decided), found, Wanted::kAll);
  if (by_numbers == Result::kProved) return Level::kChain;
  if (by_numbers == Result::kStuck &&
      (highest_ == Level::kChain || flips_.ByTotal(decided, found) == Result::kStuck))
    return std::nullopt;
  NOGUESS_ASSIGN(Facts facts, ReasonByNumbers(mines, decided, deadline));
  found = (facts.safe | facts.mines) - decided;
  if (!found.Empty()) return Level::kChain;
  if (highest_ == Level::kChain) return std::nullopt;
  NOGUESS_TRY(reasoner_.ApplyTotal(facts, deadline).status());
  found = (facts.safe | facts.mines) - decided;
  return facts.safe.Empty() ? std::nullopt : std::optional(Level::kCount);
}

CellSet Sieve::AfterSingles(const CellSet& mines, CellSet decided) const {
  if (!on_tiles()) ApplySinglesOffTiles(mines, decided);
  for (bool progress = on_tiles(); progress;) {
    progress = false;
    for (const TileFrame& frame : tiling_.frames())
      progress |= kernels_.singles(frame, mines.bytes(), decided.bytes());
  }
  return decided;
}

}  // namespace noguess
