#include "noguess/api/store/daily/time_zones.h"

#include <cstdlib>
#include <map>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/synchronization/mutex.h"
#include "noguess/api/io/text.h"
#include "noguess/api/io/text_source.h"
#include "noguess/solver/quote.h"
#include "noguess/solver/reason.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

absl::Status Unreadable(const std::string& what) {
  return absl::UnavailableError(
      absl::StrCat("time_zone: ", what, " cannot be read just now; try again shortly"));
}

// Keeps what it has read, and never a failure.
class TimeZones {
 public:
  absl::StatusOr<absl::TimeZone> Find(const std::string& name) ABSL_LOCKS_EXCLUDED(mutex_) {
    const absl::MutexLock lock(&mutex_);
    if (zones_.empty()) NOGUESS_TRY(List());
    auto found = zones_.find(Lower(name));
    // Some systems have no file for a link.
    for (int hops = 0; hops < 8 && found != zones_.end() && found->second.is_link; ++hops)
      found = zones_.find(Lower(found->second.file));
    if (found == zones_.end()) {
      return Invalid("time_zone", Reason::kUnknownTimeZone, Quote(name),
                     " is not an IANA name such as Europe/Paris");
    }
    return Load(found->second);
  }

 private:
  struct Zone {
    // For a link, its target.
    std::string file;
    bool is_link = false;
    int failures = 0;
    std::optional<absl::TimeZone> loaded;
  };

  absl::Status List() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
    const std::filesystem::path path = folder_ / "tzdata.zi";
    if (!Exists(path)) {
      return absl::FailedPreconditionError(
          "time_zone: the tzdata package is not installed, so only UTC is known");
    }
    const absl::StatusOr<std::string> listing = ReadTextFile(path);
    if (!listing.ok()) return Unreadable("the list of zones");
    for (const std::string& line : Split(*listing, "\n")) {
      // "Z name ..." for a zone, and "L target name" for a link.
      const bool is_link = line.starts_with("L ");
      if (!is_link && !line.starts_with("Z ")) continue;
      const std::vector<std::string> words = Split(line, " ");
      if (words.size() >= 3) zones_[Lower(words[is_link ? 2 : 1])] = {words[1], is_link};
    }
    return absl::OkStatus();
  }

  absl::StatusOr<absl::TimeZone> Load(Zone& zone) const {
    constexpr int kMostFailures = 100;
    if (zone.loaded) return *zone.loaded;
    if (!File::OpenToRead(folder_ / zone.file).ok()) return Unreadable(zone.file);
    // Abseil remembers a failure under its name, so each try spells the path anew.
    const std::string path =
        absl::StrCat(folder_.string(), std::string(1 + zone.failures, '/'), zone.file);
    absl::TimeZone loaded;
    if (absl::LoadTimeZone(path, &loaded)) return zone.loaded.emplace(loaded);
    zone.failures = std::min(zone.failures + 1, kMostFailures);
    return Unreadable(zone.file);
  }

  static std::filesystem::path Folder() {
    const char* given = std::getenv("TZDIR");
    std::error_code error;
    return std::filesystem::absolute(
        given == nullptr || *given == 0 ? "/usr/share/zoneinfo" : given, error);
  }

  const std::filesystem::path folder_ = Folder();
  absl::Mutex mutex_;
  // By name in lower case.
  std::map<std::string, Zone> zones_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace

absl::StatusOr<absl::TimeZone> FindTimeZone(const std::string& name) {
  if (name.empty() || name == "UTC") return absl::UTCTimeZone();
  static auto* const kZones = new TimeZones;
  return kZones->Find(name);
}

}  // namespace noguess
