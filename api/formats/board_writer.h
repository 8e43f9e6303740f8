#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "noguess/api/formats/record.h"

namespace noguess {

enum class Format : uint8_t {
  kText,
  kJson,
  kCode,
  kCsv,
  kTatham,
  kTathamPlain,
  kMbfHex,
  kMbf,
  kSvg,
  kHtml
};

inline constexpr const char* kFormatList =
    "text, json, jsonl, code, csv, tatham, tatham-plain, mbf-hex, mbf, svg or html";

absl::StatusOr<Format> ParseFormat(std::string_view name);
const char* FormatName(Format format);
bool HoldsStart(Format format);

// Boards on their way to a BoardWriter. Encoding is apart from writing so that threads can share
// it.
struct EncodedBoards {
  void Add(Format format, BoardRecord record);

  std::string bytes;
  // For the formats that need all their boards at once.
  std::vector<BoardRecord> records;
};

// Writes one file of boards.
class BoardWriter {
 public:
  using Sink = std::function<absl::Status(std::string_view bytes)>;

  // `title` heads a picture or booklet.
  BoardWriter(Format format, Sink sink, std::string title = "")
      : format_(format), sink_(std::move(sink)), title_(std::move(title)) {}

  absl::Status Write(EncodedBoards& boards);
  absl::Status Finish(const Deadline& deadline = {});

 private:
  Format format_;
  Sink sink_;
  std::string title_;
  bool begun_ = false;
  std::vector<BoardRecord> records_;
};

}  // namespace noguess
