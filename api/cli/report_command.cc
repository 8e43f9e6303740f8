#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/inputs.h"
#include "noguess/api/cli/shared_flags.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/formats/pictures/curve_report.h"
#include "noguess/api/io/file.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/status_macros.h"
#include "noguess/solver/verify.h"

namespace noguess {
namespace {

class ReportCommand final : public Command {
  Help Describe() const override {
    return {"report",
            "Show how a pack's difficulty rises",
            {"report campaign --svg curve.svg", "report boards.txt --format json"}};
  }

  void Define(Flags& flags) override {
    inputs_.Define(flags, "A pack's folder, boards in any format, or -");
    flags.Text("--svg", "FILE", svg_, "Also draw each board's score here");
    flags.Text("--format", "FORMAT", format_, "text (default), or json with a line for each title");
    flags.Text("--timeout", "TIME", timeout_, "To prove each board. Default: 30s");
  }

  absl::StatusOr<Answer> Run() override {
    NOGUESS_ASSIGN(const bool json, WantsJson(format_));
    NOGUESS_ASSIGN(const std::chrono::nanoseconds timeout, TimeoutFlag(timeout_));
    std::vector<RatedBoard> rated;
    NOGUESS_TRY(inputs_.ForEachBoard(
        [&](const BoardRecord& record, const std::string& where) -> absl::Status {
          if (!record.board.start)
            return absl::InvalidArgumentError(where + ": this board has no start, and so no score");
          const absl::StatusOr<Verdict> verdict =
              Verify(record.board.mines, *record.board.start, Deadline::After(timeout));
          NOGUESS_TRY(Located(where, verdict.status()));
          rated.push_back({record.title, verdict->difficulty});
          return absl::OkStatus();
        }));
    if (svg_) NOGUESS_TRY(WriteOutput(*svg_, CurveSvg(rated)));
    NOGUESS_TRY(Print(json ? CurveJsonLines(rated) : CurveText(rated)));
    return Answer::kYes;
  }

  Inputs inputs_;
  TextFlag svg_, format_, timeout_;
};

}  // namespace

std::unique_ptr<Command> MakeReportCommand() { return std::make_unique<ReportCommand>(); }

}  // namespace noguess
