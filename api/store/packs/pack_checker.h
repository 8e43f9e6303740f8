#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "noguess/api/store/packs/manifest.h"

namespace noguess {

// Findings of one kind. Only the first hundred are kept.
struct Findings {
  void Add(std::string finding);

  int64_t count = 0;
  std::vector<std::string> first;
};

struct PackReport {
  int64_t boards = 0;
  int64_t guess_free = 0;
  // Missing parts, bad checksums, and boards that are not what was ordered.
  Findings problems;
  // Boards that are an earlier one, maybe turned or mirrored. Within a unique pack they are
  // problems too.
  Findings repeats;
};

// Checks packs, and remembers their boards, to find those that a later one repeats.
class PackChecker {
 public:
  PackChecker(int threads, const Patience& patience) : threads_(threads), patience_(patience) {}

  // Proves every board of a folder again. An error only if it is not a pack, or time runs out.
  absl::StatusOr<PackReport> Check(const std::filesystem::path& folder);

 private:
  struct Place {
    int pack;
    int index;
  };

  // Returns whether it repeats a board of its own pack.
  bool NoteLikeness(uint64_t likeness, int index, Findings& repeats);

  int threads_;
  Patience patience_;
  std::vector<std::string> folders_;
  absl::flat_hash_map<uint64_t, Place> last_pack_with_likeness_;
};

// The part files of a finished pack, in order. An error if one has lost or gained a board.
absl::StatusOr<std::vector<std::string>> PartFiles(const std::filesystem::path& folder);

}  // namespace noguess
