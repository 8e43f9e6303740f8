#include "noguess/api/store/packs/pack_checker.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/boards/board_reader.h"
#include "noguess/api/io/file.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/boards/appraise.h"
#include "noguess/generator/orders/clue_demands.h"
#include "noguess/generator/packs/in_order.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

struct PartReport {
  int first_index = 0;
  int guess_free = 0;
  Findings problems;
  std::vector<uint64_t> likenesses;
};

absl::StatusOr<Manifest> RequireManifest(const std::filesystem::path& folder) {
  NOGUESS_ASSIGN(std::optional<Manifest> manifest, LoadManifest(folder));
  if (!manifest)
    return absl::InvalidArgumentError(folder.string() + " is not a pack: it has no manifest.json");
  return *std::move(manifest);
}

bool HasSizeOf(const Order& order, const Board& board) {
  return board.mines.size() == order.size && board.mines.Count() == order.mines;
}

// What the manifest asks of each board.
class Places {
 public:
  explicit Places(const PackOrder& order)
      : order_(order), replacements_(order.pack.ReplacementsByIndex()) {}

  // The section's order on the size of `board`, if it has that.
  Order OrderFor(const Board& board, int index) const {
    const Section& section = order_.SectionAt(index);
    return section.OrdersBySize().at(section.SizeIndexOf(board.mines));
  }
  // Empty unless a finished board stands there.
  std::string CodeAt(int index) const {
    const auto found = replacements_.find(index);
    return found == replacements_.end() ? "" : found->second->code;
  }

 private:
  const PackOrder& order_;
  std::map<int, const Replacement*> replacements_;
};

bool HasCluesOf(const Order& order, const Board& board) {
  if (!order.has_extra_clues()) return board.extra.empty();
  const ClueDemands demands(order);
  const auto& [given, hidden, zones] = board.extra;
  return demands.given.Contains(given.count()) && demands.hidden.Contains(hidden.count()) &&
         demands.zones.Contains(demands.ZonesAmong(static_cast<int>(zones.size()))) &&
         (!order.paper || board.puzzle().is_on_paper());
}

// Empty if the board is what the order asks for.
absl::StatusOr<std::string> FaultOf(const Board& board, const Order& order,
                                    const Deadline& deadline) {
  if (!HasSizeOf(order, board)) return "has another size or mine count than was ordered";
  if (board.start.has_value() != order.has_start() || (order.start && board.start != order.start))
    return "has another start than was ordered";
  if (!HasCluesOf(order, board))
    return "has other given cells, hidden numbers or zones than were ordered";
  if (order.classic()) return "";
  if (!board.mines.Includes(CellSet(order.size, order.drawn_mines)) ||
      board.mines.Intersects(CellSet(order.size, order.drawn_safe)))
    return "does not keep the template's drawn cells";
  return MissedLimit(board, order, deadline);
}

absl::StatusOr<PartReport> CheckPart(const std::filesystem::path& folder, const Manifest& manifest,
                                     int part, const Patience& patience) {
  const PackOrder& order = manifest.order;
  const std::string path = folder / order.PartName(part);
  const Places places(order);
  PartReport report{order.FirstIndex(part)};
  if (!Exists(path)) {
    report.problems.Add(path + ": the part is missing");
    return report;
  }
  NOGUESS_ASSIGN(const std::string checksum, ChecksumOf(path));
  if (!manifest.checksums.empty() && checksum != manifest.checksums[part])
    report.problems.Add(path + ": bad checksum");
  NOGUESS_ASSIGN(TextSource source, TextSource::Open(path));
  absl::Status read = ReadBoards(
      std::move(source), [&](BoardRecord record, const std::string& where) -> absl::Status {
        const int index = report.first_index + static_cast<int>(report.likenesses.size());
        const Order wanted = places.OrderFor(record.board, index);
        const std::string code = places.CodeAt(index);
        const Deadline deadline = patience.overall.Within(patience.per_board);
        // Not every format holds it.
        record.board.generator_version = wanted.generator_version;
        NOGUESS_TRY(
            Located(absl::StrCat(where, ": board ", index), Appraise(record.board, deadline)));
        report.likenesses.push_back(ShapeOf(record.board.mines));
        report.guess_free += record.board.level ? 1 : 0;
        std::string fault = record.board.level ? "" : "needs a guess";
        if (order.chosen.empty() && code.empty()) {
          NOGUESS_ASSIGN(fault, FaultOf(record.board, wanted, deadline));
        }
        if (!code.empty() && ShareCode(record.board) != code)
          fault = "is not the recipe's finished board";
        if (record.index.value_or(index) != index) fault = "carries another index";
        if (!fault.empty()) report.problems.Add(absl::StrCat(where, ": board ", index, " ", fault));
        return absl::OkStatus();
      });
  if (!read.ok() && !absl::IsInvalidArgument(read)) return read;
  const int expected = order.FirstIndex(part + 1) - report.first_index;
  if (!read.ok()) {
    report.problems.Add(std::string(read.message()));
  } else if (std::ssize(report.likenesses) != expected) {
    report.problems.Add(
        absl::StrCat(path, ": it has ", report.likenesses.size(), " boards, not ", expected));
  }
  return report;
}

