#include "noguess/api/calls/board_messages.h"

#include <cmath>

#include "absl/strings/str_format.h"
#include "noguess/api/calls/zones.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

RowPlace RowsOf(const char* field) {
  return [field](int row) { return absl::StrCat(field, ".rows[", row, "]"); };
}

absl::Status CheckRowCount(const std::string& field, const std::vector<std::string>& rows) {
  if (rows.size() <= kMaxSide) return absl::OkStatus();
  return Invalid(field + ".rows", rows.size(), " are too many; the limit is ", kMaxSide);
}

}  // namespace

v1::Difficulty ToMessage(const Difficulty& difficulty, const std::optional<Pace>& pace) {
  v1::Difficulty message{.opening_share = difficulty.opening_share()};
  for (const Figure& figure : kFigures) {
    if (figure.in_pace != nullptr && pace)
      message.pace[figure.id()] = difficulty.ShareOf(*pace.*figure.in_pace);
    if (figure.counts != nullptr && figure.in_difficulty != nullptr)
      message.counts[figure.id()] = difficulty.*figure.in_difficulty;
  }
  return message;
}

v1::Board ToMessage(const Board& board, int index, const std::string& title,
                    std::vector<std::string> spare_rows) {
  const Size& size = board.mines.size();
  const Joins joins = Joins::Of(size);
  v1::Board message{.width = size.width,
                    .height = size.height,
                    .mine_count = board.mines.Count(),
                    .start = board.start,
                    .rows = std::move(spare_rows),
                    .kind = board.kind,
                    .level = board.level,
                    .three_bv = board.metrics.three_bv,
                    .code = ShareCode(board),
                    .effective_density = EffectiveDensity(board.mines, board.start),
                    .openings = board.metrics.openings,
                    .method = board.method,
                    .generator_version = board.generator_version,
                    .index = index,
                    .grid = joins.grid,
                    .wrap = joins.wrap,
                    .zones = ToMessages(board.extra.zones),
                    .map = OwnMapOf(size)};
  message.rows.resize(size.height);
  for (int y = 0; y < size.height; ++y) {
    message.rows[y].clear();
    AppendRow(board, y, message.rows[y]);
  }
  if (!title.empty()) message.title = ToUtf8(title);
  if (board.difficulty) message.difficulty = ToMessage(*board.difficulty, board.pace);
  return message;
}

v1::Position ToMessage(const GivenPosition& given) {
  const Joins joins = Joins::Of(given.position.size());
  return {PositionRows(given.position),
          given.has_total ? std::optional(given.position.mine_count()) : std::nullopt,
          joins.grid,
          joins.wrap,
          given.start,
          ToMessages(given.position.zones()),
          OwnMapOf(given.position.size())};
}

std::vector<v1::Move> ToMessages(std::span<const Move> moves) {
  std::vector<v1::Move> messages;
  messages.reserve(moves.size());
  for (const Move& move : moves) messages.push_back({move.action, move.cell, move.time_ms});
  return messages;
}

std::string PaceText(const v1::Difficulty& difficulty) {
  std::string text;
  for (const Figure& figure : kFigures) {
    if (const std::optional<double>& share = difficulty.pace[figure.id()])
      absl::StrAppendFormat(&text, ", %s %.0f%%", figure.label, 100 * *share);
  }
  return text;
}

v1::Board ByCode(const Board& board) { return {.code = ShareCode(board)}; }

BoardFields BoardFieldsOf(v1::Board message) {
  const auto stated = [](int value) { return value == 0 ? std::nullopt : std::optional(value); };
  return {std::move(message.rows),      std::move(message.code),    stated(message.width),
          stated(message.height),       stated(message.mine_count), message.start,
          {message.grid, message.wrap}, std::move(message.zones),   std::move(message.map)};
}

absl::StatusOr<Board> ReadBoard(const v1::Board& message, const Limits& limits) {
  NOGUESS_TRY(CheckRowCount("board", message.rows));
  absl::StatusOr<Board> board = ParseBoardFields(BoardFieldsOf(message), "board", RowsOf("board"));
  NOGUESS_TRY(InField("board", board.status()));
  NOGUESS_TRY(Blaming(message.rows.empty() ? "board.code" : "board.rows",
                      Located("board", CheckSize(board->mines.size(), limits.max_side))));
  return board;
}

absl::StatusOr<BoardRecord> ReadServedBoard(const v1::Board& message) {
  NOGUESS_ASSIGN(Board board, ParseShareCode(message.code));
  board.kind = message.kind;
  board.level = message.level;
  board.metrics = {message.three_bv, message.openings};
  board.method = message.method;
  board.generator_version = message.generator_version;
  if (const std::optional<v1::Difficulty>& sent = message.difficulty) {
    const int safe = board.mines.size().cell_count() - board.mines.Count();
    for (const Figure& figure : kFigures) {
      const std::optional<double> share =
          figure.in_pace != nullptr ? sent->pace[figure.id()] : sent->opening_share;
      if (figure.counts != nullptr) {
        figure.Set(board, sent->counts[figure.id()]);
      } else if (share) {
        figure.Set(board, static_cast<int>(std::lround(*share * safe)));
      }
    }
  }
  return BoardRecord{std::move(board), message.index, message.title.value_or("")};
}

absl::StatusOr<GivenPosition> ReadPosition(const v1::Position& message, const Limits& limits,
                                           const char* field) {
  NOGUESS_TRY(CheckRowCount(field, message.rows));
  const absl::StatusOr<Joins> joins = Joins::Read(message.grid, message.wrap, message.map);
  NOGUESS_TRY(InField(field, Located(field, joins.status())));
  absl::StatusOr<GivenPosition> given =
      ParsePositionRows(message.rows, message.mine_count, RowsOf(field), *joins, message.zones);
  NOGUESS_TRY(InField(field, given.status()));
  NOGUESS_TRY(Blaming(absl::StrCat(field, ".rows"),
                      Located(field, CheckSize(given->position.size(), limits.max_side))));
  if (message.start)
    NOGUESS_TRY(CheckCell(absl::StrCat(field, ".start"), given->position.size(), *message.start));
  given->start = message.start;
  return given;
}

}  // namespace noguess
