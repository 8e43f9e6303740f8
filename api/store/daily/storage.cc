#include "noguess/api/store/daily/storage.h"

#include <algorithm>
#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/orders/schedule_files.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/store/daily/secret_file.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr const char* kWhoStarts = "; to start an install there, run `noguess serve`";

// Those of the last date that it has. An archive that is not there has none.
absl::StatusOr<std::vector<ArchiveRow>> NewestRowsOf(Archive* archive) {
  if (archive == nullptr) return std::vector<ArchiveRow>();
  absl::StatusOr<std::vector<ArchiveRow>> rows = archive->Newest();
  return absl::IsNotFound(rows.status()) ? std::vector<ArchiveRow>() : rows;
}

absl::StatusOr<bool> HasBoards(Archive* archive) {
  NOGUESS_ASSIGN(const std::vector<ArchiveRow> rows, NewestRowsOf(archive));
  return !rows.empty();
}

// The folder's own archive counts even while another is in use, as a later run may use it again.
absl::StatusOr<bool> AnyArchiveHasBoards(Archive* in_use, const std::filesystem::path& folder) {
  NOGUESS_ASSIGN(const bool in_use_has, HasBoards(in_use));
  const std::optional<std::filesystem::path> file = Archive::FileOf("", folder);
  if (in_use_has || !file || !Exists(*file)) return in_use_has;
  NOGUESS_ASSIGN(const std::unique_ptr<Archive> own, Archive::Open("", folder));
  return HasBoards(own.get());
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
          absl::StrCat("secret: there is none in ", path.parent_path().string(),
                       "; give --server, --secret-file, or the --data of a server"));
      return absl::OkStatus();
    }
    NOGUESS_TRY(MakeSecret(path));
    options.on_new_secret(path);
  }
  opened.secret = ReadSecret(path);
  return opened.secret.status();
}

// Whether `row` is what `schedule` orders, or a pin on one of its dailies.
bool IsOfSchedule(const ArchiveRow& row, const Schedule& schedule) {
  const absl::StatusOr<Date> date = ParseDate("", row.date);
  const Order* order = date.ok() ? schedule.Find(*date, row.density) : nullptr;
  if (order == nullptr || row.generator_version != absl::StrCat(order->generator_version))
    return false;
  const absl::StatusOr<Board> board = ParseShareCode(row.code);
  return row.method == MethodName(Method::kAuto) ||
         (board.ok() && board->mines.size() == order->size && board->mines.Count() == order->mines);
}

// Either choice, made by chance, would give some install other boards than it means to have.
absl::StatusOr<Schedule> UngradedIfInUse(Archive* archive) {
  constexpr const char* kChoices =
      "give --schedule paced for a new game, or --schedule ungraded to keep the boards that this "
      "secret gave before release 2.0.0. Or write that name into a file beside the secret, such "
      "as secret.schedule. To switch on a date, it is ungraded,paced:DATE";
  const absl::StatusOr<std::vector<ArchiveRow>> rows = NewestRowsOf(archive);
  if (absl::IsUnavailable(rows.status())) {
    return absl::FailedPreconditionError(
        absl::StrCat("schedule: none is named, and the archive cannot say which is in use; ",
                     kChoices, ". ", rows.status().message()));
  }
  NOGUESS_TRY(rows.status());
  Schedule ungraded = UngradedSchedule();
  const auto is_ungraded = [&](const ArchiveRow& row) { return IsOfSchedule(row, ungraded); };
  if (!rows->empty() && std::ranges::all_of(*rows, is_ungraded)) return ungraded;
  return Invalid("schedule", "none is named for this secret; ", kChoices);
}

// For when none is given. A data folder that is named keeps its schedule under another secret.
absl::StatusOr<Schedule> RememberedSchedule(const StorageOptions& options,
                                            const std::filesystem::path& secret_path,
                                            const DailyBoards::Options& opened) {
  std::filesystem::path record = ScheduleRecordOf(secret_path);
  if (!Exists(record) && !options.data_folder.empty())
    record = ScheduleRecordOf(std::filesystem::path(options.data_folder) / "secret");
  const std::optional<Schedule> marked =
      opened.secret.ok() ? ScheduleOfSecret(*opened.secret) : PacedSchedule();
  if (!Exists(record)) return marked ? *marked : UngradedIfInUse(opened.archive.get());
  NOGUESS_ASSIGN(const std::string name, ReadTextFile(record));
  // A record is stored data, so the past before its switch keeps its meaning.
  absl::StatusOr<Schedule> schedule =
      BuiltInSchedule(Trim(name), [&] { return marked.value_or(UngradedSchedule()); });
  NOGUESS_TRY(Located(record, schedule.status()));
  return schedule;
}

// `named` is a file, a built-in schedule, or empty.
absl::StatusOr<Schedule> ChosenSchedule(
    const std::string& named, const std::function<absl::StatusOr<Schedule>()>& remembered) {
  if (named.empty()) return remembered();
  return NamesBuiltInSchedule(named) ? BuiltInSchedule(named, remembered) : LoadSchedule(named);
}

}  // namespace

