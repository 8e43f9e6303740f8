#include "noguess/api/store/packs/earlier_boards.h"

#include <algorithm>

#include "noguess/api/formats/boards/board_reader.h"
#include "noguess/api/io/file.h"
#include "noguess/generator/boards/appraise.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::Status CheckBeginsWith(const PackOrder& order, const PackOrder& earlier) {
  const std::vector<Section>& sections = earlier.pack.sections;
  const auto is_same = [](Section one, const Section& other) {
    one.replacements = other.replacements;
    return one == other;
  };
  const auto changed = std::ranges::mismatch(sections, order.pack.sections, is_same).in1;
  if (changed != sections.end() && earlier.chosen.empty()) {
    return Invalid("extend", "the pack's sections[", changed - sections.begin(),
                   "] is changed or missing in the recipe; only its boards and replace can change, "
                   "new sections go after the last, and a section that grows needs a new pack");
  }
  PackOrder beginning = order;
  beginning.pack.sections = sections;
  if (WriteManifest({beginning}) == WriteManifest({earlier})) return absl::OkStatus();
  return Invalid(
      "extend",
      "the pack has another seed, format or part size, or other exclusions or uniqueness");
}

}  // namespace

EarlierBoards::EarlierBoards(std::filesystem::path folder, Manifest manifest,
                             const Patience& patience)
    : folder_(std::move(folder)),
      manifest_(std::move(manifest)),
      patience_(patience),
      spread_of_kept_(manifest_.spread) {
  for (const auto& [index, each] : manifest_.order.pack.ReplacementsByIndex())
    replaced_[index] = *each;
}

absl::StatusOr<EarlierBoards> EarlierBoards::Open(const std::filesystem::path& folder,
                                                  Manifest manifest, const PackOrder& order,
                                                  const Patience& patience) {
  NOGUESS_TRY(CheckBeginsWith(order, manifest.order));
  EarlierBoards earlier(folder, std::move(manifest), patience);
  NOGUESS_TRY(earlier.FindParts());
  earlier.FindChanges(order);
  NOGUESS_TRY(earlier.ReadWhatPlansNeed());
  return earlier;
}

std::filesystem::path EarlierBoards::BackupPath(int part) const {
  return WorkFolder(folder_) / (manifest_.order.PartName(part) + ".earlier");
}

absl::Status EarlierBoards::FindParts() {
  for (int part = 0; part < manifest_.order.part_count(); ++part) {
    NOGUESS_ASSIGN(std::string checksum, ChecksumOf(paths_.emplace_back(OwnPath(part))));
    if (checksum != manifest_.checksums[part] && Exists(BackupPath(part))) {
      NOGUESS_ASSIGN(checksum, ChecksumOf(paths_.back() = BackupPath(part)));
    }
    if (checksum != manifest_.checksums[part])
      return Invalid("extend", OwnPath(part).string(),
                     " has a bad checksum; run the pack's first command again to mend it");
  }
  return absl::OkStatus();
}

bool EarlierBoards::HasPart(int part, const std::string& checksum) const {
  return part < std::ssize(paths_) && paths_[part] == OwnPath(part) &&
         checksum == manifest_.checksums[part];
}

absl::Status EarlierBoards::BackUp(int part) const {
  if (part >= std::ssize(paths_) || paths_[part] != OwnPath(part)) return absl::OkStatus();
  std::error_code error;
  std::filesystem::remove(BackupPath(part), error);
  std::filesystem::create_hard_link(OwnPath(part), BackupPath(part), error);
  return error ? absl::ErrnoToStatus(error.value(), "cannot keep " + OwnPath(part).string())
               : absl::OkStatus();
}

void EarlierBoards::FindChanges(const PackOrder& order) {
  const std::map<int, const Replacement*> now = order.pack.ReplacementsByIndex();
  for (const auto& [index, each] : replaced_) {
    if (!now.contains(index)) changed_.insert(index);
  }
  for (const auto& [index, each] : now) {
    const auto before = replaced_.find(index);
    // In a unique pack, a new board can take the layout of one that was drawn again.
    const bool may_give_way = order.pack.unique && each->is_drawn();
    if (index < count() && (before == replaced_.end() || before->second != *each || may_give_way))
      changed_.insert(index);
  }
  // Boards of a later version can bring more columns to every part.
  const bool has_same_columns = &manifest_.order.part_format() == &order.part_format();
  for (int part = 0; part < manifest_.order.part_count(); ++part) {
    const int end = order.FirstIndex(part + 1);
    const auto change = changed_.lower_bound(order.FirstIndex(part));
    kept_parts_.push_back(has_same_columns && paths_[part] == OwnPath(part) && end <= count() &&
                          (change == changed_.end() || *change >= end));
  }
  pack_to_make_ = order.pack;
  int first = 0;
  for (const Section& earlier : manifest_.order.pack.sections) {
    Section& section = pack_to_make_.sections[finished_.count];
    const auto is_kept = [&](const Replacement& each) {
      return !order.pack.unique && Keeps(first + each.at);
    };
    if (section.has_order) std::erase_if(section.replacements, is_kept);
    // The board that a replacement took the place of is in no file.
    for (const Replacement& each : earlier.replacements) {
      if (!is_kept(each) || order.pack.leaves_out())
        finished_.edited[finished_.count].missing_places.push_back(each.at);
    }
    first += section.count;
    ++finished_.count;
  }
}

