#include "noguess/generator/pack.h"

#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"
#include "noguess/generator/orders/feasibility.h"
#include "noguess/generator/versions/table.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr size_t kMostSizes = 32;
constexpr size_t kLongestText = 256;

Order Resized(Order order, const SizeAndMines& other) {
  const bool is_central =
      order.start == (order.size.map ? order.CentralStart() : order.size.center());
  order.size.width = other.size.width;
  order.size.height = other.size.height;
  // A map of the user's own has one size, which CheckSize says.
  if (order.size.map && order.size.grid != Grid::kMap)
    order.size = SizeOn(order.size.grid, other.size.width, other.size.height);
  order.mines = other.mines;
  if (is_central) order.start = order.size.map ? order.CentralStart() : other.size.center();
  return order;
}

// The scores that one place of a ramp asks for, whether or not a board can have them.
Range<int> ScoresOnRamp(const Section& section, const Order& order, int place) {
  const int64_t lowest = std::max(order.difficulty.min, LeastScore(order));
  const int highest = order.difficulty.max;
  if (section.boss && place == section.count - 1) return {highest, highest};
  const int64_t quarter = (highest - lowest + 3) / 4;
  const int64_t scores = highest - lowest + 1 - (section.boss ? quarter : 0);
  const int places = section.count - (section.boss ? 1 : 0);
  const bool is_breather = section.breathers > 0 && (place + 1) % section.breathers == 0;
  const auto edge = [&](int64_t at) {
    const auto score = static_cast<int>(
        lowest + std::max<int64_t>(at * scores / places - (is_breather ? quarter : 0), 0));
    // No board scores 1.
    return score != 1 ? score : highest > 1 ? 2 : 0;
  };
  return {edge(place), std::max(edge(place), edge(place + 1) - 1)};
}

absl::Status CheckRamp(const Section& section) {
  if (section.ramp && section.order.difficulty.max == kAnyAmount.max)
    return Invalid("ramp", "it needs a difficulty with an upper end, such as 5..40");
  if (section.breathers < 0 || section.breathers == 1)
    return Invalid("breathers", "give 2 or more: with 5, every fifth board is one");
  if (section.breathers == 0 && !section.boss) return absl::OkStatus();
  const char* field = section.boss ? "boss" : "breathers";
  if (!section.ramp) return Invalid(field, "it needs a ramp");
  return section.sorted ? Invalid(field, "sorting would move it, so leave sorted out")
                        : absl::OkStatus();
}

absl::Status CheckReplacements(const Section& section) {
  std::set<int> places;
  for (const Replacement& each : section.replacements) {
    if (each.at < 0 || each.at >= section.count)
      return Invalid("replace", "at ", each.at, " is no place of this section; they go from 0 to ",
                     section.count - 1);
    if (!places.insert(each.at).second) return Invalid("replace", "at ", each.at, " stands twice");
    if (!each.is_drawn() && !each.seed.empty())
      return Invalid("replace", "at ", each.at, ": give a board or a seed, not both");
    if (each.seed.size() > kLongestText)
      return Invalid("replace", Reason::kTooLong, "at ", each.at, ": a seed has at most ",
                     kLongestText, " bytes");
    if (each.is_drawn() && !section.has_order)
      return Invalid("replace", "at ", each.at,
                     ": give a board, as the section orders none to draw");
  }
  if (section.has_order) return absl::OkStatus();
  if (std::ssize(places) < section.count)
    return Invalid("count", "the section has ", places.size(), " boards, and no size for more");
  if (!section.sorted && !section.ramp) return absl::OkStatus();
  return Invalid(section.sorted ? "sorted" : "ramp",
                 "finished boards keep their order, so leave it out");
}

