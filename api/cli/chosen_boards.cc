#include "noguess/api/cli/chosen_boards.h"

#include <algorithm>

#include "noguess/api/cli/inputs.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/formats/boards/board_json.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/boards/appraise.h"
#include "noguess/generator/digest/digest.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"
#include "noguess/solver/verify.h"

namespace noguess {
namespace {

absl::StatusOr<int> ProveAndScore(Board& board, const Deadline& deadline) {
  board.kind = Kind::kUnknown;
  NOGUESS_TRY(Appraise(board, deadline));
  if (!board.has_way_in())
    return absl::InvalidArgumentError(
        "this board has no start; give it one with `convert --start`");
  NOGUESS_ASSIGN(const Verdict verdict, Verify(board.puzzle(), deadline));
  if (!verdict.difficulty) return absl::InvalidArgumentError("this board needs a guess");
  return verdict.difficulty->score;
}

}  // namespace

absl::StatusOr<std::vector<uint64_t>> ReadShapes(const std::vector<std::string>& paths) {
  std::vector<uint64_t> likenesses;
  for (const std::string& path : paths) {
    NOGUESS_TRY(Inputs().ForEachBoardIn(path, [&](const BoardRecord& record, const std::string&) {
      likenesses.push_back(ShapeOf(record.board.mines));
      return absl::OkStatus();
    }));
  }
  std::sort(likenesses.begin(), likenesses.end());
  likenesses.erase(std::unique(likenesses.begin(), likenesses.end()), likenesses.end());
  return likenesses;
}

std::string DigestOf(const std::vector<uint64_t>& likenesses) {
  if (likenesses.empty()) return "";
  return ToHex(Sha256(
      {reinterpret_cast<const char*>(likenesses.data()), likenesses.size() * sizeof(uint64_t)}));
}

std::string DigestOf(const std::vector<BoardRecord>& records) {
  Sha256Stream hash;
  for (const BoardRecord& record : records) {
    std::string json;
    AppendJsonLine({record.board, 0, record.title}, json);
    hash.Add(json);
  }
  return ToHex(hash.Finish());
}

absl::StatusOr<std::vector<BoardRecord>> ReadChosenBoards(const Choice& choice) {
  std::vector<std::pair<int, BoardRecord>> scored;
  absl::flat_hash_set<uint64_t> seen;
  int left_out = 0;
  const auto consider = [&](BoardRecord record, const std::string& where) -> absl::Status {
    const absl::StatusOr<int> score =
        ProveAndScore(record.board, Deadline::After(choice.time_for_each));
    NOGUESS_TRY(Located(where, score.status()));
    const uint64_t likeness = ShapeOf(record.board.mines);
    if (std::binary_search(choice.excluded.begin(), choice.excluded.end(), likeness) ||
        (choice.unique && !seen.insert(likeness).second)) {
      ++left_out;
      return absl::OkStatus();
    }
    if (record.title.empty()) record.title = choice.title;
    scored.emplace_back(*score, std::move(record));
    return absl::OkStatus();
  };
  for (const std::string& path : choice.paths) NOGUESS_TRY(Inputs().ForEachBoardIn(path, consider));
  if (left_out > 0) Note("left out " + Plural(left_out, "repeated or excluded board"));
  if (scored.empty()) return Invalid("from", "no board is left");
  if (choice.sorted) {
    std::stable_sort(scored.begin(), scored.end(), [](const auto& a, const auto& b) {
      return std::pair(a.first, a.second.board.metrics.three_bv) <
             std::pair(b.first, b.second.board.metrics.three_bv);
    });
  }
  std::vector<BoardRecord> records;
  records.reserve(scored.size());
  for (auto& [score, record] : scored) records.push_back(std::move(record));
  return records;
}

}  // namespace noguess
