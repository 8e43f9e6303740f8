#include "noguess/api/formats/api_json.h"

#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/formats/rows.h"
#include "noguess/api/io/text.h"
#include "noguess/generator/share_code.h"

namespace noguess {

std::string CellJson(Cell cell) {
  return absl::StrCat(R"({"x":)", cell.x, R"(,"y":)", cell.y, "}");
}

std::string DifficultyJson(const Difficulty& difficulty) {
  return absl::StrCat(R"({"score":)", difficulty.score, R"(,"pairStalls":)", difficulty.pair_stalls,
                      R"(,"chainStalls":)", difficulty.chain_stalls, R"(,"countStalls":)",
                      difficulty.count_stalls, R"(,"openingShare":)",
                      ShortestDecimal(difficulty.opening_share()), "}");
}

const char* LevelJson(std::optional<Level> level) {
  constexpr std::array kNames = {R"("LEVEL_SINGLE")", R"("LEVEL_PAIR")", R"("LEVEL_CHAIN")",
                                 R"("LEVEL_COUNT")"};
  return level ? kNames[static_cast<int>(*level)] : R"("LEVEL_UNSPECIFIED")";
}

void AppendBoardJson(const BoardRecord& record, std::string& out) {
  const Board& board = record.board;
  const Size size = board.mines.size();
  absl::StrAppend(&out, R"({"width":)", size.width, R"(,"height":)", size.height,
                  R"(,"mineCount":)", board.mines.Count());
  if (board.start) absl::StrAppend(&out, R"(,"start":)", CellJson(*board.start));
  for (int y = 0; y < size.height; ++y) {
    out += y == 0 ? R"(,"rows":[")" : R"(",")";
    AppendRow(board.mines, y, out);
  }
  absl::StrAppend(&out, R"("],"kind":"KIND_)",
                  std::array{"UNSPECIFIED", "GUESS_FREE", "CLASSIC"}[static_cast<int>(board.kind)],
                  R"(","level":)", LevelJson(board.level), R"(,"threeBv":)", board.metrics.three_bv,
                  R"(,"code":")", ShareCode(board), R"(","effectiveDensity":)",
                  ShortestDecimal(EffectiveDensity(board.mines, board.start)), R"(,"openings":)",
                  board.metrics.openings, R"(,"method":"METHOD_)",
                  board.method == Method::kAuto ? "UNSPECIFIED"
                                                : absl::AsciiStrToUpper(MethodName(board.method)),
                  R"(","generatorVersion":)", board.generator_version, R"(,"index":)",
                  record.index.value_or(0));
  if (!record.title.empty()) absl::StrAppend(&out, R"(,"title":)", JsonString(record.title));
  if (const std::optional<Difficulty>& difficulty = board.difficulty) {
    absl::StrAppend(&out, R"(,"difficulty":)", DifficultyJson(*difficulty));
  }
  out += '}';
}

}  // namespace noguess
