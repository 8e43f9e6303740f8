
#include "absl/strings/str_cat.h"
#include "noguess/api/formats/boards/board_reader.h"
#include "noguess/api/formats/boards/board_writer.h"
#include "noguess/generator/boards/appraise.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/status_macros.h"
#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

using namespace std::string_literals;

absl::StatusOr<std::vector<BoardRecord>> Read(const std::string& bytes) {
  std::vector<BoardRecord> records;
  NOGUESS_TRY(
      ReadBoards(TextSource("f", bytes), [&](BoardRecord record, const std::string& /*where*/) {
        records.push_back(std::move(record));
        return absl::OkStatus();
      }));
  return records;
}

std::string Written(const char* name, const std::vector<BoardRecord>& records,
                    const std::string& title = "") {
  const Format& format = FormatNamed(name);
  std::string bytes;
  BoardWriter writer(
      format,
      [&](std::string_view more) {
        bytes += more;
        return absl::OkStatus();
      },
      title);
  EncodedBoards boards;
  for (const BoardRecord& record : records) EXPECT_TRUE(boards.Add(format, record).ok());
  EXPECT_EQ(writer.Write(boards), absl::OkStatus());
  EXPECT_EQ(writer.Finish(), absl::OkStatus());
  return bytes;
}

std::string Utf16(const std::string& ascii, bool big_endian) {
  std::string bytes;
  for (const char c : ascii) bytes += big_endian ? std::string{0, c} : std::string{c, 0};
  return bytes;
}

BoardRecord Sample(const std::string& title = "") {
  return {{Mines({".*.*.", ".....", "....."}), Cell{2, 2}}, 0, title};
}

TEST(Formats, EveryOneReadsBackWhatItWrote) {
  std::mt19937 random(12);
  std::vector<BoardRecord> all;
  for (const Size& size : {Size{2, 5}, Size{9, 9}, Size{10, 13}, Size{30, 16}, Size{48, 48},
                           Size{123, 35}, Size{9, 123}, Size{40, 5}, Size{255, 254}}) {
    all.push_back({{RandomMines(size, size.area() / 5, {0, 1}, random), Cell{0, 1}}});
  }
  for (const Format& format : Format::All()) {
    SCOPED_TRACE(format.name);
    if (!format.is_read() || !format.is_written()) continue;
    std::vector<BoardRecord> records = all;
    std::erase_if(records, [&](const BoardRecord& each) {
      return format.check != nullptr && !format.check(each.board).ok();
    });
    ASSERT_GE(records.size(), 6);
    const size_t at_once = format.document_writer.most_boards == 1 ? 1 : records.size();
    for (size_t first = 0; first < records.size(); first += at_once) {
      const std::vector some(records.begin() + first, records.begin() + first + at_once);
      const std::vector<BoardRecord> back = Read(Written(format.name, some)).value();
      ASSERT_EQ(back.size(), some.size());
      for (size_t i = 0; i < back.size(); ++i) {
        EXPECT_TRUE(back[i].board.mines == some[i].board.mines);
        EXPECT_EQ(back[i].board.start, format.holds_start ? some[i].board.start : std::nullopt);
      }
    }
  }
}

TEST(Formats, EveryRowIsWhole) {
  for (const Format& format : Format::All()) {
    SCOPED_TRACE(format.name);
    ASSERT_FALSE(format.endings.empty());
    const FileReader& reader = format.file_reader;
    EXPECT_EQ(reader.title != nullptr, reader.parse != nullptr || reader.read_text != nullptr);
    EXPECT_EQ(ParseFormat(format.name).ok(), format.is_written());
    if (!format.is_written()) continue;
    EXPECT_EQ(&FormatNamed(format.name), &format);
    EXPECT_EQ(FormatOfPath("a.b/c." + format.endings.back()).value(), &format);
    EXPECT_NE(format.stream_writer.append == nullptr, format.document_writer.write == nullptr);
    EXPECT_FALSE(Written(format.name, {Sample()}).empty());
    EXPECT_TRUE(format.file_reader.parse == nullptr || format.text_twin != nullptr);
  }
}

TEST(Formats, OtherProgramsFormatsHaveTheirKnownBytes) {
  EXPECT_EQ(Written("mbf-hex", {Sample()}), "05 03 00 02 01 00 03 00\n");
  EXPECT_EQ(Written("tatham-plain", {Sample()}), "5x3:2,2,u5000\n");
  EXPECT_THAT(Written("link", {Sample()}), testing::EndsWith("/?b=53&m=a00\n"));
  EXPECT_THAT(Written("link", {{{CellSet({40, 5})}}}), testing::HasSubstr("?b=4005&"));
  EXPECT_THAT(Written("link", {{{CellSet({30, 16})}}}), testing::HasSubstr("?b=3&"));
}

