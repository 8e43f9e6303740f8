#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <vector>

#include "noguess/api/store/packs/board_feed.h"
#include "noguess/api/store/packs/manifest.h"

namespace noguess {

// The boards of a finished pack, and which of them a longer or edited order keeps.
class EarlierBoards {
 public:
  // An error unless `order` has the pack's sections first, but for their replacements, and every
  // part is sound.
  static absl::StatusOr<EarlierBoards> Open(const std::filesystem::path& folder, Manifest manifest,
                                            const PackOrder& order, const Patience& patience);

  const Manifest& manifest() const { return manifest_; }
  bool Keeps(int board_index) const {
    return board_index < count() && !changed_.contains(board_index);
  }
  // Whether the folder's file can stay as it is.
  bool KeepsPart(int part) const { return part < std::ssize(kept_parts_) && kept_parts_[part]; }
  // Whether that file has this checksum.
  bool HasPart(int part, const std::string& checksum) const;
  const Spread& spread_of_kept() const { return spread_of_kept_; }

  // What a feed needs to make the other boards.
  const Pack& pack_to_make() const { return pack_to_make_; }
  const FinishedSections& finished() const { return finished_; }
  // Reads the kept boards from their parts, and takes the rest from `later`. This must outlive the
  // feed.
  BoardFeed Before(BoardFeed later) const;

  // Before the part's file is replaced. If the extension is then killed, the next reads this copy.
  absl::Status BackUp(int part) const;

 private:
  using Visitor = std::function<absl::Status(BoardRecord)>;

  EarlierBoards(std::filesystem::path folder, Manifest manifest, const Patience& patience);

  int count() const { return static_cast<int>(manifest_.order.pack.board_count()); }
  std::filesystem::path OwnPath(int part) const { return folder_ / manifest_.order.PartName(part); }
  std::filesystem::path BackupPath(int part) const;
  absl::Status FindParts();
  void FindChanges(const PackOrder& order);
  absl::Status ReadWhatPlansNeed();
  absl::Status Read(BoardRun run, const Visitor& visit) const;
  // Gives it what not every format holds.
  absl::Status Complete(BoardRecord& record) const;

  std::filesystem::path folder_;
  Manifest manifest_;
  Patience patience_;
  // By part: where it is read.
  std::vector<std::filesystem::path> paths_;
  std::vector<bool> kept_parts_;
  // By index. The first are made again, and the rest were replaced before.
  std::set<int> changed_;
  std::map<int, Replacement> replaced_;
  Spread spread_of_kept_;
  Pack pack_to_make_;
  FinishedSections finished_;
};

}  // namespace noguess
