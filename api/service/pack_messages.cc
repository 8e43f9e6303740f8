#include "noguess/api/service/pack_messages.h"

#include <algorithm>

#include "noguess/api/calls/calls.h"
#include "noguess/api/calls/order_spec.h"
#include "noguess/api/formats/orders/recipe_files.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

v1::GeneratePackRequest ToMessage(const Pack& pack) {
  v1::GeneratePackRequest request{
      .seed = pack.seed, .unique = pack.unique, .excluded_shapes = pack.excluded};
  for (const Section& section : pack.sections) {
    request.sections.push_back({SpecOf(section.order), section.count, section.title, section.sorted,
                                section.ramp, section.id, SizeNames(section), section.breathers,
                                section.boss});
  }
  return request;
}

absl::StatusOr<Pack> ReadPack(const v1::GeneratePackRequest& request, const Limits& limits) {
  Pack pack{.unique = request.unique, .excluded = request.excluded_shapes};
  std::sort(pack.excluded.begin(), pack.excluded.end());
  NOGUESS_ASSIGN(pack.seed, SeedOrRandom(request.seed, limits.max_seed_bytes));
  // Each section holds its map, and a few bytes of request can ask for a large one.
  constexpr int kMostMapPlaces = 16 * Map::kMostCells;
  int map_places = 0;
  for (const v1::PackSection& section : request.sections) {
    absl::StatusOr<Section> own = SectionOf(section.spec, section.sizes, limits.max_side);
    if (!own.ok()) {
      const std::string place = absl::StrCat("sections[", pack.sections.size(), "]",
                                             FieldOf(own.status()) == "sizes" ? "" : ".spec");
      return InField(place, Located(place, own.status()));
    }
    if (own->order.size.map) {
      map_places += own->sizes.empty() ? own->order.size.area() : 0;
      for (const SizeAndMines& each : own->sizes)
        map_places += std::min(each.size.area(), Map::kMostCells);
    }
    if (map_places > kMostMapPlaces)
      return Invalid("sections", "their tilings and maps have more than ", kMostMapPlaces,
                     " places in all; ask for fewer at once");
    pack.sections.push_back({section.title, own->order, section.count, section.sorted, section.ramp,
                             section.id, std::move(own->sizes), section.breathers, section.boss});
  }
  NOGUESS_TRY(CheckPack(pack, limits.max_pack_boards));
  return pack;
}

}  // namespace noguess