// A part with another checksum may only have had its line ends changed, so its boards are counted.
absl::Status CheckIsWhole(const std::string& path, const Manifest& manifest, int part) {
  NOGUESS_ASSIGN(const std::string checksum, ChecksumOf(path));
  if (checksum == manifest.checksums[part]) return absl::OkStatus();
  const PackOrder& order = manifest.order;
  int index = order.FirstIndex(part);
  const Places places(order);
  bool as_ordered = true;
  NOGUESS_ASSIGN(TextSource source, TextSource::Open(path));
  NOGUESS_TRY(ReadBoards(std::move(source), [&](const BoardRecord& record, const std::string&) {
    const Order wanted = places.OrderFor(record.board, index);
    as_ordered &=
        record.index.value_or(index) == index &&
        (!order.chosen.empty() || !places.CodeAt(index).empty() || HasSizeOf(wanted, record.board));
    ++index;
    return absl::OkStatus();
  }));
  if (as_ordered && index == order.FirstIndex(part + 1)) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat(
      path, ": it does not hold the ", order.FirstIndex(part + 1) - order.FirstIndex(part),
      " boards that the manifest lists; run the pack's command again to mend it"));
}

}  // namespace

void Findings::Add(std::string finding) {
  if (++count <= 100) first.push_back(std::move(finding));
}

bool PackChecker::NoteLikeness(uint64_t likeness, int index, Findings& repeats) {
  const Place here{static_cast<int>(folders_.size()) - 1, index};
  const auto [found, is_new] = last_pack_with_likeness_.emplace(likeness, here);
  if (is_new) return false;
  const Place earlier = found->second;
  const bool own = earlier.pack == here.pack;
  repeats.Add(absl::StrCat("board ", index, " repeats board ", earlier.index,
                           own ? "" : " of " + folders_[earlier.pack]));
  if (!own) found->second = here;
  return own;
}

absl::StatusOr<PackReport> PackChecker::Check(const std::filesystem::path& folder) {
  NOGUESS_ASSIGN(const Manifest manifest, RequireManifest(folder));
  PackReport report;
  if (manifest.checksums.empty())
    report.problems.Add(folder.string() + ": the pack is unfinished; run its command again");
  folders_.push_back(folder);
  bool repeats_itself = false;
  const auto make_worker = [&] {
    return [&](int part, std::vector<PartReport>& batch) -> absl::Status {
      NOGUESS_ASSIGN(PartReport checked, CheckPart(folder, manifest, part, patience_));
      batch.push_back(std::move(checked));
      return absl::OkStatus();
    };
  };
  NOGUESS_TRY(RunInOrder<std::vector<PartReport>>(
      0, manifest.order.part_count(), threads_, make_worker,
      [&](const std::vector<PartReport>& batch) {
        for (const PartReport& part : batch) {
          report.boards += std::ssize(part.likenesses);
          report.guess_free += part.guess_free;
          for (const std::string& problem : part.problems.first) report.problems.Add(problem);
          report.problems.count += part.problems.count - std::ssize(part.problems.first);
          int index = part.first_index;
          for (const uint64_t likeness : part.likenesses)
            repeats_itself |= NoteLikeness(likeness, index++, report.repeats);
        }
        return absl::OkStatus();
      }));
  if (manifest.order.pack.unique && repeats_itself)
    report.problems.Add(folder.string() + ": the pack was ordered unique, but has repeats");
  return report;
}

absl::StatusOr<std::vector<std::string>> PartFiles(const std::filesystem::path& folder) {
  NOGUESS_ASSIGN(const Manifest manifest, RequireManifest(folder));
  if (manifest.checksums.empty())
    return absl::InvalidArgumentError(folder.string() +
                                      ": the pack is unfinished; run its command again");
  std::vector<std::string> paths;
  paths.reserve(manifest.checksums.size());
  for (int part = 0; part < manifest.order.part_count(); ++part) {
    paths.push_back(folder / manifest.order.PartName(part));
    NOGUESS_TRY(CheckIsWhole(paths.back(), manifest, part));
  }
  return paths;
}

}  // namespace noguess
