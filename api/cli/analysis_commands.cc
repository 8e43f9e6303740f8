// verify, solve, hint, odds, deduce and replay.

#include "absl/strings/str_cat.h"
#include "noguess/api/cli/backend.h"
#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/inputs.h"
#include "noguess/api/cli/reports.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/formats/catalogs.h"
#include "noguess/api/formats/games/game_reader.h"
#include "noguess/api/formats/games/move_reader.h"
#include "noguess/api/formats/games/position_reader.h"
#include "noguess/api/formats/pictures/solve_picture.h"
#include "noguess/api/io/file.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

// Puts a reply's explanations into another language.
template <typename Response>
void Translate(Response& reply, const Language& language) {
  if constexpr (requires { reply.explanation; }) reply.explanation = language.Say(reply.sentences);
  if constexpr (requires { reply.advice; }) reply.advice = language.Say(reply.sentences);
  if constexpr (requires { reply.steps; }) {
    for (v1::Step& step : reply.steps) Translate(step, language);
  }
  if constexpr (requires { reply.guesses; }) {
    for (v1::GuessedMove& guess : reply.guesses) Translate(guess, language);
  }
}

// Asks the solver about each input, and prints each reply.
class AnalysisCommand : public Command {
 protected:
  void DefineAnalysis(Flags& flags, const char* inputs_help, StorageFlags* storage = nullptr) {
    inputs_.Define(flags, inputs_help);
    flags.Text("--format", "FORMAT", format_, "text (default), or json with a line for each input");
    backend_.Define(flags, storage);
  }

  void DefineLanguage(Flags& flags) {
    flags.Text("--language", "TAG|FILE", language_name_,
               "For the explanations: en (default), de, es, ja, zh, or a catalog such as fr.json");
  }

  bool translates() const { return language_ != nullptr; }

  virtual absl::Status Analyse() = 0;

  // A file that fails is named, and the others are still done.
  absl::Status ForEachFile(const std::vector<std::string>& paths,
                           const std::function<absl::Status(const std::string& path)>& analyse) {
    if (paths.size() == 1) return analyse(paths.front());
    absl::Status first_failure;
    int failures = 0;
    for (const std::string& path : paths) {
      file_ = path;
      const absl::Status status = analyse(path);
      // With no output or no server, the next would fare no better.
      if (output_failed_ || absl::IsUnavailable(status) || absl::IsUnauthenticated(status))
        return status;
      if (status.ok()) continue;
      Note("noguess: " + OneLine(std::string(status.message())));
      first_failure.Update(status);
      ++failures;
    }
    return Reworded(first_failure, absl::StrCat(failures, " of ", paths.size(), " files failed"));
  }

  absl::Status ForEachBoard(const BoardVisitor& visit, const PositionVisitor& on_paper = nullptr) {
    NOGUESS_ASSIGN(const std::vector<std::string> paths, inputs_.Paths());
    return ForEachFile(paths, [&](const std::string& path) {
      return inputs_.ForEachBoardIn(path, visit, on_paper);
    });
  }

  // Prints the reply, and returns it.
  template <typename Response, typename Describer>
  absl::StatusOr<Response> Ask(Message request, const std::string& where, Describer describe) {
    absl::StatusOr<Response> reply = backend_.Call<Response>(request);
    NOGUESS_TRY(Located(where, reply.status()));
    if (language_) Translate(*reply, *language_);
    Fields fields = FieldsOf(*reply);
    if (names_files_) fields.emplace_back(0, "file", file_);
    const absl::Status printed =
        Print(json_ ? ToJson(fields) + "\n" : absl::StrCat(OneLine(where), ": ", describe(*reply)));
    output_failed_ = !printed.ok();
    NOGUESS_TRY(printed);
    return reply;
  }

  Inputs inputs_;
  Backend backend_;
  bool json_ = false;
  bool all_yes_ = true;
  // Whether JSON has `file_`, which is set if there are several.
  bool names_files_ = false;
  std::optional<std::string> file_;

