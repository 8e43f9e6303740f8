#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "noguess/api/io/file.h"
#include "noguess/api/io/text_decoder.h"
#include "noguess/api/text/json.h"

namespace noguess {

// A file of any length as UTF-8 with '\n' line ends. See TextDecoder for its encoding.
class TextSource {
 public:
  static constexpr int kEnd = -1;

  // "-" is standard input.
  static absl::StatusOr<TextSource> Open(const std::string& path);
  TextSource(std::string name, std::string bytes);

  // Before the first read: the undecoded start of the file; of a short binary one, all.
  std::string_view head() const { return raw_; }
  // Whether that may be binary. If so, a reader may need ReadBytes.
  bool may_be_binary() const;
  const std::string& name() const { return name_; }
  // The line of the next character, from 1.
  int line() const { return line_; }
  // "name:line".
  std::string Where(int line) const;
  // Not OK if an error cut the text short.
  const absl::Status& status() const { return status_; }

  // In place of any other read: all of the file, undecoded.
  absl::StatusOr<std::string> ReadBytes(size_t most);

  int Peek(size_t ahead = 0);
  int Get();
  // The next characters, as far as they have been read. It is empty only at the end.
  std::string_view Buffered();
  // Passes over so many of those.
  void Skip(size_t count);
  // Without its line end. An absurdly long line is an error.
  std::optional<std::string> ReadLine();
  // The rest of a small file.
  absl::StatusOr<std::string> ReadAll();

 private:
  bool Refill();
  void AppendWithPlainLineEnds(const std::string& decoded);

  std::optional<File> file_;
  std::string name_;
  std::string raw_;
  // From the first read on.
  std::optional<TextDecoder> decoder_;
  bool ended_ = false;
  std::string text_;
  size_t at_ = 0;
  bool after_return_ = false;
  int line_ = 1;
  absl::Status status_;
};

// All of a small file, decoded the same way.
absl::StatusOr<std::string> ReadTextFile(const std::string& path);
absl::StatusOr<Json> ReadJsonFile(const std::string& path);

}  // namespace noguess
