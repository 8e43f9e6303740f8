#include "noguess/solver/prover/endgame.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "absl/container/inlined_vector.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

// What eight cells would show, as one bit each: 0 to 12 for the mines of the region round it, or
// kMineBit. Over many layouts, an OR gives all that a cell may show, and a sum of the top bits its
// mines.
using Faces = uint16_t __attribute__((vector_size(16)));
constexpr int kFacesAtOnce = 8;
constexpr int kMineBit = 15;
constexpr uint16_t kNumberBits = 0x1fff;
constexpr int kWorkOfVisit = 24;
constexpr int kVisitsBetweenChecks = 1024;

// The layouts that are still possible, in rising order.
using Possible = std::span<const uint16_t>;

class EndgameSearch {
 public:
  EndgameSearch(const Region& region, int64_t& budget, const Deadline& deadline)
      : region_(region),
        cells_(static_cast<int>(region.cells.size())),
        stride_((cells_ + kFacesAtOnce - 1) / kFacesAtOnce),
        faces_(region.layouts.size() * stride_),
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
    for (const Choice choice : choices) {
      if (choice.safe <= best.wins) break;
      const int wins = choice.tells ? WinsBy(choice, all, best.wins) : 1;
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
    // Whether it can show more than one number. One that cannot is best left for last.
    bool tells;
  };
  using Choices = absl::InlinedVector<Choice, 32>;

  // What is known of the wins of some layouts.
  struct Known {
    int16_t wins;
    // Otherwise they are at most that.
    bool exact;
  };

  bool stopped() const { return budget_ < 0 || !status_.ok(); }

  int FaceOf(int layout, int cell) const {
    return LowestBit(faces_[layout * stride_ + cell / kFacesAtOnce][cell % kFacesAtOnce]);
  }

  void FillFaces(int cell) {
    const std::vector<Cell> neighbours = Neighbours(region_.size, region_.cells[cell]);
    UpToTwelve<int> around;
    for (int other = 0; other < cells_; ++other) {
      if (std::ranges::count(neighbours, region_.cells[other]) > 0) around.push_back(other);
    }
    for (int index = 0; index < std::ssize(region_.layouts); ++index) {
      const auto& layout = region_.layouts[index];
      const auto mines = std::ranges::count_if(around, [&](int other) { return layout[other]; });
      faces_[index * stride_ + cell / kFacesAtOnce][cell % kFacesAtOnce] =
          1 << (layout[cell] ? kMineBit : mines);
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
                           static_cast<int16_t>(possible.size() - mines[lane]),
                           MoreThanOne(numbers)});
        if (choices.back().safe == std::ssize(possible) && only_telling) return {choices.back()};
      }
    }
    std::ranges::sort(choices, {}, [](Choice each) { return std::pair(-each.safe, each.cell); });
    return choices;
  }

  // The wins after opening a cell if they are over `beaten`, and otherwise a bound of at most that.
  int WinsBy(Choice choice, Possible possible, int beaten) {
    budget_ -= kWorkOfVisit + 2 * std::ssize(possible);
    std::array<int, kMineBit + 2> starts{};
    for (const int layout : possible) ++starts[FaceOf(layout, choice.cell) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    absl::InlinedVector<uint16_t, 64> by_face(possible.size());
    std::array ends = starts;
    for (const uint16_t layout : possible) by_face[ends[FaceOf(layout, choice.cell)]++] = layout;
    int most = choice.safe;
    for (int number = 0; number <= Patch::kMostNeighbours && most > beaten; ++number) {
      const int count = ends[number] - starts[number];
      if (count < 2) continue;
      most -= count;
      most += Wins(Possible(by_face).subspan(starts[number], count), beaten - most);
    }
    return most;
  }

  // The same for the best play. There are at least two layouts.
  int Wins(Possible possible, int beaten) {
    if (++visits_ % kVisitsBetweenChecks == 0) status_.Update(deadline_.Checkpoint());
    if (stopped()) return 0;
    const uint64_t key = KeyOf(possible);
    if (const auto found = known_.find(key);
        found != known_.end() && (found->second.exact || found->second.wins <= beaten))
      return found->second.wins;
    int best = 1;
    for (const Choice choice : ChoicesIn(possible, /*only_telling=*/true)) {
      const int to_beat = std::max(best, beaten);
      best = std::max<int>(
          best, choice.safe <= to_beat ? choice.safe : WinsBy(choice, possible, to_beat));
      if (choice.safe <= to_beat) break;
    }
    known_[key] = {static_cast<int16_t>(best), best > beaten};
    return best;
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
  std::unordered_map<uint64_t, Known> known_;
  int64_t& budget_;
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
