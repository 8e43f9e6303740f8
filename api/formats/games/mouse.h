#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "noguess/api/formats/games/playback.h"

namespace noguess {

enum class Button : uint8_t { kLeft, kRight, kMiddle };

// When and where: in pixels from the board's top left corner, and maybe off the board.
struct Pointer {
  double seconds = 0;
  int64_t x = 0;
  int64_t y = 0;
};

struct MouseSettings {
  int cell_pixels = 16;
  // The right button turns a flag into a question mark, and that into nothing.
  bool question_marks = false;
  // A left click on a number chords.
  bool left_chords = false;
};

// Turns a recording's buttons into moves, as the classic game does. The left button opens as it
// comes up, and the right one flags as it goes down. With both down, the first to come up chords
// and the second does nothing. The middle button chords too.
class Mouse {
 public:
  // `playback` must outlive it.
  Mouse(Playback& playback, MouseSettings settings);

  bool IsDown(Button button) const { return down_.at(static_cast<size_t>(button)); }
  void Press(Button button, Pointer at);
  // With the shift key, the left button chords.
  void PressLeftWithShift(Pointer at);
  // It need not be down: some recordings begin with the first release.
  void Release(Button button, Pointer at);
  // RMV and EVF number the press and the release of each Button, from 2 to 7.
  static bool IsButtonCode(int code) { return code >= 2 && code <= 7; }
  void PlayButtonCode(int code, Pointer at);
  void SwitchQuestionMarks() { settings_.question_marks = !settings_.question_marks; }

 private:
  std::optional<Cell> CellUnder(Pointer at) const;
  void Mark(Cell cell, double seconds);

  Playback& playback_;
  MouseSettings settings_;
  CellSet questioned_;
  std::array<bool, 3> down_{};
  bool shifted_ = false;
  // Whether a button that is still down has had its chord.
  bool spent_ = false;
  // A right press on an open cell is a click only if no chord comes of it.
  std::optional<Cell> idle_press_;
};

absl::Status UnknownEventError(int kind);

}  // namespace noguess
