#include "noguess/api/formats/games/evf.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/byte_reader.h"
#include "noguess/api/formats/games/mouse.h"
#include "noguess/api/formats/header_lines.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kNewestEvf = 4;
constexpr int kLeastEvfCellPixels = 5;

struct EvfHeader {
  int version = 0;
  int summary = 0;
  Size size;
  int mines = 0;
  int cell_pixels = 0;
  int mode = 0;

  bool won() const { return (summary & 0x80) != 0; }
  bool transcoded() const { return version == 4 && (summary & 0x08) != 0; }
  bool cheats() const { return mode == 2; }
  // In these modes one chord or flag sets off others.
  bool recursive() const { return mode >= 11 && mode <= 16; }
};

EvfHeader ReadEvfHeader(ByteReader& bytes) {
  EvfHeader header{.version = bytes.U8(), .summary = bytes.U8()};
  // Its settings. One is meant to say "no question marks", but Metasweeper, which never has any,
  // writes that bit the other way round.
  if (header.version >= 3) bytes.Skip(1);
  header.size.height = bytes.U8();
  header.size.width = bytes.U8();
  header.mines = bytes.U16();
  header.cell_pixels = bytes.U8();
  header.mode = bytes.U16();
  return header;
}

// The program, the player, the device and the like.
void SkipEvfNames(const EvfHeader& header, ByteReader& bytes) {
  // A country and two times.
  if (header.version == 4) bytes.Skip(2 + 8 + 8);
  const int strings =
      header.version == 4 ? (header.transcoded() ? 6 : 4) : (header.version >= 2 ? 8 : 7);
  for (int i = 0; i < strings; ++i) bytes.SkipPastNul();
  if (header.version == 4) bytes.Skip(bytes.U16());
}

absl::StatusOr<CellSet> ReadEvfMines(const EvfHeader& header, ByteReader& bytes) {
  const std::string_view bits = bytes.Take((header.size.area() + 7) / 8);
  NOGUESS_TRY(bytes.CheckWhole("board"));
  CellSet mines(header.size);
  for (int index = 0; index < header.size.area(); ++index) {
    if ((bits[index / 8] & 0x80 >> index % 8) != 0) mines.Insert(header.size.CellAt(index));
  }
  NOGUESS_TRY(CheckStatedMines(header.mines, mines.Count()));
  return mines;
}

absl::Status PlayEvfEvent(int kind, Pointer at, Mouse& mouse) {
  if (Mouse::IsButtonCode(kind)) {
    mouse.PlayButtonCode(kind, at);
  } else if (kind == 8) {
    // A flag from before the game.
    mouse.Press(Button::kRight, at);
    mouse.Release(Button::kRight, at);
  } else if (kind == 9) {
    // Both are down now.
    mouse.Press(Button::kLeft, at);
    mouse.Press(Button::kRight, at);
  } else if (kind >= 10 && kind <= 12) {
    const auto button = static_cast<Button>(kind - 10);
    mouse.IsDown(button) ? mouse.Release(button, at) : mouse.Press(button, at);
  } else if (kind != 1) {
    return UnknownEventError(kind);
  }
  return absl::OkStatus();
}

absl::Status PlayEvfEventsBefore4(ByteReader& bytes, Mouse& mouse) {
  constexpr int kChecksumBytes = 32;
  for (int kind = bytes.U8(); kind != 255; kind = bytes.U8()) {
    NOGUESS_TRY(bytes.CheckWhole("events"));
    if (kind == 0) {
      bytes.Skip(kChecksumBytes);
      break;
    }
    NOGUESS_TRY(PlayEvfEvent(kind, {bytes.U24() / 1000.0, bytes.U16(), bytes.U16()}, mouse));
  }
  return bytes.CheckWhole("checksum");
}

// Here each event has its time and place from the one before.
absl::Status PlayEvf4Events(ByteReader& bytes, Mouse& mouse) {
  for (int metrics = bytes.U16(); metrics > 0; --metrics) bytes.SkipPastNul();
  Pointer at;
  for (int kind = bytes.U8(); kind != 0; kind = bytes.U8()) {
    at.seconds += (kind == 255 ? bytes.U16() : bytes.U8()) / 1000.0;
    if (kind <= 12) {
      at.x += bytes.I16();
      at.y += bytes.I16();
      NOGUESS_TRY(PlayEvfEvent(kind, at, mouse));
    } else if (kind != 255 && (kind < 81 || kind > 99)) {
      // The specification has more kinds, but its drafts differ on their length.
      return UnknownEventError(kind);
    }
  }
  NOGUESS_TRY(bytes.CheckWhole("events"));
  bytes.Skip(bytes.U16());
  return bytes.CheckWhole("checksum");
}

}  // namespace

bool LooksLikeEvf(std::string_view head) {
  // It has no magic, so its header must make sense.
  ByteReader bytes(head);
  const EvfHeader header = ReadEvfHeader(bytes);
  return !bytes.cut() && header.version <= kNewestEvf && (header.summary & 0x07) == 0 &&
         header.mines < header.size.area() && header.cell_pixels >= kLeastEvfCellPixels &&
         (header.mode < 32 || header.mode == 0xffff);
}

absl::StatusOr<FileContents> ParseEvf(std::string_view file) {
  ByteReader bytes(file);
  const EvfHeader header = ReadEvfHeader(bytes);
  if (header.version > kNewestEvf) {
    return absl::InvalidArgumentError(
        absl::StrCat("it has version ", header.version, ", and only 0 to 4 are known"));
  }
  // Its 3BV.
  bytes.Skip(2);
  const double seconds = bytes.Unsigned(header.version == 4 ? 4 : 3) / 1000.0;
  SkipEvfNames(header, bytes);
  NOGUESS_TRY(bytes.CheckWhole("header"));
  NOGUESS_TRY(CheckSize(header.size));
  if (header.cell_pixels == 0) return absl::InvalidArgumentError("its cells have no size");
  NOGUESS_ASSIGN(const CellSet mines, ReadEvfMines(header, bytes));
  Playback playback(mines);
  Mouse mouse(playback, {header.cell_pixels});
  NOGUESS_TRY(header.version == 4 ? PlayEvf4Events(bytes, mouse)
                                  : PlayEvfEventsBefore4(bytes, mouse));
  if (header.cheats()) return std::move(playback).FinishBoardOnly("cheats");
  if (header.recursive()) return std::move(playback).FinishBoardOnly("recursive chords or flags");
  if (header.won()) NOGUESS_TRY(playback.CheckOutcome(Outcome::kWon));
  return std::move(playback).Finish(seconds);
}

}  // namespace noguess
