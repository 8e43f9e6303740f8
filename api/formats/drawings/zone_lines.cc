#include "noguess/api/formats/drawings/zone_lines.h"

#include <algorithm>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

struct ZoneLine {
  ZoneKind kind;
  std::string name;
  // Those after the colon, in lower case.
  std::vector<std::string> words;
};

std::optional<ZoneLine> SplitZoneLine(std::string_view line) {
  const size_t colon = line.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  // A spreadsheet may have put it in quotes.
  line.remove_prefix(std::min(line.find_first_not_of("\" \t"), colon));
  const std::string_view head = line.substr(0, line.find(':'));
  const size_t space = head.find_first_of(" \t");
  if (space == std::string_view::npos) return std::nullopt;
  const std::string word = Lower(head.substr(0, space));
  ZoneLine split{ZoneKind::kOther, Trim(head.substr(space)),
                 Split(Lower(line.substr(head.size() + 1)), " \t,;\"")};
  if (word == "row") split.kind = ZoneKind::kRow;
  if (word == "column" || word == "col") split.kind = ZoneKind::kColumn;
  if (word == "colour" || word == "color") split.kind = ZoneKind::kColour;
  if (split.kind == ZoneKind::kOther && word != "zone") return std::nullopt;
  return split;
}

}  // namespace

std::string ZoneLines(std::span<const Zone> zones, std::string_view end) {
  std::string text;
  for (const Zone& zone : zones) {
    absl::StrAppend(&text, zone.Label(), ": ", zone.mines);
    if (zone.kind != ZoneKind::kRow && zone.kind != ZoneKind::kColumn) {
      text += " in";
      for (const Cell cell : zone.cells) absl::StrAppend(&text, " ", CellName(cell));
    }
    text += end;
  }
  return text;
}

bool IsZoneLine(std::string_view line) {
  const std::optional<ZoneLine> split = SplitZoneLine(line);
  if (!split) return false;
  if (split->kind == ZoneKind::kRow || split->kind == ZoneKind::kColumn)
    return split->name.size() <= 3;
  return std::ranges::any_of(split->words, [&](const std::string& word) {
    return ParseCell("", word).ok() ||
           (split->kind == ZoneKind::kColour && absl::ascii_isdigit(word[0]));
  });
}

absl::StatusOr<v1::Zone> ParseZoneLine(std::string_view line, const std::string& where) {
  const auto refuse = [&](std::string_view part) {
    return Invalid(where, Quote(part), " has no place in a zone; write \"row 3: 4\", ",
                   "\"column C: 2\" or \"colour red: 1 in A1 B1\"");
  };
  const std::optional<ZoneLine> split = SplitZoneLine(line);
  if (!split) return refuse(line);
  v1::Zone zone{split->kind, split->name};
  for (const std::string& word : split->words) {
    if (&word == &split->words.front() && absl::SimpleAtoi(word, &zone.mines.emplace())) continue;
    if (&word == &split->words.front()) zone.mines.reset();
    if (word == "in" || word == "mine" || word == "mines") continue;
    if (word.starts_with('#')) break;
    const absl::StatusOr<Cell> cell = ParseCell("", word);
    if (!cell.ok()) return refuse(word);
    zone.cells.push_back(*cell);
  }
  return zone;
}

}  // namespace noguess
