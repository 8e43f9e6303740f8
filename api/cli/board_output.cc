#include "noguess/api/cli/board_output.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/order.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

void BoardOutput::Define(Flags& flags, const char* format_flag) {
  flags.Group("Options");
  flags.Text(format_flag, "FORMAT", format_flag_, absl::StrCat(ListFormats(), ". Default: text"));
  flags.Text("--title", "TEXT", title_,
             "Heads an svg or html document, and names boards that have no title");
  flags.Text("--page-size", "NAME", page_size_, "For html: a4 (default), letter, a5 or 6x9");
  flags.Text("--view", "NAME", view_,
             "For svg: solved (default), or start for what a player first sees");
}

absl::Status BoardOutput::Open(const TextFlag& path) {
  const bool to_file = path && *path != "-";
  if (format_flag_) {
    NOGUESS_ASSIGN(format_, ParseFormat(*format_flag_));
  } else if (to_file) {
    NOGUESS_ASSIGN(format_, FormatOfPath(*path));
  }
  if (page_size_) {
    const auto* page = std::ranges::find(kPageSizes, Lower(Trim(*page_size_)), &PageSize::name);
    if (page == kPageSizes.end()) return NotA("page_size", *page_size_, "a4, letter, a5 or 6x9");
    if (!is("html")) return Invalid("page_size", "only the format html has pages");
    style_.page = *page;
  }
  if (view_) {
    const std::string view = Lower(Trim(*view_));
    if (view != "solved" && view != "start") return NotA("view", *view_, "solved or start");
    if (!is("svg")) return Invalid("view", "it is for the format svg");
    style_.view = view == "start" ? View::kStart : View::kSolved;
  }
  drawn_ = !to_file && is("text") && OutputIsTerminal();
  if (!to_file && format_->text_twin != nullptr && OutputIsTerminal())
    return Invalid("format", format_->name, " is binary; send it to a file, or use ",
                   format_->text_twin);
  if (to_file) {
    NOGUESS_ASSIGN(NewFile file, NewFile::BeginOutput(*path));
    file_.emplace(std::move(file));
  }
  if (!format_->holds_start)
    Note(absl::StrCat("warning: ", format_->name,
                      " cannot hold the start, and a board is guess-free only from its start"));
  return absl::OkStatus();
}

void BoardOutput::ExpectVersion(int generator_version, bool with_zones) {
  if (writer_ != nullptr) return;
  format_ = &format_->ForVersion(generator_version, with_zones);
  writer_ = std::make_unique<BoardWriter>(
      *format_,
      [this](std::string_view bytes) { return file_ ? file_->Write(bytes) : Print(bytes); },
      title_.value_or(""));
}

std::string BoardOutput::board_title() const {
  return format_->document_writer.has_heading ? "" : title_.value_or("");
}

absl::Status BoardOutput::Write(EncodedBoards& boards) {
  if (!boards.warning.empty() && !std::exchange(warned_, true)) Warn(boards.warning);
  if (!drawn_) return writer_->Write(boards);
  for (const BoardRecord& record : boards.records)
    NOGUESS_TRY(Print((std::exchange(drawn_any_, true) ? "\n" : "") + DrawBoard(record)));
  return absl::OkStatus();
}

absl::Status BoardOutput::Write(BoardRecord record) {
  ExpectVersion(
      std::max(record.board.generator_version, Order{record.board.mines.size()}.lowest_version()),
      !record.board.extra.zones.empty());
  if (record.title.empty()) record.title = board_title();
  EncodedBoards boards;
  if (drawn_) {
    boards.records.push_back(std::move(record));
  } else {
    NOGUESS_TRY(boards.Add(*format_, std::move(record)));
  }
  return Write(boards);
}

absl::Status BoardOutput::Finish() {
  if (writer_ != nullptr) NOGUESS_TRY(writer_->Finish({}, style_));
  return file_ ? file_->Commit(NewFile::kReplace) : absl::OkStatus();
}

}  // namespace noguess
