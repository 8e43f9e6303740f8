// On any grid, a cell's neighbours lie at some of fifteen offsets. So a whole set is moved by each
// offset in turn, a vector of rows at a time, and a mask keeps the cells whose kind has that
// offset. Each grid gets its own code, in which those masks are constants.

#include "noguess/solver/grids/sets_on_grids.h"

#include <cstring>
#include <utility>

#include "noguess/solver/grids/table.h"

namespace noguess {
namespace {

// Rows of up to 31 cells, four to a vector, and longer ones, two to a vector.
struct NarrowRows {
  using Row = uint32_t;
  using Vector = Row __attribute__((vector_size(16)));
};
struct WideRows {
  using Row = uint64_t;
  using Vector = Row __attribute__((vector_size(16)));
};

template <typename Row>
Row RowAt(const CellSet& set, int y) {
  Row row;
  std::memcpy(&row, set.bytes() + y * (set.stride() / 8), sizeof row);
  return row;
}

template <typename Row>
void SetRow(CellSet& set, int y, Row row) {
  std::memcpy(set.bytes() + y * (set.stride() / 8), &row, sizeof row);
}

template <Grid kGrid, typename Rows>
class SetOnGrid {
 public:
  using Row = typename Rows::Row;
  using Vector = typename Rows::Vector;

  static void Grow(const CellSet& set, CellSet& grown) {
    const SetOnGrid rows(set);
    for (int y = 0; y < rows.size_.height; y += kLanes) {
      Vector any = {};
      rows.ForEachNeighbour(y, [&](Vector near) { any |= near; });
      rows.Store(y, any & rows.CellsAt(y), grown);
    }
  }

  static void Count(const CellSet& set, std::array<CellSet, 4>& digits) {
    const SetOnGrid rows(set);
    for (int y = 0; y < rows.size_.height; y += kLanes) {
      Vector ones = {}, twos = {}, fours = {}, eights = {};
      rows.ForEachNeighbour(y, [&](Vector near) {
        const Vector to_twos = ones & near;
        const Vector to_fours = twos & to_twos;
        eights |= fours & to_fours;
        fours ^= to_fours;
        twos ^= to_twos;
        ones ^= near;
      });
      const Vector cells = rows.CellsAt(y);
      rows.Store(y, ones & cells, digits[0]);
      rows.Store(y, twos & cells, digits[1]);
      rows.Store(y, fours & cells, digits[2]);
      rows.Store(y, eights & cells, digits[3]);
    }
  }

 private:
  static constexpr int kLanes = sizeof(Vector) / sizeof(Row);

  explicit SetOnGrid(const CellSet& set) : set_(set), size_(set.size()) {}

  // The cells of an even or odd row that have a neighbour at `offset`.
  static constexpr Row Having(Offset offset, int y) {
    const auto has = [&](int x) { return RulesOf(kGrid).KindOf({x, y}).around.Has(offset); };
    constexpr auto kEven = static_cast<Row>(0x5555555555555555);
    return (has(0) ? kEven : 0) | (has(1) ? kEven << 1 : 0);
  }

  // A set has empty rows before its first, and after its last.
  Vector Load(int first) const {
    Vector rows;
    if constexpr (kLanes == 4) {
      std::memcpy(&rows, set_.bytes() + first * ptrdiff_t{sizeof(Row)}, sizeof rows);
    } else {
      rows = Vector{RowAt<Row>(set_, first), RowAt<Row>(set_, first + 1)};
    }
    if (!size_.wrap) return rows;
    if (first < 0) rows |= Vector{RowAt<Row>(set_, size_.height - 1)};
    if (first + kLanes > size_.height) rows |= LanesAt(first, size_.height) & RowAt<Row>(set_, 0);
    return rows;
  }

  // All ones in the lane of row `y`.
  static Vector LanesAt(int first, int y) {
    Vector numbers;
    for (int lane = 0; lane < kLanes; ++lane) numbers[lane] = lane;
    return reinterpret_cast<Vector>(numbers == static_cast<Row>(y - first));
  }

  Vector CellsAt(int first) const {
    Vector cells = Vector{} + static_cast<Row>(LowBits(size_.width));
    if (size_.gaps.empty() && first + kLanes <= size_.height) return cells;
    Vector missing;
    for (int lane = 0; lane < kLanes; ++lane)
      missing[lane] = first + lane < size_.height ? size_.gaps.Row(first + lane) : ~Row{0};
    return cells & ~missing;
  }

  static void Store(int first, Vector rows, CellSet& set) {
    if constexpr (kLanes == 4) {
      std::memcpy(set.bytes() + first * sizeof(Row), &rows, sizeof rows);
    } else {
      for (int lane = 0; lane < kLanes; ++lane) SetRow<Row>(set, first + lane, rows[lane]);
    }
  }

  // For each offset: the cells of the rows from `y` on whose neighbour there is in the set.
  template <typename Visit>
  [[gnu::always_inline]] void ForEachNeighbour(int y, Visit visit) const {
    const Vector above = Load(y - 1), level = Load(y), below = Load(y + 1);
    [&]<int... kPlace>(std::integer_sequence<int, kPlace...>) {
      (VisitAt<kPlace % 5 - 2, kPlace / 5 - 1>(kPlace < 5    ? above
                                               : kPlace < 10 ? level
                                                             : below,
                                               visit),
       ...);
    }
    (std::make_integer_sequence<int, 15>());
  }

  template <int kDx, int kDy, typename Visit>
  [[gnu::always_inline]] void VisitAt(Vector rows, Visit& visit) const {
    constexpr Row kInEven = Having({kDx, kDy}, 0), kInOdd = Having({kDx, kDy}, 1);
    if constexpr ((kInEven | kInOdd) != 0) {
      Vector near = rows;
      if constexpr (kDx > 0)
        near = size_.wrap ? rows >> kDx | rows << (size_.width - kDx) : rows >> kDx;
      if constexpr (kDx < 0)
        near = size_.wrap ? rows << -kDx | rows >> (size_.width + kDx) : rows << -kDx;
      if constexpr (kLanes == 4) visit(near & Vector{kInEven, kInOdd, kInEven, kInOdd});
      if constexpr (kLanes == 2) visit(near & Vector{kInEven, kInOdd});
    }
  }

  const CellSet& set_;
  const Size& size_;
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

}  // namespace

void GrowOnGrid(const CellSet& set, CellSet& grown) {
  OnGridOf(set, [&](auto code) { decltype(code)::type::Grow(set, grown); });
}

void CountOnGrid(const CellSet& set, std::array<CellSet, 4>& digits) {
  OnGridOf(set, [&](auto code) { decltype(code)::type::Count(set, digits); });
}

void ClearGaps(CellSet& set) {
  const Size& size = set.size();
  const auto clear = [&]<typename Row>(Row) {
    for (int y = 0; y < size.height; ++y)
      SetRow<Row>(set, y, RowAt<Row>(set, y) & ~size.gaps.Row(y));
  };
  set.stride() == 32 ? clear(uint32_t{}) : clear(uint64_t{});
}

}  // namespace noguess
