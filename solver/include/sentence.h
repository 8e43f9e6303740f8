#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "noguess/solver/geometry.h"

namespace noguess {

// What a sentence speaks of. Cells go by their A1 names; the proto says what each means.
struct SentenceValues {
  // The one that chooses the plural form.
  std::optional<int> count;
  std::optional<int> amount;
  std::optional<std::string> cell;
  std::optional<int> number;
  std::optional<std::string> other_cell;
  std::optional<int> other_number;
  // Arithmetic, such as "2 + (3 − 1) = 4".
  std::optional<std::string> terms;
  // In percent.
  std::optional<double> risk;
  std::optional<double> chance;
  std::vector<std::string> numbers;
  std::vector<std::string> mines;
  std::vector<std::string> safe;
  std::vector<std::string> others;
  // The name of the zone that it is about, and the key in the group "zoneName" that words it.
  std::optional<std::string> zone;
  std::optional<std::string> zone_kind;
};

// What a cell is to an argument.
enum class Role : uint8_t {
  // The two sides of a sum or a pair.
  kClue,
  kOtherClue,
  // The undecided cells that each side touches. A shared cell has both.
  kArea,
  kOtherArea,
  // All that follows so far from an open supposition.
  kSupposedMine,
  kSupposedSafe,
  // What is proven, and nothing else.
  kMine,
  kSafe,
};

struct Mark {
  Cell cell;
  Role role = Role::kClue;
};

// One sentence of an explanation, in no language.
struct Sentence {
  // Its key in a catalog, such as "sum.needs".
  std::string id;
  SentenceValues values;
  // The cells that it speaks of.
  std::vector<Cell> cells;
  // Whether it stands inside a supposition or a case. Its mines and safe cells may then be neither.
  bool supposed = false;
  // The whole picture to draw while it is read.
  std::vector<Mark> marks;
  // The zones to light with it, by index.
  std::vector<int> zones;
};

std::string InEnglish(std::span<const Sentence> sentences);

}  // namespace noguess
