#include "noguess/generator/pack.h"

#include <algorithm>
#include <cassert>
#include <set>

#include "absl/strings/str_cat.h"
#include "noguess/generator/digest/digest.h"
#include "noguess/generator/orders/feasibility.h"
#include "noguess/generator/packs/in_order.h"
#include "noguess/generator/versions/table.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr size_t kMostSizes = 32;
constexpr int kMostRepeatsInARow = 20'000;

struct Sighting {
  int index;
  uint64_t likeness;
  Board board;
};

bool LeavesOut(const Pack& pack) { return pack.unique || !pack.excluded.empty(); }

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

absl::Status CheckSection(const Section& section, std::set<std::string>& ids) {
  constexpr size_t kLongestText = 256;
  NOGUESS_TRY(CheckOrder(section.order));
  if (section.count < 1) return Invalid("count", section.count, " is too few; the least is 1");
  if (std::max(section.title.size(), section.id.size()) > kLongestText) {
    return Invalid(section.title.size() > kLongestText ? "title" : "id", Reason::kTooLong,
                   "the limit is ", kLongestText, " bytes");
  }
  if (!section.id.empty() && !ids.insert(section.id).second)
    return Invalid("id", Quote(section.id), " stands twice");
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

// Says which board of a pack has failed, where the order alone does not.
absl::Status WithPlace(const absl::Status& error, const Pack& pack, Draw draw, const Order& order) {
  const Section& section = pack.sections[draw.section];
  std::string place;
  if (pack.sections.size() > 1) {
    place = absl::StrCat("sections[", draw.section, "]",
                         section.title.empty() ? "" : " " + Quote(section.title), ": ");
  }
  if (section.ramp) {
    const auto [least, most] = order.difficulty;
    absl::StrAppend(&place, "board ", draw.index % section.count + 1, " of the ramp's ",
                    section.count, ", with a score of ", least,
                    least == most ? "" : absl::StrCat(" to ", most), ": ");
  }
  return Reworded(error, absl::StrCat(place, error.message()));
}

std::string SeedOfSection(const Pack& pack, int section) {
  const std::string& id = pack.sections[section].id;
  if (!id.empty()) return absl::StrCat(pack.seed, "/id/", id);
  return section == 0 ? pack.seed : absl::StrCat(pack.seed, "/section/", section);
}

}  // namespace

