#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/solver/cell_mask.h"
#include "noguess/solver/surroundings.h"

// A map gives each cell an outline and its neighbours. Cells are put into rows by where they lie,
// and the places that are left over are gaps:
//
//     +-----+--+-----+
//     |  A1 |B1|  C1 |       ???      A1 touches B1 and B2.
//     +---+-+--+-+---+       _?_      B2 touches all three.
//         |  B2  |
//         +------+

namespace noguess {

// A closed line, whose last corner is not its first again.
using Ring = std::vector<Point>;

// A cell as someone has drawn it, at any scale, with y going down.
struct DrawnCell {
  // For errors.
  std::string name;
  // Each part has its outline and then its holes, in either winding.
  std::vector<std::vector<Ring>> parts;
  // Unless every cell has one, they are placed by where they lie.
  std::optional<Cell> place;
  // By index. Two cells that both have none are neighbours if they share a point.
  std::optional<std::vector<int>> neighbours;
};

class Map {
 public:
  static constexpr int kMostCells = 4096;
  static constexpr int kMostNeighbours = 32;
  static constexpr int kMostCorners = 65'536;
  static constexpr double kLongestSide = 10'000;
  // No safe cell of a board touches more mines.
  static constexpr int kHighestNumber = 14;
  // A corner lies on a whole number of such parts of a length.
  static constexpr double kParts = 100;

  struct Piece {
    Cell cell;
    // The first is the outline of its largest part. An outline goes clockwise, and its holes follow
    // it the other way round.
    std::vector<Ring> rings;
    // By index, in order.
    std::vector<int> neighbours;
  };

  // It sets each cell's place. INVALID_ARGUMENT names a cell that cannot work. The map may have
  // islands.
  static absl::StatusOr<Shared<Map>> Draw(std::span<DrawnCell> cells);
  // From bytes(). Nothing if they are not such.
  static Shared<Map> FromBytes(std::string_view bytes);
  // `pieces` must be sound, and come row by row.
  Map(int width, int height, std::vector<Piece> pieces);

  int width() const { return width_; }
  int height() const { return height_; }
  const CellMask& gaps() const { return gaps_; }
  std::span<const Piece> pieces() const { return pieces_; }
  // Among the pieces; -1 where there is none.
  int IndexOf(Cell cell) const {
    const bool is_inside = cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_;
    return is_inside ? indexes_[cell.y * width_ + cell.x] : -1;
  }
  const Piece& At(Cell cell) const { return pieces_[IndexOf(cell)]; }
  // A point deep inside it.
  Point MiddleOf(Cell cell) const { return middles_[IndexOf(cell)]; }
  Point extent() const { return extent_; }
  int most_neighbours() const { return most_neighbours_; }
  // The cells with a side that no other has.
  const CellMask& rim() const { return rim_; }
  // A cell that the largest connected part of the map does not reach.
  std::optional<Cell> FindIsland() const;
  // All that makes the map. Equal maps have equal bytes.
  const std::string& bytes() const { return bytes_; }
  friend bool operator==(const Map& a, const Map& b) { return a.bytes_ == b.bytes_; }

  // The rest serves the engines, and may change between releases.

  const Surroundings& around() const { return around_; }
  // The cells with more neighbours than the highest number.
  std::span<const Slot> crowded() const { return crowded_; }

 private:
  void ListSlots();
  std::string Encode() const;

  int width_;
  int height_;
  std::vector<Piece> pieces_;
  // By place; -1 for a gap.
  std::vector<int> indexes_;
  std::vector<Point> middles_;
  CellMask gaps_;
  CellMask rim_;
  Point extent_;
  int most_neighbours_ = 0;
  std::string bytes_;
  Surroundings around_;
  std::vector<Slot> crowded_;
};

}  // namespace noguess
