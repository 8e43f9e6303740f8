#include "noguess/generator/versions/table.h"

#include <algorithm>
#include <array>

#include "noguess/generator/clues/clue_finder.h"
#include "noguess/generator/grading/graded_finder.h"
#include "noguess/generator/methods/methods.h"
#include "noguess/generator/versions/version1.h"
#include "noguess/generator/versions/version2.h"

namespace noguess {
namespace {

LayoutFinder MakeFinder3(const Order& order, const Version& version) {
  return (order.has_extra_clues() ? MakeClueFinder : MakeGradedFinder)(order, version);
}

constexpr std::array kVersions = {
    Version{.make_streams = version1::MakeHashedStreams,
            .methods = {RejectionLimitByOdds, version1::FirstMethod, version1::RunMethod},
            .make_finder = version1::MakeFinder,
            .rank = version1::RankByLevel,
            .ways_to_loosen = version1::WaysToLoosen},
    Version{.make_streams = version1::MakeHashedStreams,
            .methods = {RejectionLimit, FirstMethod, RunMethod},
            .make_finder = version2::MakeFinder,
            .states_difficulty = true,
            .rank = RankByScore,
            .ways_to_loosen = version2::WaysToLoosen},
    Version{.make_streams = MakeKeyedStreams,
            .least_scattered = 20,
            .methods = {RejectionLimit, FirstMethod, RunAndTrade},
            .make_finder = MakeFinder3,
            .states_difficulty = true,
            .states_pace = true,
            .rank = RankByScore,
            .rare_scores = RareScores::kPassedOver,
            .ways_to_loosen = WaysToWin}};
static_assert(kVersions.size() == kNewestGeneratorVersion);

}  // namespace

const Version& VersionOf(int number) {
  return kVersions[std::clamp(number, 1, kNewestGeneratorVersion) - 1];
}

LayoutFinder FinderFor(const Order& order) {
  const Version& version = VersionOf(order.generator_version);
  return version.make_finder(order, version);
}

}  // namespace noguess
