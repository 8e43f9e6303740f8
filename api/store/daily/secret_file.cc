#include "noguess/api/store/daily/secret_file.h"

#include <unicode/unistr.h>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/digest/digest.h"
#include "noguess/generator/schedule.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr size_t kShortestSecret = 16;
constexpr size_t kLargestSecretFile = size_t{64} << 20;

// This is part of the secret's format, which takes any bytes, so nothing in it may change.
std::string KeyOfSecret(std::string bytes) {
  const auto is_zero = [&](size_t at) { return bytes.size() >= 4 && bytes[at] == 0; };
  const bool big_endian = bytes.starts_with("\xfe\xff") || (is_zero(0) && is_zero(2));
  if (big_endian || bytes.starts_with("\xff\xfe") || (is_zero(1) && is_zero(3))) {
    const size_t high = big_endian ? 0 : 1;
    icu::UnicodeString units;
    for (size_t at = 0; at + 2 <= bytes.size(); at += 2) {
      units.append(static_cast<char16_t>(static_cast<uint8_t>(bytes[at + high]) << 8 |
                                         static_cast<uint8_t>(bytes[at + 1 - high])));
    }
    if (U16_IS_LEAD(units[units.length() - 1])) units.truncate(units.length() - 1);
    bytes.clear();
    units.toUTF8String(bytes);
  }
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
  return Trim(absl::StrReplaceAll(bytes, {{"\r\n", "\n"}, {"\r", "\n"}}));
}

}  // namespace

absl::StatusOr<std::string> ReadSecret(const std::filesystem::path& path) {
  NOGUESS_ASSIGN(TextSource source, TextSource::Open(path));
  const absl::StatusOr<std::string> bytes = source.ReadBytes(kLargestSecretFile);
  NOGUESS_TRY(Located(path, bytes.status()));
  std::string secret = KeyOfSecret(*bytes);
  if (secret.size() >= kShortestSecret) return secret;
  return absl::InvalidArgumentError(absl::StrCat(path.string(), ": a secret needs at least ",
                                                 kShortestSecret, " bytes, but this has ",
                                                 secret.size()));
}

absl::Status MakeSecret(const std::filesystem::path& path) {
  NOGUESS_TRY(MakeFolder(path.parent_path()));
  NOGUESS_TRY(WriteWholeFile(ScheduleRecordOf(path), "paced\n", NewFile::kKeepExisting));
  // The mark is for a secret that is copied without its record.
  return WriteWholeFile(
      path, absl::StrCat(std::string(kPacedSecretMark), RandomSeed(), RandomSeed(), "\n"),
      NewFile::kKeepExisting, {}, 0600);
}

}  // namespace noguess
