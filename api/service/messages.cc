#include "noguess/api/service/messages.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/request_rules.h"
#include "noguess/api/io/text.h"
#include "noguess/api/store/daily/daily.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

// The enums are converted by number.
static_assert(v1::LEVEL_COUNT == static_cast<int>(Level::kCount) + 1);
static_assert(v1::KIND_CLASSIC == static_cast<int>(Kind::kClassic));
static_assert(v1::METHOD_RELOCATION == static_cast<int>(Method::kRelocation));
static_assert(v1::Move::ACTION_CHORD == static_cast<int>(Action::kChord) + 1);

std::optional<int> UnlessZero(int value) {
  return value == 0 ? std::nullopt : std::optional(value);
}

absl::StatusOr<std::vector<std::string>> ReadRows(
    const google::protobuf::RepeatedPtrField<std::string>& rows, const char* field) {
  NOGUESS_TRY(CheckRowCount(field, rows.size()));
  return std::vector<std::string>(rows.begin(), rows.end());
}

}  // namespace

v1::Cell ToMessage(Cell cell) {
  v1::Cell message;
  message.set_x(cell.x);
  message.set_y(cell.y);
  return message;
}

CellMessages ToMessage(const std::vector<Cell>& cells) {
  CellMessages messages;
  for (const Cell cell : cells) messages.Add(ToMessage(cell));
  return messages;
}

v1::Level ToMessage(std::optional<Level> level) {
  return level ? static_cast<v1::Level>(static_cast<int>(*level) + 1) : v1::LEVEL_UNSPECIFIED;
}

v1::Difficulty ToMessage(const Difficulty& difficulty) {
  v1::Difficulty message;
  message.set_score(difficulty.score);
  message.set_pair_stalls(difficulty.pair_stalls);
  message.set_chain_stalls(difficulty.chain_stalls);
  message.set_count_stalls(difficulty.count_stalls);
  message.set_opening_share(difficulty.opening_share());
  return message;
}

v1::Board ToMessage(const BoardRecord& record) {
  const Board& board = record.board;
  v1::Board message;
  message.set_width(board.mines.size().width);
  message.set_height(board.mines.size().height);
  message.set_mine_count(board.mines.Count());
  if (board.start) *message.mutable_start() = ToMessage(*board.start);
  for (int y = 0; y < message.height(); ++y) AppendRow(board.mines, y, *message.add_rows());
  message.set_kind(static_cast<v1::Kind>(board.kind));
  message.set_level(ToMessage(board.level));
  message.set_three_bv(board.metrics.three_bv);
  message.set_code(ShareCode(board));
  message.set_effective_density(EffectiveDensity(board.mines, board.start));
  message.set_openings(board.metrics.openings);
  message.set_method(static_cast<v1::Method>(board.method));
  message.set_generator_version(board.generator_version);
  message.set_index(record.index.value_or(0));
  if (!record.title.empty()) message.set_title(record.title);
  if (board.difficulty) *message.mutable_difficulty() = ToMessage(*board.difficulty);
  return message;
}

v1::DailyBoard ToMessage(const Daily& daily) {
  v1::DailyBoard message;
  message.set_date(DateName(daily.key.date));
  message.set_density(daily.key.density);
  *message.mutable_board() =
      ToMessage(BoardRecord{.board = daily.board, .title = ToUtf8(daily.title)});
  if (daily.provisional) message.set_provisional(true);
  return message;
}

v1::Position ToMessage(const Position& position) {
  v1::Position message;
  for (std::string& row : PositionRows(position)) message.add_rows(std::move(row));
  message.set_mine_count(position.mine_count());
  return message;
}

v1::Position ToMessage(const GivenPosition& given) {
  v1::Position message = ToMessage(given.position);
  if (!given.has_total) message.clear_mine_count();
  return message;
}

v1::Move ToMessage(Move move) {
  v1::Move message;
  message.set_action(static_cast<v1::Move::Action>(static_cast<int>(move.action) + 1));
  *message.mutable_cell() = ToMessage(move.cell);
  return message;
}

std::vector<Cell> FromMessage(const CellMessages& cells) {
  std::vector<Cell> plain;
  for (const v1::Cell& cell : cells) plain.push_back(FromMessage(cell));
  return plain;
}

std::optional<Level> FromMessage(v1::Level level) {
  if (level == v1::LEVEL_UNSPECIFIED || !v1::Level_IsValid(level)) return std::nullopt;
  return static_cast<Level>(level - 1);
}

absl::StatusOr<Board> ReadBoard(const v1::Board& message, const Limits& limits) {
  BoardFields fields{.code = message.code(),
                     .width = UnlessZero(message.width()),
                     .height = UnlessZero(message.height()),
                     .mine_count = UnlessZero(message.mine_count())};
  NOGUESS_ASSIGN(fields.rows, ReadRows(message.rows(), "board"));
  if (message.has_start()) fields.start = FromMessage(message.start());
  NOGUESS_ASSIGN(Board board, ParseBoardFields(fields, "board", RowsOf("board")));
  NOGUESS_TRY(Located("board", CheckSize(board.mines.size(), limits.max_side)));
  return board;
}

absl::StatusOr<BoardRecord> ReadServedBoard(const v1::Board& message) {
  NOGUESS_ASSIGN(Board board, ParseShareCode(message.code()));
  if (v1::Kind_IsValid(message.kind())) board.kind = static_cast<Kind>(message.kind());
  if (v1::Method_IsValid(message.method())) board.method = static_cast<Method>(message.method());
  board.level = FromMessage(message.level());
  board.metrics = {message.three_bv(), message.openings()};
  board.generator_version = message.generator_version();
  if (message.has_difficulty()) {
    const v1::Difficulty& sent = message.difficulty();
    const int safe = board.mines.size().area() - board.mines.Count();
    board.difficulty = {sent.score(),
                        sent.pair_stalls(),
                        sent.chain_stalls(),
                        sent.count_stalls(),
                        static_cast<int>(std::lround(sent.opening_share() * safe)),
                        safe};
  }
  return BoardRecord{std::move(board), message.index(), message.title()};
}

absl::StatusOr<GivenPosition> ReadPosition(const v1::Position& message, const Limits& limits) {
  NOGUESS_ASSIGN(const std::vector<std::string> rows, ReadRows(message.rows(), "position"));
  const std::optional<int> total =
      message.has_mine_count() ? std::optional(message.mine_count()) : std::nullopt;
  NOGUESS_ASSIGN(GivenPosition given, ParsePositionRows(rows, total, RowsOf("position")));
  NOGUESS_TRY(Located("position", CheckSize(given.position.size(), limits.max_side)));
  return given;
}

absl::StatusOr<std::vector<Move>> ReadMoves(const v1::ReplayGameRequest& request) {
  std::vector<Move> moves;
  for (const v1::Move& move : request.moves()) {
    if (move.action() == v1::Move::ACTION_UNSPECIFIED || !v1::Move::Action_IsValid(move.action()) ||
        !move.has_cell()) {
      return BadMoveError(moves.size());
    }
    moves.push_back({static_cast<Action>(move.action() - 1), FromMessage(move.cell())});
  }
  return moves;
}

absl::StatusOr<int> ReadPageSize(int asked, int usual, int most) {
  if (asked < 0)
    return absl::InvalidArgumentError(absl::StrCat("page_size: it goes from 0 to ", most));
  return asked == 0 ? usual : std::min(asked, most);
}

void LeaveOutMines(v1::DailyBoard& daily) {
  daily.mutable_board()->clear_rows();
  daily.mutable_board()->clear_code();
}

}  // namespace noguess
