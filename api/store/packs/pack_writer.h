#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "noguess/api/store/packs/earlier_boards.h"
#include "noguess/api/store/packs/manifest.h"

namespace noguess {

class PartFile;

// Shard `index` of `count` makes every `count`th part.
struct Shard {
  int index = 0;
  int count = 1;
};

// Fills a folder with a pack. Any number of processes may do so at once, and any may be killed:
// they take no locks, and every file appears whole, with bytes that depend only on the order.
class PackWriter {
 public:
  // Claims an empty folder, or joins the same order in it; any other folder is an error.
  // An order without a seed takes the folder's, or a random one.
  static absl::StatusOr<PackWriter> Open(const std::filesystem::path& folder, PackOrder order);

  // Takes a folder whose finished pack has the first sections of `order`, with any replacements. It
  // stays that pack until Finish: the new parts wait in a work folder of this order's own.
  static absl::StatusOr<PackWriter> Extend(const std::filesystem::path& folder, PackOrder order,
                                           const Patience& patience);

  // The pack that is being extended, if any.
  const std::optional<EarlierBoards>& earlier() const { return earlier_; }
  const PackOrder& order() const { return manifest_.order; }
  // The shard's parts that are missing or damaged.
  std::vector<int> PartsToMake(Shard shard) const;
  // `on_progress` hears how many boards this call has written.
  absl::Status MakeParts(const std::vector<int>& parts, const BoardFeed& feed,
                         const std::function<void(int)>& on_progress);
  // Writes the manifest if every part is there. Returns how many are not.
  absl::StatusOr<int> Finish();
  // Gives up the claim on a folder that has no new part yet.
  void ReleaseIfEmpty();

 private:
  PackWriter(std::filesystem::path folder, Manifest manifest,
             std::optional<EarlierBoards> earlier = std::nullopt);

  bool finished() const { return !manifest_.checksums.empty(); }
  // Whether another process has finished the pack, and so taken the work folder away.
  bool FinishedElsewhere() const;
  absl::StatusOr<PartNote> NoteOn(int part) const;
  std::filesystem::path NotePath(int part) const;
  // Where a part is written, and where it is now.
  std::filesystem::path NewPath(int part) const;
  std::filesystem::path PartPath(int part) const;
  absl::Status ReplaceEarlier(const Manifest& whole) const;
  absl::Status WriteParts(const std::vector<int>& parts, const BoardFeed& feed,
                          const std::function<void(int)>& on_progress);
  absl::Status Place(int part, PartFile& file);

  std::filesystem::path folder_;
  Manifest manifest_;
  std::optional<EarlierBoards> earlier_;
  std::filesystem::path work_;
};

}  // namespace noguess
