#include "noguess/api/c/json_requests.h"

#include <algorithm>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/formats/request_rules.h"
#include "noguess/api/formats/values.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

const Json& OrEmpty(const Json* message) {
  static const auto* const kEmpty = new Json{Json::Type::kObject};
  return message == nullptr ? *kEmpty : *message;
}

absl::StatusOr<std::string> TextOrEmpty(const Json& message, std::string_view name) {
  NOGUESS_ASSIGN(std::optional<std::string> text, message.Text(name));
  return std::move(text).value_or("");
}

absl::StatusOr<std::optional<int>> IntUnlessZero(const Json& message, const char* name) {
  NOGUESS_ASSIGN(const int value, message.Int(name, 0));
  return value == 0 ? std::nullopt : std::optional(value);
}

absl::StatusOr<Cell> ReadCell(const Json& cell) {
  NOGUESS_TRY(cell.CheckKeys({"x", "y"}));
  NOGUESS_ASSIGN(const int x, cell.Int("x", 0));
  NOGUESS_ASSIGN(const int y, cell.Int("y", 0));
  return Cell{x, y};
}

// The value `name` of `message`, which is the order's field `row` or an end of it. Empty if not
// set.
absl::StatusOr<std::string> ReadOrderValue(const Json& message, const char* name,
                                           const OrderField& row) {
  NOGUESS_ASSIGN(std::string text, TextOrEmpty(message, name));
  const std::string_view key = row.key;
  const bool zero_is_unset = key == "size" || key == "threeBv" || key == "generatorVersion";
  if (text.ends_with("_UNSPECIFIED") || (zero_is_unset && text == "0")) return "";
  if (key == "size" && !text.empty()) NOGUESS_TRY(message.Int(name, 0).status());
  if (key != "opening" || text.empty()) return text;
  double share = 0;
  return ShareText(row.api_name, absl::SimpleAtod(text, &share) ? share : -1);
}

absl::StatusOr<std::string> ReadOrderField(const Json& request, const Json& value,
                                           const OrderField& row) {
  if (row.key == std::string_view("start")) {
    NOGUESS_ASSIGN(const Cell cell, ReadCell(value));
    return absl::StrCat(cell.x, ",", cell.y);
  }
  if (!row.is_range()) return ReadOrderValue(request, row.api_name, row);
  NOGUESS_TRY(value.CheckKeys({"min", "max"}));
  NOGUESS_ASSIGN(const std::string least, ReadOrderValue(value, "min", row));
  NOGUESS_ASSIGN(const std::string most, ReadOrderValue(value, "max", row));
  return absl::StrCat(least, "..", most);
}

std::vector<std::string> KeysOfRequest(Kind kind) {
  std::vector<std::string> keys;
  for (const OrderField& row : OrderField::All()) {
    if (row.api_name != nullptr && (kind != Kind::kClassic || row.flag.for_classic))
      keys.emplace_back(row.api_name);
  }
  keys.insert(keys.end(), {"height", "seed", "index"});
  if (kind == Kind::kClassic) keys.insert(keys.end(), {"click", "placement"});
  if (kind != Kind::kClassic) keys.emplace_back("random_start");
  return keys;
}

absl::StatusOr<OrderText> ReadOrderText(const Json& request) {
  OrderText text;
  for (const OrderField& row : OrderField::All()) {
    const Json* given = row.api_name == nullptr ? nullptr : request.Find(row.api_name);
    if (given == nullptr) continue;
    NOGUESS_ASSIGN(std::string value, ReadOrderField(request, *given, row));
    if (!value.empty()) text[row.key] = std::move(value);
  }
  NOGUESS_ASSIGN(const int height, request.Int("height", 0));
  NOGUESS_ASSIGN(const bool random_start, request.Bool("random_start"));
  NOGUESS_TRY(AddHeightAndStart(height, random_start, text));
  return text;
}

absl::StatusOr<BoardRequest> WithSeedAndIndex(const OrderText& text, const Json& request) {
  BoardRequest read;
  NOGUESS_ASSIGN(const std::string seed, TextOrEmpty(request, "seed"));
  NOGUESS_ASSIGN(read.order, ParseOrder(text, !seed.empty()));
  NOGUESS_ASSIGN(read.seed, SeedOrRandom(seed));
  NOGUESS_ASSIGN(read.index, request.Int("index", 0));
  NOGUESS_TRY(CheckIndex(read.index));
  return read;
}

