#pragma once

#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "noguess/generator/board.h"

namespace noguess {

// The page of a book that says how to solve its `puzzles`, with a worked example.
absl::StatusOr<std::string> RulesHtml(std::span<const Board> puzzles);
// What a reader cannot see of one puzzle, such as "edges join". Empty if there is nothing.
std::string SpecialRuleOf(const Size& size);

}  // namespace noguess
