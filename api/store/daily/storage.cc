#include "noguess/api/store/daily/storage.h"

#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/orders/schedule_files.h"
#include "noguess/api/io/text.h"
#include "noguess/api/io/text_source.h"
#include "noguess/generator/digest.h"
#include "noguess/solver/reason.h"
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

absl::StatusOr<bool> HasBoards(Archive* archive) {
  if (archive == nullptr) return false;
  NOGUESS_ASSIGN(const int rows, archive->CountRows());
  return rows > 0;
}

// The folder's own archive counts even while another is in use, as a later run may use it again.
absl::StatusOr<bool> AnyArchiveHasBoards(Archive* in_use, const std::filesystem::path& folder) {
  NOGUESS_ASSIGN(const bool in_use_has, HasBoards(in_use));
  const std::optional<std::filesystem::path> file = Archive::FileOf("", folder);
  if (in_use_has || !file || !Exists(*file)) return in_use_has;
  NOGUESS_ASSIGN(const std::unique_ptr<Archive> own, Archive::Open("", folder));
  return HasBoards(own.get());
}

// The file that names the schedule which goes with a secret.
std::filesystem::path ScheduleRecordOf(std::filesystem::path secret) {
  return secret += ".schedule";
}

// If two first runs race, both read the winner's.
absl::Status MakeSecret(const std::filesystem::path& path) {
  NOGUESS_TRY(MakeFolder(path.parent_path()));
  NOGUESS_TRY(WriteWholeFile(ScheduleRecordOf(path), "paced\n", NewFile::kKeepExisting));
  // The mark is for a secret that is copied without its record.
  return WriteWholeFile(
      path, absl::StrCat(std::string(kPacedSecretMark), RandomSeed(), RandomSeed(), "\n"),
      NewFile::kKeepExisting, {}, 0600);
}

// Sets `opened.secret`, to an error if there is none.
absl::Status LoadSecret(const StorageOptions& options, const std::filesystem::path& path,
                        IfMissing if_missing, DailyBoards::Options& opened) {
  if (options.secret_file.empty() && !Exists(path)) {
    const absl::StatusOr<bool> used = AnyArchiveHasBoards(opened.archive.get(), path.parent_path());
    if (absl::IsUnavailable(used.status())) {
      return absl::FailedPreconditionError(absl::StrCat(
          "secret: ", path.string(), " is missing, and none is made while the archive cannot say ",
          "whether it has boards; ", used.status().message()));
    }
    NOGUESS_TRY(used.status());
    // Another first run may have made both meanwhile.
    if (*used && !Exists(path)) {
      opened.secret = absl::FailedPreconditionError(absl::StrCat(
          "secret: ", path.string(),
          " is missing, but the archive has boards; put it back, or give --secret-file. To go on "
          "with other boards for the unpublished dates, write a new one: echo "
          "noguess-paced-$(openssl rand -hex 32)"));
      return absl::OkStatus();
    }
    if (if_missing == IfMissing::kLeave) {
      opened.secret = absl::NotFoundError(
          "secret: there is none in the data folder; give --secret-file, or the --data of a "
          "server");
      return absl::OkStatus();
    }
    NOGUESS_TRY(MakeSecret(path));
    options.on_new_secret(path);
  }
  opened.secret = ReadSecret(path);
  return opened.secret.status();
}

// For when none is given. A data folder that is named keeps its schedule under another secret.
absl::StatusOr<Schedule> RememberedSchedule(const StorageOptions& options,
                                            const std::filesystem::path& secret_path,
                                            const absl::StatusOr<std::string>& secret) {
  std::filesystem::path record = ScheduleRecordOf(secret_path);
  if (!Exists(record) && !options.data_folder.empty())
    record = ScheduleRecordOf(std::filesystem::path(options.data_folder) / "secret");
  Schedule marked = secret.ok() ? ScheduleOfSecret(*secret) : PacedSchedule();
  if (!Exists(record)) return marked;
  NOGUESS_ASSIGN(const std::string name, ReadTextFile(record));
  absl::StatusOr<Schedule> schedule = BuiltInSchedule(Trim(name), marked);
  NOGUESS_TRY(Located(record, schedule.status()));
  return schedule;
}

}  // namespace

absl::StatusOr<std::filesystem::path> DataFolder(const StorageOptions& options) {
  if (!options.data_folder.empty()) return options.data_folder;
  for (const auto& [variable, below] :
       {std::pair{"XDG_DATA_HOME", "noguess"}, {"HOME", ".local/share/noguess"}}) {
    const char* root = std::getenv(variable);
    if (root != nullptr && *root == '/') return std::filesystem::path(root) / below;
  }
  return Invalid("data", "there is no home folder; give --data DIR");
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

absl::StatusOr<Schedule> ScheduleInForce(StorageOptions options) {
  // The archive has no say in it, and may be down.
  options.archive_url = "none";
  NOGUESS_ASSIGN(DailyBoards::Options opened, OpenStorage(options, IfMissing::kLeave));
  return std::move(opened.schedule);
}

absl::StatusOr<DailyBoards::Options> OpenStorage(const StorageOptions& options,
                                                 IfMissing if_missing) {
  DailyBoards::Options opened;
  const std::string& named = options.schedule_file;
  const bool is_built_in = NamesBuiltInSchedule(named);
  // Before anything is made.
  if (!named.empty()) {
    NOGUESS_ASSIGN(opened.schedule,
                   is_built_in ? BuiltInSchedule(named, DefaultSchedule()) : LoadSchedule(named));
  }
  NOGUESS_ASSIGN(opened.clock, MakeClock(options.clock_file));
  NOGUESS_ASSIGN(opened.archive, OpenArchive(options, if_missing));
  std::filesystem::path secret_path = options.secret_file;
  if (secret_path.empty()) {
    NOGUESS_ASSIGN(const std::filesystem::path folder, DataFolder(options));
    secret_path = folder / "secret";
  }
  NOGUESS_TRY(LoadSecret(options, secret_path, if_missing, opened));
  if (named.empty() || is_built_in) {
    const absl::StatusOr<Schedule> remembered =
        RememberedSchedule(options, secret_path, opened.secret);
    NOGUESS_ASSIGN(opened.schedule, is_built_in ? BuiltInSchedule(named, remembered) : remembered);
  }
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