absl::StatusOr<std::vector<std::string>> ReadRowsOf(const Json& message, const char* field) {
  const std::vector<const Json*> items = message.Items("rows");
  NOGUESS_TRY(CheckRowCount(field, std::ssize(items)));
  std::vector<std::string> rows;
  for (const Json* row : items) {
    if (row->type != Json::Type::kScalar) return row->Error("rows: each row is a string");
    rows.push_back(row->text);
  }
  return rows;
}

}  // namespace

absl::StatusOr<BoardRequest> ReadGenerateRequest(const Json& request) {
  static const auto* const kKeys = new std::vector(KeysOfRequest(Kind::kGuessFree));
  NOGUESS_TRY(request.CheckKeys(*kKeys));
  NOGUESS_ASSIGN(const OrderText text, ReadOrderText(request));
  if (const std::optional<std::string>& name = text["method"]) {
    NOGUESS_ASSIGN(const Method method, ParseMethod(*name));
    if (Order{.method = method}.classic()) return ClassicMethodError();
  }
  return WithSeedAndIndex(text, request);
}

absl::StatusOr<BoardRequest> ReadClassicRequest(const Json& request) {
  static const auto* const kKeys = new std::vector(KeysOfRequest(Kind::kClassic));
  NOGUESS_TRY(request.CheckKeys(*kKeys));
  if (request.Find("click") == nullptr) return MissingClickError();
  NOGUESS_ASSIGN(const Cell click, ReadCell(*request.Find("click")));
  NOGUESS_ASSIGN(const std::string placement, TextOrEmpty(request, "placement"));
  const bool relocates = placement == "PLACEMENT_RELOCATION";
  if (!relocates && !placement.empty() && placement != "PLACEMENT_DEFERRED" &&
      placement != "PLACEMENT_UNSPECIFIED")
    return NotA("placement", placement, "PLACEMENT_DEFERRED or PLACEMENT_RELOCATION");
  NOGUESS_ASSIGN(OrderText text, ReadOrderText(request));
  AddClick(click, relocates ? Method::kRelocation : Method::kDeferred, text);
  return WithSeedAndIndex(text, request);
}

absl::StatusOr<Board> ReadBoardMessage(const Json* board) {
  const Json& message = OrEmpty(board);
  // Those after the first six are what a board says of itself, and are ignored.
  NOGUESS_TRY(message.CheckKeys({"rows", "code", "start", "width", "height", "mineCount", "kind",
                                 "level", "threeBv", "effectiveDensity", "openings", "method",
                                 "generatorVersion", "index", "title", "difficulty"}));
  BoardFields fields;
  NOGUESS_ASSIGN(fields.rows, ReadRowsOf(message, "board"));
  NOGUESS_ASSIGN(fields.code, TextOrEmpty(message, "code"));
  NOGUESS_ASSIGN(fields.width, IntUnlessZero(message, "width"));
  NOGUESS_ASSIGN(fields.height, IntUnlessZero(message, "height"));
  NOGUESS_ASSIGN(fields.mine_count, IntUnlessZero(message, "mineCount"));
  if (const Json* start = message.Find("start")) {
    NOGUESS_ASSIGN(fields.start, ReadCell(*start));
  }
  return ParseBoardFields(fields, "board", RowsOf("board"));
}

absl::StatusOr<GivenPosition> ReadPositionMessage(const Json* position) {
  const Json& message = OrEmpty(position);
  NOGUESS_TRY(message.CheckKeys({"rows", "mineCount"}));
  std::optional<int> mine_count;
  if (message.Find("mineCount") != nullptr) {
    NOGUESS_ASSIGN(mine_count, message.Int("mineCount", 0));
  }
  NOGUESS_ASSIGN(const std::vector<std::string> rows, ReadRowsOf(message, "position"));
  return ParsePositionRows(rows, mine_count, RowsOf("position"));
}

absl::StatusOr<std::vector<Move>> ReadMovesOf(const Json& request) {
  std::vector<Move> moves;
  for (const Json* move : request.Items("moves")) {
    NOGUESS_TRY(move->CheckKeys({"action", "cell"}));
    NOGUESS_ASSIGN(const std::string name, TextOrEmpty(*move, "action"));
    const auto action =
        std::find(kActionNames.begin(), kActionNames.end(), name) - kActionNames.begin();
    if (action == std::ssize(kActionNames) || move->Find("cell") == nullptr)
      return BadMoveError(moves.size());
    NOGUESS_ASSIGN(const Cell cell, ReadCell(*move->Find("cell")));
    moves.push_back({static_cast<Action>(action), cell});
  }
  return moves;
}

}  // namespace noguess
