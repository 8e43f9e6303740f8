#pragma once

#include <string>

#include "noguess/api/io/json.h"
#include "noguess/api/io/json_writer.h"
#include "noguess/generator/pack.h"
#include "noguess/generator/schedule.h"

// Schedules and recipes. A key that they do not have is an error.

namespace noguess {

// The result has passed CheckSchedule.
absl::StatusOr<Schedule> ParseSchedule(const Json& json);
// "graded", "ungraded", or "graded:DATE", which is ungraded before that date.
absl::StatusOr<Schedule> BuiltInSchedule(const std::string& name);
// A file, or one of those.
absl::StatusOr<Schedule> LoadSchedule(const std::string& name);

// `seed`, unless empty, replaces the recipe's own. If there is neither, the pack's is empty.
// `as_seeded` has sections without a version take one as if there were a seed, or none.
absl::StatusOr<Pack> ParseRecipe(const Json& json, const std::string& seed,
                                 std::optional<bool> as_seeded = std::nullopt);

// A recipe for exactly this pack, with nothing left to a default.
JsonWriter& WriteRecipe(const Pack& pack, JsonWriter& json);
std::string RecipeText(const Pack& pack);

// FAILED_PRECONDITION if the file says that it is from a later release.
absl::Status CheckFormatVersion(const Json& json, int newest = 1);

}  // namespace noguess
