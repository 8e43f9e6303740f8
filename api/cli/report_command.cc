#include <climits>

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/game_survey.h"
#include "noguess/api/cli/inputs.h"
#include "noguess/api/cli/shared_flags.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/formats/pictures/curve_report.h"
#include "noguess/api/formats/pictures/games_page.h"
#include "noguess/api/formats/pictures/games_report.h"
#include "noguess/api/io/file.h"
#include "noguess/api/store/packs/manifest.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/verify.h"

namespace noguess {
namespace {

class ReportCommand final : public Command {
  Help Describe() const override {
    return {"report",
            "Show how a pack's difficulty rises, or with --games how its players fared",
            {"report campaign --svg curve.svg", "report boards.txt --format json",
             "report --games logs --html players.html"}};
  }

  void Define(Flags& flags) override {
    inputs_.Define(flags,
                   "A pack's folder, boards in any format, or -. With --games: logs of games as "
                   "JSON Lines, recordings, or folders of them");
    flags.Text("--svg", "FILE", svg_, "Also draw each board's score here");
    flags.Text("--format", "FORMAT", format_, "text (default) or json; with --games, also html");
    flags.Switch("--games", games_, "Report on played games");
    flags.Text("--html", "FILE", html_, "With --games: also write the page, with heat maps, here");
    flags.Text("--boards", "N|all", boards_,
               "With --games: list so many of the most played. Default: 10, and in JSON all");
    flags.Text("--threads", "N", threads_, "With --games. Default: all cores");
    backend_.Define(flags, &storage_);
  }

  absl::Status Rate(const std::string& path, std::chrono::nanoseconds timeout) {
    std::optional<Manifest> manifest;
    if (IsFolder(path)) {
      NOGUESS_ASSIGN(manifest, LoadManifest(path));
    }
    int index = 0;
    return inputs_.ForEachBoardIn(
        path, [&](BoardRecord record, const std::string& where) -> absl::Status {
          if (!record.board.has_way_in())
            return absl::InvalidArgumentError(where + ": this board has no start, and so no score");
          const Deadline deadline = Deadline::After(timeout);
          const absl::StatusOr<Verdict> verdict = Verify(record.board.puzzle(), deadline);
          NOGUESS_TRY(Located(where, verdict.status()));
          rated_.push_back({record.title, verdict->difficulty});
          record.board.level = verdict->level;
          const std::optional<Pattern> ordered =
              manifest ? manifest->order.SectionAt(index++).order.pattern : std::nullopt;
          return Located(
              where, first_needs_.Add(record.board, ordered ? ordered : LessonOfTitle(record.title),
                                      record.title, deadline));
        });
  }

  absl::StatusOr<Answer> Run() override {
    NOGUESS_TRY(backend_.Open());
    NOGUESS_TRY(games_ ? ReportGames() : ReportBoards());
    return Answer::kYes;
  }

  absl::Status ReportGames() {
    if (svg_) return Invalid("svg", "it draws a pack; for games, give --html FILE");
    const std::string format = Lower(format_.value_or("text"));
    const auto write = format == "text"                        ? WriteGamesText
                       : format == "json" || format == "jsonl" ? WriteGamesJson
                       : format == "html"                      ? WriteGamesPage
                                                               : nullptr;
    if (write == nullptr) return NotA("format", format, "text, json or html");
    constexpr int kUsualBoards = 10;
    const bool lists_all = Lower(boards_.value_or("")) == "all";
    NOGUESS_ASSIGN(const int most,
                   lists_all ? INT_MAX : IntFlag("boards", boards_, kUsualBoards, {0, INT_MAX}));
    NOGUESS_ASSIGN(const int threads, ThreadsFlag(threads_));
    NOGUESS_ASSIGN(const std::vector<std::string> paths, inputs_.FilesOfPaths());
    // First, so that a bad path does not cost a long run.
    std::optional<NewFile> page;
    if (html_) {
      NOGUESS_TRY(CheckIsNoInput(*html_, paths));
      NOGUESS_TRY(storage_.CheckSpares(*html_));
      NOGUESS_ASSIGN(NewFile file, NewFile::BeginOutput(*html_));
      page.emplace(std::move(file));
    }
    NOGUESS_ASSIGN(const GameTally tally, GameSurvey(backend_, threads).Run(paths));
    if (tally.games() == 0)
      return absl::InvalidArgumentError("there is no sound game to report on");
    if (page) {
      NOGUESS_TRY(
          WriteGamesPage(tally, most, [&](std::string_view bytes) { return page->Write(bytes); }));
      NOGUESS_TRY(page->Commit(NewFile::kReplace));
    }
    // A program looks its own board up there.
    NOGUESS_TRY(write(tally, write == WriteGamesJson && !boards_ ? INT_MAX : most, Print));
    if (tally.bad_games() == 0) return absl::OkStatus();
    return absl::InvalidArgumentError(absl::StrCat(tally.bad_games(), " of ",
                                                   tally.bad_games() + tally.games(),
                                                   " games were bad, and are left out"));
  }

  absl::Status ReportBoards() {
    if (html_ || boards_ || threads_ || backend_.remote() || storage_.any())
      return Invalid("games", "--html, --boards, --threads and the flags for dailies need --games");
    NOGUESS_ASSIGN(const bool json, WantsJson(format_));
    NOGUESS_ASSIGN(const std::vector<std::string> paths, inputs_.Paths());
    NOGUESS_TRY(inputs_.CheckSpares(svg_));
    for (const std::string& path : paths) NOGUESS_TRY(Rate(path, backend_.timeout()));
    if (svg_) NOGUESS_TRY(WriteOutput(*svg_, CurveSvg(rated_)));
    const std::vector<FirstNeeds::Need> needs = first_needs_.needs();
    NOGUESS_TRY(
        Print(json ? CurveJsonLines(rated_, needs) : CurveText(rated_) + NeedsText(rated_, needs)));
    for (const FirstNeeds::Need& need : needs) {
      const char* name = PatternName(need.pattern);
      if (need.before_its_lesson()) {
        Warn(absl::StrCat("board ", need.index, " needs ", name, ", but its lesson is board ",
                          need.lesson_index.value_or(0),
                          "; give the sections before that a list of known patterns",
                          Patterns{Pattern::kHole, Pattern::kTriangle}.Has(need.pattern)
                              ? ", with the shapes that they may have, or no-shapes"
                              : ""));
      }
      if (need.is_hardly_practised()) {
        Warn(absl::StrCat("only ", need.later_needs, " of the ", need.later_boards,
                          " boards after its lesson need ", name,
                          "; add a section with that pattern",
                          kKindsOfClue.Has(need.pattern) ? "" : " and times"));
      }
    }
    return absl::OkStatus();
  }

  std::vector<RatedBoard> rated_;
  FirstNeeds first_needs_;
  Inputs inputs_;
  bool games_ = false;
  TextFlag svg_, format_, html_, boards_, threads_;
  StorageFlags storage_;
  Backend backend_;
};

}  // namespace

std::unique_ptr<Command> MakeReportCommand() { return std::make_unique<ReportCommand>(); }

}  // namespace noguess
