#include "noguess/api/formats/drawings/scanner.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "noguess/api/formats/drawings/zone_lines.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr size_t kLargestJsonValue = size_t{64} << 20;
constexpr size_t kFurthestLook = 4096;

std::vector<std::string> FieldsOf(const MarkedLine& line) {
  const bool is_table = line.marks.find_first_of(kTableSeparators) != kNowhere;
  return Split(is_table ? absl::StrReplaceAll(line.marks, {{" ", ""}}) : line.marks,
               kCellSeparators);
}

// The last two are the edges of triangles.
std::vector<std::string> TokensOf(const MarkedLine& line) { return Split(line.marks, " \t,;|/\\"); }

// Two letters that no notation would put side by side.
bool HasWord(std::string_view marks, const auto& has_cell) {
  // Too many words have the letter of a given cell.
  const auto is_cell = [&](char mark) {
    return absl::ascii_tolower(mark) != kGiven && has_cell(mark);
  };
  const auto begins_word = [&](char a, char b) {
    if (!absl::ascii_isalpha(a) || !absl::ascii_isalpha(b) || Lower({&a, 1}) == Lower({&b, 1}))
      return false;
    const bool is_capitalised = absl::ascii_isupper(a) && absl::ascii_islower(b);
    return is_capitalised ? !is_cell(a) || !is_cell(b) : !is_cell(a) && !is_cell(b);
  };
  return marks.find(MarkedLine::kLetter) != kNowhere ||
         std::ranges::adjacent_find(marks, begins_word) != marks.end();
}

// The empty fields of a table's row before its first.
auto EmptyFields(const MarkedLine& line) {
  return std::ranges::count_if(line.marks.substr(0, line.marks.find_first_not_of(kCellSeparators)),
                               [](char c) { return c != ' '; });
}

// How far inside a JSON object some text has got.
struct Nesting {
  // Returns the length of `text` up to the end of its line, or of the object.
  size_t FollowLine(std::string_view text) {
    // Copies, as the compiler must assume that the text overlaps the members.
    Nesting now = *this;
    size_t at = 0;
    for (char c = 0; c != '\n' && now.depth > 0 && at < text.size();) {
      c = text[at++];
      if (std::exchange(now.escaped, false)) continue;
      now.escaped = now.in_string && c == '\\';
      now.in_string ^= c == '"';
      if (!now.in_string) now.depth += (c == '{' ? 1 : 0) - (c == '}' ? 1 : 0);
    }
    *this = now;
    return at;
  }

  int depth = 1;
  bool in_string = false;
  bool escaped = false;
};

}  // namespace

bool Scanner::AtJson() {
  const int first = source_.Peek();
  if ((first != '{' && first != '[') || assumed_.legend.MarkOf({static_cast<char>(first)}) != 0)
    return false;
  if (first == '{') return true;
  // "[Level 1]" is a title.
  size_t ahead = 1;
  while (ahead < kFurthestLook && absl::ascii_isspace(source_.Peek(ahead))) ++ahead;
  return source_.Peek(ahead) == '{' || source_.Peek(ahead) == ']';
}

const Scanner::Line* Scanner::Ahead(size_t lines) {
  while (ahead_.size() <= lines) {
    if (!ahead_.empty() && ahead_.back().kind == Line::kText) return nullptr;
    std::string indent;
    while (source_.Peek() == ' ' || source_.Peek() == '\t') {
      const int space = source_.Get();
      if (indent.size() < kFurthestLook) indent += static_cast<char>(space);
    }
    if (source_.Peek() == 0xef && source_.Peek(1) == 0xbb && source_.Peek(2) == 0xbf) {
      for (int i = 0; i < 3; ++i) source_.Get();
    }
    if (in_json_list_ || AtJson()) return nullptr;
    std::string where = source_.Where(source_.line());
    const std::optional<std::string> text = source_.ReadLine();
    if (!text && indent.empty()) return nullptr;
    Line line{assumed_.legend.Mark(indent + text.value_or(""), std::move(where)),
              Trim(WithoutTypography(text.value_or("")))};
    // The rule under the head of a Markdown table.
    if (line.text.find_first_not_of("-:| ") == kNowhere && line.text.find("--") != kNowhere &&
        line.marks.find('|') != kNowhere)
      continue;
    line.kind = Classify(line);
    ahead_.push_back(std::move(line));
  }
  return &ahead_[lines];
}

Scanner::Line Scanner::Take() {
  Line line = std::move(ahead_.front());
  ahead_.pop_front();
  follows_blank_ = line.kind == Line::kBlank;
  return line;
}