absl::Status EarlierBoards::ReadWhatPlansNeed() {
  const PackOrder& order = manifest_.order;
  const auto visit = [&](BoardRecord record) -> absl::Status {
    const int index = record.index.value_or(0);
    if (pack_to_make_.leaves_out() && !replaced_.contains(index)) {
      const auto edited = finished_.edited.find(
          static_cast<int>(&order.SectionAt(index) - order.pack.sections.data()));
      (edited == finished_.edited.end() ? finished_.shapes : edited->second.shapes)
          .push_back(ShapeOf(record.board.mines));
    }
    if (Keeps(index)) return absl::OkStatus();
    NOGUESS_TRY(Complete(record));
    spread_of_kept_.Remove(record.board.level, record.board.metrics.three_bv);
    if (!replaced_.contains(index)) finished_.replaced[index] = std::move(record.board);
    return absl::OkStatus();
  };
  for (int part = 0; part < order.part_count(); ++part) {
    if (pack_to_make_.leaves_out() || !KeepsPart(part))
      NOGUESS_TRY(Read({order.FirstIndex(part), order.FirstIndex(part + 1)}, visit));
  }
  return absl::OkStatus();
}

// `run` begins with a part.
absl::Status EarlierBoards::Read(BoardRun run, const Visitor& visit) const {
  const PackOrder& order = manifest_.order;
  for (int part = run.first / order.part_size; order.FirstIndex(part) < run.end; ++part) {
    int index = order.FirstIndex(part);
    NOGUESS_ASSIGN(TextSource source, TextSource::Open(paths_[part]));
    NOGUESS_TRY(
        ReadBoards(std::move(source), [&](BoardRecord record, const std::string& /*where*/) {
          record.index = index++;
          return index <= run.end ? visit(std::move(record)) : absl::OkStatus();
        }));
  }
  return absl::OkStatus();
}

absl::Status EarlierBoards::Complete(BoardRecord& record) const {
  const int index = record.index.value_or(0);
  const Section& section = manifest_.order.SectionAt(index);
  const bool is_finished = replaced_.contains(index) && !replaced_.at(index).is_drawn();
  record.title = section.title;
  record.board.generator_version =
      is_finished ? kNewestGeneratorVersion : section.order.generator_version;
  if (section.order.classic() && !is_finished) record.board.kind = Kind::kClassic;
  return Appraise(record.board, patience_.overall.Within(patience_.per_board));
}

BoardFeed EarlierBoards::Before(BoardFeed later) const {
  return [this, later = std::move(later)](std::span<const BoardRun> runs, const Format* format,
                                          const TakeBatch& take) -> absl::Status {
    // In one call, as a server plans the pack anew for each.
    std::vector<BoardRun> places;
    places.reserve(changed_.size());
    for (const int index : changed_) places.push_back({index, index + 1});
    std::map<int, BoardRecord> made;
    const auto keep = [&](BoardBatch& batch) {
      for (BoardRecord& record : batch.encoded.records) {
        const int index = record.index.value_or(0);
        made[index] = std::move(record);
      }
      return absl::OkStatus();
    };
    if (!places.empty()) NOGUESS_TRY(later(places, nullptr, keep));
    if (made.size() < places.size())
      return absl::UnavailableError("the boards stopped coming before the pack was done");
    const auto pass_on = [&](BoardRecord record) -> absl::Status {
      const auto changed = made.find(record.index.value_or(0));
      if (changed == made.end()) NOGUESS_TRY(Complete(record));
      BoardBatch batch;
      NOGUESS_TRY(batch.Add(format, std::move(changed == made.end() ? record : changed->second)));
      return take(batch);
    };
    for (const BoardRun run : runs) {
      if (run.first < count()) NOGUESS_TRY(Read({run.first, std::min(run.end, count())}, pass_on));
      if (run.end > count())
        NOGUESS_TRY(
            later(std::array{BoardRun{std::max(run.first, count()), run.end}}, format, take));
    }
    return absl::OkStatus();
  };
}

}  // namespace noguess