TEST(Formats, OtherProgramsLinksAndClipboardsGiveTheirMines) {
  const std::string board = "# MINESWEEPER-BOARD v0.1\nauthor: A\nrows: 3\ncolumns: 5\nmines: 2\n";
  for (const std::string& bytes : std::vector<std::string>{
           "?b=53&m=a00", "<https://a.b/#/game/board-editor?m=A00&amp;b=53>",
           "a/%3Fb%3D53%26m%3Da00", "5x3x2\nH?HFH\n11211\n00000\nCreated by a player",
           "[\n [1, -1, 2, -1, 1],\n [1,1,2,1,1],[0,0,0,0,0]\n]",
           board + "[real]\n1*2*1\n11211\n00000\n", "1x2x1\n11211\n00000\n",
           "Width: 5\nHeight: 3\nBoard:\n.*.*.\n.....\n.....\n"}) {
    const absl::StatusOr<std::vector<BoardRecord>> records = Read(bytes);
    ASSERT_EQ(records.status(), absl::OkStatus()) << bytes;
    EXPECT_EQ(records->at(0).board.mines, Sample().board.mines) << bytes;
    EXPECT_NE(records->at(0).title, "author: A");
  }
  for (const auto& [bytes, words] : std::vector<std::pair<std::string, std::string>>{
           {"Player: A\nLevel: x", "not a sound RAWVF"},
           {"?b=53&m=a0", "m has 3 digits"},
           {"?b=53&m=az0", "0 to 9 and a to v"},
           {"?b=22&m=1", "after the last cell"},
           {"?b=4&m=0", "b is 1, 2 or 3"},
           {"minesweeper.online/de/game/7", "only a game's number"},
           {"?analysis=afadaaacWmsmf", "holds a position"},
           {"5x3x2\nHHHHH\n11211\n00000", "holds a position"},
           {"5x3x2\nH?H?H\n11211\n00000\n00000", "more rows"},
           {"[[1, -1], [1, 1]", "list of rows: it is cut short"},
           {board + "[real]\n1*2*1\n11211\n", "Metasweeper board: [real] row 3"},
           {board + "[view]\nUUUUU\n11211\n00000\n", "holds a position"}}) {
    EXPECT_THAT(Read(bytes).status(), IsRefused(words)) << bytes;
  }
}

TEST(Formats, FilesAsPeopleSaveThemReadLikeCleanOnes) {
  const std::string clean = ".*.*.\n.....\n..S..\n";
  const std::string code = ShareCode(Sample().board);
  for (const std::string& bytes :
       std::vector<std::string>{"\xef\xbb\xbf" + clean,
                                "\xff\xfe" + Utf16(clean, false),
                                "\xfe\xff" + Utf16(clean, true),
                                ".*.*.\r\n.....\r\n..S..",
                                ".*.*.\r.....\r..S..\r",
                                "\n\n" + clean + "\n\n",
                                ".*.*.\n\n.....\n\n..S..\n",
                                "My board\n--------\n" + clean,
                                "[Level 1]\n" + clean,
                                "https://minesweeper.online/game/123\n" + clean,
                                "Player: A\nWidth: 5\n" + clean,
                                "# a comment\n" + clean,
                                "  . m . M .\n  . . . . .\n  . . s . .\n",
                                "1,*,2,*,1\n1,1,2,1,1\n0,0,S,0,0\n",
                                "Title;;;;\n.;X;.;x;.;\n.;.;.;.;.;\n.;.;S;.;.;\n;;;;;\n",
                                "sep=;\nRows;Start X;Start Y\n.*.*./...../.....;2;2\n",
                                R"([
  {
    "mine_count": "2",
    "start": {"x": 2, "y": 2},
    "rows": [".*.*.", ".....", "....."]
  }
])",
                                R"({"date":"2026-03-14","board":{"code":")" + code + "\"}}",
                                " \"" + code + "\",\n",
                                "http://localhost:8080/#" + code,
                                "5X3N2:2, 2, U5000",
                                "5x3t0n5:2,2,u5000+3",
                                "```text\n" + clean + "```",
                                "https://example.com/mines.html#5x3%3A2%2C2%2C5000"}) {
    const absl::StatusOr<std::vector<BoardRecord>> records = Read(bytes);
    ASSERT_EQ(records.status(), absl::OkStatus()) << bytes;
    ASSERT_EQ(records->size(), 1) << bytes;
    EXPECT_EQ(ShareCode(records->front().board), code) << bytes;
  }
  for (const char* hex : {"0503000201000300", "05 03 00 02\n01 00 03 00",
                          "0x05, 0x03, 0x00, 0x02, 0x01, 0x00, 0x03, 0x00"}) {
    EXPECT_EQ(Read(hex).value()[0].board.mines, Sample().board.mines);
  }
}

