#include <algorithm>
#include <cassert>

#include "absl/strings/str_cat.h"
#include "noguess/generator/pack.h"
#include "noguess/generator/packs/in_order.h"
#include "noguess/generator/versions/table.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kMostRepeatsInARow = 20'000;

struct Sighting {
  int index;
  uint64_t likeness;
  Board board;
};

}  // namespace

PackPlan::PackPlan(const Pack& pack, FinishedSections finished)
    : pack_(pack), finished_(std::move(finished)), kept_(pack.sections.size()) {
  for (const uint64_t likeness : std::exchange(finished_.shapes, {})) likenesses_.insert(likeness);
  int first = 0;
  for (const Section& section : pack.sections) {
    for (const Replacement& each : section.replacements) {
      replacements_[first + each.at] = {static_cast<int>(section_ends_.size()), 0, &each};
      if (each.is_drawn() || pack.leaves_out()) edits_.push_back({first + each.at});
    }
    section_ends_.push_back(first += section.count);
  }
  // A finished board cannot give way.
  std::ranges::stable_sort(edits_, {}, [&](const Edit& edit) {
    return replacements_.at(edit.board_index).replacement->is_drawn();
  });
  SkipFinishedSections();
}

int PackPlan::planned() const {
  return (section_ == 0 ? 0 : section_ends_[section_ - 1]) +
         (has_own_boards() ? 0 : static_cast<int>(kept_[section_].size()));
}

bool PackPlan::IsExcluded(uint64_t likeness) const {
  return std::ranges::binary_search(pack_.excluded, likeness);
}

void PackPlan::SkipFinishedSections() {
  for (; !has_own_boards(); ++section_, next_draw_ = 0, replans_ = false) {
    const Section& section = pack_.sections[section_];
    if (!section.has_order || (!pack_.leaves_out() && !section.sorted)) continue;
    if (section_ < finished_.count && !replans_) {
      auto& [missing, shapes] = finished_.edited[section_];
      if (!missing.empty()) return;
      for (const uint64_t likeness : std::exchange(shapes, {})) {
        if (pack_.unique) likenesses_.insert(likeness);
      }
      continue;
    }
    std::vector<Kept>& kept = kept_[section_];
    if (std::ssize(kept) < section.count) return;
    if (section.sorted || section.varies())
      std::stable_sort(kept.begin(), kept.end(), [](Kept a, Kept b) { return a.rank < b.rank; });
  }
}

// A place's first draw is its board, unless the section is sorted or that draw is seen elsewhere.
absl::Status PackPlan::FindMissing(const Patience& patience) {
  auto& [missing, shapes] = finished_.edited[section_];
  replans_ = pack_.sections[section_].sorted;
  if (replans_) return absl::OkStatus();
  const int place = missing.back();
  NOGUESS_ASSIGN(const Board board, PackDrawer(pack_).Make({section_, place}, patience));
  const uint64_t likeness = ShapeOf(board.mines);
  replans_ = IsExcluded(likeness) || likenesses_.contains(likeness) ||
             std::ranges::count(shapes, likeness) > 0;
  shapes.push_back(likeness);
  missing.pop_back();
  SkipFinishedSections();
  return absl::OkStatus();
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
  const bool is_excluded = IsExcluded(likeness);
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

absl::Status PackPlan::LookAtReplaced(Edit& edit, const Patience& patience) {
  Draw& draw = replacements_.at(edit.board_index);
  const Section& section = pack_.sections[draw.section];
  if (!section.has_order || (!draw.replacement->is_drawn() && !pack_.unique))
    return absl::OkStatus();
  const auto at_hand = finished_.replaced.find(edit.board_index);
  NOGUESS_ASSIGN(const Board board,
                 at_hand != finished_.replaced.end()
                     ? at_hand->second
                     : PackDrawer(pack_).Make(OwnDrawOf(edit.board_index), patience));
  edit.likeness = ShapeOf(board.mines);
  freed_.insert(*edit.likeness);
  draw.kept.size_index = section.SizeIndexOf(board.mines);
  if ((!section.sorted && !section.ramp) || section.order.classic()) return absl::OkStatus();
  if (board.difficulty) draw.kept.score = board.difficulty->score;
  if (!board.difficulty) draw.kept.level = board.level;
  return absl::OkStatus();
}

absl::Status PackPlan::Settle(const Edit& edit, const Patience& patience) {
  Draw& draw = replacements_.at(edit.board_index);
  const bool is_drawn = draw.replacement->is_drawn();
  const std::string field = absl::StrCat("sections[", draw.section, "]");
  for (PackDrawer drawer(pack_); draw.index < kMostRepeatsInARow; ++draw.index) {
    NOGUESS_ASSIGN(const Board board, drawer.Make(draw, patience));
    const uint64_t likeness = ShapeOf(board.mines);
    const bool is_excluded = IsExcluded(likeness);
    if (!is_excluded && (!is_drawn || likeness != edit.likeness) &&
        (!pack_.unique || likenesses_.insert(likeness).second ||
         (!is_drawn && freed_.erase(likeness) > 0)))
      return absl::OkStatus();
    if (is_drawn) continue;
    return Invalid(field, "the finished board at ", draw.replacement->at,
                   is_excluded ? " is excluded" : " repeats another board, but the pack is unique");
  }
  return Invalid(field, Reason::kOutOfLayouts, "every new draw at ", draw.replacement->at,
                 " is a repeat, or is excluded; give a finished board there");
}

absl::Status PackPlan::Advance(int draws, int threads, const Patience& patience,
                               const std::function<void(Draw, const Board&)>& show) {
  if (ready()) return absl::OkStatus();
  if (has_own_boards()) {
    return looked_at_ < edits_.size() ? LookAtReplaced(edits_[looked_at_++], patience)
                                      : Settle(edits_[settled_++], patience);
  }
  if (section_ < finished_.count && !replans_) return FindMissing(patience);
  const std::vector<int> indexes = NextDraws(draws);
  const auto make_worker = [&] {
    return [&, drawer = PackDrawer(pack_)](int at,
                                           std::vector<Sighting>& batch) mutable -> absl::Status {
      NOGUESS_ASSIGN(Board board, drawer.Make({section_, indexes[at]}, patience));
      batch.push_back(
          {indexes[at], pack_.leaves_out() ? ShapeOf(board.mines) : 0, std::move(board)});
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
  assert(ready());
  const auto replaced = replacements_.find(board_index);
  return replaced == replacements_.end() ? OwnDrawOf(board_index) : replaced->second;
}

Draw PackPlan::OwnDrawOf(int board_index) const {
  assert(board_index >= 0 && board_index < section_ends_.back());
  const auto section =
      static_cast<int>(std::upper_bound(section_ends_.begin(), section_ends_.end(), board_index) -
                       section_ends_.begin());
  const int place = board_index - (section == 0 ? 0 : section_ends_[section - 1]);
  return {section, kept_[section].empty() ? place : kept_[section][place].index};
}

}  // namespace noguess
