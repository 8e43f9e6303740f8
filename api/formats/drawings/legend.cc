#include "noguess/api/formats/drawings/legend.h"

#include <unicode/brkiter.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

bool IsPlain(const std::string& text) {
  return std::ranges::all_of(text, [](char c) { return absl::ascii_isprint(c) || c == '\t'; });
}

// An emoji is the same with and without its variation selector.
std::vector<std::string> CharactersOf(const std::string& text) {
  UErrorCode error = U_ZERO_ERROR;
  thread_local const std::unique_ptr<icu::BreakIterator> breaks(
      icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), error));
  const auto wide = icu::UnicodeString::fromUTF8(absl::StrReplaceAll(text, {{"\ufe0f", ""}}));
  breaks->setText(wide);
  std::vector<std::string> characters;
  for (int from = breaks->first(), to = 0; (to = breaks->next()) != icu::BreakIterator::DONE;
       from = to)
    wide.tempSubStringBetween(from, to).toUTF8String(characters.emplace_back());
  return characters;
}

}  // namespace

absl::StatusOr<Legend> Legend::Parse(std::string_view text) {
  Legend legend;
  for (const std::string& entry : Split(text, " \t\n")) {
    const size_t equals = entry.find('=');
    const auto* name = std::ranges::find(kNames, Lower(entry.substr(0, equals)));
    if (equals == entry.npos || name == kNames.end())
      return Invalid("legend", Quote(entry), " is not NAME=CHARACTER, with the name ",
                     JoinChoices({kNames.begin(), kNames.end()}));
    const std::string value = entry.substr(equals + 1);
    const std::vector<std::string> characters = CharactersOf(Lower(value) == "space" ? " " : value);
    if (characters.size() != 1 || !IsUtf8(value))
      return Invalid("legend", *name, " needs one character or the word space, not ", Quote(value));
    const auto mark = static_cast<char>(kFirstMark + (name - kNames.begin()));
    if (legend.marks_.try_emplace(characters[0], mark).first->second != mark)
      return Invalid("legend", Quote(value), " has two meanings");
  }
  return legend;
}

std::string Legend::Flag(std::string_view name, std::string_view character) {
  const char* quote = character == "'" ? "\"" : "'";
  return absl::StrCat("--legend ", quote, std::string(name), "=",
                      character == " " ? "space" : std::string(character), quote);
}

char Legend::MarkOf(const std::string& character) const {
  const auto found = marks_.find(character);
  return found == marks_.end() ? '\0' : found->second;
}

MarkedLine Legend::Mark(const std::string& line, std::string where) const {
  MarkedLine marked{std::move(where)};
  std::string& marks = marked.marks;
  if (empty() && IsPlain(line)) {
    marks = line;
  } else {
    for (const std::string& character : CharactersOf(line)) {
      const std::string plain = absl::StrReplaceAll(WithoutTypography(character), {{"\u20e3", ""}});
      if (character != " " && MarkOf(character) != 0) {
        marks += MarkOf(character);
      } else if (IsPlain(plain)) {
        marks += plain;
      } else {
        const bool is_letter = u_isalpha(icu::UnicodeString::fromUTF8(plain).char32At(0)) != 0;
        marks += is_letter ? MarkedLine::kLetter : MarkedLine::kSymbol;
        if (marked.stranger.empty()) marked.stranger = character;
      }
    }
  }
  std::erase(marks, '"');
  const size_t first = marks.find_first_not_of(" \t"), last = marks.find_last_not_of(" \t");
  if (first < last && marks[first] == '|' && marks[last] == '|')
    marks = marks.substr(first + 1, last - first - 1);
  return marked;
}

std::string WithoutTypography(const std::string& line) {
  if (IsPlain(line)) return line;
  return absl::StrReplaceAll(
      line, {{"\ufeff", ""}, {"\u00a0", " "}, {"\u200b", ""}, {"\u2026", "..."}, {"\x1a", ""}});
}

}  // namespace noguess
