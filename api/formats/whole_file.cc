#include "noguess/api/formats/whole_file.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"

namespace noguess {
namespace {

// Hours of play.
constexpr size_t kLargestBinaryFile = size_t{16} << 20;

bool LooksBinary(std::string_view head) {
  const bool is_marked = TextDecoder::MarkedEncoding(head) != nullptr;
  return !is_marked && std::ranges::any_of(head.substr(0, 8), [](char c) {
    return absl::ascii_iscntrl(c) && !absl::ascii_isspace(c);
  });
}

template <typename Test>
const Format* FirstFileFormat(Test test) {
  const auto found = std::ranges::find_if(Format::All(), test);
  return found == Format::All().end() ? nullptr : &*found;
}

const Format* BinaryFormatOfName(const std::string& name) {
  return FirstFileFormat([&](const Format& format) {
    return format.file_reader.parse != nullptr &&
           absl::EndsWithIgnoreCase(name, "." + format.endings.front());
  });
}

const Format& UnknownBinaryFormat() {
  static const auto* const kUnknown = new Format{.name = ""};
  return *kUnknown;
}

absl::Status UnknownBinaryError(const TextSource& source) {
  std::vector<std::string> known;
  for (const Format& format : Format::All()) {
    if (format.file_reader.parse != nullptr) known.push_back("." + format.endings.front());
  }
  return absl::InvalidArgumentError(
      absl::StrCat(source.name(), ": it is not text in ", kTextEncodings,
                   ", and not a whole file in a format that is read: ", JoinChoices(known)));
}

}  // namespace

const Format* WholeFileFormat(TextSource& source) {
  const Format* binary = FirstFileFormat([&](const Format& format) {
    return format.file_reader.parse != nullptr && format.file_reader.recognises(source.head());
  });
  if (binary != nullptr) return binary;
  // Of one that is damaged past recognition, the name may still tell what it was.
  const Format* named = BinaryFormatOfName(source.name());
  if (LooksBinary(source.head())) return named != nullptr ? named : &UnknownBinaryFormat();
  if (named != nullptr && source.head().size() < 4) return named;
  // JSON in a slow pipe must not wait for the end of its line.
  if (source.Peek() == '{') return nullptr;
  return FirstFileFormat([&](const Format& format) {
    return format.file_reader.read_text != nullptr && format.file_reader.recognises_text(source);
  });
}

absl::StatusOr<FileContents> ReadWholeFile(const Format& format, TextSource& source) {
  if (&format == &UnknownBinaryFormat()) return UnknownBinaryError(source);
  const FileReader& reader = format.file_reader;
  const auto read = [&]() -> absl::StatusOr<FileContents> {
    if (reader.parse == nullptr) return reader.read_text(source);
    NOGUESS_ASSIGN(const std::string bytes, source.ReadBytes(kLargestBinaryFile));
    return reader.parse(bytes);
  };
  absl::StatusOr<FileContents> contents = read();
  NOGUESS_TRY(source.status());
  NOGUESS_TRY(
      Located(absl::StrCat(source.name(), ": not a sound ", reader.title), contents.status()));
  return contents;
}

}  // namespace noguess
