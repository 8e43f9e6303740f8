// On any lattice, a cell's neighbours lie at some of fifteen offsets. So a whole set is moved by
// each offset in turn, a vector of rows at a time, and a mask keeps the cells whose kind has that
// offset. Each grid gets its own code, in which those masks are constants.

#include "noguess/solver/board/sets_on_grids.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "noguess/solver/geometry/table.h"

namespace noguess {
namespace {

// A set's rows, four to a vector if they have up to 31 cells, or else two.
template <typename RowType, typename VectorType>
struct RowVectors {
  using Row = RowType;
  using Vector = VectorType;
  static constexpr int kLanes = sizeof(Vector) / sizeof(Row);

  static Row RowOf(const CellSet& set, int y) {
    Row row;
    std::memcpy(&row, set.bytes() + y * (set.stride() / 8), sizeof row);
    return row;
  }

  // A set has empty rows after its last.
  static Vector Load(const CellSet& set, int first) {
    Vector rows;
    if constexpr (kLanes == 4) std::memcpy(&rows, set.bytes() + first * sizeof(Row), sizeof rows);
    if constexpr (kLanes == 2) rows = Vector{RowOf(set, first), RowOf(set, first + 1)};
    return rows;
  }

  static void Store(Vector rows, int first, CellSet& set) {
    const int height = set.size().height;
    if (first + kLanes > height)
      rows &= reinterpret_cast<Vector>(NumbersFrom(first) < static_cast<Row>(height));
    if constexpr (kLanes == 4) std::memcpy(set.bytes() + first * sizeof(Row), &rows, sizeof rows);
    for (int lane = 0; kLanes == 2 && lane < kLanes; ++lane)
      set.words()[(first + lane) * (set.stride() / 64)] = rows[lane];
  }

  static Vector NumbersFrom(int first) {
    Vector numbers;
    for (int lane = 0; lane < kLanes; ++lane) numbers[lane] = first + lane;
    return numbers;
  }

  // The rows that begin `kPlace` lanes into `first`, and go on into `second`.
  template <int kPlace>
  static Vector Between(Vector first, Vector second) {
    // As two shifts, since x86-64 has no short way to shuffle two vectors.
    if constexpr (kLanes == 4) {
      return __builtin_shufflevector(first, Vector{}, kPlace, kPlace + 1, kPlace + 2, kPlace + 3) |
             __builtin_shufflevector(Vector{}, second, kPlace, kPlace + 1, kPlace + 2, kPlace + 3);
    }
    if constexpr (kLanes == 2) return __builtin_shufflevector(first, second, 1, 2);
  }

  static void ClearOffGrid(CellSet& set) {
    const Size& size = set.size();
    const CellMask::Rows& gaps = size.gaps.rows();
    const Vector columns = Vector{} + static_cast<Row>(LowBits(size.width));
    for (int y = 0, height = size.height; y < height; y += kLanes) {
      std::array<Vector, kLanes / 2> off;
      std::memcpy(off.data(), &gaps[y], sizeof off);
      if constexpr (kLanes == 4) off[0] = __builtin_shufflevector(off[0], off[1], 0, 2, 4, 6);
      Store(Load(set, y) & columns & ~off[0], y, set);
    }
  }
};
using NarrowRows = RowVectors<uint32_t, uint32_t __attribute__((vector_size(16)))>;
using WideRows = RowVectors<uint64_t, uint64_t __attribute__((vector_size(16)))>;

template <Grid kGrid, typename Rows>
class SetOnGrid {
 public:
  using Row = typename Rows::Row;
  using Vector = typename Rows::Vector;

  [[gnu::flatten]] static void Spread(const CellSet& set, CellSet& spread) {
    SetOnGrid rows(set);
    for (int y = 0; y < rows.height_; y += kLanes) {
      rows.Advance(y);
      // The three offsets of a column can move together.
      const Vector any = [&]<int... kDx>(std::integer_sequence<int, kDx...>) {
        return (rows.template Moved<kDx>(rows.template Seen<kDx, -1>() |
                                         rows.template Seen<kDx, 0>() |
                                         rows.template Seen<kDx, 1>()) |
                ...);
      }
      (std::integer_sequence<int, -2, -1, 0, 1, 2>());
      Rows::Store(any, y, spread);
    }
  }

  [[gnu::flatten]] static void Count(const CellSet& set, std::array<CellSet, 4>& digits) {
    SetOnGrid rows(set);
    for (int y = 0; y < rows.height_; y += kLanes) {
      Vector ones = {}, twos = {}, fours = {}, eights = {};
      rows.Advance(y);
      const auto add = [&](Vector near) {
        const Vector to_twos = ones & near;
        const Vector to_fours = twos & to_twos;
        eights |= fours & to_fours;
        fours ^= to_fours;
        twos ^= to_twos;
        ones ^= near;
      };
      [&]<int... kDx>(std::integer_sequence<int, kDx...>) {
        ((add(rows.template Moved<kDx>(rows.template Seen<kDx, -1>())),
          add(rows.template Moved<kDx>(rows.template Seen<kDx, 0>())),
          add(rows.template Moved<kDx>(rows.template Seen<kDx, 1>()))),
         ...);
      }
      (std::integer_sequence<int, -2, -1, 0, 1, 2>());
      Rows::Store(ones, y, digits[0]);
      Rows::Store(twos, y, digits[1]);
      Rows::Store(fours, y, digits[2]);
      Rows::Store(eights, y, digits[3]);
    }
  }

