#pragma once

#include <functional>
#include <string>
#include <vector>

#include "noguess/api/cli/command_line.h"
#include "noguess/api/formats/boards/board_reader.h"
#include "noguess/api/formats/games/position_reader.h"

namespace noguess {

inline constexpr const char* kBoardsHelp =
    "Boards in any format, a pack's folder, a recording, a share code, a game ID, a link, or -";

// A command's FILE arguments.
class Inputs {
 public:
  void Define(Flags& flags, const char* help);
  // For commands that read boards. It includes the next.
  void DefineStart(Flags& flags);
  void DefineAssumptions(Flags& flags);
  void DefineTotal(Flags& flags);
  // For a command that gives ForEachBoardIn a visitor for paper puzzles.
  void DefinePaper(Flags& flags);

  // Without any, standard input, unless that is a terminal.
  absl::StatusOr<std::vector<std::string>> Paths() const;
  // The same, with each folder replaced by all the files in and below it that are not hidden.
  absl::StatusOr<std::vector<std::string>> FilesOfPaths() const;
  // `path` may also be a share code, game ID or link itself.
  static absl::StatusOr<TextSource> Open(const std::string& path);
  // `path` may also be a pack's folder.
  absl::Status ForEachBoardIn(const std::string& path, const BoardVisitor& visit,
                              const PositionVisitor& on_paper = nullptr) const;
  absl::Status ForEachBoard(const BoardVisitor& visit) const;
  // As ReadPositions.
  absl::Status ForEachPositionIn(const std::string& path, const PositionVisitor& visit) const;
  // An error if `output` is one of the files, or belongs to one of the packs.
  absl::Status CheckSpares(const TextFlag& output) const;
  bool given() const { return !paths_.empty(); }

 private:
  absl::Status ReadPositionsIn(TextSource source, const PositionVisitor& visit) const;
  absl::StatusOr<Assumptions> Assumed() const;

  std::vector<std::string> paths_;
  TextFlag start_, grid_, map_, wrap_, legend_, mines_;
  bool paper_ = false;
};

}  // namespace noguess