 private:
  absl::StatusOr<Answer> Run() final {
    NOGUESS_ASSIGN(json_, WantsJson(format_));
    if (language_name_) {
      NOGUESS_ASSIGN(language_, LoadLanguage(*language_name_));
    }
    NOGUESS_TRY(backend_.Open());
    NOGUESS_TRY(Analyse());
    return all_yes_ ? Answer::kYes : Answer::kNo;
  }

  TextFlag format_, language_name_;
  std::unique_ptr<Language> language_;
  bool output_failed_ = false;
};

class VerifyCommand final : public AnalysisCommand {
  Help Describe() const override {
    return {"verify",
            "Say whether boards are guess-free, or check a whole pack; exit 1 if not",
            {"verify boards.txt", "verify 5x3:2,2,u5000 --all-openings --format json",
             "verify board.txt --svg solve.svg", "verify puzzle.txt --mines 10",
             "verify spring summer"}};
  }

  void Define(Flags& flags) override {
    inputs_.DefineStart(flags);
    inputs_.DefinePaper(flags);
    flags.Switch("--all-openings", all_openings_,
                 "Also list every opening from which the board is guess-free");
    flags.Text("--svg", "FILE", svg_,
               "Also draw each board's solve here: its stalls and their costs");
    flags.Text("--threads", "N", threads_, "For a pack. Default: all cores");
    DefineAnalysis(flags, kBoardsHelp);
  }

  absl::Status Analyse() override {
    NOGUESS_ASSIGN(const std::vector<std::string> paths, inputs_.Paths());
    NOGUESS_TRY(inputs_.CheckSpares(svg_));
    const auto on_board = [this](const BoardRecord& record, const std::string& where) {
      const bool tries_all = all_openings_ || !record.board.has_way_in();
      return VerifyOne({ByCode(record.board), all_openings_},
                       tries_all ? Verified::kFromAllOpenings : Verified::kAsItIs, where);
    };
    const auto on_paper = [this](const GivenPosition& given, const std::string& where) {
      return VerifyOne({{}, all_openings_, ToMessage(given)}, Verified::kOnPaper, where);
    };
    NOGUESS_TRY(ForEachFile(paths, [&](const std::string& path) {
      return IsFolder(path) ? VerifyPack(path) : inputs_.ForEachBoardIn(path, on_board, on_paper);
    }));
    return svg_ ? WriteOutput(*svg_, SolvesSvg(drawn_)) : absl::OkStatus();
  }

  absl::Status VerifyOne(const v1::VerifyBoardRequest& request, Verified verified,
                         const std::string& where) {
    constexpr size_t kMostDrawn = 200;
    if (drawn_.size() == kMostDrawn)
      return Invalid("svg", "it draws at most ", kMostDrawn, " boards");
    NOGUESS_ASSIGN(const auto reply,
                   Ask<v1::VerifyBoardResponse>(request, where, [&](const auto& verdict) {
                     return VerdictText(verdict, verified);
                   }));
    all_yes_ &= reply.guess_free;
    if (svg_) drawn_.push_back({where, reply});
    return absl::OkStatus();
  }

  absl::Status VerifyPack(const std::string& folder) {
    if (svg_)
      return Invalid("svg",
                     "it draws boards, so name one of the pack's parts; `noguess report --svg` "
                     "draws a whole pack");
    if (backend_.remote())
      return Invalid("server", "a pack's folder is checked here, so leave --server out");
    NOGUESS_ASSIGN(const int threads, ThreadsFlag(threads_));
    if (!checker_) checker_.emplace(threads, Patience{.per_board = backend_.timeout()});
    NOGUESS_ASSIGN(const PackReport report, checker_->Check(folder));
    all_yes_ &= report.problems.count == 0;
    return Print(json_ ? PackReportJson(report)
                       : absl::StrCat(OneLine(folder), ": ", PackReportText(report)));
  }

  bool all_openings_ = false;
  TextFlag threads_, svg_;
  std::vector<NamedVerdict> drawn_;
  std::optional<PackChecker> checker_;
};

class SolveCommand final : public AnalysisCommand {
  Help Describe() const override {
    return {"solve",
            "Prove boards step by step; exit 1 if logic stops",
            {"solve 5x3:2,2,u5000", "solve boards.txt --format json"}};
  }

