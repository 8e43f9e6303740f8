#include "noguess/generator/orders/clue_demands.h"

#include <algorithm>

#include "noguess/solver/grid.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr Range<Share> kHiddenInLesson = {{200'000}, {350'000}};

bool OrdersZones(const Order& order) {
  return order.zones.any() || order.pattern == Pattern::kZone;
}

// The field to blame for an order that can have no extra clues.
const char* FirstClueField(const Order& order) {
  if (order.paper) return "paper";
  if (order.given) return "given";
  if (order.hidden != kNoShare || order.hides_most) return "hidden";
  if (order.zones.any()) return "zones";
  return order.pattern && kKindsOfClue.Has(*order.pattern) ? "pattern" : "template";
}

absl::Status CheckCounts(const char* field, Range<int> counts) {
  if (counts.min >= 0 && counts.min <= counts.max) return absl::OkStatus();
  return Invalid(field, "give the lower end first, from 0 on");
}

absl::Status CheckClueRanges(const Order& order) {
  const auto [least, most] = order.hidden;
  if (least.millionths < 0 || least.millionths > most.millionths || most.millionths > 1'000'000)
    return Invalid("hidden", "give the lower end first, from 0% to 100%");
  if (order.hides_most && order.hidden != kNoShare)
    return Invalid("hidden", "give a range or most, not both");
  if (order.paper && (order.hides_most || order.hidden != kNoShare))
    return Invalid("hidden", "on paper only the given cells show numbers, so leave this out");
  if (order.given) NOGUESS_TRY(CheckCounts("given", *order.given));
  return CheckCounts("zone_count", order.zone_count);
}

absl::Status CheckDrawnClues(const Order& order) {
  for (int y = 0; y < kMaxGridSide; ++y) {
    if (((order.drawn_given.Row(y) | order.drawn_hidden.Row(y)) & ~order.drawn_safe.Row(y)) != 0)
      return Invalid("template", "a given or hidden cell of row ", y + 1, " is not drawn safe");
  }
  for (const Zone& zone : order.drawn_zones) {
    if (zone.kind != ZoneKind::kColour || std::ranges::count(kColours, zone.name) == 0)
      return Invalid("template", "its zones are colours, such as red; ", zone.Label(), " is none");
  }
  if (order.start && order.size.Contains(*order.start) &&
      HasBit(order.drawn_hidden.Row(order.start->y), order.start->x))
    return Invalid("start", CellName(*order.start), " is drawn hidden; the start must show 0");
  return Blaming("template", CheckZones(order.size, order.drawn_zones));
}

template <typename... Words>
absl::Status NoSuchClues(const char* field, const Words&... words) {
  return Blaming(field,
                 Because(Reason::kNoLayoutExists, "no guess-free layout exists: ", words...));
}

int MostZones(const Order& order, const ClueDemands& demands) {
  const size_t colours = order.drawn_zones.empty() ? kColours.size() : order.drawn_zones.size();
  const int offered = (demands.kinds.rows ? order.size.height : 0) +
                      (demands.kinds.columns ? order.size.width : 0) +
                      (demands.kinds.colours ? static_cast<int>(colours) : 0);
  return std::min(offered, order.safe_cells());
}

}  // namespace

ClueDemands::ClueDemands(const Order& order)
    : hidden{order.drawn_hidden.count(), order.drawn_hidden.count()},
      given{order.drawn_given.count(), order.paper ? kAnyAmount.max : order.drawn_given.count()},
      zones{0, 0},
      kinds(order.zones),
      free_colours(kinds.colours ? 0 : static_cast<int>(order.drawn_zones.size())) {
  if (order.hides_most || order.paper) {
    hidden = kAnyAmount;
  } else if (order.hidden != kNoShare) {
    hidden = order.CellsOf(order.hidden);
  } else if (order.pattern == Pattern::kHidden && order.drawn_hidden.empty()) {
    hidden = order.CellsOf(kHiddenInLesson);
  }
  // A share between two counts, such as 30% of 75, takes the higher.
  hidden.max = std::max(hidden.min, hidden.max);
  given = order.given.value_or(given);
  if (OrdersZones(order)) zones = order.zone_count;
  if (OrdersZones(order) && !kinds.any()) kinds = {.rows = true, .columns = true};
  if (order.pattern == Pattern::kZone) zones.min = std::max(zones.min, 1);
  if (order.pattern == Pattern::kHidden) hidden.min = std::max(hidden.min, 1);
}

