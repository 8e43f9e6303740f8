#include "noguess/api/cli/static_api.h"

#include <algorithm>

#include "noguess/api/calls/json_codec.h"
#include "noguess/api/io/file.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/service/handlers.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// In a listing's order: the newest date first, and then as in the schedule.
absl::StatusOr<std::vector<DailyKey>> ExportedDailies(const std::filesystem::path& folder,
                                                      const Schedule& schedule) {
  std::vector<DailyKey> keys;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
       !error && entry != end; entry.increment(error)) {
    const absl::StatusOr<Date> date =
        ParseDate("", entry->path().parent_path().filename().string());
    const std::string density = entry->path().filename();
    if (entry.depth() == 1 && date.ok() && IsDensityName(density)) keys.push_back({*date, density});
  }
  if (error)
    return absl::FailedPreconditionError("cannot list " + folder.string() + ": " + error.message());
  const auto rank = [&](const DailyKey& key) {
    const std::vector<std::string> names = DensityNames(schedule, key.date);
    return std::tuple(Date() - key.date,
                      std::find(names.begin(), names.end(), key.density) - names.begin(),
                      key.density);
  };
  std::sort(keys.begin(), keys.end(),
            [&](const DailyKey& a, const DailyKey& b) { return rank(a) < rank(b); });
  return keys;
}

}  // namespace

absl::Status WriteIndexAndSchedule(const std::filesystem::path& root, DailyBoards& dailies) {
  const std::filesystem::path folder = DailiesFolder(root);
  NOGUESS_TRY(MakeFolder(folder));
  NOGUESS_ASSIGN(const std::vector<DailyKey> keys, ExportedDailies(folder, *dailies.schedule()));
  v1::ListDailyBoardsResponse index;
  for (const DailyKey& key : keys) {
    const std::filesystem::path path = folder / DateName(key.date) / key.density;
    NOGUESS_ASSIGN(const std::string json, ReadTextFile(path));
    v1::DailyBoard& daily = index.daily_boards.emplace_back();
    if (!FromJson(json, daily).ok())
      return absl::InvalidArgumentError(path.string() +
                                        ": it is not a daily; export its date again, or delete it");
    LeaveOutMines(daily);
  }
  NOGUESS_TRY(WriteWholeFile(folder / "index.json", ToJson(index), NewFile::kReplace));

  Context context;
  context.dailies = &dailies;
  context.token_required = true;
  context.scopes = {};
  NOGUESS_ASSIGN(v1::Schedule schedule, GetSchedule({}, context));
  const std::string last = keys.empty() ? "" : DateName(keys.front().date);
  std::erase_if(schedule.periods, [&](const v1::Period& each) { return each.start_date > last; });
  return WriteWholeFile(root / "v1" / "schedule", ToJson(schedule), NewFile::kReplace);
}

}  // namespace noguess