  void Define(Flags& flags) override {
    inputs_.DefineStart(flags);
    inputs_.DefinePaper(flags);
    DefineLanguage(flags);
    DefineAnalysis(flags, kBoardsHelp);
  }

  absl::Status Analyse() override {
    return ForEachBoard(
        [this](const BoardRecord& record, const std::string& where) {
          return SolveOne({ByCode(record.board), translates()}, where);
        },
        [this](const GivenPosition& given, const std::string& where) {
          return SolveOne({{}, translates(), ToMessage(given)}, where);
        });
  }

  absl::Status SolveOne(const v1::SolveBoardRequest& request, const std::string& where) {
    NOGUESS_ASSIGN(const auto reply, Ask<v1::SolveBoardResponse>(request, where, ProofText));
    all_yes_ &= reply.guess_free;
    return absl::OkStatus();
  }
};

class PositionCommand : public AnalysisCommand {
 protected:
  virtual absl::Status AnalyseOne(const GivenPosition& given, const std::string& where) = 0;

  void Define(Flags& flags) override {
    inputs_.DefineTotal(flags);
    inputs_.DefineAssumptions(flags);
    DefineAnalysis(
        flags, "Positions: rows of ?, F and digits, JSON, other programs' files and links, or -");
  }

 private:
  absl::Status Analyse() final {
    NOGUESS_ASSIGN(const std::vector<std::string> paths, inputs_.Paths());
    return ForEachFile(paths, [&](const std::string& path) -> absl::Status {
      return inputs_.ForEachPositionIn(
          path, [this](const GivenPosition& given, const std::string& where) {
            return AnalyseOne(given, where);
          });
    });
  }
};

class HintCommand final : public PositionCommand {
  Help Describe() const override {
    return {"hint",
            "Show the easiest way to a safe cell; exit 1 if there is none",
            {"hint position.txt --mines 2", "hint game.mine --known 1-1,1-2 --format json"}};
  }

  void Define(Flags& flags) override {
    flags.Text("--known", "A,B", known_, "Prefer these patterns, and name no other; or none");
    DefineLanguage(flags);
    PositionCommand::Define(flags);
  }

  absl::Status AnalyseOne(const GivenPosition& given, const std::string& where) override {
    v1::GetHintRequest request;
    request.position = ToMessage(given);
    if (known_) request.known = {*known_};
    NOGUESS_ASSIGN(const auto reply, Ask<v1::Hint>(request, where, [&](const v1::Hint& hint) {
                     return HintText(hint, given.position);
                   }));
    all_yes_ &= !reply.guess_needed;
    return absl::OkStatus();
  }

  TextFlag known_;
};

class OddsCommand final : public PositionCommand {
  Help Describe() const override {
    return {"odds",
            "Give each cell's exact chance of a mine",
            {"odds position.txt --mines 2", "odds game.mine --best --format json"}};
  }

  void Define(Flags& flags) override {
    flags.Switch("--best", best_, "If no cell is safe, find the guess that is likeliest to win");
    DefineLanguage(flags);
    PositionCommand::Define(flags);
  }

  absl::Status AnalyseOne(const GivenPosition& given, const std::string& where) override {
    if (!given.has_total)
      return absl::InvalidArgumentError(where + ": the mine total is missing; give --mines N");
    v1::GetOddsRequest request;
    request.best = best_;
    request.position = ToMessage(given);
    return Ask<v1::Odds>(request, where,
                         [&](const v1::Odds& odds) { return OddsText(odds, given.position); })
        .status();
  }

  bool best_ = false;
};

class DeduceCommand final : public PositionCommand {
  Help Describe() const override {
    return {"deduce",
            "Show every cell that is decided",
            {"deduce position.txt --mines 2", "deduce drills.jsonl --format json"}};
  }

  absl::Status AnalyseOne(const GivenPosition& given, const std::string& where) override {
    const v1::DeduceRequest request{ToMessage(given)};
    const auto describe = [&](const v1::DeduceResponse& reply) {
      return DeductionText(reply, given.position);
    };
    return Ask<v1::DeduceResponse>(request, where, describe).status();
  }
};