 private:
  static constexpr int kLanes = Rows::kLanes;

  explicit SetOnGrid(const CellSet& set)
      : set_(set), width_(set.size().width), height_(set.size().height), wrap_(set.size().wrap) {
    if (wrap_) {
      level_ += Rows::RowOf(set, height_ - 1);
      top_row_ += Rows::RowOf(set, 0);
    }
    later_ = Rows::Load(set, 0);
  }

  // Takes the rows from `y` on in hand. `y` must go from one vector to the next.
  void Advance(int y) {
    const Vector earlier = std::exchange(level_, later_);
    later_ = Rows::Load(set_, y + kLanes);
    if (wrap_ && y + 2 * kLanes > height_)
      later_ |= top_row_ & reinterpret_cast<Vector>(Rows::NumbersFrom(y + kLanes) ==
                                                    static_cast<Row>(height_));
    above_ = Rows::template Between<kLanes - 1>(earlier, level_);
    below_ = Rows::template Between<1>(level_, later_);
  }

  // The members that are a neighbour, at that offset, of a cell of the rows in hand.
  template <int kDx, int kDy>
  Vector Seen() const {
    constexpr auto kFromRow = [](int y) {
      const auto is_seen = [&](int x) {
        return RulesOf(kGrid).KindOf({x - kDx, y}).around.Has({kDx, kDy});
      };
      constexpr auto kEven = static_cast<Row>(0x5555555555555555);
      return static_cast<Row>((is_seen(0) ? kEven : 0) | (is_seen(1) ? kEven << 1 : 0));
    };
    constexpr Row kFromEven = kFromRow(0), kFromOdd = kFromRow(1);
    const Vector rows = kDy < 0 ? above_ : kDy == 0 ? level_ : below_;
    if constexpr (kLanes == 4) return rows & Vector{kFromEven, kFromOdd, kFromEven, kFromOdd};
    if constexpr (kLanes == 2) return rows & Vector{kFromEven, kFromOdd};
  }

  // To the cells that have these `kDx` to their right.
  template <int kDx>
  Vector Moved(Vector rows) const {
    if constexpr (kDx > 0) return wrap_ ? rows >> kDx | rows << (width_ - kDx) : rows >> kDx;
    if constexpr (kDx < 0) return wrap_ ? rows << -kDx | rows >> (width_ + kDx) : rows << -kDx;
    return rows;
  }

  const CellSet& set_;
  int width_;
  int height_;
  bool wrap_;
  // The rows in hand, the same moved down and up, the next ones, and in every lane the row that
  // follows the last.
  Vector level_ = {};
  Vector above_ = {};
  Vector below_ = {};
  Vector later_ = {};
  Vector top_row_ = {};
};

// Calls `act` with the type of SetOnGrid that serves `set`.
template <size_t kPlace = 0, typename Act>
void OnGridOf(const CellSet& set, Act act) {
  if (set.size().grid != kGrids[kPlace]) {
    if constexpr (kPlace + 1 < kGrids.size()) OnGridOf<kPlace + 1>(set, act);
  } else if (set.stride() == 32) {
    act(std::type_identity<SetOnGrid<kGrids[kPlace], NarrowRows>>());
  } else {
    act(std::type_identity<SetOnGrid<kGrids[kPlace], WideRows>>());
  }
}

void SpreadOnMap(const Map& map, const CellSet& set, CellSet& spread) {
  spread.Clear();
  uint64_t* const words = spread.words();
  set.ForEachSlot([&](Slot slot) {
    for (const auto [bits, index] : map.around().WordsOf(slot)) words[index] |= bits;
  });
}

void CountOnMap(const Map& map, const CellSet& set, std::array<CellSet, 4>& digits) {
  for (CellSet& digit : digits) digit.Clear();
  const std::array words = {digits[0].words(), digits[1].words(), digits[2].words(),
                            digits[3].words()};
  set.ForEachSlot([&](Slot slot) {
    for (auto [carry, index] : map.around().WordsOf(slot)) {
      for (uint64_t* const digit : words) carry &= ~(digit[index] ^= carry);
    }
  });
}

}  // namespace

void SpreadOnGrid(const CellSet& set, CellSet& spread) {
  if (set.size().map) return SpreadOnMap(*set.size().map, set, spread);
  OnGridOf(set, [&](auto code) { decltype(code)::type::Spread(set, spread); });
}

void CountOnGrid(const CellSet& set, std::array<CellSet, 4>& digits) {
  if (set.size().map) return CountOnMap(*set.size().map, set, digits);
  OnGridOf(set, [&](auto code) { decltype(code)::type::Count(set, digits); });
}

void ClearOffGrid(CellSet& set) {
  set.stride() == 32 ? NarrowRows::ClearOffGrid(set) : WideRows::ClearOffGrid(set);
}

Surroundings SurroundingsOf(const Size& size) {
  if (size.map && !size.has_cut_cells()) return size.map->around();
  const CellSet all = CellSet::All(size);
  Surroundings surroundings;
  std::vector<Slot> around;
  all.ForEachSlot([&](Slot cell) {
    around.clear();
    all.ForEachAround(cell, [&](Slot near) { around.push_back(near); });
    if (size.wrap) std::ranges::sort(around);
    surroundings.Add(cell, around);
  });
  surroundings.EndAt(all.slot_end());
  return surroundings;
}

}  // namespace noguess
