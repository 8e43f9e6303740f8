#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "noguess/api/calls/record.h"
#include "noguess/generator/pack.h"

namespace noguess {

// The boards that `pack` takes from files: those to leave out, and those to put in.

// The likenesses of the boards in `paths`, for Pack::excluded.
absl::StatusOr<std::vector<uint64_t>> ReadShapes(const std::vector<std::string>& paths);
// For a manifest; empty for none.
std::string DigestOf(const std::vector<uint64_t>& likenesses);
std::string DigestOf(const std::vector<BoardRecord>& records);

struct Choice {
  std::vector<std::string> paths;
  std::vector<uint64_t> excluded;
  bool unique = false;
  bool sorted = false;
  // For the boards that have none.
  std::string title;
  std::chrono::nanoseconds time_for_each;
};

// Each is proven, and one that is not guess-free is an error. It says how many it left out.
absl::StatusOr<std::vector<BoardRecord>> ReadChosenBoards(const Choice& choice);

}  // namespace noguess
