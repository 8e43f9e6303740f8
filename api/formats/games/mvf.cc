#include "noguess/api/formats/games/mvf.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "absl/strings/str_format.h"
#include "noguess/api/formats/byte_reader.h"
#include "noguess/api/formats/games/mouse.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr std::string_view kMvfMagic = "\x11M";

// Clone records which buttons are down, by Button, and not their presses.
struct MvfState {
  Pointer at;
  std::array<bool, 3> down{};
};

void PlayMvfState(const MvfState& state, Mouse& mouse) {
  for (const bool presses : {true, false}) {
    for (const Button button : {Button::kLeft, Button::kRight, Button::kMiddle}) {
      if (state.down.at(static_cast<size_t>(button)) != presses || mouse.IsDown(button) == presses)
        continue;
      presses ? mouse.Press(button, state.at) : mouse.Release(button, state.at);
    }
  }
}

// For each bit of a record's fields, where it stands in the file's record.
std::vector<int> MvfBitPlaces(int key, int record_bytes) {
  const double a = std::sqrt(key);
  const double b = std::sqrt(key + 1000);
  const double c = std::sqrt(a + 1000);
  const double e = std::sqrt(b + 1000);
  std::string digits;
  for (const double value : {std::cos(c + 1000), std::sin(std::sqrt(b)), std::cos(c),
                             std::sin(std::sqrt(a) + 1000), std::cos(e), std::sin(e)})
    absl::StrAppendFormat(&digits, "%08d", std::lround(std::abs(value) * 1e8) % 100'000'000);
  std::vector<int> places(size_t{8} * record_bytes);
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, {}, [&](int place) { return digits[place]; });
  return places;
}

MvfState UnshuffleMvfRecord(std::string_view record, const std::vector<int>& places) {
  const auto field = [&](int first, int bits) {
    int value = 0;
    for (int bit = 0; bit < bits; ++bit) {
      const int place = places[first + bit];
      value |= ((record[place / 8] >> place % 8) & 1) << bit;
    }
    return value;
  };
  return {record.size() == 5
              ? Pointer{field(28, 10) + field(21, 7) / 100.0, field(12, 9), field(3, 9)}
              : Pointer{field(25, 22) / 1000.0, field(14, 11) - 32, field(3, 11) - 32},
          {field(2, 1) != 0, field(0, 1) != 0, field(1, 1) != 0}};
}

double ReadMvfSeconds(ByteReader& bytes) {
  const int whole = bytes.U16();
  return (100 * whole + bytes.U8()) / 100.0;
}

// Version 0.97, and those of 2006 and 2007. A hack of 0.97 has a short header of zeros.
absl::StatusOr<FileContents> ParseShuffledMvf(std::string_view file) {
  constexpr size_t kYearDigit = 27;
  const bool of_2006_on = file.starts_with(kMvfMagic) && file.size() > kYearDigit &&
                          (file[kYearDigit] == '6' || file[kYearDigit] == '7');
  ByteReader bytes(file);
  bytes.Skip(!file.starts_with(kMvfMagic) ? 7 : of_2006_on ? 71 : 74);
  // The date and the level.
  bytes.Skip(8);
  constexpr int kCheatMode = 4;
  const int mode = bytes.U8();
  const double seconds = of_2006_on ? bytes.U24() / 1000.0 : ReadMvfSeconds(bytes);
  // 3BV, and counts of clicks.
  bytes.Skip(of_2006_on ? 0 : 10);
  const bool question_marks = bytes.U8() != 0;
  NOGUESS_ASSIGN(const CellSet mines, ReadSizeAndMines(bytes, {.first_index = 1}));
  // The player.
  bytes.Skip(bytes.U8());
  const int record_bytes = of_2006_on ? 6 : 5;
  const std::vector<int> places = MvfBitPlaces(bytes.U16(), record_bytes);
  ByteReader records(bytes.Take(static_cast<size_t>(bytes.U24()) * record_bytes));
  NOGUESS_TRY(bytes.CheckWhole("events"));
  Playback playback(mines);
  Mouse mouse(playback, {.question_marks = question_marks});
  for (double last = 0; !records.rest().empty();) {
    const MvfState state = UnshuffleMvfRecord(records.Take(record_bytes), places);
    // With a damaged key, the records are noise.
    if (std::exchange(last, state.at.seconds) > state.at.seconds + 1)
      return absl::InvalidArgumentError("the times of its events run backwards");
    PlayMvfState(state, mouse);
  }
  if (mode == kCheatMode) return std::move(playback).FinishBoardOnly("cheats");
  return std::move(playback).Finish(seconds);
}

// Version 0.96 and before. Its records have no count: they end where they stop making sense.
Playback PlayPlainMvf(const CellSet& mines, ByteReader records, double seconds) {
  Playback playback(mines);
  Mouse mouse(playback, {.question_marks = records.U8() != 0});
  records.Skip(1);
  Pointer last;
  for (;;) {
    const int whole = records.U8();
    const double time = (100 * whole + records.U8()) / 100.0;
    const int buttons = records.U8();
    const Pointer at{time, records.U16(), records.U16()};
    records.Skip(1);
    if (records.cut() || time < last.seconds || time > seconds) break;
    PlayMvfState({at, {(buttons & 1) != 0, (buttons & 4) != 0, (buttons & 2) != 0}}, mouse);
    last = at;
  }
  // The last release is not recorded.
  PlayMvfState({last}, mouse);
  return playback;
}

absl::StatusOr<FileContents> ParsePlainMvf(std::string_view file) {
  ByteReader bytes(file);
  NOGUESS_ASSIGN(const CellSet mines, ReadSizeAndMines(bytes));
  // Nothing names the version. Each has its time that far from the end, and only the right one fits
  // the clicks.
  for (const size_t footer_bytes : {125, 113, 13}) {
    if (bytes.rest().size() < footer_bytes) continue;
    const size_t footer = bytes.rest().size() - footer_bytes;
    ByteReader footer_reader(bytes.rest().substr(footer));
    const double seconds = ReadMvfSeconds(footer_reader);
    Playback playback =
        PlayPlainMvf(mines, ByteReader(bytes.rest().substr(0, footer + 8)), seconds);
    if (playback.game().outcome() != Outcome::kUnfinished && seconds - playback.seconds() < 2)
      return std::move(playback).Finish(seconds);
  }
  return absl::InvalidArgumentError("it is cut short, or its clicks and its time do not agree");
}

}  // namespace

bool LooksLikeMvf(std::string_view head) {
  if (head.starts_with("\x11Mine")) return true;
  // The plain versions save only the three usual boards, as MBF with more after it.
  constexpr size_t kLeastAfterMines = 16;
  ByteReader bytes(head);
  const absl::StatusOr<CellSet> mines = ReadSizeAndMines(bytes);
  return mines.ok() && !mines->Empty() && bytes.rest().size() >= kLeastAfterMines &&
         (mines->size() == Size{8, 8} || mines->size() == Size{16, 16} ||
          mines->size() == Size{30, 16});
}

absl::StatusOr<FileContents> ParseMvf(std::string_view file) {
  const bool shuffled = file.starts_with(kMvfMagic) || file.starts_with(std::string(2, '\0'));
  return shuffled ? ParseShuffledMvf(file) : ParsePlainMvf(file);
}

}  // namespace noguess