absl::StatusOr<std::filesystem::path> DataFolder(const StorageOptions& options) {
  if (!options.data_folder.empty()) return options.data_folder;
  constexpr const char* kOfPackage = "/var/lib/noguess";
  std::error_code error;
  // systemd makes it a link to a folder that only root may enter.
  if (!options.of_server &&
      std::filesystem::exists(std::filesystem::symlink_status(kOfPackage, error))) {
    return Invalid("data",
                   "this host has the service; reach it with --server, or as root with --data ",
                   kOfPackage, ". For dailies of your own, give another --data");
  }
  for (const auto& [variable, below] :
       {std::pair{"XDG_DATA_HOME", "noguess"}, {"HOME", ".local/share/noguess"}}) {
    const char* root = std::getenv(variable);
    if (root != nullptr && *root == '/') return std::filesystem::path(root) / below;
  }
  return Invalid("data", "there is no home folder; give --data DIR");
}

absl::StatusOr<std::filesystem::path> SecretPath(const StorageOptions& options) {
  if (!options.secret_file.empty()) return options.secret_file;
  NOGUESS_ASSIGN(const std::filesystem::path folder, DataFolder(options));
  return folder / "secret";
}

absl::Status CheckNamedPlacesExist(const StorageOptions& options) {
  const std::string url = Trim(options.archive_url);
  const bool needs_folder = url.empty() || options.secret_file.empty();
  if (needs_folder && !options.data_folder.empty() && !IsFolder(options.data_folder))
    return Invalid("data", "there is no folder ", Quote(options.data_folder), kWhoStarts);
  const std::optional<std::filesystem::path> file =
      url.empty() ? std::nullopt : Archive::FileOf(url, "");
  if (file && !Exists(*file))
    return Invalid("archive", "there is no file ", Quote(file->string()), kWhoStarts);
  return absl::OkStatus();
}

bool IsUnusedFolder(const StorageOptions& options) {
  const std::string url = Trim(options.archive_url);
  const absl::StatusOr<std::filesystem::path> folder = DataFolder(options);
  std::error_code error;
  return (url.empty() || url == "none") && folder.ok() &&
         (!Exists(*folder) || std::filesystem::is_empty(*folder, error));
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

absl::StatusOr<Schedule> ScheduleInForce(const StorageOptions& options) {
  return ChosenSchedule(options.schedule_file, [&]() -> absl::StatusOr<Schedule> {
    NOGUESS_TRY(CheckNamedPlacesExist(options));
    StorageOptions unnamed = options;
    unnamed.schedule_file.clear();
    // The archive may be down, and has a say only for a secret that names no schedule.
    NOGUESS_ASSIGN(const std::filesystem::path secret, SecretPath(options));
    if (!Exists(secret)) unnamed.archive_url = "none";
    NOGUESS_ASSIGN(DailyBoards::Options opened, OpenStorage(unnamed, IfMissing::kLeave));
    return std::move(opened.schedule);
  });
}

absl::StatusOr<DailyBoards::Options> OpenStorage(const StorageOptions& options,
                                                 IfMissing if_missing) {
  DailyBoards::Options opened;
  const std::string& named = options.schedule_file;
  // A bad one shows before anything is made.
  NOGUESS_ASSIGN(opened.schedule, ChosenSchedule(named, UngradedSchedule));
  NOGUESS_ASSIGN(opened.clock, MakeClock(options.clock_file));
  NOGUESS_ASSIGN(opened.archive, OpenArchive(options, IfMissing::kLeave));
  NOGUESS_ASSIGN(const std::filesystem::path secret_path, SecretPath(options));
  NOGUESS_TRY(LoadSecret(options, secret_path, if_missing, opened));
  if (named.empty() || NamesBuiltInSchedule(named)) {
    const auto remembered = [&] { return RememberedSchedule(options, secret_path, opened); };
    NOGUESS_ASSIGN(opened.schedule, ChosenSchedule(named, remembered));
  }
  if (if_missing == IfMissing::kCreate) {
    NOGUESS_ASSIGN(opened.archive, OpenArchive(options, if_missing));
  }
  return opened;
}

absl::Status CheckCanPublish(const StorageOptions& options, const DailyBoards::Options& opened) {
  if (absl::IsNotFound(opened.secret.status())) {
    NOGUESS_ASSIGN(const std::filesystem::path path, SecretPath(options));
    NOGUESS_TRY(CheckCanCreate(path));
  } else {
    NOGUESS_TRY(opened.secret.status());
  }
  if (opened.archive != nullptr) return opened.archive->CheckCanWrite();
  const std::optional<std::filesystem::path> file =
      Archive::FileOf(Trim(options.archive_url), DataFolder(options).value_or(""));
  return file ? Located("archive", CheckCanCreate(*file)) : absl::OkStatus();
}

}  // namespace noguess
