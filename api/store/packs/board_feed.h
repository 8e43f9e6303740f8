#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "noguess/api/formats/boards/board_writer.h"
#include "noguess/generator/pack.h"

namespace noguess {

// Consecutive boards of a pack, encoded.
struct BoardBatch {
  struct Item {
    // Where the board ends in `encoded.bytes`.
    size_t end;
    std::optional<Level> level;
    int three_bv;
  };

  // Without a format, the record is kept as it is.
  absl::Status Add(const Format* format, BoardRecord record);

  EncodedBoards encoded;
  std::vector<Item> items;
};

// The boards from `first` to `end` - 1.
struct BoardRun {
  int first;
  int end;
};

using TakeBatch = std::function<absl::Status(BoardBatch&)>;

// Passes on the boards of some rising runs of one pack, in order, wherever they are made.
using BoardFeed = std::function<absl::Status(std::span<const BoardRun> runs, const Format* format,
                                             const TakeBatch& take)>;

// Makes them here. `pack` must pass CheckPack and outlive the feed. `on_planning` hears how many
// boards are settled while a sorted or unique pack is worked out. No run may have a board of
// the `finished` sections.
BoardFeed LocalFeed(const Pack& pack, int threads, const Patience& patience,
                    std::function<void(int)> on_planning, const FinishedSections& finished = {});

// Passes on `records`, which must outlive the feed.
BoardFeed FeedOfRecords(const std::vector<BoardRecord>& records);

}  // namespace noguess
