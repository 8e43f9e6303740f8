#include "noguess/api/store/daily/time_zones.h"

#include <unicode/timezone.h>

#include <cstdlib>
#include <map>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/synchronization/mutex.h"
#include "noguess/api/io/file.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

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
    const auto found = zones_.find(Lower(name));
    if (found == zones_.end()) {
      return Invalid("time_zone", Reason::kUnknownTimeZone, Quote(name),
                     " is not an IANA name such as Europe/Paris");
    }
    return Load(found->second);
  }

 private:
  struct Zone {
    std::string file;
    int failures = 0;
    std::optional<absl::TimeZone> loaded;
  };

  absl::Status List() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
    if (!Exists(folder_)) {
      return absl::FailedPreconditionError(
          "time_zone: the tzdata package is not installed, so only UTC is known");
    }
    std::map<std::string, Zone> zones;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder_, error), end;
         !error && entry != end; entry.increment(error)) {
      const std::string file = entry->path().lexically_relative(folder_);
      // Such as localtime, right/ and the tables.
      if (!absl::ascii_isupper(file[0]) || IsFolder(*entry)) continue;
      zones[Lower(file)] = {file};
      // Some systems have no file for an older name, and browsers still send those.
      const icu::UnicodeString id = icu::UnicodeString::fromUTF8(file);
      for (int i = 0; i < icu::TimeZone::countEquivalentIDs(id); ++i) {
        std::string other;
        icu::TimeZone::getEquivalentID(id, i).toUTF8String(other);
        // ICU also has abbreviations, such as BST for Dhaka.
        if (other.size() > 3) zones.emplace(Lower(other), Zone{file});
      }
    }
    if (error) return Unreadable("the list of zones");
    zones_ = std::move(zones);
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
