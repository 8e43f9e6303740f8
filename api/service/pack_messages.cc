#include "noguess/api/service/pack_messages.h"

#include <algorithm>

#include "noguess/api/calls/calls.h"
#include "noguess/api/calls/order_spec.h"
#include "noguess/api/formats/orders/recipe_files.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::Status ReadReplacements(const v1::PackSection& sent, const Limits& limits,
                              const Deadline& deadline, Section& section) {
  std::vector<Replacement> replace;
  for (const auto& [at, code, seed] : sent.replace) {
    if (!at) {
      return Invalid(absl::StrCat("replace[", replace.size(), "].at"), Reason::kMissingField,
                     "it is required: a place of the section, from 0");
    }
    replace.push_back({*at, code, seed});
  }
  return SetReplacements(sent.boards, std::move(replace), section, limits.max_side, deadline);
}

}  // namespace

v1::GeneratePackRequest ToMessage(const Pack& pack) {
  v1::GeneratePackRequest request{
      .seed = pack.seed, .unique = pack.unique, .excluded_shapes = pack.excluded};
  for (const Section& section : pack.sections) {
    v1::PackSection& sent = request.sections.emplace_back(
        v1::PackSection{section.has_order ? SpecOf(section.order) : v1::BoardSpec(), section.count,
                        section.title, section.sorted, section.ramp, section.id, SizeNames(section),
                        section.breathers, section.boss, FinishedCodes(section)});
    for (const auto& [at, code, seed] : section.replacements) {
      if (section.has_order) sent.replace.push_back({at, code, seed});
    }
  }
  return request;
}

absl::StatusOr<Pack> ReadPack(const v1::GeneratePackRequest& request, const Limits& limits,
                              const Deadline& deadline) {
  Pack pack{.unique = request.unique, .excluded = request.excluded_shapes};
  std::sort(pack.excluded.begin(), pack.excluded.end());
  NOGUESS_ASSIGN(pack.seed, SeedOrRandom(request.seed, limits.max_seed_bytes));
  // Each section holds its map, and a few bytes of request can ask for a large one.
  constexpr int kMostMapPlaces = 16 * Map::kMostCells;
  int map_places = 0;
  for (const v1::PackSection& section : request.sections) {
    const bool has_order =
        section.boards.empty() || !section.sizes.empty() ||
        section.spec != v1::BoardSpec{.generator_version = section.spec.generator_version};
    absl::StatusOr<Section> own = !has_order
                                      ? SectionWithoutOrder()
                                      : SectionOf(section.spec, section.sizes, limits.max_side);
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
    pack.sections.push_back({section.title,
                             own->order,
                             section.count,
                             section.sorted,
                             section.ramp,
                             section.id,
                             std::move(own->sizes),
                             section.breathers,
                             section.boss,
                             {},
                             has_order});
    const std::string place = absl::StrCat("sections[", pack.sections.size() - 1, "]");
    NOGUESS_TRY(InField(
        place, Located(place, ReadReplacements(section, limits, deadline, pack.sections.back()))));
  }
  NOGUESS_TRY(CheckPack(pack, limits.max_pack_boards));
  return pack;
}

}  // namespace noguess
