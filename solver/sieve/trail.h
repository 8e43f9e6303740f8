#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "noguess/solver/cell_set.h"

namespace noguess {

// The steps of a solve, to take again after the layout has changed. A step holds while none of the
// cells that it reads has changed. It can be taken once the cells that it needs are decided.
class Trail {
 public:
  // A step's cells in one word of a CellSet. It reads those that it needs and gives, too.
  struct Part {
    uint64_t needs;
    uint64_t gives;
    uint64_t reads;
    int index;
  };

  // Begins a new solve with each step of the kept one that holds and can be taken.
  void Retrace(const CellSet& changed, CellSet& decided);
  // Takes those of the others that now can be.
  void GoOn(CellSet& decided);
  // The new solve becomes the kept one.
  void Keep();

  // These add a step to the new solve.
  void Add(Part part) { parts_.push_back(part); }
  void EndStep();
  void AddStep(const CellSet& needs, const CellSet& gives, const CellSet& reads);

 private:
  struct Step {
    uint32_t first;
    uint32_t end;
    // A bit for each word that it reads, by the word's index modulo 64.
    uint64_t words;
  };

  // With one of the cells that it lacks.
  struct Waiting {
    Step step;
    uint32_t cell;
  };

  std::span<const Part> PartsOf(Step step) const {
    return {parts_.data() + step.first, parts_.data() + step.end};
  }
  // Takes it, or adds it to those that wait at `waiting`, or drops it if it has nothing to give.
  void Try(Step step, uint64_t* decided, Waiting*& waiting);
  void DropUnusedParts();

  std::vector<Part> parts_;
  // How many of them belong to ended steps, and how many did when a solve was last kept.
  uint32_t ended_ = 0;
  uint32_t kept_parts_ = 0;
  std::vector<Step> kept_;
  std::vector<Step> taken_;
  std::vector<Waiting> waiting_;
  size_t waiting_count_ = 0;
};

}  // namespace noguess
