#include "noguess/api/formats/games/tatham_save.h"

#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/formats/boards/tatham.h"
#include "noguess/api/formats/games/playback.h"
#include "noguess/api/formats/header_lines.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

struct SaveRecord {
  std::string key;
  std::string value;

  // Whether it leads from one state of the game to the next.
  bool is_step() const { return key == "MOVE" || key == "SOLVE" || key == "RESTART"; }
};

// "KEY     :LENGTH:VALUE". Nothing at the end.
absl::StatusOr<std::optional<SaveRecord>> ReadSaveRecord(TextSource& source) {
  const int number = source.line();
  const std::optional<std::string> line = NextFilledLine(source);
  if (!line) return std::nullopt;
  const size_t first = line->find(':');
  const size_t second = first == line->npos ? first : line->find(':', first + 1);
  size_t length = 0;
  if (second == line->npos ||
      !absl::SimpleAtoi(line->substr(first + 1, second - first - 1), &length) ||
      line->size() - second - 1 != length)
    return absl::InvalidArgumentError(absl::StrCat("line ", number, " is not a whole record"));
  return SaveRecord{Trim(line->substr(0, first)), line->substr(second + 1)};
}

// "O3,4;F0,1". C opens the unflagged neighbours, and F turns a flag on or off. PF puts a flag, and
// P with any other letter leaves none.
absl::Status PlaySavedMove(const std::string& text, Playback& playback) {
  for (const std::string& part : Split(text, ";")) {
    const bool puts = part.size() > 1 && part[0] == 'P' && absl::ascii_isalpha(part[1]);
    const size_t action = std::string_view("OFC").find(puts ? 'F' : part[0]);
    const std::vector<std::string> numbers = Split(part.substr(puts ? 2 : 1), ",");
    Cell cell;
    if (action == std::string_view::npos || numbers.size() != 2 ||
        !absl::SimpleAtoi(numbers[0], &cell.x) || !absl::SimpleAtoi(numbers[1], &cell.y))
      return absl::InvalidArgumentError("one of its moves is not O, F, C or P with a cell");
    const Position& position = playback.game().position();
    NOGUESS_TRY(CheckCell("a move", position.size(), cell));
    if (!puts || position.flags().Contains(cell) != (part[1] == 'F'))
      playback.Play({static_cast<Action>(action), cell});
  }
  return absl::OkStatus();
}

absl::StatusOr<Board> SavedBoard(const std::map<std::string, std::string>& records) {
  for (const char* key : {"GAME", "CPARAMS", "DESC", "NSTATES", "STATEPOS"}) {
    if (!records.contains(key))
      return absl::InvalidArgumentError(absl::StrCat("it is cut short, or has no ", key));
    if (records.at("GAME") != "Mines")
      return absl::InvalidArgumentError("it is of another puzzle than Mines");
  }
  if (records.at("DESC").starts_with('r'))
    return absl::InvalidArgumentError("it was saved before the first click, and has no mines yet");
  return ParseTathamId(absl::StrCat(records.at("CPARAMS"), ":", records.at("DESC")));
}

}  // namespace

bool LooksLikeTathamSave(TextSource& source) {
  size_t ahead = 0;
  return PeekFilledLine(source, ahead).value_or("").starts_with("SAVEFILE:41:");
}

absl::StatusOr<FileContents> ReadTathamSave(TextSource& source) {
  constexpr size_t kMostHeaderRecords = 32;
  std::map<std::string, std::string> records;
  NOGUESS_ASSIGN(std::optional<SaveRecord> record, ReadSaveRecord(source));
  while (record && !record->is_step() && records.size() < kMostHeaderRecords) {
    records[record->key] = record->value;
    NOGUESS_ASSIGN(record, ReadSaveRecord(source));
  }
  NOGUESS_ASSIGN(const Board board, SavedBoard(records));
  NOGUESS_ASSIGN(const int states, ParseInt("NSTATES", records.at("NSTATES")));
  NOGUESS_ASSIGN(const int played_states, ParseInt("STATEPOS", records.at("STATEPOS")));
  if (played_states < 1 || played_states > states)
    return absl::InvalidArgumentError("its STATEPOS is not one of its states");

  // A game that is restarted, or made from an ID, begins with its start open.
  Playback opened(board.mines);
  if (board.start) opened.Play({Action::kOpen, *board.start});
  Playback playback = records.contains("PRIVDESC") ? Playback(board.mines) : opened;
  int steps = 0;
  // Once the solution is shown, the game is no longer the player's.
  for (bool shown = false; record;) {
    // The steps after STATEPOS were undone.
    if (record->is_step() && ++steps < played_states) {
      shown = record->key != "RESTART" && (shown || record->value == "S");
      if (record->key == "RESTART") playback = opened;
      if (record->key == "MOVE" && !shown) NOGUESS_TRY(PlaySavedMove(record->value, playback));
    }
    if (steps >= states) break;
    NOGUESS_ASSIGN(record, ReadSaveRecord(source));
  }
  if (steps != states - 1) {
    return absl::InvalidArgumentError(absl::StrCat("it should have ", states - 1,
                                                   " moves, but has ",
                                                   steps < states ? "only " : "at least ", steps));
  }
  const std::optional<double> seconds = ParseDecimal(records["TIME"]);
  if (playback.game().position().open().Empty()) playback = opened;
  return std::move(playback).Finish(seconds >= 0 ? seconds : std::nullopt);
}

}  // namespace noguess
