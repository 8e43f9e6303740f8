#include "noguess/api/formats/games/game_reader.h"

#include <algorithm>
#include <memory>

#include "absl/strings/numbers.h"
#include "noguess/api/calls/calls.h"
#include "noguess/api/formats/boards/board_json.h"
#include "noguess/api/formats/boards/links.h"
#include "noguess/api/formats/drawings/scanner.h"
#include "noguess/api/formats/games/move_reader.h"
#include "noguess/api/formats/whole_file.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::Status NoGameError(const std::string& where) {
  return absl::InvalidArgumentError(where +
                                    ": a game is a recording, or a JSON object with a board "
                                    "and moves; for a plain board, give --moves");
}

absl::Status ReadBoardOfGame(const Json& json, RecordedGame& game) {
  if (json.type == Json::Type::kScalar) {
    absl::StatusOr<Board> board = ParseShareCode(Trim(json.text));
    NOGUESS_TRY(Located(json.where, board.status()));
    game.board = *std::move(board);
    return absl::OkStatus();
  }
  NOGUESS_ASSIGN(BoardRecord record, ParseBoardJson(json));
  game.board = std::move(record.board);
  game.title = std::move(record.title);
  return absl::OkStatus();
}

absl::Status NoteOtherKeys(const Json& json, OtherKeys other_keys, RecordedGame& game) {
  static const auto* const kKeys = new std::vector<std::string>{
      "board", "date", "density", "moves", "earlyFlags", "seconds", "assisted"};
  if (other_keys == OtherKeys::kRefused) return json.CheckKeys(*kKeys);
  bool has_moves = false;
  for (const Json& member : json.children) {
    const auto names_it = [&](const std::string& key) { return IsSameKey(key, member.key); };
    if (std::ranges::none_of(*kKeys, names_it)) game.other_keys.push_back(member.key);
    has_moves |= names_it("moves");
  }
  return has_moves ? absl::OkStatus() : json.Error("it has no moves");
}

absl::StatusOr<RecordedGame> ParseGameJson(const Json& json, OtherKeys other_keys) {
  if (json.Find("rows") != nullptr) return NoGameError(json.where);
  RecordedGame game;
  NOGUESS_TRY(NoteOtherKeys(json, other_keys, game));
  if (const Json* board = json.Find("board")) NOGUESS_TRY(ReadBoardOfGame(*board, game));
  NOGUESS_ASSIGN(const std::optional<std::string> date, json.Text("date"));
  NOGUESS_ASSIGN(const std::optional<std::string> density, json.Text("density"));
  game.date = date.value_or("");
  game.density = density.value_or("");
  NOGUESS_ASSIGN(game.early_flags, json.Bool("earlyFlags"));
  NOGUESS_ASSIGN(game.assisted, json.Bool("assisted"));
  NOGUESS_ASSIGN(const std::optional<std::string> seconds, json.Text("seconds"));
  if (seconds) {
    const bool is_number = absl::SimpleAtod(*seconds, &game.seconds.emplace());
    NOGUESS_TRY(Located(json.where, CheckSeconds(is_number ? *game.seconds : -1)));
  }
  for (const Json* move : json.Items("moves")) NOGUESS_TRY(AppendMoveJson(*move, game.moves));
  return game;
}

FoundGame GameOfWholeFile(const Format& format, TextSource source) {
  // Its buffer, at the least. This also keeps the files that are open at once few.
  constexpr size_t kBytes = size_t{1} << 17;
  const auto shared = std::make_shared<TextSource>(std::move(source));
  return {shared->name(), kBytes,
          [&format, shared] { return ReadWholeFile(format, *shared, &FileContents::game); }};
}

FoundGame GameOfBlock(Block block, const std::string& file, OtherKeys other_keys) {
  constexpr size_t kBytesBesideText = 512;
  FoundGame found{block.where, block.text.size() + kBytesBesideText};
  if (block.type != Block::Type::kJson) {
    found.read = [error = (IsGameNumberLink(block.text) ? GameNumberError : NoGameError)(
                      block.where)] { return error; };
    return found;
  }
  found.read = [text = std::move(block.text), file, line = block.line,
                other_keys]() -> absl::StatusOr<RecordedGame> {
    NOGUESS_ASSIGN(const Json json, Json::Parse(text, file, line));
    return ParseGameJson(json, other_keys);
  };
  return found;
}

}  // namespace

absl::Status FindGames(TextSource source, OtherKeys other_keys,
                       const std::function<absl::Status(FoundGame)>& take) {
  if (const Format* format = WholeFileFormat(source))
    return take(GameOfWholeFile(*format, std::move(source)));
  Scanner scanner(std::move(source));
  scanner.ExpectRecordsWith("moves");
  for (;;) {
    NOGUESS_ASSIGN(std::optional<Block> block, scanner.Next());
    if (!block) return absl::OkStatus();
    if (block->type == Block::Type::kComment) continue;
    NOGUESS_TRY(take(GameOfBlock(*std::move(block), scanner.source().name(), other_keys)));
  }
}

absl::Status ReadGames(
    TextSource source,
    const std::function<absl::Status(const RecordedGame&, const std::string& where)>& visit) {
  absl::Status unless_any = NoGameError(source.name());
  NOGUESS_TRY(FindGames(std::move(source), OtherKeys::kRefused,
                        [&](const FoundGame& found) -> absl::Status {
                          unless_any = absl::OkStatus();
                          NOGUESS_ASSIGN(const RecordedGame game, found.read());
                          return visit(game, found.where);
                        }));
  return unless_any;
}

}  // namespace noguess
