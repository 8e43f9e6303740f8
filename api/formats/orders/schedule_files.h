#pragma once

#include <functional>
#include <string>

#include "noguess/api/text/json.h"
#include "noguess/generator/schedule.h"

namespace noguess {

// The result has passed CheckSchedule.
absl::StatusOr<Schedule> ParseSchedule(const Json& json);
absl::StatusOr<Schedule> LoadSchedule(const std::string& path);
// A file for exactly this schedule, with nothing left to a default or to a built-in one.
std::string ScheduleText(const Schedule& schedule);

// Whether `name` is for BuiltInSchedule, and not a file's.
bool NamesBuiltInSchedule(const std::string& name);
// "paced", "graded" or "ungraded", and then any switches: "graded,paced:DATE". Before a leading
// "paced:DATE" stands `usual`, and before a leading "graded:DATE" the ungraded schedule.
absl::StatusOr<Schedule> BuiltInSchedule(const std::string& name,
                                         const std::function<absl::StatusOr<Schedule>()>& usual);

}  // namespace noguess
