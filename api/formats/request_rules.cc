#include "noguess/api/formats/request_rules.h"

#include <cmath>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/formats/values.h"
#include "noguess/api/io/text.h"
#include "noguess/generator/digest.h"
#include "noguess/solver/reason.h"
#include "noguess/solver/status_macros.h"

namespace noguess {

absl::StatusOr<std::string> SeedOrRandom(const std::string& seed, int max_bytes) {
  NOGUESS_TRY(CheckSeed(seed, max_bytes));
  if (ToUtf8(seed) != seed) return absl::InvalidArgumentError("seed: it is not UTF-8 text");
  return seed.empty() ? RandomSeed() : seed;
}

absl::Status CheckIndex(int index) {
  if (index >= 0) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("index: ", index, " is negative; boards count from 0"));
}

absl::Status CheckSeconds(double seconds) {
  if (seconds >= 0 && std::isfinite(seconds)) return absl::OkStatus();
  return absl::InvalidArgumentError("seconds: it is a number of 0 or more");
}

absl::StatusOr<std::optional<double>> ReadSeconds(const Json& game) {
  NOGUESS_ASSIGN(const std::optional<std::string> text, game.Text("seconds"));
  if (!text) return std::nullopt;
  double seconds = 0;
  NOGUESS_TRY(CheckSeconds(absl::SimpleAtod(*text, &seconds) ? seconds : -1));
  return seconds;
}

absl::StatusOr<std::string> ShareText(const char* field, double share) {
  if (share >= 0 && share <= 1) return PercentText({static_cast<int>(std::lround(share * 1e6))});
  return absl::InvalidArgumentError(absl::StrCat(field, ": each end is a share from 0 to 1"));
}

absl::Status AddHeightAndStart(int height, bool random_start, OrderText& text) {
  if (text["size"] || height != 0)
    text["size"] = absl::StrCat(text["size"].value_or("0"), "x", height);
  if (!random_start) return absl::OkStatus();
  if (text["start"]) return absl::InvalidArgumentError("start: give it or random_start, not both");
  text["start"] = "random";
  return absl::OkStatus();
}

void AddClick(Cell click, Method method, OrderText& text) {
  text["start"] = absl::StrCat(click.x, ",", click.y);
  text["method"] = MethodName(method);
}

RowPlace RowsOf(const char* field) {
  return [field](int row) { return absl::StrCat(field, ".rows[", row, "]"); };
}

absl::Status CheckRowCount(const char* field, int64_t rows) {
  if (rows <= kMaxSide) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat(field, ".rows: ", rows, " are too many; the limit is ", kMaxSide));
}

absl::StatusOr<Hint> HintFor(const GivenPosition& given, const Deadline& deadline) {
  return given.has_total ? FindHint(given.position, deadline)
                         : FindHintWithoutTotal(given.position, deadline);
}

absl::StatusOr<Odds> OddsFor(const GivenPosition& given, bool best, const Deadline& deadline) {
  if (!given.has_total) {
    return Because(
        "MISSING_FIELD",
        absl::InvalidArgumentError(
            "position.mine_count: it is required: all the mines of the board, flagged or not"));
  }
  return best ? ComputeOddsAndBestGuess(given.position, deadline)
              : ComputeOdds(given.position, deadline);
}

absl::Status ClassicMethodError() {
  return absl::InvalidArgumentError("method: that one makes classic boards; call DealClassicBoard");
}

absl::Status MissingClickError() {
  return Because(
      "MISSING_FIELD",
      absl::InvalidArgumentError("click: it is required: the cell that the player opens first"));
}

absl::Status BadMoveError(size_t index) {
  return absl::InvalidArgumentError(absl::StrCat(
      "moves[", index, "]: it needs a cell, and ACTION_OPEN, ACTION_FLAG or ACTION_CHORD"));
}

}  // namespace noguess
