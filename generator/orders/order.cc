#include "noguess/generator/order.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "noguess/generator/orders/clue_demands.h"
#include "noguess/generator/orders/figures.h"
#include "noguess/generator/orders/syllabus.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::Status CheckMines(const Order& order) {
  const bool relocation = order.method == Method::kRelocation;
  int most = order.size.cell_count() - 1;
  if (!order.has_start()) most = std::min(most, most + 1 - order.drawn_safe.count());
  const bool has_pocket = !relocation && order.has_start();
  if (has_pocket) most = order.RoomFrom(order.start.value_or(Cell{0, 0}));
  if (has_pocket && !order.start && (!order.size.plain() || order.has_drawing())) {
    most = -1;
    for (const Cell cell : (~CellSet(order.size, order.drawn_hidden)).Cells())
      most = std::max(most, order.RoomFrom(cell));
  }
  if (most < 0) {
    return order.start
               ? Invalid("start", Reason::kStartOnMine, CellName(*order.start),
                         " is a drawn mine or touches one; the start must show 0")
               : Invalid("template",
                         "every cell is a drawn mine or touches one, so none can be the start");
  }
  if (order.mines < order.drawn_mines.count() && order.mines >= 0) {
    return Invalid("mine_count", order.mines, " is too few, as the template has ",
                   order.drawn_mines.count(), " drawn; it goes from that to ", most);
  }
  if (order.mines < 0) {
    return Invalid("mine_count", order.mines, " is negative; it goes from 0 to ", most);
  }
  if (order.mines <= most) return absl::OkStatus();
  return Invalid("mine_count", Reason::kTooManyMines, order.mines,
                 order.mines == 1 ? " mine does" : " mines do", " not fit on ",
                 SizeName(order.size),
                 order.start         ? " with a safe start at " + CellName(*order.start)
                 : order.has_start() ? " with a safe start anywhere"
                                     : "",
                 "; the most is ", most);
}

absl::Status CheckRanges(const Order& order) {
  if (order.classic() && (order.levels != kAnyLevel || order.three_bv != kAnyThreeBv)) {
    return absl::InvalidArgumentError(
        "level, three_bv: classic boards are unfiltered, so they take no ranges");
  }
  if (order.levels.min > order.levels.max) {
    return Invalid("level", LevelName(order.levels.min), "..", LevelName(order.levels.max),
                   " is empty; the order is single, pair, chain, count");
  }
  const int safe_cells = order.safe_cells();
  const auto [least, most] = order.three_bv;
  if (least < 0 || least > safe_cells || most < std::max(least, 1)) {
    return Invalid("three_bv", "no board is in ", least, "..",
                   most == kAnyThreeBv.max ? "" : absl::StrCat(most),
                   "; here 3BV is at least 1 and at most the ", safe_cells, " safe cells");
  }
  return absl::OkStatus();
}

absl::Status CheckDrawing(const Order& order) {
  const Size& size = order.size;
  if (std::max(size.width, size.height) > kMaxGridSide)
    return Invalid("template", Reason::kSideOutOfRange, "a side has at most ", kMaxGridSide,
                   " cells");
  const CellMask all = CellSet::All(size).Mask();
  for (int y = 0; y < kMaxGridSide; ++y) {
    const uint64_t mines = order.drawn_mines.Row(y), safe = order.drawn_safe.Row(y);
    if ((mines & safe) != 0 || ((mines | safe) & ~all.Row(y)) != 0)
      return Invalid("template", "a cell of row ", y + 1, " is drawn twice, or is off the board");
  }
  if (order.method == Method::kCarve || order.method == Method::kRelocation) {
    return Invalid("method", MethodName(order.method), " cannot keep drawn cells; use ",
                   order.classic() ? "deferred" : "auto");
  }
  return absl::OkStatus();
}