absl::Status CheckClueFields(const Order& order) {
  if (order.zone_count != kUsualZoneCount && !OrdersZones(order))
    return Invalid("zone_count", "it needs zones, such as rows,columns");
  if (!order.has_extra_clues()) return absl::OkStatus();
  const char* field = FirstClueField(order);
  if (order.classic())
    return Invalid(field, "classic boards have no given cells, hidden numbers or zones");
  if (std::max(order.size.width, order.size.height) > kMaxGridSide)
    return Invalid(field, Reason::kSideOutOfRange, "with it, a side has at most ", kMaxGridSide,
                   " cells");
  if (order.method != Method::kAuto)
    return Invalid("method", "given cells, hidden numbers and zones have their own; use auto");
  if (order.start && !order.has_start())
    return Invalid("start", "given cells take its place, so leave it out");
  if (order.pattern == Pattern::kCorner)
    return Invalid("pattern", "a lesson in corner has no given cells, hidden numbers or zones");
  NOGUESS_TRY(CheckClueRanges(order));
  return CheckDrawnClues(order);
}

absl::Status CheckCluesFeasible(const Order& order) {
  const ClueDemands demands(order);
  const int safe = order.safe_cells();
  if (demands.hidden.min > demands.hidden.max)
    return NoSuchClues("hidden", "a lesson in hidden needs a hidden number");
  if (demands.hidden.max < order.drawn_hidden.count() ||
      demands.given.max < order.drawn_given.count())
    return NoSuchClues("template", "it draws more given cells or hidden numbers than are ordered");
  if (demands.given.min > safe)
    return NoSuchClues("given", "there are only ", safe, " safe cells to give");
  if (demands.zones.min > MostZones(order, demands))
    return NoSuchClues("zone_count", "this board has at most ", MostZones(order, demands),
                       " zones of those kinds; ask for fewer, or for more kinds");
  if (demands.kinds.colours && demands.zones.max < std::ssize(order.drawn_zones))
    return NoSuchClues("zone_count", "the template draws ", order.drawn_zones.size(), " colours");
  if (demands.zones.min > 0 && order.mines == 0 && order.has_start())
    return NoSuchClues("zones", "with no mines, no zone is needed; try some mines");
  if (demands.zones.max > 0 || !order.drawn_zones.empty()) return absl::OkStatus();
  // A deep stall takes all that its level decides, and on paper that brings no new number.
  if (order.paper &&
      (order.chain_stalls.min > 1 || order.count_stalls.min > 1 || order.deep_stalls.min > 2))
    return NoSuchClues("paper", "without zones, a paper puzzle has at most one chain stall and ",
                       "one count stall; ask for a difficulty instead, or add zones");
  if (!order.has_start() && demands.given.max == 0)
    return NoSuchClues("given", "with no given cell and no zone, nothing opens; try 1..");
  // Without zones, either every mine or every safe cell that is not given must touch a number.
  const int neighbours = MostNeighbours(order.size);
  const int to_prove = std::min(order.mines, std::max(safe - std::max(demands.given.max, 1), 0));
  const int least_numbers =
      std::max((to_prove + neighbours - 1) / neighbours, order.has_start() ? 1 : 0);
  if (demands.hidden.min > safe - least_numbers)
    return NoSuchClues("hidden", "at least ", least_numbers, " of the ", safe,
                       " safe cells must show a number; hide fewer, or add zones");
  if (order.paper && demands.given.max < least_numbers)
    return NoSuchClues("given", "on paper it takes at least ", least_numbers, "; allow more");
  return absl::OkStatus();
}

}  // namespace noguess