class ReplayCommand final : public AnalysisCommand {
  Help Describe() const override {
    return {"replay",
            "Play a recording or a list of moves, and find its guesses and stalls",
            {"replay game.avf", "replay 5x3:2,2,u5000 --moves 'open C3, flag B1, open A1'",
             "replay --date 2026-03-14 --density easy --moves moves.txt",
             "replay games.jsonl --format json"}};
  }

  void Define(Flags& flags) override {
    flags.Text("--moves", "FILE|MOVES", moves_, "Such as \"open E5, flag A1, chord B2\"");
    flags.Switch("--early-flags", early_flags_, "Allow flags before the first open cell");
    daily_.Define(flags, "Replay the daily of YYYY-MM-DD or today");
    flags.Text("--density", "NAME", density_, "That daily's density");
    inputs_.DefineStart(flags);
    DefineLanguage(flags);
    DefineAnalysis(flags,
                   "With --moves, boards in any format. Without, recordings, games as JSON, or "
                   "folders of them",
                   &storage_);
  }

  absl::Status Analyse() override {
    names_files_ = true;
    if (!moves_) return ReplayRecordedGames();
    absl::StatusOr<TextSource> source = TextSource("--moves", *moves_);
    if (*moves_ == "-" || Exists(*moves_) || moves_->find_first_of("./") != std::string::npos)
      source = TextSource::Open(*moves_);
    NOGUESS_TRY(source.status());
    NOGUESS_ASSIGN(const std::vector<Move> moves, ReadMoves(*std::move(source)));
    if (!daily_.date) {
      return ForEachBoard([&](const BoardRecord& record, const std::string& where) {
        return ReplayOne({record.board, "", density_.value_or(""), moves}, where);
      });
    }
    if (inputs_.given()) return Invalid("date", "give a board or a daily, not both");
    return ReplayOne({std::nullopt, *daily_.date, density_.value_or(""), moves}, *daily_.date);
  }

  absl::Status ReplayRecordedGames() {
    if (daily_.date || density_) return Invalid("moves", "give --moves to replay a daily");
    NOGUESS_ASSIGN(const std::vector<std::string> paths, inputs_.FilesOfPaths());
    // A folder's replies have the same form however many files it holds.
    if (paths.size() == 1 && paths != *inputs_.Paths()) file_ = paths.front();
    return ForEachFile(paths, [&](const std::string& path) -> absl::Status {
      NOGUESS_ASSIGN(TextSource source, Inputs::Open(path));
      return ReadGames(std::move(source),
                       [this](const RecordedGame& game, const std::string& where) {
                         return ReplayOne(game, where);
                       });
    });
  }

  absl::Status ReplayOne(const RecordedGame& game, const std::string& where) {
    v1::ReplayGameRequest request;
    if (game.board) request.board = ByCode(*game.board);
    request.date = game.date;
    request.density = game.density;
    request.time_zone = daily_.time_zone.value_or("");
    request.early_flags = early_flags_ || game.early_flags;
    request.seconds = game.seconds;
    request.moves = ToMessages(game.moves);
    if (!game.date.empty()) NOGUESS_TRY(backend_.NeedDailies());
    return Ask<v1::ReplayGameResponse>(request, where, ReplayText).status();
  }

  bool early_flags_ = false;
  TextFlag moves_, density_;
  DailyFlags daily_;
  StorageFlags storage_;
};

}  // namespace

std::unique_ptr<Command> MakeVerifyCommand() { return std::make_unique<VerifyCommand>(); }
std::unique_ptr<Command> MakeSolveCommand() { return std::make_unique<SolveCommand>(); }
std::unique_ptr<Command> MakeHintCommand() { return std::make_unique<HintCommand>(); }
std::unique_ptr<Command> MakeOddsCommand() { return std::make_unique<OddsCommand>(); }
std::unique_ptr<Command> MakeDeduceCommand() { return std::make_unique<DeduceCommand>(); }
std::unique_ptr<Command> MakeReplayCommand() { return std::make_unique<ReplayCommand>(); }

}  // namespace noguess
