#include "noguess/solver/sieve/trail.h"

#include <algorithm>

namespace noguess {

void Trail::Retrace(const CellSet& changed, CellSet& decided) {
  parts_.resize(ended_ = kept_parts_);
  waiting_.resize(std::max(waiting_.size(), kept_.size()));
  Waiting* waiting = waiting_.data();
  const uint64_t* const changes = changed.words();
  uint64_t* const known = decided.words();
  uint64_t changed_words = 0;
  changed.ForEachSlot([&](Slot slot) { changed_words |= uint64_t{1} << slot.index() / 64 % 64; });
  const auto holds = [&](const Step& step) {
    if ((step.words & changed_words) == 0) return true;
    uint64_t spoilt = 0;
    for (const Part& part : PartsOf(step)) spoilt |= part.reads & changes[part.index];
    return spoilt == 0;
  };
  auto step = kept_.begin();
  for (; step != kept_.end() && holds(*step); ++step) {
    for (const Part& part : PartsOf(*step)) known[part.index] |= part.gives;
  }
  taken_.assign(kept_.begin(), step);
  for (; step != kept_.end(); ++step) {
    if (holds(*step)) Try(*step, known, waiting);
  }
  waiting_count_ = waiting - waiting_.data();
}

void Trail::GoOn(CellSet& decided) {
  Waiting* waiting = waiting_.data();
  uint64_t* const known = decided.words();
  for (const Waiting each : std::span(waiting_).first(waiting_count_)) {
    if (HasBit(known[each.cell / 64], each.cell % 64)) {
      Try(each.step, known, waiting);
    } else {
      *waiting++ = each;
    }
  }
  waiting_count_ = waiting - waiting_.data();
}

[[gnu::always_inline]] inline void Trail::Try(Step step, uint64_t* decided, Waiting*& waiting) {
  uint64_t fresh = 0;
  for (const Part& part : PartsOf(step)) {
    if (const uint64_t missing = part.needs & ~decided[part.index]; missing != 0) {
      *waiting++ = {step, static_cast<uint32_t>(64 * part.index + LowestBit(missing))};
      return;
    }
  }
  for (const Part& part : PartsOf(step)) {
    fresh |= part.gives & ~decided[part.index];
    decided[part.index] |= part.gives;
  }
  if (fresh != 0) taken_.push_back(step);
}

void Trail::Keep() {
  std::swap(kept_, taken_);
  if (parts_.size() > 8 * kept_.size() + 256) DropUnusedParts();
  kept_parts_ = static_cast<uint32_t>(parts_.size());
}

void Trail::DropUnusedParts() {
  std::vector<Part> used;
  used.reserve(parts_.size());
  for (Step& step : kept_) {
    const std::span<const Part> parts = PartsOf(step);
    step.first = static_cast<uint32_t>(used.size());
    used.insert(used.end(), parts.begin(), parts.end());
    step.end = static_cast<uint32_t>(used.size());
  }
  parts_ = std::move(used);
}

void Trail::EndStep() {
  const uint32_t first = std::exchange(ended_, static_cast<uint32_t>(parts_.size()));
  Step& step = taken_.emplace_back(Step{first, ended_, 0});
  for (const Part& part : PartsOf(step)) step.words |= uint64_t{1} << part.index % 64;
}

void Trail::AddStep(const CellSet& needs, const CellSet& gives, const CellSet& reads) {
  for (int index = 0; index < needs.word_count(); ++index) {
    const Part part{needs.words()[index], gives.words()[index], reads.words()[index], index};
    if ((part.needs | part.gives | part.reads) != 0) Add(part);
  }
  EndStep();
}

}  // namespace noguess
