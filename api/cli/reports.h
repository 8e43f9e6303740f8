#pragma once

#include <string>

#include "noguess/api/calls/messages.h"
#include "noguess/api/store/packs/pack_checker.h"
#include "noguess/solver/position.h"

// The solver's replies as text for people.

namespace noguess {

enum class Verified : uint8_t { kAsItIs, kFromAllOpenings, kOnPaper };
std::string VerdictText(const v1::VerifyBoardResponse& reply, Verified verified);
std::string ProofText(const v1::SolveBoardResponse& reply);
std::string HintText(const v1::Hint& hint, const Position& position);
std::string OddsText(const v1::Odds& odds, const Position& position);
std::string DeductionText(const v1::DeduceResponse& reply, const Position& position);
std::string ReplayText(const v1::ReplayGameResponse& reply);

std::string PackReportText(const PackReport& report);
std::string PackReportJson(const PackReport& report);

}  // namespace noguess
