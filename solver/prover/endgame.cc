#include "noguess/solver/prover/endgame.h"

#include <algorithm>
#include <numeric>

#include "absl/container/fixed_array.h"
#include "absl/container/inlined_vector.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// What eight cells would show, as one bit each: 0 to 12 for the mines of the region round it, or
// kMineBit. Over many layouts, an OR gives all that a cell may show, and a sum of the top bits its
// mines.
using Faces = uint16_t __attribute__((vector_size(16)));
constexpr int kFacesAtOnce = 8;
constexpr int kMineBit = 15;
constexpr uint16_t kNumberBits = 0x7fff;
constexpr int kWorkOfVisit = 24;
// A search that has not settled its first guesses with this much seldom ends within the budget.
constexpr int64_t kWorkOnTrial = 9'000'000;
constexpr int kGuessesOnTrial = 2;
constexpr int kVisitsBetweenChecks = 1024;
constexpr size_t kKnownForEachLayout = 32;
constexpr size_t kMostKnown = 1 << 16;
// With fewer layouts, a second pass costs more than sharing out the loss saves.
constexpr int kLeastToShare = 16;

// The layouts that are still possible, in rising order.
using Possible = std::span<const uint16_t>;

class EndgameSearch {
 public:
  EndgameSearch(const Region& region, int64_t& budget, const Deadline& deadline)
      : region_(region),
        cells_(static_cast<int>(region.cells.size())),
        stride_((cells_ + kFacesAtOnce - 1) / kFacesAtOnce),
        faces_(region.layouts.size() * stride_),
        face_places_(region.layouts.size() * cells_),
        known_(std::bit_ceil(std::min(kKnownForEachLayout * region.layouts.size(), kMostKnown))),
        budget_(budget),
        deadline_(deadline) {
    for (int cell = 0; cell < cells_; ++cell) FillFaces(cell);
    budget_ -= std::ssize(faces_) * kFacesAtOnce;
  }

  absl::StatusOr<std::optional<Endgame>> Run() {
    std::vector<uint16_t> all(region_.layouts.size());
    std::iota(all.begin(), all.end(), 0);
    const Choices choices = ChoicesIn(all, /*only_telling=*/false);
    // With no cell that tells anything, any guess wins one layout.
    Endgame best{region_.cells[choices.front().cell], 0};
    Caps caps(stride_);
    kept_back_ = std::max<int64_t>(budget_ - kWorkOnTrial, 0);
    for (int settled = 0; const Choice choice : choices) {
      if (stopped()) break;
      if (settled++ == kGuessesOnTrial) kept_back_ = 0;
      if (caps.Of(choice) <= best.wins) continue;
      const int wins = choice.tells() ? WinsBy(choice, all, best.wins, caps) : 1;
      if (wins > best.wins) best = {region_.cells[choice.cell], wins};
    }
    NOGUESS_TRY(status_);
    if (stopped()) return std::nullopt;
    return best;
  }

 private:
  struct Choice {
    int16_t cell;
    // The layouts in which it is safe.
    int16_t safe;
    // All that it may show.
    uint16_t faces;

    // Whether it can show more than one number. One that cannot is best left for last.
    bool tells() const { return MoreThanOne(faces & kNumberBits); }
  };
  using Choices = absl::InlinedVector<Choice, 32>;

  // The most layouts that each cell can win. Opening a cell first spoils no other cell's plan where
  // it is safe, so the other can win more only where the first is a mine.
  class Caps {
   public:
    explicit Caps(int blocks) { std::fill_n(caps_.begin(), blocks, ~Faces{}); }

    int Of(Choice choice) const {
      return std::min<int>(choice.safe,
                           caps_[choice.cell / kFacesAtOnce][choice.cell % kFacesAtOnce]);
    }
    void Lower(int block, Faces to) { caps_[block] = to < caps_[block] ? to : caps_[block]; }

