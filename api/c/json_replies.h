#pragma once

#include <span>
#include <string>

#include "noguess/generator/appraise.h"
#include "noguess/solver/hint.h"
#include "noguess/solver/odds.h"
#include "noguess/solver/replay.h"
#include "noguess/solver/solve.h"

// The API's replies in JSON, without Protobuf.

namespace noguess {

std::string PositionJson(const Position& position);
std::string VerifyReplyJson(const Examination& found);
std::string SolveReplyJson(const Proof& proof, Cell start);
std::string HintJson(const Hint& hint);
std::string OddsJson(const Odds& odds);
std::string ReplayReplyJson(const Replay& replay, std::span<const Move> moves,
                            std::optional<double> seconds);
// A google.rpc.Status, with its reason.
std::string ErrorJson(const absl::Status& error);

}  // namespace noguess
