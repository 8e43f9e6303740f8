#include "noguess/api/io/file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <utility>

#include "absl/strings/str_cat.h"
#include "noguess/api/io/system.h"
#include "noguess/generator/digest/digest.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

std::string ErrnoText(const std::string& name) {
  return absl::StrCat(name, ": ", std::generic_category().message(errno));
}

absl::Status WriteError(const std::string& name) {
  return absl::UnavailableError("cannot write " + ErrnoText(name));
}

bool PlaceIfAbsent(const char* from, const char* to) {
  if (link(from, to) == 0 || errno == EEXIST) return true;
  // Some file systems have no hard links.
  return RenameIfAbsent(from, to) == 0 || errno == EEXIST;
}

// A new name is on disk only once its folder is. Some file systems cannot promise that.
void SyncFolder(const std::filesystem::path& folder) {
  const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

}  // namespace

absl::StatusOr<File> File::OpenToRead(const std::string& path) {
  if (path == "-") return File(STDIN_FILENO, "standard input");
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return absl::InvalidArgumentError(ErrnoText(path));
  return File(descriptor, path);
}

File File::StandardOutput() { return {STDOUT_FILENO, "standard output"}; }

File::File(File&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), name_(std::move(other.name_)) {}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(name_, other.name_);
  return *this;
}

File::~File() {
  if (descriptor_ > STDERR_FILENO) close(descriptor_);
}

absl::StatusOr<std::string> File::Read(size_t most) {
  std::string bytes(most, 0);
  const ssize_t count = DespiteSignals([&] { return read(descriptor_, bytes.data(), most); });
  if (count < 0) return absl::InvalidArgumentError(ErrnoText(name_));
  bytes.resize(count);
  return bytes;
}

absl::Status File::Write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count =
        DespiteSignals([&] { return write(descriptor_, bytes.data(), bytes.size()); });
    if (count < 0) return WriteError(name_);
    bytes.remove_prefix(count);
  }
  return absl::OkStatus();
}

absl::StatusOr<NewFile> NewFile::Begin(const std::filesystem::path& path,
                                       std::filesystem::path scratch, int mode) {
  if (scratch.empty()) scratch = path.parent_path();
  std::filesystem::path temporary = scratch / absl::StrCat(".", RandomSeed().substr(0, 16), ".tmp");
  const int descriptor = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  if (descriptor < 0) return WriteError(path);
  return NewFile(File(descriptor, path), std::move(temporary));
}

absl::StatusOr<NewFile> NewFile::BeginOutput(const std::filesystem::path& path, int mode) {
  namespace fs = std::filesystem;
  constexpr int kMostLinks = 40;
  if (IsFolder(path)) return absl::InvalidArgumentError(path.string() + " is a folder");
  std::error_code error;
  fs::path target = path;
  // The links of /dev/stdout and its like end in one that stands for an open file.
  const auto is_descriptor = [&] {
    return ListsDescriptors(fs::weakly_canonical(target.parent_path(), error));
  };
  for (int i = 0; i < kMostLinks && fs::is_symlink(target, error) && !is_descriptor(); ++i)
    target = target.parent_path() / fs::read_symlink(target, error);
  const fs::file_status status = fs::symlink_status(target, error);
  if (!fs::exists(status) || (fs::is_regular_file(status) && !is_descriptor()))
    return Begin(target, {}, mode);
  const int descriptor = open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  if (descriptor < 0) return WriteError(path);
  return NewFile(File(descriptor, path), {});
}

NewFile::NewFile(NewFile&& other) noexcept
    : file_(std::move(other.file_)), temporary_(std::exchange(other.temporary_, {})) {}

NewFile::~NewFile() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

absl::Status NewFile::Commit(IfPresent if_present) {
  if (temporary_.empty()) return absl::OkStatus();
  const std::string& path = file_.name();
  if (fsync(file_.descriptor_) != 0) return WriteError(path);
  const bool placed = if_present == kReplace ? rename(temporary_.c_str(), path.c_str()) == 0
                                             : PlaceIfAbsent(temporary_.c_str(), path.c_str());
  if (!placed) return WriteError(path);
  SyncFolder(std::filesystem::path(path).parent_path());
  return absl::OkStatus();
}

absl::Status MoveInto(const std::filesystem::path& folder, const std::filesystem::path& file) {
  const std::filesystem::path path = folder / file.filename();
  if (rename(file.c_str(), path.c_str()) != 0) return WriteError(path);
  SyncFolder(folder);
  return absl::OkStatus();
}

absl::Status WriteWholeFile(const std::filesystem::path& path, std::string_view bytes,
                            NewFile::IfPresent if_present, const std::filesystem::path& scratch,
                            int mode) {
  NOGUESS_ASSIGN(NewFile file, NewFile::Begin(path, scratch, mode));
  NOGUESS_TRY(file.Write(bytes));
  return file.Commit(if_present);
}

absl::Status WriteOutput(const std::filesystem::path& path, std::string_view bytes) {
  NOGUESS_ASSIGN(NewFile file, NewFile::BeginOutput(path));
  NOGUESS_TRY(file.Write(bytes));
  return file.Commit(NewFile::kReplace);
}

absl::Status CheckIsNoInput(const std::string& output, const std::vector<std::string>& inputs) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(output, error)) return absl::OkStatus();
  for (const std::string& input : inputs) {
    if (std::filesystem::equivalent(output, input == "-" ? "/dev/stdin" : input, error))
      return absl::InvalidArgumentError(
          output + " is also this command's input, and would be overwritten; choose another name");
  }
  return absl::OkStatus();
}

absl::Status CheckCanCreate(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::path folder = std::filesystem::absolute(path, error).parent_path();
  while (!Exists(folder) && folder.has_relative_path()) folder = folder.parent_path();
  return access(folder.c_str(), W_OK | X_OK) == 0 ? absl::OkStatus() : WriteError(path);
}

absl::Status MakeFolder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (!error) return absl::OkStatus();
  return absl::FailedPreconditionError(
      absl::StrCat("cannot make the folder ", path.string(), ": ", error.message()));
}

bool Exists(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::exists(path, error);
}

bool IsFolder(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::is_directory(path, error);
}

}  // namespace noguess
