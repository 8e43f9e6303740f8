#include "noguess/api/cli/inputs.h"

#include <unistd.h>

#include <set>

#include "noguess/api/calls/values.h"
#include "noguess/api/cli/shared_flags.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/formats/boards/links.h"
#include "noguess/api/formats/boards/tatham.h"
#include "noguess/api/formats/maps/map_files.h"
#include "noguess/api/store/packs/pack_checker.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::Status CheckIsAsAssumed(const Joins& assumed, const Size& size, const std::string& where) {
  if (assumed.Fits(size)) return absl::OkStatus();
  return absl::InvalidArgumentError(where + ": it is " + SizeName(size) +
                                    ", which --grid, --map or --wrap contradicts");
}

}  // namespace

void Inputs::Define(Flags& flags, const char* help) { flags.Arguments("FILE", paths_, help); }

void Inputs::DefineStart(Flags& flags) {
  flags.Text("--start", "X,Y", start_, "Use this start, as 4,4 or E5, and not the board's own");
  DefineAssumptions(flags);
}

void Inputs::DefineTotal(Flags& flags) {
  flags.Text("--mines", "N", mines_, "The mine total, for positions that do not give it");
}

void Inputs::DefinePaper(Flags& flags) {
  flags.Switch("--paper", paper_,
               "The inputs are puzzles in print, written as positions. Rows with ? need no flag");
  DefineTotal(flags);
}

void Inputs::DefineAssumptions(Flags& flags) {
  flags.Text("--grid", "NAME", grid_, "For rows of text that do not say, such as hex or cairo");
  flags.Text("--map", "FILE", map_, "Likewise: a map of your own");
  flags.Switch("--wrap", wrap_, "Likewise: opposite edges are joined");
  DefineLegend(flags, legend_);
}

absl::StatusOr<Assumptions> Inputs::Assumed() const {
  Assumptions assumed;
  if (wrap_) assumed.joins.wrap = true;
  if (grid_) {
    NOGUESS_ASSIGN(assumed.joins.grid, ParseGrid(*grid_));
  }
  if (map_) {
    NOGUESS_ASSIGN(const std::string code, LoadMap(*map_));
    NOGUESS_ASSIGN(assumed.joins,
                   Joins::Read(assumed.joins.grid, assumed.joins.wrap, v1::Map{.code = code}));
  }
  NOGUESS_ASSIGN(assumed.legend, Legend::Parse(legend_.value_or("")));
  return assumed;
}

absl::Status Inputs::CheckSpares(const TextFlag& output) const {
  if (!output) return absl::OkStatus();
  std::vector<std::string> files = given() ? paths_ : std::vector<std::string>{"-"};
  if (map_) files.push_back(*map_);
  for (const std::string& path : paths_) {
    if (!IsFolder(path)) continue;
    const absl::StatusOr<std::optional<Manifest>> manifest = LoadManifest(path);
    if (!manifest.ok() || !*manifest) continue;
    files.push_back(ManifestPath(path));
    for (int part = 0; part < (*manifest)->order.part_count(); ++part)
      files.push_back(std::filesystem::path(path) / (*manifest)->order.PartName(part));
  }
  return CheckIsNoInput(*output, files);
}

absl::StatusOr<std::vector<std::string>> Inputs::Paths() const {
  if (given()) return paths_;
  if (isatty(STDIN_FILENO) != 0)
    return absl::InvalidArgumentError("give a FILE, or - for standard input");
  return std::vector<std::string>{"-"};
}

absl::StatusOr<std::vector<std::string>> Inputs::FilesOfPaths() const {
  NOGUESS_ASSIGN(const std::vector<std::string> paths, Paths());
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    if (!IsFolder(path)) {
      files.push_back(path);
      continue;
    }
    std::set<std::string> found;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(path, error), end;
         !error && entry != end; entry.increment(error)) {
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (std::error_code unknown; entry->is_other(unknown)) {
        // Reading a pipe could take for ever.
        Warn(entry->path().string() + " is not a file, and is passed over");
      } else if (!IsFolder(entry->path())) {
        found.insert(entry->path());
      }
    }
    if (error) return absl::InvalidArgumentError("cannot list " + path + ": " + error.message());
    if (found.empty()) return absl::InvalidArgumentError(path + ": there is no file in it");
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

absl::StatusOr<TextSource> Inputs::Open(const std::string& path) {
  const bool is_text =
      LooksLikeTathamId(path) || IsLinkLine(path) || IsGameNumberLink(path) ||
      (LooksLikeShareCode(path) && path.find_first_of("./") == std::string::npos) ||
      path.find("://") != std::string::npos;
  if (is_text && !Exists(path)) return TextSource("argument", path);
  return TextSource::Open(path);
}

absl::Status Inputs::ForEachBoardIn(const std::string& path, const BoardVisitor& visit,
                                    const PositionVisitor& on_paper) const {
  NOGUESS_ASSIGN(const Assumptions assumed, Assumed());
  const BoardVisitor with_start = [&](BoardRecord record,
                                      const std::string& where) -> absl::Status {
    NOGUESS_TRY(CheckIsAsAssumed(assumed.joins, record.board.mines.size(), where));
    if (start_) {
      NOGUESS_ASSIGN(const Cell start, ParseCell("start", *start_));
      record.board.start = start;
      NOGUESS_TRY(Located(where, CheckPuzzle(record.board.puzzle())));
    }
    return visit(std::move(record), where);
  };
  std::vector<std::string> files = {path};
  if (IsFolder(path)) {
    NOGUESS_ASSIGN(files, PartFiles(path));
  }
  for (const std::string& file : files) {
    NOGUESS_ASSIGN(TextSource source, Open(file));
    const bool is_paper = on_paper && (paper_ || mines_ || BeginsWithCoveredCells(source));
    if (is_paper && start_) return Invalid("start", "a paper puzzle has none");
    NOGUESS_TRY(is_paper ? ReadPositionsIn(std::move(source), on_paper)
                         : ReadBoards(std::move(source), with_start, assumed));
  }
  return absl::OkStatus();
}

absl::Status Inputs::ForEachPositionIn(const std::string& path,
                                       const PositionVisitor& visit) const {
  NOGUESS_ASSIGN(TextSource source, Open(path));
  return ReadPositionsIn(std::move(source), visit);
}

absl::Status Inputs::ReadPositionsIn(TextSource source, const PositionVisitor& visit) const {
  NOGUESS_ASSIGN(const Assumptions assumed, Assumed());
  std::optional<int> mines;
  if (mines_) {
    NOGUESS_ASSIGN(mines, ParseInt("mine_count", *mines_));
  }
  const auto checked = [&](const GivenPosition& given, const std::string& where) -> absl::Status {
    NOGUESS_TRY(CheckIsAsAssumed(assumed.joins, given.position.size(), where));
    return visit(given, where);
  };
  return ReadPositions(std::move(source), mines, checked, assumed);
}

absl::Status Inputs::ForEachBoard(const BoardVisitor& visit) const {
  NOGUESS_ASSIGN(const std::vector<std::string> paths, Paths());
  for (const std::string& path : paths) NOGUESS_TRY(ForEachBoardIn(path, visit));
  return absl::OkStatus();
}

}  // namespace noguess