TEST(Formats, FaultsNameTheFileLineAndCause) {
  const std::string code = ShareCode(Sample().board);
  for (const auto& [bytes, words] : std::vector<std::pair<std::string, std::string>>{
           {"# title\n.*.\n..\n", "f:3: ragged rows"},
           {".*.\n.2.\n", "f:2: the 2 at B2 is wrong: it touches 1 mine"},
           {"S*.\n..S\n", "f:2: there are two starts"},
           {".*q.\n....\n....\n", "f:1: \"q\" is not a cell"},
           {".,,*\n.,,.\n", "f:1: a cell is empty"},
           {"", "f: there is no board"},
           {R"({"rows":["*.",".."],"mineCount":2})", "f:1: mine_count says 2, but the board has 1"},
           {R"({"rows":["*.",".."],"start":{}})", "A1 holds a mine"},
           {"{\"rows\":[\n\"*.\",\n\"...\"]}", "f:3: rows[1]: ragged"},
           {"{\n\"rows\": [\"..\" \"..\"]}", "f:2: not valid JSON"},
           {R"([{"rows":["..",".."]})", "never closed"},
           {"05 03 00 02 01 00 01 00", "f:1: the mine on B1 is repeated"},
           {"\x05\x03\x00\x02\x01\x00"s, "not a whole file in a format that is read"},
           {"05 03 00 02 01 00", "calls for 8 bytes, but there are 6"},
           {"9x9n10#12345", "random seed"},
           {"9x9:r10,u,abc", "random seed"},
           {"5x3n3:2,2,u5000", "says 3 mines"},
           {"5x3n4:2,2,u5000+1", "says 3 mines"},
           {"5x3t1:u5000", "grid t1, Squares wrapping"},
           {"5x3t20n2:a_1,15,u5000", "Spectres"},
           {"5x3t21:u5000", "unknown"},
           {R"({"rows":["..",".."],"start":{"x":null,"y":1}})", "x: null is not a number"},
           {"5x3:1,0,u5000", "B1 holds a mine"},
           {absl::StrCat(code, "\n", code.substr(0, code.size() - 1)), "f:2: code: its checksum"},
           {absl::StrCat(code, "\n", code.substr(9), "\n", code), "f:2: "},
           {"ng4AAAAAAAA", "version 4"},
           {"rows,start_x,start_y\n../..,1,\n", "f:2: cell"}}) {
    EXPECT_THAT(Read(bytes).status(), IsRefused(words)) << bytes;
  }
}

TEST(Formats, TitlesStayText) {
  for (const std::string title : {"=SUM(A1)", " +1", "@x", "'=quoted", "a,\"b\"\nc", "é", "a;=1",
                                  "a; \"+1", "a\n=1", "a;'=1"}) {
    const std::string csv = Written("csv", {Sample(title)});
    EXPECT_THAT(csv, testing::Not(testing::ContainsRegex("(\n0,|[;\n])[\" ]*[=+@]")));
    EXPECT_EQ(Read(csv).value()[0].title, title);
    EXPECT_EQ(Read(Written("json", {Sample(title)})).value()[0].title, title);
  }
  for (const char* format : {"svg", "html"}) {
    const std::string page = Written(format, {Sample("<script>&")}, "</title><script>");
    EXPECT_THAT(page, testing::AllOf(testing::HasSubstr("&lt;script&gt;&amp;"),
                                     testing::Not(testing::HasSubstr("<script"))));
  }
  EXPECT_EQ(Read("rows, title\n../.., spaced\n```").value()[0].title, "spaced");
  EXPECT_EQ(Read(Written("text", {Sample("x\n*****")})).value()[0].board.mines,
            Sample().board.mines);
}

