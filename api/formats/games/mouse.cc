#include "noguess/api/formats/games/mouse.h"

#include <utility>

#include "absl/strings/str_cat.h"

namespace noguess {

Mouse::Mouse(Playback& playback, MouseSettings settings)
    : playback_(playback), settings_(settings), questioned_(playback.game().position().size()) {}

std::optional<Cell> Mouse::CellUnder(Pointer at) const {
  const int64_t x = at.x / settings_.cell_pixels;
  const int64_t y = at.y / settings_.cell_pixels;
  if (at.x < 0 || at.y < 0 || x >= questioned_.size().width || y >= questioned_.size().height)
    return std::nullopt;
  return Cell{static_cast<int>(x), static_cast<int>(y)};
}

void Mouse::Mark(Cell cell, double seconds) {
  const Position& position = playback_.game().position();
  if (position.open().Contains(cell)) {
    idle_press_ = cell;
  } else if (questioned_.Contains(cell)) {
    questioned_.Erase(cell);
    // The rules know no question marks. This move, too, is a click that changes nothing.
    playback_.Play({Action::kChord, cell}, seconds);
  } else {
    if (settings_.question_marks && position.flags().Contains(cell)) questioned_.Insert(cell);
    playback_.Play({Action::kFlag, cell}, seconds);
  }
}

void Mouse::Press(Button button, Pointer at) {
  const std::optional<Cell> cell = CellUnder(at);
  if (button == Button::kRight && cell && !IsDown(Button::kLeft) && !IsDown(Button::kMiddle))
    Mark(*cell, at.seconds);
  down_.at(static_cast<size_t>(button)) = true;
  if (button == Button::kLeft) shifted_ = false;
  spent_ = false;
}

void Mouse::PressLeftWithShift(Pointer at) {
  Press(Button::kLeft, at);
  shifted_ = true;
}

void Mouse::Release(Button button, Pointer at) {
  down_.at(static_cast<size_t>(button)) = false;
  const bool left = button == Button::kLeft;
  const bool chords = button == Button::kMiddle || IsDown(left ? Button::kRight : Button::kLeft) ||
                      (left && std::exchange(shifted_, false));
  const bool spent = std::exchange(spent_, chords && down_ != std::array<bool, 3>{});
  const std::optional<Cell> idle_press = std::exchange(idle_press_, std::nullopt);
  const std::optional<Cell> cell = CellUnder(at);
  if (chords) {
    if (cell) playback_.Play({Action::kChord, *cell}, at.seconds);
  } else if (left && cell && !spent && !IsDown(Button::kMiddle)) {
    const bool on_number = playback_.game().position().open().Contains(*cell);
    playback_.Play({settings_.left_chords && on_number ? Action::kChord : Action::kOpen, *cell},
                   at.seconds);
  } else if (idle_press) {
    playback_.Play({Action::kFlag, *idle_press}, at.seconds);
  }
}

void Mouse::PlayButtonCode(int code, Pointer at) {
  const auto button = static_cast<Button>((code - 2) / 2);
  code % 2 == 0 ? Press(button, at) : Release(button, at);
}

absl::Status UnknownEventError(int kind) {
  return absl::InvalidArgumentError(absl::StrCat("it has an event of the unknown kind ", kind));
}

}  // namespace noguess