   private:
    std::array<Faces, kMostRegionCells / kFacesAtOnce> caps_;
  };

  // What is known of the wins of some layouts.
  struct Known {
    uint64_t key;
    int16_t wins;
    // Otherwise they are at most that.
    bool exact;
  };

  // The layouts in which an opened cell shows one number.
  struct Group {
    uint16_t first;
    uint16_t count;
    // As in Known.
    uint16_t wins;
    bool exact;
  };

  bool stopped() const { return budget_ < kept_back_ || !status_.ok(); }

  void FillFaces(int cell) {
    const std::vector<Cell> neighbours = Neighbours(region_.size, region_.cells[cell]);
    absl::InlinedVector<int, 12> around;
    for (int other = 0; other < cells_; ++other) {
      if (std::ranges::count(neighbours, region_.cells[other]) > 0) around.push_back(other);
    }
    for (int index = 0; index < std::ssize(region_.layouts); ++index) {
      const auto& layout = region_.layouts[index];
      const auto mines = std::ranges::count_if(around, [&](int other) { return layout[other]; });
      const int place =
          layout[cell] ? kMineBit : std::min(static_cast<int>(mines), Map::kHighestNumber);
      face_places_[cell * region_.layouts.size() + index] = place;
      faces_[index * stride_ + cell / kFacesAtOnce][cell % kFacesAtOnce] = 1 << place;
    }
  }

  // The safest first.
  Choices ChoicesIn(Possible possible, bool only_telling) {
    budget_ -= kWorkOfVisit * stride_ + std::ssize(possible) * stride_;
    Choices choices;
    for (int block = 0; block < stride_; ++block) {
      Faces shown{};
      Faces mines{};
      for (const int layout : possible) {
        shown |= faces_[layout * stride_ + block];
        mines += faces_[layout * stride_ + block] >> kMineBit;
      }
      for (int lane = 0; lane < kFacesAtOnce; ++lane) {
        const uint16_t numbers = shown[lane] & kNumberBits;
        if (only_telling ? !MoreThanOne(numbers) : numbers == 0) continue;
        choices.push_back({static_cast<int16_t>(block * kFacesAtOnce + lane),
                           static_cast<int16_t>(possible.size() - mines[lane]), shown[lane]});
        if (choices.back().safe == std::ssize(possible) && only_telling) return {choices.back()};
      }
    }
    std::ranges::sort(choices, {}, [](Choice each) { return std::pair(-each.safe, each.cell); });
    return choices;
  }

  // The wins after opening a cell if they are over `beaten`, and otherwise a bound of at most that.
  int WinsBy(Choice choice, Possible possible, int beaten, Caps& caps) {
    budget_ -= kWorkOfVisit + 2 * std::ssize(possible);
    const uint8_t* const place_in = &face_places_[choice.cell * region_.layouts.size()];
    std::array<uint16_t, kMineBit + 1> next{};
    for (const int layout : possible) ++next[place_in[layout]];
    std::array<Group, kMineBit> groups;
    size_t group_count = 0;
    uint16_t end = 0;
    for (const int place : SetBits(choice.faces & kNumberBits)) {
      const uint16_t count = std::exchange(next[place], end);
      groups[group_count] = {end, count, count, false};
      group_count += count > 1 ? 1 : 0;
      end += count;
    }
    if (group_count == 0) return choice.safe;
    next[kMineBit] = end;
    absl::FixedArray<uint16_t> by_face(possible.size());
    for (const uint16_t layout : possible) by_face[next[place_in[layout]]++] = layout;
    const int wins =
        WinsOfGroups(by_face, std::span(groups).first(group_count), choice.safe, beaten);

    const Possible mined = Possible(by_face).subspan(end);
    budget_ -= std::ssize(mined) * stride_;
    for (int block = 0; block < stride_ && !mined.empty(); ++block) {
      Faces cap = Faces{} + static_cast<uint16_t>(wins + mined.size());
      for (const int layout : mined) cap -= faces_[layout * stride_ + block] >> kMineBit;
      caps.Lower(block, cap);
    }
    return wins;
  }

