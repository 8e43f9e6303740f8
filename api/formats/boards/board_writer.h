#pragma once

#include <string>
#include <vector>

#include "noguess/api/formats/format.h"

namespace noguess {

// Boards on their way to a BoardWriter. Encoding is apart from writing so that threads can share
// it.
struct EncodedBoards {
  // INVALID_ARGUMENT if the format cannot hold the board's grid.
  absl::Status Add(const Format& format, BoardRecord record);

  std::string bytes;
  // The format's, for the first board that has one.
  std::string warning;
  // For the formats that need all their boards at once.
  std::vector<BoardRecord> records;
};

// Writes one file of boards.
class BoardWriter {
 public:
  // `title` heads a picture or booklet.
  BoardWriter(const Format& format, Sink sink, std::string title = "")
      : format_(format), sink_(std::move(sink)), title_(std::move(title)) {}

  absl::Status Write(EncodedBoards& boards);
  absl::Status Finish(const Deadline& deadline = {}, DocumentStyle style = {});

 private:
  const Format& format_;
  Sink sink_;
  std::string title_;
  bool begun_ = false;
  std::vector<BoardRecord> records_;
};

}  // namespace noguess
