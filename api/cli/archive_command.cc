#include "absl/strings/str_cat.h"
#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/shared_flags.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/io/file.h"
#include "noguess/api/store/archive/backup.h"
#include "noguess/api/store/daily/secret_file.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

absl::StatusOr<ExportReport> ExportTo(const std::string& path, Archive& archive) {
  if (path == "-") return ExportArchive(archive, Print);
  NOGUESS_ASSIGN(NewFile file, NewFile::BeginOutput(path, 0600));
  NOGUESS_ASSIGN(ExportReport report,
                 ExportArchive(archive, [&](std::string_view bytes) { return file.Write(bytes); }));
  NOGUESS_TRY(file.Commit(NewFile::kReplace));
  return report;
}

std::string AndPins(int pins) { return pins == 0 ? "" : " and " + Plural(pins, "pin"); }

absl::StatusOr<Answer> ExportBackup(const std::string& path, Archive& archive) {
  NOGUESS_ASSIGN(const ExportReport report, ExportTo(path, archive));
  for (const std::string& damage : report.damage) Note(damage);
  Note("exported " + Plural(report.sound, "board") + AndPins(report.pins));
  return report.damage.empty() ? Answer::kYes : Answer::kNo;
}

absl::StatusOr<Answer> ImportBackup(const std::string& path, Archive& archive) {
  NOGUESS_ASSIGN(const ImportCounts counts, ImportArchive(path, archive));
  Note(absl::StrCat("imported ", Plural(counts.added, "board"), AndPins(counts.pins), "; ",
                    counts.already_there, " already there"));
  for (const std::string& clash : counts.clashes) Note(clash);
  if (!counts.known_whole)
    Note("this export does not say where it ends, so it cannot be checked for missing lines");
  if (counts.left_out > 0)
    Note("left out " + Plural(counts.left_out, "row") + " that the export marks as damaged");
  return Answer::kYes;
}

absl::StatusOr<Answer> RotateSecret(const StorageOptions& options, Archive& archive) {
  NOGUESS_ASSIGN(const std::filesystem::path path, SecretPath(options));
  NOGUESS_ASSIGN(const std::string secret, ReadSecret(path));
  const std::string fingerprint = Fingerprints::OfSecret(secret);
  NOGUESS_ASSIGN(const std::string before, archive.RecordSecret(fingerprint));
  Note(
      before == fingerprint
          ? "the archive belongs to this secret already; give the new one as --secret-file"
          : absl::StrCat("the archive now belongs to the secret with the fingerprint ", fingerprint,
                         "; a server with any other publishes nothing, so give them all this one"));
  return Answer::kYes;
}

class ArchiveCommand final : public Command {
  Help Describe() const override {
    return {"archive",
            "Back up or restore the published dailies and the pins, or change their secret",
            {"archive export backup.jsonl",
             "archive import backup.jsonl --archive postgres://noguess@db/noguess",
             "archive rotate --secret-file new-secret"}};
  }

  void Define(Flags& flags) override {
    flags.Arguments(
        "ACTION", words_,
        "export [FILE], import [FILE], rotate or migrate. Default FILE: standard output or input");
    storage_.DefineArchive(flags);
  }

  absl::StatusOr<Answer> Run() override {
    const std::string action = words_.empty() ? "" : words_[0];
    const bool takes_file = action == "export" || action == "import";
    if ((!takes_file && action != "rotate" && action != "migrate") ||
        words_.size() > (takes_file ? 2 : 1))
      return absl::InvalidArgumentError(
          "archive: say export [FILE], import [FILE], rotate or migrate");
    const std::string path = words_.size() == 2 ? words_[1] : "-";
    const StorageOptions options = storage_.Options();
    if (action == "export") NOGUESS_TRY(storage_.CheckSpares(path));
    NOGUESS_ASSIGN(
        const std::unique_ptr<Archive> archive,
        OpenArchive(options, action == "import" ? IfMissing::kCreate : IfMissing::kLeave));
    if (archive == nullptr)
      return absl::InvalidArgumentError("archive: there is none there; check --data and --archive");
    if (action == "export") return ExportBackup(path, *archive);
    if (action == "import") return ImportBackup(path, *archive);
    if (action == "rotate") return RotateSecret(options, *archive);
    NOGUESS_TRY(archive->Migrate());
    Note("the archive has the tables of this release");
    return Answer::kYes;
  }

  std::vector<std::string> words_;
  StorageFlags storage_;
};

}  // namespace

std::unique_ptr<Command> MakeArchiveCommand() { return std::make_unique<ArchiveCommand>(); }

}  // namespace noguess