Scanner::Line::Kind Scanner::Classify(Line& line) const {
  std::string cells = CellsOf(line.marks);
  // The fence comes along when a board is copied out of Markdown.
  if (cells.starts_with("```")) line.marks = cells = "";
  if (cells.empty())
    return !line.marks.empty() && assumed_.legend.MarkOf(" ") != 0 ? Line::kRow : Line::kBlank;
  line.is_comment = cells.starts_with('#') || cells.starts_with("//");
  if (notation_ == nullptr || IsJoinsLine(line.text) || IsZoneLine(line.text)) return Line::kText;
  const auto is_cell = [&, joins = announced_.Or(assumed_.joins)](char mark) {
    return notation_->HasCell(mark, joins);
  };
  if (line.is_comment) return HasWord(line.marks, is_cell) ? Line::kText : Line::kDoubtful;
  const size_t remark = line.marks.find(" #");
  if (remark != kNowhere && HasWord(line.marks.substr(remark), is_cell))
    cells = CellsOf(line.marks.erase(remark));
  const size_t strangers = cells.size() - std::ranges::count_if(cells, is_cell);
  // Of such lines, only a heading such as "2x3x2" has nothing but cells.
  line.is_own = (strangers > 0 || cells.find_first_of("xX") != kNowhere) && is_own_line_(line.text);
  if (line.is_own) return strangers > 0 ? Line::kText : Line::kDoubtful;
  if (HasWord(line.marks, is_cell)) {
    const std::vector<std::string> fields = FieldsOf(line);
    const size_t sound = std::ranges::count_if(
        fields, [&](const std::string& field) { return field.size() == 1 && is_cell(field[0]); });
    return 2 * strangers > cells.size() && 2 * sound <= fields.size() ? Line::kText
                                                                      : Line::kDoubtful;
  }
  // It may be a rule.
  if (IsItemNumber(line.marks) || cells.find_first_not_of("_~=") == kNowhere)
    return Line::kDoubtful;
  // A row with a slip in it must be an error, not a title.
  return strangers <= (cells.size() > 2 ? 1 : 0) ? Line::kRow : Line::kDoubtful;
}

bool Scanner::Line::IsShapedAs(const Line& other) const {
  if (other.kind < kDoubtful || (is_comment && other.is_comment) ||
      (is_own && other.marks.find_first_of("xX") == kNowhere))
    return false;
  const size_t cells = CellsOf(marks).size(), fields = FieldsOf(*this).size();
  return (cells >= kMinSide && cells == CellsOf(other.marks).size() &&
          Trim(marks).size() == Trim(other.marks).size()) ||
         (!is_comment && other.kind == kRow && fields > 2 && fields == FieldsOf(other).size());
}

bool Scanner::AtRow(const Line* above) {
  const Line& line = ahead_.front();
  if (line.kind != Line::kDoubtful) return line.kind == Line::kRow;
  if (above != nullptr && line.IsShapedAs(*above)) return true;
  const auto is_blank = [&](size_t n) {
    return Ahead(n) == nullptr || Ahead(n)->kind == Line::kBlank;
  };
  // Rows may have an empty line after each.
  const Line* below = Ahead(is_blank(1) && !line.is_comment && is_blank(3) ? 2 : 1);
  return below != nullptr && line.IsShapedAs(*below);
}

bool Scanner::TakeHeading(Drawing& drawing) {
  const Line& line = ahead_.front();
  const size_t first = line.marks.find_first_not_of(kCellSeparators);
  if (first == kNowhere || std::string_view("Aa01").find(line.marks[first]) == kNowhere)
    return false;
  const std::vector<std::string> names = TokensOf(line);
  const bool by_number = absl::ascii_isdigit(line.marks[first]);
  int column = line.marks[first] == '1' ? 1 : 0;
  for (const std::string& name : names) {
    if (by_number ? name != std::to_string(column) && name != std::to_string(column % 10)
                  : Lower(name) != Lower(ColumnName(column)))
      return false;
    ++column;
  }
  if (names.size() < kMinSide || (by_number && drawing.blank != 0)) return false;
  const Line* next = Ahead(Ahead(1) != nullptr && Ahead(1)->kind == Line::kBlank ? 2 : 1);
  const std::vector<std::string> words =
      next != nullptr ? TokensOf(*next) : std::vector<std::string>();
  if (words.empty()) return false;
  drawing.numbered =
      (words[0] == "0" || words[0] == "1") &&
      (words.size() != names.size() || EmptyFields(*next) < EmptyFields(line) ||
       (!by_number && next->marks.find_first_not_of(' ') + 1 < line.marks.find_first_not_of(' ')));
  // A corner has too few covered neighbours for a 3.
  const bool may_be_row = by_number ? column <= 3 || !drawing.joins.are_plain()
                                    : line.kind == Line::kRow || next->kind == Line::kText;
  if (!drawing.numbered && may_be_row) return false;
  drawing.columns = names.size();
  while (&ahead_.front() != next) Take();
  return true;
}