absl::Status CheckSection(const Section& section, std::set<std::string>& ids) {
  NOGUESS_TRY(CheckOrder(section.order));
  if (section.count < 1) return Invalid("count", section.count, " is too few; the least is 1");
  if (std::max(section.title.size(), section.id.size()) > kLongestText) {
    return Invalid(section.title.size() > kLongestText ? "title" : "id", Reason::kTooLong,
                   "the limit is ", kLongestText, " bytes");
  }
  if (!section.id.empty() && !ids.insert(section.id).second)
    return Invalid("id", Quote(section.id), " stands twice");
  NOGUESS_TRY(CheckReplacements(section));
  NOGUESS_TRY(CheckRamp(section));
  if (section.sizes.empty()) return CheckFeasible(section.order);
  if (section.sizes.size() > kMostSizes) return Invalid("sizes", "the limit is ", kMostSizes);
  for (const Order& order : section.OrdersBySize()) {
    absl::Status status = CheckOrder(order);
    if (status.ok()) status = CheckFeasible(order);
    if (status.ok()) continue;
    return Blaming("sizes", Reworded(status, absl::StrCat("sizes: ", SizeName(order.size), "/",
                                                          order.mines, ": ", status.message())));
  }
  return absl::OkStatus();
}

}  // namespace

std::vector<Order> Section::OrdersBySize() const {
  if (sizes.empty()) return {order};
  std::vector<Order> orders;
  orders.reserve(sizes.size());
  for (const SizeAndMines& each : sizes) orders.push_back(Resized(order, each));
  return orders;
}

int Section::SizeIndexOf(const CellSet& mines) const {
  const auto found = std::ranges::find_if(sizes, [&](const SizeAndMines& each) {
    return each.size.width == mines.size().width && each.size.height == mines.size().height &&
           each.mines == mines.Count();
  });
  return found == sizes.end() ? 0 : static_cast<int>(found - sizes.begin());
}

Order Section::OrderAt(int place) const {
  const bool is_boss = boss && place == count - 1;
  Order whole =
      sizes.empty() ? order : Resized(order, is_boss ? sizes.back() : sizes[place % sizes.size()]);
  if (!ramp) return whole;
  Order narrow = whole;
  narrow.difficulty = ScoresOnRamp(*this, whole, place);
  const int wanted = std::min(narrow.difficulty.min, MostScore(whole));
  const RareScores rare = VersionOf(whole.generator_version).rare_scores;
  if (NearestScore(narrow, wanted, rare)) return narrow;
  const int nearest = NearestScore(whole, wanted, rare).value_or(wanted);
  narrow.difficulty = {nearest, nearest};
  return narrow;
}

bool Pack::needs_plan() const {
  return leaves_out() || std::ranges::any_of(sections, [](const Section& each) {
           return each.sorted || std::ranges::any_of(each.replacements, &Replacement::is_drawn);
         });
}

std::map<int, const Replacement*> Pack::ReplacementsByIndex() const {
  std::map<int, const Replacement*> all;
  int first = 0;
  for (const Section& section : sections) {
    for (const Replacement& each : section.replacements) all[first + each.at] = &each;
    first += section.count;
  }
  return all;
}

int64_t Pack::board_count() const {
  int64_t count = 0;
  for (const Section& section : sections) count += section.count;
  return count;
}

absl::Status CheckPack(const Pack& pack, int max_boards) {
  constexpr size_t kMostSections = 1000;
  if (pack.sections.empty() || pack.sections.size() > kMostSections) {
    return Invalid("sections", "a pack has 1 to ", kMostSections);
  }
  std::set<std::string> ids;
  for (size_t i = 0; i < pack.sections.size(); ++i) {
    absl::Status status = CheckSection(pack.sections[i], ids);
    if (status.ok()) continue;
    const std::string section = absl::StrCat("sections[", i, "]");
    const std::string place = section + (FieldOf(status).empty() ? ": " : ".");
    status = InField(section, status);
    return pack.sections.size() == 1 ? status
                                     : Reworded(status, absl::StrCat(place, status.message()));
  }
  if (!std::is_sorted(pack.excluded.begin(), pack.excluded.end()))
    return Invalid("excluded", "the numbers must be in rising order");
  if (pack.board_count() <= max_boards) return absl::OkStatus();
  return Blaming("sections", Invalid("count", Reason::kTooManyBoards, pack.board_count(),
                                     " boards are too many; the limit is ", max_boards));
}

}  // namespace noguess
