#include <random>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "noguess/api/formats/boards/board_reader.h"
#include "noguess/api/formats/games/position_reader.h"
#include "noguess/api/formats/orders/template_files.h"
#include "noguess/solver/game.h"
#include "noguess/solver/status/status_macros.h"
#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

using Lines = std::vector<std::string>;

// Each board or position as its rows, joined with slashes.
absl::StatusOr<std::string> ReadText(bool positions, const std::string& text,
                                     const std::string& legend = "", const Joins& joins = {}) {
  NOGUESS_ASSIGN(const Legend parsed, Legend::Parse(legend));
  Lines found;
  const auto take_board = [&](const BoardRecord& record, const std::string& /*where*/) {
    Lines rows(record.board.mines.size().height);
    for (int y = 0; y < std::ssize(rows); ++y) AppendRow({.mines = record.board.mines}, y, rows[y]);
    if (record.board.start) rows[record.board.start->y][record.board.start->x] = 'S';
    found.push_back(absl::StrJoin(rows, "/"));
    return absl::OkStatus();
  };
  const auto take_position = [&](const GivenPosition& given, const std::string& /*where*/) {
    found.push_back(absl::StrJoin(PositionRows(given.position), "/"));
    return absl::OkStatus();
  };
  NOGUESS_TRY(positions ? ReadPositions(TextSource("f", text), {}, take_position, {joins, parsed})
                        : ReadBoards(TextSource("f", text), take_board, {joins, parsed}));
  return absl::StrJoin(found, " ");
}

struct Layout {
  const char* separator;
  // 'A', '0' or '1' for the first column's name.
  char labels = 0;
  bool is_markdown = false;
  const char* line_end = "\n";
};

constexpr std::array<Layout, 14> kLayouts = {{{""},
                                              {"", 0, false, "\r\n"},
                                              {"", 0, false, "\n\n"},
                                              {" "},
                                              {"\t"},
                                              {","},
                                              {"; "},
                                              {" | ", 0, true},
                                              {" ", 'A'},
                                              {"  ", '0'},
                                              {" ", '1'},
                                              {",", 'A'},
                                              {"\t", '1'},
                                              {" | ", 'A', true}}};

std::string LaidOut(const Lines& rows, const Layout& layout) {
  std::vector<Lines> table;
  if (layout.labels != 0) table.push_back({" "});
  for (int x = 0; layout.labels != 0 && x < std::ssize(rows[0]); ++x)
    table[0].push_back(layout.labels == 'A' ? ColumnName(x)
                                            : absl::StrCat(x + layout.labels - '0'));
  for (int y = 0; y < std::ssize(rows); ++y) {
    table.emplace_back();
    if (layout.labels != 0)
      table.back().push_back(absl::StrCat(y + (layout.labels == '0' ? 0 : 1)));
    for (const char cell : rows[y]) table.back().emplace_back(1, cell);
  }
  std::string text;
  for (const Lines& fields : table) {
    const std::string line = absl::StrJoin(fields, layout.separator);
    absl::StrAppend(&text, layout.is_markdown ? "| " + line + " |" : line, layout.line_end);
    if (layout.is_markdown && &fields == table.data()) text += "|---|:-:|\n";
  }
  return text;
}

struct Marking {
  std::vector<std::pair<std::string, std::string>> changes;
  const char* legend = "";
};

void ExpectReadBack(bool positions, const Lines& rows, const Marking& marking,
                    const std::string& wanted, std::mt19937& random) {
  constexpr std::array kHeads = {"", "Level 12\n", "// a note\n\n", "Easy\n====\n", "```text\n"};
  Lines marked = rows;
  for (std::string& row : marked) absl::StrReplaceAll(marking.changes, &row);
  for (const Layout& layout : kLayouts) {
    const std::string one = kHeads.at(random() % kHeads.size()) + LaidOut(marked, layout);
    const std::string text = absl::StrCat(one, "\n", one);
    const absl::StatusOr<std::string> read = ReadText(positions, text, marking.legend);
    // Spaces among mines alone may be the safe cells.
    if (!positions && wanted.find('.') == wanted.npos && !read.ok()) {
      EXPECT_THAT(read.status(), IsRefused("safe=space")) << text;
      continue;
    }
    ASSERT_EQ(read.value_or(read.status().ToString()), absl::StrCat(wanted, " ", wanted)) << text;
  }
}

