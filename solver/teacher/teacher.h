#pragma once

#include <optional>
#include <vector>

#include "noguess/solver/prover/step_finder.h"
#include "noguess/solver/teacher/arguer.h"

namespace noguess {

// Chooses the steps that are easiest to follow. A step of the level chain or count stops at its
// first safe cells, and always comes with its reasons.
class Teacher {
 public:
  // Longer ones are left to the search.
  static constexpr size_t kMostSentences = 20;

  // Some layout must fit `position`, which must outlive the teacher. With `known`, it prefers those
  // patterns, and names no other. Only one of the three calls below may be made on one teacher.
  explicit Teacher(const Position& position, std::optional<Patterns> known = std::nullopt)
      : position_(position), known_(known), finder_(position), reasoner_(position.size()) {}

  // Before any step: mines that need no step of their own.
  void TakeAsKnown(const CellSet& mines) { finder_.TakeAsKnown(mines); }
  // Before any step, for a position whose mine total is not known.
  void LeaveOutTotal() { has_total_ = false; }

  const CellSet& known_mines() const { return finder_.known_mines(); }

  // A step of the lowest level, with its reasons. Nothing once no covered cell can be proven safe.
  // Before the next call, the step's safe cells must be open in the position.
  absl::StatusOr<std::optional<Step>> Next(const Deadline& deadline);
  // The first step that proves a safe cell, after those that it rests on. None if there is no such
  // step. It takes the total in the place of a chain, where that is easier.
  absl::StatusOr<std::vector<Step>> ToSafety(const Deadline& deadline);
  // Why a covered cell is safe, or a mine. The position must prove that it is.
  absl::StatusOr<std::vector<Sentence>> ReasonFor(Cell cell, const Deadline& deadline);

 private:
  enum class Search : uint8_t { kFull, kOneSum };

  // Each offers steps of `rule` that prove a safe cell, or that decide `goal`.
  absl::Status OfferAll(Level rule, Easiest<Step>& easiest, const Deadline& deadline);
  absl::Status OfferOneSum(Level rule, Easiest<Step>& easiest, const Deadline& deadline);
  absl::Status OfferSmallestSum(const Sum& sum, Easiest<Step>& easiest, const Deadline& deadline);
  absl::Status Offer(Level rule, const std::vector<ClueId>& ids, std::optional<Cell> goal,
                     Search search, Easiest<Step>& easiest, const Deadline& deadline);
  // All that follows from the premises, which are `ids`, and from `truths`.
  absl::StatusOr<Truths> Forced(Level rule, std::span<const ClueId> ids, const Premises& premises,
                                Truths truths, const Deadline& deadline);
  absl::StatusOr<std::optional<Step>> FindDeepHint(bool only_known, const Deadline& deadline);

  const Position& position_;
  std::optional<Patterns> known_;
  bool has_total_ = true;
  StepFinder finder_;
  Reasoner reasoner_;
};

}  // namespace noguess
