#pragma once

#include <string>
#include <vector>

#include "noguess/api/calls/record.h"
#include "noguess/api/store/archive/archive.h"

// An archive as JSON Lines, the same from every kind of database. A published board is a line of
// format version 1, and the name of the game and each pin are lines of version 2. Version 3 is for
// the first line, and for a line with a title. The last, which shows that the file is whole, is of
// version 4.

namespace noguess {

struct ExportReport {
  int sound = 0;
  int pins = 0;
  // What is wrong with each of the other rows.
  std::vector<std::string> damage;
};

// A damaged row is written as a comment, so that it is kept and the rest can be imported.
absl::StatusOr<ExportReport> ExportArchive(Archive& archive, const Sink& sink);

struct ImportCounts {
  int added = 0;
  int already_there = 0;
  // Rows that the export had marked as damaged.
  int left_out = 0;
  int pins = 0;
  // False if the file, or a part of it, has no first and last line, and may have been cut short.
  bool known_whole = true;
  // Where the file and the archive disagreed about a pin, and what came of it.
  std::vector<std::string> clashes;
};

// Proves every row of the file before it stores any. A row that differs from a published one is an
// error, as is another game, and nothing is overwritten. A pin gives way to what the archive has.
absl::StatusOr<ImportCounts> ImportArchive(const std::string& path, Archive& archive);

}  // namespace noguess
