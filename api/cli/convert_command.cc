#include "noguess/api/calls/values.h"
#include "noguess/api/cli/board_output.h"
#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/inputs.h"
#include "noguess/api/cli/shared_flags.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/boards/appraise.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

class ConvertCommand final : public Command {
  Help Describe() const override {
    return {"convert",
            "Write boards in another format",
            {"convert boards.txt --format tatham", "convert 5x3:2,2,u5000 --format json",
             "convert campaign --title Campaign --out booklet.html"}};
  }

  void Define(Flags& flags) override {
    inputs_.Define(flags, kBoardsHelp);
    inputs_.DefineStart(flags);
    flags.Text("--start-at", "CELL", start_at_,
               "Move a wrapping board until its start lies on this cell");
    output_.Define(flags, "--format,--to");
    flags.Text("--out", "FILE", path_, "Write here; without --format, its ending chooses");
    flags.Text("--timeout", "TIME", timeout_, "To prove each board. Default: 30s");
  }

  absl::StatusOr<Answer> Run() override {
    NOGUESS_ASSIGN(const std::chrono::nanoseconds timeout, TimeoutFlag(timeout_));
    NOGUESS_TRY(inputs_.CheckSpares(path_));
    NOGUESS_TRY(output_.Open(path_));
    int count = 0;
    NOGUESS_TRY(
        inputs_.ForEachBoard([&](BoardRecord record, const std::string& where) -> absl::Status {
          if (start_at_) {
            NOGUESS_ASSIGN(const Cell cell, ParseCell("start_at", *start_at_));
            const absl::StatusOr<Board> moved = StartAt(std::move(record.board), cell);
            NOGUESS_TRY(Located(where, moved.status()));
            record.board = *moved;
          }
          NOGUESS_TRY(Located(where, Appraise(record.board, Deadline::After(timeout))));
          record.index = record.index.value_or(count);
          ++count;
          return output_.Write(std::move(record));
        }));
    NOGUESS_TRY(output_.Finish());
    return Answer::kYes;
  }

  Inputs inputs_;
  BoardOutput output_;
  TextFlag path_, timeout_, start_at_;
};

}  // namespace

std::unique_ptr<Command> MakeConvertCommand() { return std::make_unique<ConvertCommand>(); }

}  // namespace noguess
