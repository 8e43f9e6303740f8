#pragma once

#include <memory>
#include <optional>
#include <string>

#include "noguess/api/cli/command_line.h"
#include "noguess/api/formats/boards/board_writer.h"
#include "noguess/api/io/file.h"

namespace noguess {

// A command's boards, to standard output or a file. On a terminal, text is drawn with numbers and
// cell names.
class BoardOutput {
 public:
  // `format_flag` is the name, or names, of the flag that chooses the format.
  void Define(Flags& flags, const char* format_flag = "--format");
  // With a `path`, the file appears only once it is whole, and its ending can choose the format.
  absl::Status Open(const TextFlag& path = std::nullopt);

  // Before any board. Without this, the first board decides whether a table has the columns of
  // version 2.
  void ExpectVersion(int generator_version, bool with_zones);

  bool is(const char* format) const { return format_ == &FormatNamed(format); }
  // The format to encode in; null if Write wants the records themselves.
  const Format* encoding() const { return drawn_ ? nullptr : format_; }
  // What to call boards that have no title.
  std::string board_title() const;
  absl::Status Write(EncodedBoards& boards);
  absl::Status Write(BoardRecord record);
  absl::Status Finish();

 private:
  TextFlag format_flag_, title_, page_size_, view_;
  DocumentStyle style_;
  const Format* format_ = &FormatNamed("text");
  bool drawn_ = false;
  bool drawn_any_ = false;
  bool warned_ = false;
  std::optional<NewFile> file_;
  std::unique_ptr<BoardWriter> writer_;
};

}  // namespace noguess
