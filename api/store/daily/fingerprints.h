#pragma once

#include <string>

#include "noguess/api/store/archive/rows.h"
#include "noguess/generator/schedule.h"

namespace noguess {

// They show whether two replicas would make the same dailies, and nothing else.
struct Fingerprints {
  static Fingerprints Of(const std::string& secret, const Schedule& schedule);
  static std::string OfSecret(const std::string& secret);

  std::string secret;
  // It depends on the secret too, or a guess at the periods to come could be tested against it.
  std::string schedule;
  // For the archive, which is private. Here the schedule's digest outlives a change of secret.
  Publisher publisher;
};

// Text that two orders share only if they are equal, in this release and in later ones.
std::string OrderKey(const Order& order);

}  // namespace noguess