absl::Status Scanner::ReadRows(Drawing& drawing) {
  Line last = Take();
  drawing.lines.push_back(last);
  // No grid has a single row, so a gap after the first row is how this one spaces them all.
  for (int spacing = 0, blanks = 0; Ahead() != nullptr && drawing.lines.size() <= kMaxSide;) {
    if (Ahead()->kind == Line::kBlank) {
      if (blanks++ == 0 && Ahead()->marks.size() + 1 >= CellsOf(last.marks).size())
        drawing.blanks_below = Ahead()->where;
      if (drawing.blank != 0 && !last.marks.ends_with(' ') && Ahead(1) != nullptr &&
          Ahead(1)->kind == Line::kRow && Ahead(1)->marks.size() == last.marks.size())
        return Invalid(Ahead()->where, "this may be a row that lost its spaces; put them back, or ",
                       "part the grids with a title");
      if (blanks > spacing && drawing.lines.size() > 1) break;
      Take();
      continue;
    }
    if (!AtRow(&last)) break;
    if (drawing.lines.size() == 1) spacing = blanks;
    blanks = 0;
    drawing.blanks_below.clear();
    drawing.lines.push_back(last = Take());
  }
  return absl::OkStatus();
}

absl::Status Scanner::ReadNumberedRows(Drawing& drawing) {
  for (int number = TokensOf(*Ahead())[0] == "0" ? 0 : 1;
       Ahead() != nullptr && drawing.lines.size() <= kMaxSide; ++number) {
    const std::vector<std::string> words = TokensOf(*Ahead());
    if (words.empty() || words.size() > kMaxSide + 1 || words[0] != std::to_string(number)) {
      if (Ahead()->kind != Line::kRow && !drawing.lines.empty()) break;
      return Invalid(Ahead()->where, "this row should start with its number, ", number,
                     ", and have a cell for each column");
    }
    std::string& marks = drawing.lines.emplace_back(Take()).marks;
    std::ranges::replace_if(
        marks, [](char c) { return c == '/' || c == '\\'; }, ' ');
    for (const std::string& word : words) {
      // These stand for covered cells in the odds. Like all that is printed, they align right.
      if (word != "safe" && word != "mine" && (word.size() == 1 || !word.ends_with('%'))) continue;
      marks.replace(marks.find(word), word.size(), std::string(word.size() - 1, ' ') + '?');
      drawing.joins = drawing.joins.Or({Grid::kSquare});
    }
    const size_t end = marks.find(words[0]) + words[0].size();
    const size_t after = std::min(marks.find_first_not_of(' ', end), marks.size());
    const bool is_field = marks.find_first_of(kTableSeparators, end) == after;
    is_field ? marks.erase(0, after + 1) : marks.replace(0, end, end, ' ');
  }
  return absl::OkStatus();
}

absl::StatusOr<std::optional<Block>> Scanner::Next() {
  for (std::string blanks_above;;) {
    const Line* line = Ahead();
    NOGUESS_TRY(source_.status());
    if (line == nullptr) {
      NOGUESS_TRY(CheckNoZoneIsLeft());
      if (source_.Peek() == TextSource::kEnd && !in_json_list_) return std::nullopt;
      NOGUESS_ASSIGN(std::optional<Block> block, ReadJson());
      if (block) return block;
    } else if (line->kind == Line::kBlank) {
      blanks_above = line->marks.empty() ? "" : line->where;
      Take();
    } else if (notation_ != nullptr && IsJoinsLine(line->text)) {
      NOGUESS_ASSIGN(announced_, ParseJoinsLine(line->text, line->where));
      Take();
    } else if (notation_ != nullptr && IsZoneLine(line->text)) {
      NOGUESS_TRY(TakeZone());
    } else {
      Block grid{.type = Block::Type::kGrid, .where = line->where};
      grid.drawing = {.joins = announced_.Or(assumed_.joins), .blank = assumed_.legend.MarkOf(" ")};
      const bool underlines = std::exchange(title_length_, 0) == line->text.size() &&
                              line->marks.find_first_not_of("-=_~") == kNowhere;
      if (notation_ != nullptr && !underlines && (TakeHeading(grid.drawing) || AtRow(nullptr))) {
        if (grid.drawing.columns == 0) grid.drawing.blanks_above = blanks_above;
        NOGUESS_TRY(grid.drawing.numbered ? ReadNumberedRows(grid.drawing)
                                          : ReadRows(grid.drawing));
        NOGUESS_TRY(source_.status());
        announced_ = {};
        grid.drawing.zones = std::exchange(announced_zones_, {});
        if (Ahead() != nullptr && IsZoneLine(Ahead()->text) && !follows_blank_)
          return Invalid(
              Ahead()->where,
              "a zone stands above its grid; move it there, or put an empty line before it");
        return grid;
      }
      Line text = Take();
      if (text.is_own && notation_ == &kOfBoard) NOGUESS_TRY(CheckNoZoneIsLeft());
      had_wordless_comment_ |= text.is_comment && text.kind == Line::kDoubtful;
      if (!text.is_comment) title_length_ = text.text.size();
      if (text.is_comment) text.text = Trim(text.text.erase(0, text.text.find_first_not_of("#/")));
      return Block{.type = text.is_comment ? Block::Type::kComment : Block::Type::kLine,
                   .where = std::move(text.where),
                   .text = std::move(text.text)};
    }
  }
}

