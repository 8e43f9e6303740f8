#pragma once

#include <array>
#include <initializer_list>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "noguess/generator/board.h"
#include "noguess/solver/step.h"

namespace noguess {

inline constexpr int kNewestGeneratorVersion = 3;
inline constexpr int kMaxSeedBytes = 256;

// Both ends are included.
template <typename T>
struct Range {
  T min;
  T max;
  bool Contains(const T& value) const { return value >= min && value <= max; }
  friend bool operator==(Range, Range) = default;
};

inline constexpr Range<Level> kAnyLevel = {Level::kSingle, Level::kCount};
inline constexpr Range<int> kAnyThreeBv = {0, std::numeric_limits<int>::max()};

// A share of some cells, in millionths.
struct Share {
  int millionths = 0;
  friend bool operator==(Share, Share) = default;
  // Rounded to the nearest mine, a half up.
  int MinesOn(Size size) const {
    return static_cast<int>((int64_t{millionths} * size.cell_count() + 500'000) / 1'000'000);
  }
};

inline constexpr Range<int> kAnyAmount = {0, std::numeric_limits<int>::max()};
inline constexpr Range<Share> kAnyShare = {{0}, {1'000'000}};
inline constexpr Range<Share> kAnyOpening = kAnyShare;

// Those that a lesson can teach in version 2.
inline constexpr std::array kLessonPatterns = {
    Pattern::kOneOne, Pattern::kOneTwo, Pattern::kOneTwoOne, Pattern::kOneTwoTwoOne,
    Pattern::kSubset, Pattern::kChain,  Pattern::kMineCount};

// Those that it can teach from version 3 on.
inline constexpr std::array kAllLessonPatterns = {
    Pattern::kOneOne,  Pattern::kOneTwo,  Pattern::kOneTwoOne, Pattern::kOneTwoTwoOne,
    Pattern::kSubset,  Pattern::kOverlap, Pattern::kChain,     Pattern::kMineCount,
    Pattern::kReduced, Pattern::kHole,    Pattern::kTriangle,  Pattern::kCorner,
    Pattern::kHidden,  Pattern::kZone};
// Those that an order can take as known. A list that names no shape, and not kNoShapes, allows
// its patterns in every shape.
inline constexpr std::array kKnowablePatterns = {
    Pattern::kOneOne,  Pattern::kOneTwo,  Pattern::kOneTwoOne, Pattern::kOneTwoTwoOne,
    Pattern::kSubset,  Pattern::kOverlap, Pattern::kChain,     Pattern::kMineCount,
    Pattern::kReduced, Pattern::kHole,    Pattern::kTriangle,  Pattern::kCorner,
    Pattern::kHidden,  Pattern::kZone,    Pattern::kNoShapes};

inline constexpr Patterns kKindsOfClue = {Pattern::kHidden, Pattern::kZone};

constexpr Level LevelOfLesson(Pattern pattern) {
  if (kKindsOfClue.Has(pattern)) return Level::kSingle;
  return pattern == Pattern::kChain || pattern == Pattern::kCorner ? Level::kChain
         : pattern == Pattern::kMineCount                          ? Level::kCount
                                                                   : Level::kPair;
}

struct ZoneKinds {
  bool any() const { return rows || columns || colours; }
  friend bool operator==(ZoneKinds, ZoneKinds) = default;

  bool rows = false;
  bool columns = false;
  bool colours = false;
};

inline constexpr Range<Share> kNoShare = {{0}, {0}};
inline constexpr Range<int> kUsualZoneCount = {2, kAnyAmount.max};

// What boards are wanted.
struct Order {
  Size size;
  int mines = 0;
  // The start or first click; without one, each board draws its own.
  std::optional<Cell> start;
  Range<Level> levels = kAnyLevel;
  Range<int> three_bv = kAnyThreeBv;
  // kDeferred and kRelocation order classic boards, which take no ranges; the rest guess-free ones.
  Method method = Method::kAuto;
  // Name one to keep your boards when a later release brings another.
  int generator_version = kNewestGeneratorVersion;

  // The rest needs version 2; see Difficulty. `difficulty` is the score.
  Range<int> difficulty = kAnyAmount;
  Range<int> pair_stalls = kAnyAmount;
  Range<int> chain_stalls = kAnyAmount;
  Range<int> count_stalls = kAnyAmount;
  // Chain and count stalls together.
  Range<int> deep_stalls = kAnyAmount;
  Range<Share> opening = kAnyOpening;
  // Makes a lesson: every step of the proof above single numbers is this pattern, with its plain
  // numbers, and there is at least one.
  std::optional<Pattern> pattern;

  // The rest needs version 3; see Pace. These are shares of the safe cells.
  Range<Share> easy_run = kAnyShare;
  Range<Share> warm_up = kAnyShare;
  Range<Share> peak = kAnyShare;
  // The patterns that the proof may need, whichever easiest steps are taken. A lesson's steps may
  // then be these too.
  std::optional<Patterns> known;
  // Unless 0: at so many stalls or more, the lesson is the only way on, on squares with its numbers
  // side by side. One of them is the first stall that can have it.
  int times = 0;
  // Cells that a template fixes, on a board with sides of at most kMaxGridSide. `mines` counts
  // these too. They need version 3, as does a size that is not plain.
  CellMask drawn_mines;
  CellMask drawn_safe;

  // The rest orders ExtraClues, and needs version 3 and sides of at most kMaxGridSide too. No step
  // on such a board needs more than four clues.
  // The share of the safe cells whose numbers are hidden.
  Range<Share> hidden = kNoShare;
  // In the place of that: so many that no further one can be hidden within the order.
  bool hides_most = false;
  // How many cells are given, in the place of a start.
  std::optional<Range<int>> given;
  // Without any one of a board's zones, its level no longer wins.
  ZoneKinds zones;
  Range<int> zone_count = kUsualZoneCount;
  // Only the given cells show numbers, and none of them can be left out.
  bool paper = false;
  // Some of `drawn_safe`, which `given` and `hidden` count too.
  CellMask drawn_given;
  CellMask drawn_hidden;
  // Colours that every board shows. Their counts of mines are not read.
  std::vector<Zone> drawn_zones;

  bool has_extra_clues() const;
  bool may_have_zones() const {
    return zones.any() || !drawn_zones.empty() || pattern == Pattern::kZone;
  }
  // If not, `start` must be empty.
  bool has_start() const { return !paper && !given && drawn_given.empty(); }
  bool has_drawing() const { return !drawn_mines.empty() || !drawn_safe.empty(); }
  // Plain squares with no drawing. Versions 1 and 2 know no other board.
  bool usual() const { return size.plain() && !has_drawing(); }
  int safe_cells() const { return size.cell_count() - mines; }
  // The most mines that leave the drawn safe cells and the pocket at `cell` free. It is -1 if a
  // drawn mine lies in that pocket.
  int RoomFrom(Cell cell) const;
  // Of the cells with room for the mines, the nearest to the middle.
  Cell CentralStart() const;
  // Whether it asks for any difficulty, stalls, opening, pace or patterns.
  bool graded() const;
  // The lowest generator version that has all the fields and values that are used.
  int lowest_version() const;
  // The numbers of safe cells that make one of `shares`.
  Range<int> CellsOf(Range<Share> shares) const;
  // How many cells the first click may open.
  Range<int> opened_cells() const { return CellsOf(opening); }

  bool classic() const { return method == Method::kDeferred || method == Method::kRelocation; }
  friend bool operator==(const Order&, const Order&) = default;
};

// INVALID_ARGUMENT, naming the field and what is allowed, for an order that makes no sense.
absl::Status CheckOrder(const Order& order);
// The part of that for the level, the 3BV, the figures and the patterns.
absl::Status CheckLimits(const Order& order);
// INVALID_ARGUMENT, naming `field`, if no board of that size can show the pattern.
absl::Status CheckShowsOn(const Size& size, Pattern pattern, const char* field);
absl::Status CheckSeed(std::string_view seed, int max_bytes = kMaxSeedBytes);

struct NamedDensity {
  const char* name;
  Share share;
};
inline constexpr std::array<NamedDensity, 4> kDensities = {
    {{"easy", {120'000}}, {"medium", {160'000}}, {"hard", {210'000}}, {"cyborg", {300'000}}}};

struct Preset {
  const char* name;
  Size size;
  int mines;
};
inline constexpr std::array<Preset, 3> kPresets = {
    {{"beginner", {9, 9}, 10}, {"intermediate", {16, 16}, 40}, {"expert", {30, 16}, 99}}};

// Its guess-free boards also have a chain or count stall, and so need version 2. From version 3 on
// they have a chain stall, and no easy run longer than this.
inline constexpr Preset kEvilPreset = {"evil", {30, 20}, 130};
inline constexpr Share kEvilEasyRun = {250'000};

}  // namespace noguess