TEST(TextReader, RandomBoardsAndPositionsReadBackInEveryForm) {
  const std::vector<Marking> of_boards = {{},
                                          {{{"*", "x"}, {"S", "s"}}},
                                          {{{"*", "M"}, {"0", "."}}},
                                          {{{"*", "#"}, {".", "X"}}, "mine=# safe=X"}};
  const std::vector<Marking> of_positions = {
      {},
      {{{"?", "H"}, {"F", "f"}}},
      {{{"0", "."}}},
      {{{"?", "x"}, {"0", "."}, {"F", "*"}}},
      {{{"?", "#"}, {"0", "-"}, {"F", "x"}}, "covered=# zero=- flag=x"}};
  std::mt19937 random(39);
  for (int round = 0; round < 10 * 10; ++round) {
    const Size size{2 + round % 10, 2 + round / 10 % 10};
    const Cell start = size.CellAt(static_cast<int>(random() % size.area()));
    CellSet mines(size);
    for (int left = 1 + static_cast<int>(random() % (size.area() / 5 + 1)); left > 0;) {
      const Cell cell = size.CellAt(static_cast<int>(random() % size.area()));
      if (cell != start) mines.Insert(cell), --left;
    }
    Lines plain(size.height);
    for (int y = 0; y < size.height; ++y) AppendRow({.mines = mines}, y, plain[y]);
    Lines digits = PositionRows(Position(mines, ~mines));
    for (std::string& row : digits) std::ranges::replace(row, '?', '*');
    if (round % 2 == 0) plain[start.y][start.x] = digits[start.y][start.x] = 'S';
    for (const Marking& marking : of_boards) {
      for (const Lines& rows : {plain, digits})
        ExpectReadBack(false, rows, marking, absl::StrJoin(plain, "/"), random);
    }
    Game game(mines);
    game.Open(start);
    Lines seen = PositionRows(game.position());
    if (mines.Count() > 1) seen[mines.Cells()[0].y][mines.Cells()[0].x] = 'F';
    for (const Marking& marking : of_positions)
      ExpectReadBack(true, seen, marking, absl::StrJoin(seen, "/"), random);
    if (HasFailure()) return;
  }
}

TEST(TextReader, WhatFitsTwoReadingsIsRefusedWithTheLegendThatSettlesIt) {
  struct Case {
    bool is_position;
    const char *text, *cause, *legend, *rows;
  };
  for (const Case& each : std::vector<Case>{
           {true, "0 1 # #\n0 1 # #", "\"#\" is not a cell", "covered=#",
            R"(01??)"
            "/01??"},
           {true, "##1\n##1", "is a comment", "covered=#", "??1/??1"},
           {true, "###\n111\n000", "\"#\" is not a cell", "covered=#",
            R"(???)"
            "/111/000"},
           {true, "01F_\n011_", "nothing covered", "covered=_", "01F?/011?"},
           {true, "01F.\n011.", "nothing covered", "covered=.", "01F?/011?"},
           {true, "?x\n11", "\"x\" is not a cell", "flag=x", "?F/11"},
           {true, "⬛️1️⃣\n⬛1️⃣", "\"⬛\" is not a cell", "covered=⬛", "?1/?1"},
           {true, "?1 \n?1 ", "its spaces may be cells", "zero=space", "?10/?10"},
           {true, "?,1,,1,?\n?,1,,1,?", "a cell is empty", "zero=space", "?101?/?101?"},
           {true, "?1\n11\n  \n", "f:3: this row is empty", "zero=space", "?1/11/00"},
           {true, "0? ?\n0 ?1", "its spaces may be cells", "gap=space", "0?_?/0_?1"},
           {false, "XXM\nXXX", "two marks for a mine", "safe=X", "..*/..."},
           {false, "* *\n* *", "its spaces may be cells", "safe=space", "*.*/*.*"},
           {false, " 1*\n 11", "its spaces may be cells", "zero=space", "..*/..."},
           {false, "..O\n...", "makes no puzzle here", "mine=O", "..*/..."},
           {false, "oo*\nooo", "makes no puzzle here", "safe=o", "..*/..."},
           {false, "{..\n...", "not valid JSON", "mine={", "*../..."}}) {
    const absl::Status refusal = ReadText(each.is_position, each.text).status();
    EXPECT_THAT(refusal, IsRefused(each.cause)) << each.text;
    if (each.text[0] != '{') {
      EXPECT_THAT(refusal, IsRefused(absl::StrCat("--legend '", each.legend, "'"))) << each.text;
    }
    EXPECT_EQ(ReadText(each.is_position, each.text, each.legend).value_or("refused"), each.rows);
  }
}

