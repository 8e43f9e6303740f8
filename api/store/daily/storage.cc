#include "noguess/api/store/daily/storage.h"

#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/order_files.h"
#include "noguess/api/io/text.h"
#include "noguess/api/io/text_source.h"
#include "noguess/generator/digest.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

constexpr size_t kShortestSecret = 16;

absl::StatusOr<std::string> ReadSecret(const std::filesystem::path& path) {
  NOGUESS_ASSIGN(const std::string text, ReadTextFile(path));
  std::string secret = Trim(text);
  if (secret.size() >= kShortestSecret) return secret;
  return absl::InvalidArgumentError(absl::StrCat(path.string(), ": a secret needs at least ",
                                                 kShortestSecret, " bytes, but this has ",
                                                 secret.size()));
}

// A database server is shared with replicas that each begin without a secret; a file is not.
absl::StatusOr<bool> IsUsedFile(const StorageOptions& options, Archive* archive) {
  if (archive == nullptr || !Archive::FileOf(Trim(options.archive_url), "")) return false;
  NOGUESS_ASSIGN(const int rows, archive->CountRows());
  return rows > 0;
}

// Sets `opened.secret`, to an error if there is none.
absl::Status LoadSecret(const StorageOptions& options, IfMissing if_missing,
                        DailyBoards::Options& opened) {
  std::filesystem::path path = options.secret_file;
  if (path.empty()) {
    NOGUESS_ASSIGN(const std::filesystem::path folder, DataFolder(options));
    path = folder / "secret";
  }
  if (options.secret_file.empty() && !Exists(path)) {
    NOGUESS_ASSIGN(const bool used, IsUsedFile(options, opened.archive.get()));
    // Another first run may have made both meanwhile.
    if (used && !Exists(path)) {
      opened.secret = absl::FailedPreconditionError(absl::StrCat(
          "secret: ", path.string(),
          " is missing, but the archive has boards; put it back, or give --secret-file. To go on "
          "with other boards for the unpublished dates, write a new one: echo "
          "noguess-graded-$(openssl rand -hex 32)"));
      return absl::OkStatus();
    }
    if (if_missing == IfMissing::kLeave) {
      opened.secret = absl::NotFoundError(
          "secret: there is none in the data folder; give --secret-file, or the --data of a "
          "server");
      return absl::OkStatus();
    }
    NOGUESS_TRY(MakeFolder(path.parent_path()));
    // If two first runs race, both read the winner's.
    NOGUESS_TRY(WriteWholeFile(
        path, absl::StrCat(std::string(kGradedSecretMark), RandomSeed(), RandomSeed(), "\n"),
        NewFile::kKeepExisting, {}, 0600));
    options.on_new_secret(path);
  }
  opened.secret = ReadSecret(path);
  return opened.secret.status();
}

}  // namespace

absl::StatusOr<std::filesystem::path> DataFolder(const StorageOptions& options) {
  if (!options.data_folder.empty()) return options.data_folder;
  for (const auto& [variable, below] :
       {std::pair{"XDG_DATA_HOME", "noguess"}, {"HOME", ".local/share/noguess"}}) {
    const char* root = std::getenv(variable);
    if (root != nullptr && *root == '/') return std::filesystem::path(root) / below;
  }
  return absl::InvalidArgumentError("data: there is no home folder; give --data DIR");
}

absl::StatusOr<std::unique_ptr<Archive>> OpenArchive(const StorageOptions& options,
                                                     IfMissing if_missing) {
  const std::string url = Trim(options.archive_url);
  if (!options.game.empty()) NOGUESS_TRY(CheckPlainName("game", options.game));
  std::filesystem::path folder;
  if (url.empty()) {
    NOGUESS_ASSIGN(folder, DataFolder(options));
    if (if_missing == IfMissing::kCreate) NOGUESS_TRY(MakeFolder(folder));
  }
  const std::optional<std::filesystem::path> file = Archive::FileOf(url, folder);
  if (if_missing == IfMissing::kLeave && file && !Exists(*file)) return nullptr;
  return Archive::Open(url, folder, {options.game, if_missing == IfMissing::kCreate});
}

absl::StatusOr<DailyBoards::Options> OpenStorage(const StorageOptions& options,
                                                 IfMissing if_missing) {
  DailyBoards::Options opened;
  if (!options.schedule_file.empty()) {
    NOGUESS_ASSIGN(opened.schedule, LoadSchedule(options.schedule_file));
  }
  NOGUESS_ASSIGN(opened.clock, MakeClock(options.clock_file));
  NOGUESS_ASSIGN(opened.archive, OpenArchive(options, if_missing));
  NOGUESS_TRY(LoadSecret(options, if_missing, opened));
  if (options.schedule_file.empty())
    opened.schedule = ScheduleOfSecret(opened.secret.value_or(std::string(kGradedSecretMark)));
  return opened;
}

absl::Status CheckCanPublish(const StorageOptions& options, const DailyBoards::Options& opened) {
  if (absl::IsNotFound(opened.secret.status())) {
    NOGUESS_ASSIGN(const std::filesystem::path folder, DataFolder(options));
    NOGUESS_TRY(CheckCanCreate(folder / "secret"));
  } else {
    NOGUESS_TRY(opened.secret.status());
  }
  if (opened.archive != nullptr) return opened.archive->CheckCanWrite();
  const std::optional<std::filesystem::path> file =
      Archive::FileOf(Trim(options.archive_url), DataFolder(options).value_or(""));
  return file ? Located("archive", CheckCanCreate(*file)) : absl::OkStatus();
}

}  // namespace noguess