absl::Status CheckGrid(const Order& order) {
  if (order.pattern) NOGUESS_TRY(CheckShowsOn(order.size, *order.pattern, "pattern"));
  if (order.size.map && order.method == Method::kRelocation && !order.size.map->crowded().empty())
    return Invalid("method", "relocation could make a number over ", Map::kHighestNumber,
                   " on this grid; use deferred");
  if (const std::optional<Cell> island =
          order.size.grid == Grid::kMap ? order.size.map->FindIsland() : std::nullopt)
    return Invalid("map", CellName(*island),
                   " is on an island; join it to the rest, or list a neighbour for it");
  return order.has_drawing() ? CheckDrawing(order) : absl::OkStatus();
}

absl::Status CheckFigure(const Figure& figure, const Order& order) {
  if (figure.counts != nullptr) {
    const auto [least, most] = order.*figure.counts;
    if (least >= 0 && least <= most) return absl::OkStatus();
    return Invalid(figure.ordered.plain, least, "..",
                   most == kAnyAmount.max ? "" : absl::StrCat(most),
                   " is no range; give the lower end first, from 0 on");
  }
  const auto [least, most] = order.*figure.shares;
  if (least.millionths >= 0 && least.millionths <= most.millionths && most.millionths <= 1'000'000)
    return absl::OkStatus();
  return Invalid(figure.ordered.plain, "give the lower end first, from 0% to 100%");
}

// The newest thing that an order uses.
struct Novelty {
  int since_version = 1;
  const char* name = "";
};

Novelty NoveltyOf(const Order& order) {
  if (order.has_extra_clues()) return {3, "a board with given cells, hidden numbers or zones"};
  if (!order.usual()) return {3, "another grid, wrapping or a template"};
  if (order.known) return {3, "known"};
  if (order.times != 0) return {3, "times"};
  if (order.pattern && std::ranges::count(kLessonPatterns, order.pattern) == 0)
    return {3, "a lesson in that pattern"};
  Novelty newest = order.pattern ? Novelty{2, "pattern"} : Novelty();
  for (const Figure& figure : kFigures) {
    if (figure.IsOrderedIn(order) && figure.since_version > newest.since_version)
      newest = {figure.since_version, figure.ordered.plain};
  }
  return newest;
}

absl::Status CheckVersion(const Order& order) {
  if (order.generator_version < 1 || order.generator_version > kNewestGeneratorVersion) {
    return Invalid("generator_version", "there is no version ", order.generator_version,
                   "; the newest is ", kNewestGeneratorVersion);
  }
  const Novelty newest = NoveltyOf(order);
  if (order.generator_version >= newest.since_version) return absl::OkStatus();
  return Invalid("generator_version", newest.name, " needs version ", newest.since_version);
}

absl::Status CheckTimes(const Order& order) {
  if (order.times == 0) return absl::OkStatus();
  if (!order.pattern) return Invalid("times", "it needs a pattern, such as 1-2-1");
  if (kKindsOfClue.Has(*order.pattern))
    return Invalid("times", PatternName(*order.pattern), " is a kind of clue, and has no stalls");
  if (order.times > 0 && order.times <= order.safe_cells()) return absl::OkStatus();
  return Invalid("times", order.times, " is out of range; it goes from 1 to ", order.safe_cells());
}

absl::Status CheckGrading(const Order& order) {
  NOGUESS_TRY(CheckTimes(order));
  if (!order.graded()) return absl::OkStatus();
  if (order.classic()) {
    return Invalid(
        "difficulty",
        "classic boards are unfiltered, so they take no difficulty, stalls, opening, pace or "
        "patterns");
  }
  for (const Figure& figure : kFigures) NOGUESS_TRY(CheckFigure(figure, order));
  if (order.pattern && std::ranges::count(kAllLessonPatterns, order.pattern) == 0)
    return Invalid("pattern", "a lesson teaches ", ListPatterns(kAllLessonPatterns));
  Patterns knowable;
  for (const Pattern pattern : kKnowablePatterns) knowable.Add(pattern);
  if (order.known && !knowable.HasAll(*order.known))
    return Invalid("known", "each is one of ", ListPatterns(kKnowablePatterns));
  return absl::OkStatus();
}

}  // namespace

