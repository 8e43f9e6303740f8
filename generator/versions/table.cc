#include "noguess/generator/versions/table.h"

#include <array>

#include "noguess/generator/versions/version1.h"
#include "noguess/generator/versions/version2.h"
#include "noguess/generator/versions/version3.h"

namespace noguess {

const Version& VersionOf(const Order& order) {
  static constexpr std::array kVersions = {&version1::kVersion, &version2::kVersion,
                                           &version3::kVersion};
  static_assert(kVersions.size() == kNewestGeneratorVersion);
  return *kVersions.at(order.generator_version - 1);
}

}  // namespace noguess
