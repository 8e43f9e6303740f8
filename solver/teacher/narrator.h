#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "noguess/solver/sentence.h"
#include "noguess/solver/teacher/inference.h"

namespace noguess {

// Puts inferences into sentences, in the order in which they are made, and gives each sentence the
// picture of that moment.
class Narrator {
 public:
  enum Side : uint8_t { kFirst, kOther };

  // `premises` must outlive it.
  explicit Narrator(const Premises& premises)
      : premises_(premises), truths_(premises.cells.size()) {}

  void Tell(const Inference& inference);
  // What the number needs, with the mines that it has.
  void TellMinesOf(int premise);
  // Marks these premises and their unknown cells, until that side is lit anew or all are dimmed.
  void Light(Side side, std::span<const int> premises);
  void Dim() { lit_ = {}; }
  // A sentence about one number, or about several.
  Sentence& Say(const char* id, int premise);
  Sentence& Say(const char* id, const std::vector<int>& side);
  // Takes the cells of `shown` as decided, and says so with a sentence of `group`.
  void Conclude(const Inference& shown, const std::string& group = "so");

  std::vector<Sentence>& sentences() { return sentences_; }

 private:
  struct Lit {
    std::vector<int> premises;
    std::vector<int> cells;
  };

  Sentence& Add(Sentence sentence);
  std::vector<Mark> Picture() const;
  // Makes a sentence about that number or zone too.
  void Name(int premise, Sentence& sentence) const;
  void TellFirstSingle(const Inference& single);
  void TellNextSingle(const Inference& single);
  void TellSupposition(const Inference& supposition);
  void TellUnmet(int premise);
  void TellCases(const Inference& cases);
  void TellBranch(const char* id, int cell, Truth truth, const std::vector<Inference>& branch);
  void LeaveBranch();
  // A sentence that lists `mines` and `safe`.
  Sentence& SayOfCells(const char* id, const std::vector<int>& mines, const std::vector<int>& safe);
  Sentence& SayOfOthers(const char* id, std::span<const int> others);

  // The rest is in sum_narrator.cc.
  void TellSum(const Inference& sum);
  void TellShortfall(const Inference& sum);
  void TellRelay(const Inference& sum);
  void TellSupply(const Inference& sum);
  void TellCountedTwice(const std::vector<int>& side);
  void TellRest(const Inference& sum);
  void TellLastMines(const Inference& sum);
  void TellDifference(const Inference& sum);
  void TellNeeds(Side side, const std::vector<int>& premises);
  // Says what some clues need, with that name in the group "number", "sum" or "zone". Each zone
  // gets a sentence of its own, and this returns the last.
  Sentence& SayNeedOf(const std::string& name, const std::vector<int>& clues);
  // The numbers together, and then each zone.
  std::vector<std::vector<int>> PartsOf(const std::vector<int>& clues) const;
  int NeedOf(const std::vector<int>& side) const {
    return noguess::NeedOf(premises_, side, truths_);
  }
  std::string TermsOf(const std::vector<int>& side) const;

  const Premises& premises_;
  Truths truths_;
  // Inside a supposition or a case: the truths from before it.
  std::optional<Truths> proven_;
  std::array<Lit, 2> lit_;
  std::vector<Sentence> sentences_;
};

}  // namespace noguess
