#include "noguess/api/formats/games/avf.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/ascii.h"
#include "noguess/api/formats/byte_reader.h"
#include "noguess/api/formats/games/mouse.h"
#include "noguess/api/formats/header_lines.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr CellListStyle kAvfCells = {.first_index = 1, .row_first = true};
constexpr char kAvfQuestionMarksOn = 17;

struct AvfLevel {
  Size size;
  int mines = 0;
};

std::optional<AvfLevel> ReadAvfLevel(ByteReader& bytes) {
  bytes.Skip(5);
  switch (bytes.U8()) {
    case 3:
      return AvfLevel{{8, 8}, 10};
    case 4:
      return AvfLevel{{16, 16}, 40};
    case 5:
      return AvfLevel{{30, 16}, 99};
    case 6:
      return AvfLevel{{bytes.U8() + 1, bytes.U8() + 1}, bytes.U16()};
    default:
      return std::nullopt;
  }
}

// Where "[0|" or the like begins, after filler that may have a '[' of its own.
size_t FindAvfSummary(std::string_view bytes) {
  for (size_t at = 2; at + 2 < bytes.size(); ++at) {
    if (bytes[at] == '[' && absl::ascii_isdigit(bytes[at + 1]) && bytes[at + 2] == '|') return at;
  }
  return bytes.size();
}

// The summary ends in "T4.07", which like all times here is a second too high.
std::optional<double> SecondsOfAvfSummary(std::string_view summary) {
  const double seconds = ParseDecimal(summary.substr(summary.rfind('T') + 1)).value_or(0);
  // The game's clock stops at 999.
  if (seconds < 1 || seconds >= 999) return std::nullopt;
  return std::round(1000 * (seconds - 1)) / 1000;
}

absl::Status PlayAvfEvent(int kind, Pointer at, Mouse& mouse) {
  if (kind == 3 || kind == 9 || kind == 33) {
    mouse.Press(kind == 3 ? Button::kLeft : kind == 9 ? Button::kRight : Button::kMiddle, at);
  } else if (kind == 11) {
    mouse.PressLeftWithShift(at);
  } else if (kind == 5 || kind == 21) {
    mouse.Release(Button::kLeft, at);
  } else if (kind == 17 || kind == 145) {
    mouse.Release(Button::kRight, at);
  } else if (kind == 65 || kind == 193) {
    mouse.Release(Button::kMiddle, at);
  } else if (kind != 1) {
    return UnknownEventError(kind);
  }
  return absl::OkStatus();
}

absl::Status PlayAvfEvents(ByteReader& bytes, Mouse& mouse) {
  // After more filler, the first event is known by the high byte of its x and by its second.
  const auto at_event = [](std::string_view rest) {
    return rest.size() > 2 && static_cast<uint8_t>(rest[1]) <= 1 && rest[2] == 1;
  };
  while (!bytes.cut() && !at_event(bytes.rest())) bytes.Skip(1);
  for (;;) {
    std::array<int, 8> event{};
    for (int& byte : event) byte = bytes.U8();
    NOGUESS_TRY(bytes.CheckWhole("events"));
    const auto [kind, x_high, second_low, x_low, hundredths, y_high, second_high, y_low] = event;
    const int second = 256 * second_high + second_low - 1;
    if (second < 0) return absl::OkStatus();
    NOGUESS_TRY(PlayAvfEvent(
        kind, {second + hundredths / 100.0, 256 * x_high + x_low, 256 * y_high + y_low}, mouse));
  }
}

}  // namespace

bool LooksLikeAvf(std::string_view head) {
  // It has no magic, so its first mines must make sense.
  constexpr int kMinesTried = 8;
  ByteReader bytes(head);
  const std::optional<AvfLevel> level = ReadAvfLevel(bytes);
  return level && CheckSize(level->size).ok() &&
         ReadCellList(bytes, "mine", level->size, std::min(level->mines, kMinesTried), kAvfCells)
             .ok() &&
         !bytes.cut();
}

absl::StatusOr<FileContents> ParseAvf(std::string_view file) {
  ByteReader bytes(file);
  const std::optional<AvfLevel> level = ReadAvfLevel(bytes);
  NOGUESS_TRY(bytes.CheckWhole("header"));
  if (!level) return absl::InvalidArgumentError("its level is none that Arbiter has");
  NOGUESS_TRY(CheckSize(level->size));
  NOGUESS_ASSIGN(const CellSet mines,
                 ReadCellList(bytes, "mine", level->size, level->mines, kAvfCells));
  const std::string_view filler = bytes.Take(FindAvfSummary(bytes.rest()));
  const std::string_view summary = bytes.Take(bytes.rest().find(']'));
  bytes.Skip(1);
  NOGUESS_TRY(bytes.CheckWhole("summary"));
  Playback playback(mines);
  Mouse mouse(playback, {.question_marks = filler[filler.size() - 2] == kAvfQuestionMarksOn});
  NOGUESS_TRY(PlayAvfEvents(bytes, mouse));
  // FreeSweeper, whose version is 0, has a footer of its own.
  constexpr size_t kChecksumBytes = 3 + 17;
  if (file[0] != 0) bytes.Skip(std::min(bytes.rest().find("cs="), file.size()) + kChecksumBytes);
  NOGUESS_TRY(bytes.CheckWhole("footer"));
  const double seconds = SecondsOfAvfSummary(summary).value_or(playback.seconds());
  return std::move(playback).Finish(seconds);
}

}  // namespace noguess
