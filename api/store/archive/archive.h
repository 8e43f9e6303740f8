#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/synchronization/mutex.h"
#include "noguess/api/store/archive/rows.h"
#include "noguess/api/store/archive/schema.h"

namespace noguess {

// `recorded` may be empty, if only the archive's boards show that.
absl::Status OtherSecretError(const std::string& recorded, const std::string& offered);

// Published boards, write-once, and the pins that decide some of them. Safe from many threads and
// processes. Errors are UNAVAILABLE while the database is away, DATA_LOSS if it is damaged, and
// FAILED_PRECONDITION if it is from a later release or of another game.
//
// An older archive is migrated by the first call that writes. Unless the terms let it set the
// archive up, a call that only reads leaves it as it was.
class Archive {
 public:
  // `url` is postgres://..., sqlite:PATH, empty for a file in `data_folder`, or "none" for null.
  // Nothing is touched until the first call.
  static absl::StatusOr<std::unique_ptr<Archive>> Open(const std::string& url,
                                                       const std::filesystem::path& data_folder,
                                                       const ArchiveTerms& terms = {});
  // The file that `url` stands for; nothing if it is not SQLite.
  static std::optional<std::filesystem::path> FileOf(const std::string& url,
                                                     const std::filesystem::path& data_folder);

  Archive(std::unique_ptr<Database> database, ArchiveTerms terms)
      : terms_(std::move(terms)), database_(std::move(database)) {}

  // Connects, and checks the schema.
  absl::Status Check();
  // Tries to set it up and to insert, and undoes that.
  absl::Status CheckCanWrite();
  absl::Status Migrate();

  struct Contents {
    // Empty if it has no name.
    std::string game;
    // Both by date, then density.
    std::vector<ArchiveRow> rows;
    std::vector<PinRow> pins;
  };
  absl::StatusOr<Contents> All();

  // A date and a density as they are stored, which may be damaged.
  using Key = std::pair<std::string, std::string>;
  struct PinState {
    // It changes whenever the pin does.
    std::string mark;
    bool published = false;
  };
  struct PinSurvey {
    // Those from the date `first` to `last`.
    std::vector<PinRow> near;
    // All from `first` on.
    std::map<Key, PinState> all;
    // How often a pin had been stored or removed, before those were read and after.
    int edits_before = 0;
    int edits_after = 0;
  };
  absl::StatusOr<PinSurvey> SurveyPins(const std::string& first, const std::string& last);

  // The secret of the archive, and the schedule of its last daily. Nothing until one is published.
  absl::StatusOr<std::optional<Publisher>> RecordedPublisher();
  // Returns the fingerprint that it replaces, which may be empty.
  absl::StatusOr<std::string> RecordSecret(const std::string& fingerprint);

  // By date, then density.
  absl::StatusOr<std::vector<ArchiveRow>> On(const std::vector<std::string>& dates);
  // Those of the last date that has any.
  absl::StatusOr<std::vector<ArchiveRow>> Newest();
  // Stores `row`, with the board of its pin if there is one, unless its date and density have a
  // row. Returns the one that is stored: none only if `row` has no code, and there is no pin.
  // FAILED_PRECONDITION if another secret is recorded.
  absl::StatusOr<std::optional<ArchiveRow>> Publish(ArchiveRow row, const Publisher& by);
  // The same for a row that was published once. No pin changes it, and one that differs is dropped.
  absl::StatusOr<ArchiveRow> Restore(const ArchiveRow& row);

  // Empty if it has no name.
  absl::StatusOr<std::string> Game();
  absl::Status NameGame(const std::string& name);

  // Publishing and these two changes exclude each other, on all replicas. So a pin that was stored
  // is the board that is published, whatever their clocks say.
  enum class PinOutcome : uint8_t { kDone, kPublished, kNoPin, kTooMany };
  // Up to `most` pins may have the date `counted_from` or a later one.
  absl::StatusOr<PinOutcome> Pin(const PinRow& pin, const std::string& counted_from, int most);
  absl::StatusOr<PinOutcome> Unpin(const std::string& date, const std::string& density);
  // For a pin from a backup. False if the archive has another pin or board there, and keeps it.
  absl::StatusOr<bool> RestorePin(const PinRow& pin);
  absl::StatusOr<std::optional<PinRow>> PinOn(const std::string& date, const std::string& density);
  // Up to `most`, from that date and density on, in the database's order of them.
  absl::StatusOr<std::vector<PinRow>> PinsFrom(const std::string& date, const std::string& density,
                                               int most);

 private:
  // Runs `work` in a transaction of its own, which an error undoes. So does a trial.
  template <typename Result>
  Result Transact(Database::Purpose purpose, const std::function<Result(Database&)>& work,
                  bool is_trial = false) ABSL_LOCKS_EXCLUDED(mutex_);

  const ArchiveTerms terms_;
  absl::Mutex mutex_;
  const std::unique_ptr<Database> database_ ABSL_PT_GUARDED_BY(mutex_);
};

}  // namespace noguess