TEST(Formats, AFileCannotClaimThatItsBoardIsGuessFree) {
  Board board =
      Read(
          R"({"rows":["*.*..","..*..",".....","....S"],"kind":"KIND_GUESS_FREE","level":"LEVEL_PAIR"})")
          .value()[0]
          .board;
  ASSERT_EQ(Appraise(board, {}), absl::OkStatus());
  EXPECT_EQ(board.kind, Kind::kUnknown);
  EXPECT_EQ(board.level, std::nullopt);
}

TEST(Formats, ARowIsNeverTakenForACommentOrAHeader) {
  const std::string code = ShareCode(Sample().board);
  for (const std::string title : {"#2 Corners", "Rows", "code", "```", "a;rows\nb"}) {
    const std::string csv = absl::StrCat(
        "title,code\n# a note, in words\n",
        title.find('\n') == std::string::npos ? title : "\"" + title + "\"", ",", code, "\n");
    EXPECT_EQ(Read(csv).value().at(0).title, title);
    EXPECT_EQ(Read(Written("csv", {Sample(title)})).value().at(0).title, title);
  }
  const auto joined =
      Read(absl::StrCat("title,code\na,", code, "\ncode,title\n", code, ",b\n")).value();
  ASSERT_EQ(joined.size(), 2);
  EXPECT_EQ(joined[1].title, "b");
}

TEST(Formats, ARowThatMightBeLostIsRefused) {
  for (const auto& [bytes, words] : std::vector<std::pair<std::string, std::string>>{
           {"*\t\t*\n.\t\t.\n", "f:1: a cell is empty"},
           {"|*||*|\n|.||.|\n", "f:1: a cell is empty"},
           {"*,.,\n,.,.\n", "f:2: a cell is empty"},
           {"\t*\t.\n.\t.\t\n", "f:1: a cell is empty"},
           {"*,1\n1,1\n,\n", "f:3: this row is empty"},
           {".*.\n...\n#..\n", "f:3: \"#\" is not a cell"},
           {"#..\n.*.\n...\n", "f:1: \"#\" is not a cell"},
           {"..\n..\n##\n..\n..\n", "f:3: \"#\" is not a cell"},
           {"  A B\n1 * .\n2 . .\n4 . .\n", "f:4: this row should start with its number, 3"}}) {
    EXPECT_THAT(Read(bytes).status(), IsRefused(words)) << bytes;
  }
}

TEST(Formats, GridsMayBeNumberedOrLabelled) {
  const auto numbered = Read("1.\n.*.\n...\n\n2)\n\n.*.\n...\n\n# 3.\n.*.\n...\n").value();
  ASSERT_EQ(numbered.size(), 3);
  EXPECT_EQ(numbered[1].title, "2)");
  EXPECT_EQ(Read("1.\n*.\n").value().at(0).board.mines.size(), (Size{2, 2}));
  for (const char* bytes :
       {"5x3, 2 mines\n    A B C D E\n  1 1 * 2 * 1\n  2 1 1 2 1 1\n  3 . . S . .\n",
        ",A,B,C,D,E\n1,.,*,.,*,.\n2,.,.,.,.,.\n3,.,.,S,.,.\n"})
    EXPECT_EQ(ShareCode(Read(bytes).value().at(0).board), ShareCode(Sample().board));
}

TEST(Formats, DiscordShowsTheOpeningAndHidesTheRest) {
  EXPECT_EQ(Written("discord", {Sample("@everyone ||x||")}),
            "\\@\u200beveryone \\|\\|x\\|\\|: 2 mines\n"
            "||1️⃣||||💣||||2️⃣||||💣||||1️⃣||\n"
            "1️⃣1️⃣2️⃣1️⃣1️⃣\n"
            "⬜⬜⬜⬜⬜\n");
}

TEST(Formats, DiscordWarnsOfTooManyEmojiAndSpoilers) {
  const auto warning = [](const Size& size, std::optional<Cell> start) {
    EncodedBoards boards;
    EXPECT_TRUE(boards.Add(FormatNamed("discord"), {{CellSet(size), start}, 0, "||"}).ok());
    return boards.warning;
  };
  EXPECT_EQ(warning({11, 9}, std::nullopt), "");
  EXPECT_THAT(warning({10, 10}, std::nullopt), testing::HasSubstr(" 200 emoji and spoilers"));
  EXPECT_EQ(warning({18, 11}, Cell{}), "");
  EXPECT_THAT(warning({20, 10}, Cell{}), testing::HasSubstr(" 200 emoji and spoilers"));
  EXPECT_THAT(warning({50, 40}, Cell{}), testing::HasSubstr(" 2053 characters"));
}

}  // namespace
}  // namespace noguess