int Order::RoomFrom(Cell cell) const {
  if (!has_drawing()) return size.cell_count() - PocketArea(size, cell);
  int room = size.cell_count() - drawn_safe.count();
  std::vector<Cell> pocket = Neighbours(size, cell);
  pocket.push_back(cell);
  for (const auto [x, y] : pocket) {
    if (HasBit(drawn_mines.Row(y), x)) return -1;
    room -= HasBit(drawn_safe.Row(y), x) ? 0 : 1;
  }
  return room;
}

Cell Order::CentralStart() const {
  if ((size.gaps.empty() && !size.map && !has_drawing()) || !CheckSize(size, kMaxGridSide).ok())
    return size.center();
  // A whole pocket is better than one at the edge of a hole.
  const CellSet rim = Rim(size);
  return std::ranges::min(CellSet::All(size).Cells(), {}, [&](Cell cell) {
    return std::tuple(RoomFrom(cell) < mines || HasBit(drawn_hidden.Row(cell.y), cell.x),
                      rim.Contains(cell), size.Distance(cell, size.center()));
  });
}

bool Order::has_extra_clues() const {
  return !has_start() || hidden != kNoShare || hides_most || !drawn_hidden.empty() ||
         pattern == Pattern::kHidden || may_have_zones();
}

bool Order::graded() const {
  return pattern || known || std::ranges::any_of(kFigures, [&](const Figure& figure) {
           return figure.IsOrderedIn(*this);
         });
}

int Order::lowest_version() const { return NoveltyOf(*this).since_version; }

Range<int> Order::CellsOf(Range<Share> shares) const {
  const int64_t safe = safe_cells();
  const auto within = [&](int slack) {
    return Range<int>{
        static_cast<int>(((shares.min.millionths - slack) * safe + 999'999) / 1'000'000),
        static_cast<int>((shares.max.millionths + slack) * safe / 1'000'000)};
  };
  // A board's own share, ordered again, has been rounded on the way.
  const Range<int> exact = within(0);
  return exact.min <= exact.max ? exact : within(1);
}

absl::Status CheckOrder(const Order& order) {
  NOGUESS_TRY(CheckVersion(order));
  NOGUESS_TRY(CheckSize(order.size));
  NOGUESS_TRY(CheckGrid(order));
  NOGUESS_TRY(CheckClueFields(order));
  if (order.start)
    NOGUESS_TRY(CheckCell(order.classic() ? "click" : "start", order.size, *order.start));
  NOGUESS_TRY(CheckMines(order));
  const bool changes_single_mines = order.method == Method::kStir ||
                                    order.method == Method::kCarve ||
                                    order.method == Method::kRepair;
  if (changes_single_mines && order.size.two_wide()) {
    return Invalid("method", MethodName(order.method),
                   " cannot make boards two cells wide; use auto or reject");
  }
  return CheckLimits(order);
}

absl::Status CheckLimits(const Order& order) {
  NOGUESS_TRY(CheckRanges(order));
  return CheckGrading(order);
}

absl::Status CheckShowsOn(const Size& size, Pattern pattern, const char* field) {
  constexpr Patterns kOfPlainSquares = {Pattern::kOneTwoOne, Pattern::kOneTwoTwoOne, Pattern::kHole,
                                        Pattern::kTriangle, Pattern::kCorner};
  if (size.plain() || !kOfPlainSquares.Has(pattern)) return absl::OkStatus();
  return Invalid(field, PatternName(pattern),
                 " is a pattern of plain squares, with no wrapping or gaps; try 1-1, 1-2, subset "
                 "or overlap");
}

absl::Status CheckSeed(std::string_view seed, int max_bytes) {
  if (std::ssize(seed) <= max_bytes) return absl::OkStatus();
  return Invalid("seed", Reason::kTooLong, seed.size(), " bytes are too many; the limit is ",
                 max_bytes);
}

}  // namespace noguess
