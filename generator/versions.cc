#include "noguess/generator/versions.h"

#include <array>

#include "noguess/generator/v1/version1.h"
#include "noguess/generator/v2/version2.h"
#include "noguess/generator/v3/version3.h"

namespace noguess {

const Version& VersionOf(const Order& order) {
  static constexpr std::array kVersions = {&version1::kVersion, &version2::kVersion,
                                           &version3::kVersion};
  static_assert(kVersions.size() == kNewestGeneratorVersion);
  return *kVersions.at(order.generator_version - 1);
}

}  // namespace noguess
