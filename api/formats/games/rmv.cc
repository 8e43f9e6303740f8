#include "noguess/api/formats/games/rmv.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/byte_reader.h"
#include "noguess/api/formats/games/mouse.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// The parts that matter here. The others, which name the player, are passed over.
struct RmvSections {
  int version = 0;
  std::string_view board;
  std::string_view early_flags;
  std::string_view properties;
  std::string_view events;
};

struct RmvEnd {
  Outcome outcome = Outcome::kUnfinished;
  double seconds = 0;
};

absl::StatusOr<RmvSections> SplitRmv(std::string_view file) {
  ByteReader bytes(file);
  const bool has_magic = bytes.Take(4) == "*rmv";
  RmvSections sections{.version = bytes.U16()};
  const bool second = sections.version == 2;
  // The clone, and the file's size, which some files have wrong.
  bytes.Skip(second ? 2 + 4 : 4);
  const int result = second ? 0 : bytes.U16();
  const int program = bytes.U16();
  const int player = bytes.U16();
  const int board = bytes.U16();
  const int early_flags = bytes.U16();
  const int properties = bytes.U16();
  const int extensions = second ? bytes.U16() : 0;
  const uint32_t events = bytes.Unsigned(4);
  const int checksum = bytes.U16();
  NOGUESS_TRY(bytes.CheckWhole("header"));
  if (!has_magic) return absl::InvalidArgumentError("it does not begin with *rmv");
  if (sections.version != 1 && !second) {
    return absl::InvalidArgumentError(
        absl::StrCat("it has version ", sections.version, ", and only 1 and 2 are known"));
  }
  bytes.Skip(result + program + player);
  sections.board = bytes.Take(board);
  sections.early_flags = bytes.Take(early_flags);
  sections.properties = bytes.Take(properties);
  bytes.Skip(extensions);
  NOGUESS_TRY(bytes.CheckWhole("header"));
  sections.events = bytes.Take(events);
  NOGUESS_TRY(bytes.CheckWhole("events"));
  bytes.Skip(checksum);
  NOGUESS_TRY(bytes.CheckWhole("checksum"));
  return sections;
}

absl::StatusOr<MouseSettings> ReadRmvSettings(const RmvSections& sections) {
  ByteReader bytes(sections.properties);
  MouseSettings settings{.question_marks = bytes.U8() != 0};
  if (sections.version == 2) {
    // No-flag, mode, level and 3BV.
    bytes.Skip(5);
    settings.cell_pixels = bytes.U8();
  }
  NOGUESS_TRY(bytes.CheckWhole("properties"));
  if (settings.cell_pixels == 0) return absl::InvalidArgumentError("its cells have no size");
  return settings;
}

bool HasRmvCheats(const RmvSections& sections) {
  constexpr size_t kModeAt = 2;
  return sections.properties.size() > kModeAt && sections.properties[kModeAt] == 2;
}

absl::StatusOr<RmvEnd> PlayRmvEvents(const RmvSections& sections, Mouse& mouse) {
  // Version 1 counts pixels from the window's corner.
  const Offset margin = sections.version == 1 ? Offset{12, 56} : Offset{0, 0};
  for (ByteReader bytes(sections.events);;) {
    const int code = bytes.U8();
    if (code >= 15 && code <= 17) {
      const double seconds = bytes.U24() / 1000.0;
      NOGUESS_TRY(bytes.CheckWhole("events"));
      return RmvEnd{std::array{Outcome::kLost, Outcome::kWon, Outcome::kUnfinished}.at(code - 15),
                    seconds};
    }
    if (Mouse::IsButtonCode(code)) {
      const double seconds = bytes.U24() / 1000.0;
      bytes.Skip(1);
      mouse.PlayButtonCode(code, {seconds, bytes.I16() - margin.dx, bytes.I16() - margin.dy});
    } else if (code <= 28 && code != 8) {
      // A time stamp, a move, or what a cell shows.
      bytes.Skip(code == 0 ? 4 : code == 1 ? 8 : 2);
    } else {
      return UnknownEventError(code);
    }
    NOGUESS_TRY(bytes.CheckWhole("events"));
  }
}

}  // namespace

bool LooksLikeRmv(std::string_view head) { return head.starts_with("*rmv"); }

absl::StatusOr<FileContents> ParseRmv(std::string_view file) {
  NOGUESS_ASSIGN(const RmvSections sections, SplitRmv(file));
  ByteReader board(sections.board);
  board.Skip(4);
  NOGUESS_ASSIGN(const CellSet mines, ReadSizeAndMines(board));
  ByteReader flag_list(sections.early_flags);
  NOGUESS_ASSIGN(const CellSet flags,
                 ReadCellList(flag_list, "flag", mines.size(), flag_list.U16()));
  NOGUESS_ASSIGN(const MouseSettings settings, ReadRmvSettings(sections));
  Playback playback(mines);
  for (const Cell flag : flags.Cells()) playback.Play({Action::kFlag, flag});
  Mouse mouse(playback, settings);
  NOGUESS_ASSIGN(const RmvEnd end, PlayRmvEvents(sections, mouse));
  if (HasRmvCheats(sections)) return std::move(playback).FinishBoardOnly("cheats");
  if (end.outcome != Outcome::kUnfinished) NOGUESS_TRY(playback.CheckOutcome(end.outcome));
  return std::move(playback).Finish(end.seconds);
}

}  // namespace noguess
