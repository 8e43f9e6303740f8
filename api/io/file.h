#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

namespace noguess {

// An open file. Its errors name it.
class File {
 public:
  // "-" is standard input. INVALID_ARGUMENT if it cannot be opened, since the user named it.
  static absl::StatusOr<File> OpenToRead(const std::string& path);
  static File StandardOutput();

  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  const std::string& name() const { return name_; }
  // Up to `most` bytes, and none only at the end.
  absl::StatusOr<std::string> Read(size_t most);
  absl::Status Write(std::string_view bytes);

 private:
  friend class NewFile;
  File(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}

  int descriptor_;
  std::string name_;
};

// A file that appears under its name whole and on disk, or not at all.
class NewFile {
 public:
  // `scratch` is a folder on the same file system, by default the file's own.
  static absl::StatusOr<NewFile> Begin(const std::filesystem::path& path,
                                       std::filesystem::path scratch = {}, int mode = 0666);

  // For a path that the user named. A link is followed, and a pipe or device is written into as the
  // bytes come: none of them is replaced by a file.
  static absl::StatusOr<NewFile> BeginOutput(const std::filesystem::path& path, int mode = 0666);

  NewFile(NewFile&& other) noexcept;
  NewFile& operator=(NewFile&&) = delete;
  ~NewFile();

  absl::Status Write(std::string_view bytes) { return file_.Write(bytes); }
  enum IfPresent : uint8_t { kReplace, kKeepExisting };
  absl::Status Commit(IfPresent if_present);

 private:
  NewFile(File file, std::filesystem::path temporary)
      : file_(std::move(file)), temporary_(std::move(temporary)) {}

  File file_;
  // Empty if `file_` is the destination itself.
  std::filesystem::path temporary_;
};

absl::Status WriteWholeFile(const std::filesystem::path& path, std::string_view bytes,
                            NewFile::IfPresent if_present,
                            const std::filesystem::path& scratch = {}, int mode = 0666);
// As NewFile::BeginOutput.
absl::Status WriteOutput(const std::filesystem::path& path, std::string_view bytes);
// An error if `output` would replace one of `inputs`, under whatever name. "-" is standard input.
absl::Status CheckIsNoInput(const std::string& output, const std::vector<std::string>& inputs);
// It replaces a file of that name there.
absl::Status MoveInto(const std::filesystem::path& folder, const std::filesystem::path& file);
absl::Status MakeFolder(const std::filesystem::path& path);
// An error unless this user could make the file `path`, and the folders that it lacks.
absl::Status CheckCanCreate(const std::filesystem::path& path);
bool Exists(const std::filesystem::path& path);
bool IsFolder(const std::filesystem::path& path);

}  // namespace noguess
