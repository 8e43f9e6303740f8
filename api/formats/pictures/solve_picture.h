#pragma once

#include <span>
#include <string>

#include "noguess/api/calls/messages.h"

namespace noguess {

struct NamedVerdict {
  std::string name;
  v1::VerifyBoardResponse verdict;
};

// A strip for each board: its stalls and their costs, along the share of its safe cells that is
// open.
std::string SolvesSvg(std::span<const NamedVerdict> boards);

}  // namespace noguess
