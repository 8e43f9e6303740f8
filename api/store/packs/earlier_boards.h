#pragma once

#include <filesystem>

#include "noguess/api/store/packs/board_feed.h"
#include "noguess/api/store/packs/manifest.h"

namespace noguess {

// The boards of a finished pack that is being extended. A part that has been written again still
// begins with them.
class EarlierBoards {
 public:
  // `order` is that of the finished pack.
  EarlierBoards(std::filesystem::path folder, PackOrder order)
      : folder_(std::move(folder)), order_(std::move(order)) {}

  absl::StatusOr<FinishedSections> Sections() const;
  // Reads these boards from their parts, and takes the rest from `later`. This must outlive the
  // feed.
  BoardFeed Before(BoardFeed later, const Patience& patience) const;

 private:
  // `run` begins with a part.
  absl::Status Read(BoardRun run, const std::function<absl::Status(BoardRecord)>& visit) const;

  std::filesystem::path folder_;
  PackOrder order_;
};

}  // namespace noguess
