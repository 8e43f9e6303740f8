#include "noguess/api/service/pack_messages.h"

#include <algorithm>

#include "noguess/api/calls/calls.h"
#include "noguess/api/calls/order_fields.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/reason.h"
#include "noguess/solver/status_macros.h"

namespace noguess {

v1::GeneratePackRequest ToMessage(const Pack& pack) {
  v1::GeneratePackRequest request{
      .seed = pack.seed, .unique = pack.unique, .excluded_shapes = pack.excluded};
  for (const Section& section : pack.sections) {
    request.sections.push_back({SpecOf(section.order), section.count, ToUtf8(section.title),
                                section.sorted, section.ramp, section.id});
  }
  return request;
}

absl::StatusOr<Pack> ReadPack(const v1::GeneratePackRequest& request, const Limits& limits) {
  Pack pack{.unique = request.unique, .excluded = request.excluded_shapes};
  std::sort(pack.excluded.begin(), pack.excluded.end());
  NOGUESS_ASSIGN(pack.seed, SeedOrRandom(request.seed, limits.max_seed_bytes));
  for (const v1::PackSection& section : request.sections) {
    const absl::StatusOr<Order> order =
        OrderOf(section.spec, !request.seed.empty(), limits.max_side);
    if (!order.ok()) {
      const std::string spec = absl::StrCat("sections[", pack.sections.size(), "].spec");
      return InField(spec, Located(spec, order.status()));
    }
    pack.sections.push_back(
        {section.title, *order, section.count, section.sorted, section.ramp, section.id});
  }
  NOGUESS_TRY(CheckPack(pack, limits.max_pack_boards));
  return pack;
}

}  // namespace noguess