std::vector<Order> Section::OrdersBySize() const {
  if (sizes.empty()) return {order};
  std::vector<Order> orders;
  orders.reserve(sizes.size());
  for (const SizeAndMines& each : sizes) orders.push_back(Resized(order, each));
  return orders;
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
  return LeavesOut(*this) || std::any_of(sections.begin(), sections.end(),
                                         [](const Section& each) { return each.sorted; });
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

absl::StatusOr<Board> PackDrawer::Make(Draw draw, const Patience& patience) {
  NOGUESS_TRY(patience.overall.Checkpoint());
  const Section& section = pack_->sections[draw.section];
  if (draw.section != section_ || section.varies()) {
    const Order order = section.OrderAt(draw.index % section.count);
    if (!generator_ || order != order_) {
      NOGUESS_ASSIGN(generator_, Generator::For(order));
    }
    order_ = order;
    section_ = draw.section;
    seed_ = SeedOfSection(*pack_, section_);
  }
  const int64_t before = generator_->candidates();
  absl::StatusOr<Board> board =
      generator_->Generate(seed_, draw.index, patience.overall.Within(patience.per_board));
  last_candidates_ = generator_->candidates() - before;
  const bool is_unmet = absl::IsDeadlineExceeded(board.status()) ||
                        HasReason(board.status(), Reason::kNoLayoutExists);
  if (is_unmet) board = WithPlace(board.status(), *pack_, draw, order_);
  return board;
}

PackPlan::PackPlan(const Pack& pack, const FinishedSections& finished)
    : pack_(pack), kept_(pack.sections.size()), section_(finished.count) {
  for (const uint64_t likeness : finished.shapes) likenesses_.insert(likeness);
  int end = 0;
  for (const Section& section : pack.sections) section_ends_.push_back(end += section.count);
  SkipFinishedSections();
}

int PackPlan::planned() const {
  return (section_ == 0 ? 0 : section_ends_[section_ - 1]) +
         (ready() ? 0 : static_cast<int>(kept_[section_].size()));
}

void PackPlan::SkipFinishedSections() {
  for (; !ready(); ++section_, next_draw_ = 0) {
    const Section& section = pack_.sections[section_];
    std::vector<Kept>& kept = kept_[section_];
    if ((LeavesOut(pack_) || section.sorted) && std::ssize(kept) < section.count) return;
    if (section.sorted || section.varies())
      std::stable_sort(kept.begin(), kept.end(), [](Kept a, Kept b) { return a.rank < b.rank; });
  }
}

std::vector<int> PackPlan::NextDraws(int most) const {
  const Section& section = pack_.sections[section_];
  std::vector<int> draws(std::min<int64_t>(most, section.count - std::ssize(kept_[section_])));
  int fresh = next_draw_;
  auto second_try = second_tries_.begin();
  for (int& index : draws)
    index = !section.varies() || fresh < section.count ? fresh++ : *second_try++;
  return draws;
}

absl::Status PackPlan::Consider(int index, uint64_t likeness, int rank) {
  const Section& section = pack_.sections[section_];
  std::vector<Kept>& kept = kept_[section_];
  if (index == next_draw_ && (!section.varies() || index < section.count)) {
    ++next_draw_;
  } else {
    second_tries_.pop_front();
  }
  const bool is_excluded =
      std::binary_search(pack_.excluded.begin(), pack_.excluded.end(), likeness);
  if (!is_excluded && (!pack_.unique || likenesses_.insert(likeness).second)) {
    kept.push_back({section.sorted ? rank : index % section.count, index});
    repeats_in_a_row_ = 0;
    return absl::OkStatus();
  }
  if (++repeats_in_a_row_ == kMostRepeatsInARow || index >= std::numeric_limits<int>::max() / 2) {
    return Blaming(is_excluded ? "excluded_likenesses" : "unique",
                   Invalid(is_excluded ? "exclude" : "unique", Reason::kOutOfLayouts, "section ",
                           section_, " wants ", section.count, " boards, but after ", kept.size(),
                           is_excluded ? " every draw is excluded; change the seed if the excluded "
                                         "boards came from it, or else "
                                       : " different ones every draw repeats; ",
                           "order fewer, or a larger board"));
  }
  if (section.varies()) second_tries_.push_back(index + section.count);
  return absl::OkStatus();
}

absl::Status PackPlan::Advance(int draws, int threads, const Patience& patience,
                               const std::function<void(Draw, const Board&)>& show) {
  if (ready()) return absl::OkStatus();
  const std::vector<int> indexes = NextDraws(draws);
  const auto make_worker = [&] {
    return [&, drawer = PackDrawer(pack_)](int at,
                                           std::vector<Sighting>& batch) mutable -> absl::Status {
      NOGUESS_ASSIGN(Board board, drawer.Make({section_, indexes[at]}, patience));
      batch.push_back({indexes[at], LeavesOut(pack_) ? ShapeOf(board.mines) : 0, std::move(board)});
      return absl::OkStatus();
    };
  };
  const auto consume = [&](const std::vector<Sighting>& batch) -> absl::Status {
    const Version& version = VersionOf(pack_.sections[section_].order.generator_version);
    for (const Sighting& each : batch) {
      NOGUESS_TRY(Consider(each.index, each.likeness, version.rank(each.board)));
      if (show) show({section_, each.index}, each.board);
    }
    return absl::OkStatus();
  };
  NOGUESS_TRY(RunInOrder<std::vector<Sighting>>(0, static_cast<int>(indexes.size()), threads,
                                                make_worker, consume));
  SkipFinishedSections();
  return absl::OkStatus();
}

Draw PackPlan::DrawOf(int board_index) const {
  assert(ready() && board_index >= 0 && board_index < section_ends_.back());
  const auto section =
      static_cast<int>(std::upper_bound(section_ends_.begin(), section_ends_.end(), board_index) -
                       section_ends_.begin());
  const int place = board_index - (section == 0 ? 0 : section_ends_[section - 1]);
  return {section, kept_[section].empty() ? place : kept_[section][place].index};
}

}  // namespace noguess