TEST(TextReader, AnErrorNamesTheRealCause) {
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {"2\n? ? ?\n1 2 1\n0 0 0", "f:1: ragged rows: this one has 1 cell"},
           {"3 2 1\n? ? ? ?\n1 1 1 1", "a header with the size or the mine total"},
           {"??1", "stands alone"},
           {"?,?,?\n1,1,1\n0,about 5,0", "f:3: \"a\" is not a cell"},
           {"  A B C\n1 ? ?\n2 1 1", "3 columns are named"},
           {"? ? ?\n ? 1 ?\n? ? ?", "--grid hex"},
           {"grid: hex\n ? ? ?\n? 0 ?\n ? ? ?", "f:3: its indentation"},
           {"grid: hex\n? ? ?\n ? 0 ?\n  ? ? ?", "f:4: its indentation"},
           {"{\"rows\": [\"??\",\n{\"rows\": [\"??\", \"11\"]}\n", "f:1: not valid JSON"},
           {R"({"rows": ["?1 ", "?1 "]})", "spaces may be cells"},
           {R"({"rows": ["?💣", "11"]})", "\"💣\" is not a cell"}}) {
    EXPECT_THAT(ReadText(true, text).status(), IsRefused(words)) << text;
  }
  EXPECT_THAT(ReadText(true, "?O\n11", "mine=O").status(), IsRefused("the legend calls mine"));
  EXPECT_THAT(ReadText(true, "?1\n11\n\n11\n?1", "zero=space").status(), IsRefused("lost its"));
  EXPECT_THAT(ReadText(false, R"({"rows": ["XM", "XX"]})").status(), IsRefused("two marks"));
  for (const char* legend : {"bomb=x", "mine", "mine=", "mine=xy", "mine=x safe=x"})
    EXPECT_THAT(Legend::Parse(legend).status(), IsRefused("legend: ")) << legend;
}

TEST(TextReader, HexRowsReadWhenTheirIndentationFits) {
  for (const char* text :
       {"?1?\n?0?\n?1?", "? 1 ?\n ? 0 ?\n? 1 ?", "  ?   1   ?\n    ?   0   ?\n  ?   1   ?"})
    EXPECT_EQ(ReadText(true, text, "", {Grid::kHex}).value_or(text), "?1?/?0?/?1?");
}

TEST(TextReader, ATemplateOfHexagonsIsReadAsItIsDrawn) {
  const auto rows_of = [](const std::string& text, const char* legend = "") {
    OrderText order{{"grid", "hex"}};
    const absl::Status read =
        ReadTemplateFile(TextSource("f", text), order, Legend::Parse(legend).value());
    return order["template"].value_or(read.ToString());
  };
  EXPECT_EQ(rows_of(" ? ?\n? S ?\n ? *"), "_??,?s?,_?*");
  EXPECT_EQ(rows_of("? ? ?\n ?   ?\n  ? ? ?"), "???_,?_?_,_???");
  EXPECT_EQ(rows_of(" # #\n# # #\n # #", "free=#"), "_??,???,_??");
}

TEST(TextReader, AFileIsHexOrGridsAsAWhole) {
  EXPECT_EQ(ReadText(false, "12210000\n1**10000\n12210000\n").value(),
            "......../.**...../........");
  EXPECT_EQ(ReadText(false, "02020000\n020200010101\n").value(), "../.. ../.*");
  EXPECT_FALSE(ReadText(false, "*.\n..\n\n02 02 00 00\n").ok());
}

}  // namespace
}  // namespace noguess
