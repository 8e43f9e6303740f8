#pragma once

#include <span>
#include <string>

#include "noguess/api/calls/messages.h"
#include "noguess/api/text/json.h"
#include "noguess/api/text/json_writer.h"
#include "noguess/generator/pack.h"

namespace noguess {

// `seed`, unless empty, replaces the recipe's own. If there is neither, the pack's is empty, and
// there are no boards to keep: the version is then the newest, unless one is named. A section that
// names no version keeps that of its place in `begun`.
absl::StatusOr<Pack> ParseRecipe(const Json& json, const std::string& seed,
                                 std::span<const Section> begun = {});
// What to add to a recipe that leaves its version open, now that it has made `pack`. May be empty.
std::string AdviceOnVersion(const Json& recipe, const Pack& pack);

// A recipe for exactly this pack, with nothing left to a default.
JsonWriter& WriteRecipe(const Pack& pack, JsonWriter& json);
std::string RecipeText(const Pack& pack);

// A section with only its order and sizes. Each of `sizes` is "9x9/13", or "9x9" with the mines or
// density of `spec`. See OrderOf for the rest.
absl::StatusOr<Section> SectionOf(v1::BoardSpec spec, const std::vector<std::string>& sizes,
                                  int max_side = kMaxSide);
// A section with no order yet, for finished boards alone.
Section SectionWithoutOrder();
// `boards` are codes for its first places, and `replace` may take those too. With boards, a count
// of 0 means as many.
absl::Status SetReplacements(const std::vector<std::string>& boards,
                             std::vector<Replacement> replace, Section& section,
                             int max_side = kMaxSide, const Deadline& deadline = {});
// The codes of a section with no order, by place.
std::vector<std::string> FinishedCodes(const Section& section);
std::vector<std::string> SizeNames(const Section& section);

}  // namespace noguess
