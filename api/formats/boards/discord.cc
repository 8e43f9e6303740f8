#include "noguess/api/formats/boards/discord.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/game.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

constexpr int kMostDiscordCharacters = 2000;
// Discord does not publish this one. Bots' authors find that it drops what follows so many.
constexpr int kMostEmojiAndSpoilers = 199;

// So that it is no markup, and calls nobody.
std::string AsDiscordText(std::string_view title) {
  std::string text;
  for (const char c : OneLine(title)) {
    if (absl::ascii_ispunct(c)) text += '\\';
    text += c;
    if (c == '@') text += "\u200b";
  }
  return text;
}

// The emoji themselves, which are shorter than their names.
std::string EmojiOf(const Position& solved, Cell cell) {
  if (!solved.open().Contains(cell)) return "💣";
  const int number = solved.NumberAt(cell);
  return number == 0 ? "⬜" : absl::StrCat(number, "\ufe0f\u20e3");
}

}  // namespace

void AppendDiscordMessage(const BoardRecord& record, std::string& out) {
  const Board& board = record.board;
  const Position solved(board.mines, ~board.mines);
  Game game(board.mines);
  if (board.start) game.Open(*board.start);
  absl::StrAppend(&out, "\n", AsDiscordText(record.title), record.title.empty() ? "" : ": ",
                  Plural(board.mines.Count(), "mine"),
                  board.kind == Kind::kGuessFree ? ", no guessing needed\n" : "\n");
  for (int y = 0; y < solved.size().height; ++y) {
    for (int x = 0; x < solved.size().width; ++x) {
      const char* bars = game.position().open().Contains(Cell{x, y}) ? "" : "||";
      absl::StrAppend(&out, bars, EmojiOf(solved, {x, y}), bars);
    }
    out += '\n';
  }
}

std::string DiscordWarning(std::string_view message) {
  // As its client counts, in UTF-16.
  int characters = 0;
  for (const uint8_t byte : Trim(message)) characters += byte >= 0xf0 ? 2 : byte >> 6 == 2 ? 0 : 1;
  const std::string_view rows = message.substr(message.find('\n', 1));
  // Each emoji has just one character that begins with one of these bytes.
  const auto parts = std::ranges::count(rows, '|') / 4 +
                     std::ranges::count_if(rows, [](char c) { return c == '\xe2' || c == '\xf0'; });
  if (characters <= kMostDiscordCharacters && parts <= kMostEmojiAndSpoilers) return "";
  return absl::StrCat("a board is too large for one Discord message: it has ", characters,
                      " characters and ", parts, " emoji and spoilers, and a message holds ",
                      kMostDiscordCharacters, " and ", kMostEmojiAndSpoilers,
                      "; send it a few rows at a time, or make it smaller, such as 10x10");
}

}  // namespace noguess