  // Takes from `most` what the groups lose, until it is down to `beaten`. A small loss is far
  // quicker to prove than a large one, so each group is first asked only for its share.
  int WinsOfGroups(Possible by_face, std::span<Group> groups, int most, int beaten) {
    std::ranges::sort(groups, {}, [](Group each) { return each.count << 16 | each.first; });
    int unasked = 0;
    for (const Group& group : groups) unasked += group.count;
    const auto ask = [&](Group& group, int loss) {
      const int wins = Wins(by_face.subspan(group.first, group.count), group.wins - loss);
      group.exact = wins > group.wins - loss;
      most -= std::exchange(group.wins, wins) - wins;
    };
    if (beaten > 1 && groups.size() > 1 && unasked >= kLeastToShare) {
      for (Group& group : groups) {
        if (most <= beaten) break;
        ask(group, std::min(most - beaten, 1 + (most - beaten) * group.count / unasked));
        unasked -= group.count;
      }
    }
    for (Group& group : groups) {
      if (most > beaten && !group.exact) ask(group, most - beaten);
    }
    return most;
  }

  // As WinsBy, for the best play. There are at least two layouts.
  int Wins(Possible possible, int beaten) {
    if (possible.size() == 2) return WinsOfTwo(possible[0], possible[1]);
    if (++visits_ % kVisitsBetweenChecks == 0) status_.Update(deadline_.Checkpoint());
    if (stopped()) return 0;
    const uint64_t key = KeyOf(possible);
    Known& known = known_[key & (known_.size() - 1)];
    if (known.key == key && (known.exact || known.wins <= beaten)) return known.wins;
    int best = 1;
    Caps caps(stride_);
    for (const Choice choice : ChoicesIn(possible, /*only_telling=*/true)) {
      const int to_beat = std::max(best, beaten);
      const int cap = caps.Of(choice);
      best = std::max(best, cap <= to_beat ? cap : WinsBy(choice, possible, to_beat, caps));
      if (choice.safe <= to_beat) break;
    }
    known = {key, static_cast<int16_t>(best), best > beaten};
    return best;
  }

  // Both are won if a cell that is safe in both tells them apart.
  int WinsOfTwo(int first, int second) {
    budget_ -= int64_t{2} * stride_;
    Faces telling{};
    for (int block = 0; block < stride_; ++block) {
      const Faces one = faces_[first * stride_ + block];
      const Faces other = faces_[second * stride_ + block];
      telling |= (one ^ other) & (((one | other) >> kMineBit) - 1);
    }
    const auto [low, high] = std::bit_cast<std::array<uint64_t, 2>>(telling);
    return (low | high) != 0 ? 2 : 1;
  }

  // Two of a search's sets share one by a chance of under one in ten million.
  static uint64_t KeyOf(Possible possible) {
    uint64_t key = 0;
    for (const uint16_t layout : possible) {
      key = (key + layout + 1) * 0x9e3779b97f4a7c15;
      key ^= key >> 29;
    }
    return key;
  }

  const Region& region_;
  int cells_;
  int stride_;
  // For each layout, `stride_` blocks of cells.
  std::vector<Faces> faces_;
  // For each cell and layout, the place of that bit.
  std::vector<uint8_t> face_places_;
  // By the low bits of their keys. A new one takes the place of the old.
  std::vector<Known> known_;
  int64_t& budget_;
  int64_t kept_back_ = 0;
  const Deadline& deadline_;
  int visits_ = 0;
  absl::Status status_;
};

}  // namespace

absl::StatusOr<std::optional<Endgame>> SolveEndgame(const Region& region, int64_t& budget,
                                                    const Deadline& deadline) {
  if (budget < 0) return std::nullopt;
  return EndgameSearch(region, budget, deadline).Run();
}

}  // namespace noguess
