#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "noguess/api/formats/drawings/drawing.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/text/json.h"

namespace noguess {

// What the user has said of a file's grids.
struct Assumptions {
  // For rows that do not say.
  Joins joins;
  Legend legend;
};

// One piece of a file of boards or positions.
struct Block {
  enum class Type : uint8_t { kGrid, kJson, kComment, kLine };

  Type type = Type::kLine;
  // "file:line".
  std::string where;
  Drawing drawing;
  Json json;
  // A comment without its mark, any other line, or JSON that was left unparsed.
  std::string text;
  // Of JSON: its first.
  int line = 0;
};

// Cuts a file into grids, JSON objects and other lines, holding one at a time.
class Scanner {
 public:
  // This one finds no grids.
  explicit Scanner(TextSource source) : source_(std::move(source)) {}
  // `is_own_line` claims the lines that the caller reads by themselves.
  Scanner(TextSource source, const Notation& notation, bool (*is_own_line)(const std::string&),
          Assumptions assumed)
      : source_(std::move(source)),
        notation_(&notation),
        is_own_line_(is_own_line),
        assumed_(std::move(assumed)) {}

  // For a log whose records each have `key`. Its objects are left unparsed, so that other threads
  // can do that. One that was cut short ends before the next line that begins a record.
  void ExpectRecordsWith(const char* key) { record_key_ = key; }
  // Nothing at the end.
  absl::StatusOr<std::optional<Block>> Next();
  // After a block that is a line, this stands at the next one.
  TextSource& source() { return source_; }
  // To end the error for a file without grids. It is empty unless a comment may have been a row.
  std::string AdviceOnComments(const char* name) const;

 private:
  struct Line : MarkedLine {
    // One that is doubtful is a row if it has the shape of one beside it.
    enum Kind : uint8_t { kBlank, kText, kDoubtful, kRow };

    bool IsShapedAs(const Line& other) const;

    std::string text;
    Kind kind = kText;
    bool is_comment = false;
    bool is_own = false;
  };

  // Null from a JSON value or the end on. Nothing is read beyond a line that is text.
  const Line* Ahead(size_t lines = 0);
  Line Take();
  Line::Kind Classify(Line& line) const;
  bool AtRow(const Line* above);
  // Takes a line such as "A B C" or "0 1 2", if that heads a grid.
  bool TakeHeading(Drawing& drawing);
  absl::Status ReadRows(Drawing& drawing);
  absl::Status ReadNumberedRows(Drawing& drawing);

  absl::Status TakeZone();
  absl::Status CheckNoZoneIsLeft() const;

  bool AtJson();
  absl::StatusOr<std::optional<Block>> ReadJson();
  absl::StatusOr<std::string> ReadRestOfObject(int line);
  bool AtRecord();

  TextSource source_;
  const Notation* notation_ = nullptr;
  bool (*is_own_line_)(const std::string&) = nullptr;
  Assumptions assumed_;
  // For the next rows only.
  Joins announced_;
  std::vector<v1::Zone> announced_zones_;
  std::string last_zone_where_;
  const char* record_key_ = nullptr;
  std::deque<Line> ahead_;
  // Of the last line, if that may be underlined.
  size_t title_length_ = 0;
  bool follows_blank_ = false;
  bool had_wordless_comment_ = false;
  bool in_json_list_ = false;
};

// "1." or "12)".
bool IsItemNumber(std::string_view text);

}  // namespace noguess
