#include "noguess/api/io/text_source.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// More than the largest MBF board.
constexpr size_t kChunkBytes = size_t{1} << 17;
constexpr size_t kLongestLine = size_t{1} << 20;
constexpr size_t kLargestWholeFile = size_t{64} << 20;

bool IsPlainText(std::string_view bytes) {
  return bytes.size() >= 8 && std::all_of(bytes.begin(), bytes.end(), [](char c) {
           return absl::ascii_isprint(c) || absl::ascii_isspace(c);
         });
}

}  // namespace

absl::StatusOr<TextSource> TextSource::Open(const std::string& path) {
  NOGUESS_ASSIGN(File file, File::OpenToRead(path));
  TextSource source(file.name(), "");
  // Binary needs its whole length to be recognised, but a slow pipe of text must not be kept
  // waiting.
  while (source.raw_.size() < kChunkBytes && !IsPlainText(source.raw_)) {
    NOGUESS_ASSIGN(const std::string more, file.Read(kChunkBytes));
    if (more.empty()) return source;
    source.raw_ += more;
  }
  source.file_ = std::move(file);
  return source;
}

TextSource::TextSource(std::string name, std::string bytes)
    : name_(std::move(name)), raw_(std::move(bytes)) {}

std::string TextSource::Where(int line) const { return absl::StrCat(name_, ":", line); }

void TextSource::AppendWithPlainLineEnds(const std::string& decoded) {
  const bool ends_line_twice = after_return_ && decoded.starts_with('\n');
  if (!decoded.empty()) after_return_ = decoded.ends_with('\r');
  for (size_t from = ends_line_twice ? 1 : 0; from < decoded.size();) {
    const size_t end = decoded.find('\r', from);
    text_.append(decoded, from, end - from);
    if (end == std::string::npos) break;
    text_ += '\n';
    from = end + (decoded[end + 1] == '\n' ? 2 : 1);
  }
}

bool TextSource::Refill() {
  if (ended_ || !status_.ok()) return false;
  const bool first = !decoder_;
  if (first) decoder_.emplace(raw_);
  absl::StatusOr<std::string> bytes = std::exchange(raw_, "");
  if (!first && file_) bytes = file_->Read(kChunkBytes);
  status_ = bytes.status();
  if (!bytes.ok()) return false;
  ended_ = bytes->empty();
  std::string decoded;
  const bool valid = decoder_->Decode(*bytes, decoded);
  const size_t nul = decoded.find('\0');
  decoded.resize(std::min(nul, decoded.size()));
  text_.erase(0, std::exchange(at_, 0));
  AppendWithPlainLineEnds(decoded);
  if (first && text_.starts_with("\xef\xbb\xbf")) at_ = 3;
  if (valid && nul == std::string::npos) return true;
  status_ = absl::InvalidArgumentError(
      absl::StrCat(Where(line_ + static_cast<int>(std::ranges::count(text_, '\n'))), ": it is not ",
                   decoder_->encoding(), " text; save it as ", kTextEncodings));
  return false;
}

absl::StatusOr<std::string> TextSource::ReadBytes(size_t most) {
  while (file_ && raw_.size() <= most) {
    NOGUESS_ASSIGN(const std::string more, file_->Read(kChunkBytes));
    if (more.empty()) file_.reset();
    raw_ += more;
  }
  if (raw_.size() <= most) return std::exchange(raw_, "");
  return absl::InvalidArgumentError(
      absl::StrCat("it is larger than the limit of ", most >> 20, " MiB"));
}

bool TextSource::may_be_binary() const { return !IsPlainText(raw_); }

int TextSource::Peek(size_t ahead) {
  while (at_ + ahead >= text_.size()) {
    if (!Refill()) return kEnd;
  }
  return status_.ok() ? static_cast<uint8_t>(text_[at_ + ahead]) : kEnd;
}

int TextSource::Get() {
  const int c = Peek();
  if (c != kEnd) ++at_;
  if (c == '\n') ++line_;
  return c;
}

std::string_view TextSource::Buffered() {
  return Peek() == kEnd ? std::string_view() : std::string_view(text_).substr(at_);
}

void TextSource::Skip(size_t count) {
  const std::string_view passed = std::string_view(text_).substr(at_, count);
  for (size_t end = passed.find('\n'); end != passed.npos; end = passed.find('\n', end + 1))
    ++line_;
  at_ += passed.size();
}

std::optional<std::string> TextSource::ReadLine() {
  if (Peek() == kEnd) return std::nullopt;
  std::string text;
  for (int c = Get(); c != kEnd && c != '\n'; c = Get()) {
    text += static_cast<char>(c);
    if (text.size() > kLongestLine) {
      status_ =
          absl::InvalidArgumentError(Where(line_) + ": the line is longer than the limit of 1 MiB");
      return std::nullopt;
    }
  }
  return text;
}

absl::StatusOr<std::string> TextSource::ReadAll() {
  std::string text;
  for (std::string_view more; !(more = Buffered()).empty(); Skip(more.size())) {
    text += more;
    if (text.size() > kLargestWholeFile)
      return absl::InvalidArgumentError(name_ + ": the file is larger than the limit of 64 MiB");
  }
  NOGUESS_TRY(status_);
  return text;
}

absl::StatusOr<std::string> ReadTextFile(const std::string& path) {
  NOGUESS_ASSIGN(TextSource source, TextSource::Open(path));
  return source.ReadAll();
}

absl::StatusOr<Json> ReadJsonFile(const std::string& path) {
  NOGUESS_ASSIGN(const std::string text, ReadTextFile(path));
  return Json::Parse(text, path);
}

}  // namespace noguess
