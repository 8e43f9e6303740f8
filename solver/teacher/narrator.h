#pragma once

#include <span>
#include <string>
#include <vector>

#include "noguess/solver/sentence.h"
#include "noguess/solver/teacher/inference.h"

namespace noguess {

// Puts inferences into sentences, in the order in which they are made.
class Narrator {
 public:
  // `premises` must outlive it.
  explicit Narrator(const Premises& premises)
      : premises_(premises), truths_(premises.cells.size()) {}

  void Tell(const Inference& inference);
  // One sentence for a run of single numbers, with no conclusion.
  void Skim(std::span<const Inference> singles);
  // What the number needs, with its subtraction.
  void TellNeed(int premise);
  // A sentence about one number, which is lit with its unknown cells.
  Sentence& Say(const char* id, int premise);
  // The same for several.
  Sentence& Say(const char* id, const std::vector<int>& side);

  std::vector<Sentence>& sentences() { return sentences_; }

 private:
  void TellFirstSingle(const Inference& single);
  void TellNextSingle(const Inference& single);
  void TellSupposition(const Inference& supposition);
  void TellCases(const Inference& cases);
  void TellBranch(const char* id, int cell, Truth truth, const std::vector<Inference>& branch);

  // The rest is in sum_narrator.cc.
  void TellSum(const Inference& sum);
  void TellSupply(const Inference& sum);
  void TellSpared(const Inference& sum);
  void TellCountedTwice(const std::vector<int>& side);
  void TellLastMines(const Inference& sum);
  void TellDifference(const Inference& sum);
  void TellNeeds(const std::vector<int>& side);
  int NeedOf(const std::vector<int>& side) const;
  std::string TermsOf(const std::vector<int>& side) const;
  // A sentence that lists `mines` and `safe`, and lights them.
  Sentence& SayOfCells(const char* id, const std::vector<int>& mines, const std::vector<int>& safe);
  void SayOfOthers(const char* id, std::span<const int> others);

  const Premises& premises_;
  Truths truths_;
  std::vector<Sentence> sentences_;
};

}  // namespace noguess