absl::Status Scanner::TakeZone() {
  const Line line = Take();
  if (announced_zones_.size() == kMostZones)
    return Invalid(line.where, "a grid has at most ", kMostZones, " zones");
  NOGUESS_ASSIGN(announced_zones_.emplace_back(), ParseZoneLine(line.text, line.where));
  last_zone_where_ = line.where;
  title_length_ = 0;
  return absl::OkStatus();
}

absl::Status Scanner::CheckNoZoneIsLeft() const {
  if (announced_zones_.empty()) return absl::OkStatus();
  return Invalid(last_zone_where_, "a zone stands above its grid, and no grid follows this one");
}

std::string Scanner::AdviceOnComments(const char* name) const {
  if (!had_wordless_comment_) return "";
  return "; a line that starts with # is a comment, unless you say " + Legend::Flag(name, "#");
}

// Takes one object, or one character of the list around the objects.
absl::StatusOr<std::optional<Block>> Scanner::ReadJson() {
  const int line = source_.line();
  const int first = source_.Get();
  if (first != '{') {
    if (first == (in_json_list_ ? ']' : '[')) {
      in_json_list_ = !in_json_list_;
    } else if (first != ',' && !absl::ascii_isspace(first)) {
      return absl::InvalidArgumentError(
          source_.Where(line) + (first == TextSource::kEnd ? ": the JSON list is never closed"
                                                           : ": a JSON list must hold objects"));
    }
    return std::nullopt;
  }
  Block block{.type = Block::Type::kJson, .where = source_.Where(line), .line = line};
  NOGUESS_ASSIGN(std::string text, ReadRestOfObject(line));
  if (record_key_ != nullptr) {
    block.text = std::move(text);
    return block;
  }
  absl::StatusOr<Json> json = Json::Parse(text, source_.name(), line);
  // If the next line begins an object of its own, the fault is that this one was cut short.
  if (const size_t end = text.find('\n');
      !json.ok() && end != kNowhere && text[end + 1] == '{' && text[end - 1] != '[')
    json = Json::Parse(text.erase(end), source_.name(), line);
  NOGUESS_ASSIGN(block.json, std::move(json));
  return block;
}

absl::StatusOr<std::string> Scanner::ReadRestOfObject(int line) {
  std::string text = "{";
  for (Nesting nesting; nesting.depth > 0;) {
    if (text.size() > kLargestJsonValue)
      return absl::InvalidArgumentError(source_.Where(line) +
                                        ": a JSON object is larger than the limit of 64 MiB");
    const std::string_view more = source_.Buffered();
    if (more.empty()) break;
    const size_t length = nesting.FollowLine(more);
    text += more.substr(0, length);
    source_.Skip(length);
    if (text.ends_with('\n') && (nesting.in_string || AtRecord())) break;
  }
  // An object that was cut short ends on its own last line.
  absl::StripTrailingAsciiWhitespace(&text);
  return text;
}

bool Scanner::AtRecord() {
  if (record_key_ == nullptr || source_.Peek() != '{') return false;
  std::string line;
  for (int c = '{'; c != '\n' && c != TextSource::kEnd && line.size() < kLargestJsonValue;
       c = source_.Peek(line.size()))
    line += absl::ascii_tolower(c);
  return line.find(absl::StrCat("\"", record_key_, "\"")) != std::string::npos;
}

bool IsItemNumber(std::string_view text) {
  return text.size() >= 2 && (text.ends_with('.') || text.ends_with(')')) &&
         std::all_of(text.begin(), text.end() - 1, absl::ascii_isdigit);
}

}  // namespace noguess
