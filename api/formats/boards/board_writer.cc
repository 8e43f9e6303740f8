#include "noguess/api/formats/boards/board_writer.h"

#include <iterator>
#include <utility>

#include "absl/strings/str_cat.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::Status EncodedBoards::Add(const Format& format, BoardRecord record) {
  if (!format.holds_any_grid && !record.board.mines.size().plain()) {
    return Invalid("format", format.name, " holds only plain squares, and this board is ",
                   SizeName(record.board.mines.size()), "; use text, json, csv or code");
  }
  if (const ExtraClues& extra = record.board.extra; !format.holds_any_grid && !extra.empty()) {
    return Invalid("format", format.name, " cannot hold ",
                   !extra.zones.empty()  ? "zones"
                   : extra.given.empty() ? "hidden numbers"
                                         : "given cells",
                   ", which this board has; use text, json, csv or code");
  }
  if (format.check != nullptr) NOGUESS_TRY(format.check(record.board));
  if (format.stream_writer.append == nullptr) {
    records.push_back(std::move(record));
  } else {
    const size_t before = bytes.size();
    format.stream_writer.append(record, bytes);
    if (format.stream_writer.warning != nullptr && warning.empty())
      warning = format.stream_writer.warning(std::string_view(bytes).substr(before));
  }
  return absl::OkStatus();
}

absl::Status BoardWriter::Write(EncodedBoards& boards) {
  std::move(boards.records.begin(), boards.records.end(), std::back_inserter(records_));
  if (const size_t most = format_.document_writer.most_boards; records_.size() > most) {
    return absl::InvalidArgumentError(
        most > 1 ? absl::StrCat("format: ", format_.name, " holds at most ", most, " boards")
        : format_.text_twin == nullptr
            ? absl::StrCat("format: a ", format_.name, " file holds one board")
            : absl::StrCat("format: an ", format_.name, " file holds one board; ",
                           format_.text_twin, " holds one to a line"));
  }
  std::string_view bytes = boards.bytes;
  if (bytes.empty()) return absl::OkStatus();
  if (!std::exchange(begun_, true)) {
    NOGUESS_TRY(sink_(format_.stream_writer.header));
    bytes.remove_prefix(format_.stream_writer.separator.size());
  }
  return sink_(bytes);
}

absl::Status BoardWriter::Finish(const Deadline& deadline, DocumentStyle style) {
  if (records_.empty()) return absl::OkStatus();
  return format_.document_writer.write({records_, title_, deadline, style}, sink_);
}

}  // namespace noguess
