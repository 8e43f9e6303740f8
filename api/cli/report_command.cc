#include "absl/strings/str_cat.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/inputs.h"
#include "noguess/api/cli/shared_flags.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/formats/pictures/curve_report.h"
#include "noguess/api/io/file.h"
#include "noguess/api/io/text.h"
#include "noguess/api/store/packs/manifest.h"
#include "noguess/solver/status_macros.h"
#include "noguess/solver/verify.h"

namespace noguess {
namespace {

class ReportCommand final : public Command {
  Help Describe() const override {
    return {"report",
            "Show how a pack's difficulty rises, and where it first needs each pattern",
            {"report campaign --svg curve.svg", "report boards.txt --format json"}};
  }

  void Define(Flags& flags) override {
    inputs_.Define(flags, "A pack's folder, boards in any format, or -");
    flags.Text("--svg", "FILE", svg_, "Also draw each board's score here");
    flags.Text("--format", "FORMAT", format_, "text (default), or json with a line for each title");
    flags.Text("--timeout", "TIME", timeout_, "To prove each board. Default: 30s");
  }

  absl::Status Rate(const std::string& path, std::chrono::nanoseconds timeout) {
    std::optional<Manifest> manifest;
    if (IsFolder(path)) {
      NOGUESS_ASSIGN(manifest, LoadManifest(path));
    }
    int index = 0;
    return inputs_.ForEachBoardIn(
        path, [&](BoardRecord record, const std::string& where) -> absl::Status {
          if (!record.board.start)
            return absl::InvalidArgumentError(where + ": this board has no start, and so no score");
          const Deadline deadline = Deadline::After(timeout);
          const absl::StatusOr<Verdict> verdict =
              Verify(record.board.mines, *record.board.start, deadline);
          NOGUESS_TRY(Located(where, verdict.status()));
          rated_.push_back({record.title, verdict->difficulty});
          record.board.level = verdict->level;
          const std::optional<Pattern> ordered =
              manifest ? manifest->order.SectionAt(index++).order.pattern : std::nullopt;
          return Located(
              where, first_needs_.Add(record.board, ordered ? ordered : LessonOfTitle(record.title),
                                      deadline));
        });
  }

  absl::StatusOr<Answer> Run() override {
    NOGUESS_ASSIGN(const bool json, WantsJson(format_));
    NOGUESS_ASSIGN(const std::chrono::nanoseconds timeout, TimeoutFlag(timeout_));
    NOGUESS_ASSIGN(const std::vector<std::string> paths, inputs_.Paths());
    for (const std::string& path : paths) NOGUESS_TRY(Rate(path, timeout));
    if (svg_) NOGUESS_TRY(WriteOutput(*svg_, CurveSvg(rated_)));
    const std::vector<FirstNeeds::Need> needs = first_needs_.needs();
    NOGUESS_TRY(
        Print(json ? CurveJsonLines(rated_, needs) : CurveText(rated_) + NeedsText(rated_, needs)));
    for (const FirstNeeds::Need& need : needs) {
      if (!need.before_its_lesson()) continue;
      Warn(absl::StrCat("board ", need.index, " needs ", PatternName(need.pattern),
                        ", but its lesson is board ", need.lesson_index.value_or(0),
                        "; give the sections before that a list of known patterns"));
    }
    return Answer::kYes;
  }

  std::vector<RatedBoard> rated_;
  FirstNeeds first_needs_;
  Inputs inputs_;
  TextFlag svg_, format_, timeout_;
};

}  // namespace

std::unique_ptr<Command> MakeReportCommand() { return std::make_unique<ReportCommand>(); }

}  // namespace noguess
