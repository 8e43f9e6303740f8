#include "noguess/api/store/packs/pack_writer.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/io/file.h"
#include "noguess/generator/digest/digest.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

bool HoldsOtherFiles(const std::filesystem::path& folder) {
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    if (entry.path() != WorkFolder(folder) && entry.path().filename() != "lost+found") return true;
  }
  return false;
}

std::vector<BoardRun> RunsOf(const PackOrder& order, const std::vector<int>& parts) {
  std::vector<BoardRun> runs;
  for (const int part : parts) {
    if (runs.empty() || runs.back().end != order.FirstIndex(part))
      runs.push_back({order.FirstIndex(part), 0});
    runs.back().end = order.FirstIndex(part + 1);
  }
  return runs;
}

}  // namespace

// One part on its way to disk.
class PartFile {
 public:
  // Its note does not count the boards that `earlier` keeps, if that is given.
  PartFile(NewFile file, const Format& format, int first_index, const EarlierBoards* earlier)
      : next_index_(first_index),
        earlier_(earlier),
        file_(std::move(file)),
        writer_(format, [this](std::string_view bytes) {
          hash_.Add(bytes);
          return file_.Write(bytes);
        }) {}

  absl::Status Append(const BoardBatch& batch, size_t first, size_t end) {
    const size_t from = first == 0 ? 0 : batch.items[first - 1].end;
    EncodedBoards boards{batch.encoded.bytes.substr(from, batch.items[end - 1].end - from)};
    for (size_t i = first; i < end; ++i, ++next_index_) {
      if (earlier_ == nullptr || !earlier_->Keeps(next_index_))
        spread_.Add(batch.items[i].level, batch.items[i].three_bv);
    }
    return writer_.Write(boards);
  }

  PartNote TakeNote() { return {ToHex(hash_.Finish()), std::move(spread_)}; }
  absl::Status Commit() { return file_.Commit(NewFile::kReplace); }

 private:
  int next_index_;
  const EarlierBoards* earlier_;
  NewFile file_;
  Sha256Stream hash_;
  BoardWriter writer_;
  Spread spread_;
};

PackWriter::PackWriter(std::filesystem::path folder, Manifest manifest,
                       std::optional<EarlierBoards> earlier)
    : folder_(std::move(folder)),
      manifest_(std::move(manifest)),
      earlier_(std::move(earlier)),
      work_(WorkFolder(folder_)) {
  if (!earlier_) return;
  Sha256Stream hash;
  hash.Add(WriteManifest(earlier_->manifest()) + WriteManifest(manifest_));
  work_ /= ToHex(hash.Finish());
}

absl::StatusOr<PackWriter> PackWriter::Open(const std::filesystem::path& folder, PackOrder order) {
  NOGUESS_TRY(CheckPackOrder(order));
  NOGUESS_TRY(MakeFolder(folder));
  // Looked at first: a shard's parts can appear only after its claim.
  const bool in_use = HoldsOtherFiles(folder);
  NOGUESS_ASSIGN(std::optional<Manifest> found, LoadManifest(folder));
  absl::Status claimed;
  if (!found && !in_use) {
    Manifest claim{order};
    if (order.pack.seed.empty()) claim.order.pack.seed = RandomSeed();
    claimed = MakeFolder(WorkFolder(folder));
    claimed.Update(WriteWholeFile(ManifestPath(WorkFolder(folder)), WriteManifest(claim),
                                  NewFile::kKeepExisting));
    NOGUESS_ASSIGN(found, LoadManifest(folder));
  }
  if (!found) {
    NOGUESS_TRY(claimed);
    return absl::InvalidArgumentError(
        absl::StrCat(folder.string(), " holds other files; a pack needs an empty or new folder"));
  }
  if (order.pack.seed.empty()) order.pack.seed = found->order.pack.seed;
  if (WriteManifest({order}) != WriteManifest({found->order})) {
    return absl::InvalidArgumentError(absl::StrCat(
        folder.string(),
        " holds the pack of a different order (seed, boards, exclusions, format or part size); "
        "use another folder, or --extend for a recipe's new sections and replacements"));
  }
  // A manifest has only their digest.
  found->order.pack.excluded = std::move(order.pack.excluded);
  return PackWriter(folder, *std::move(found));
}

absl::StatusOr<PackWriter> PackWriter::Extend(const std::filesystem::path& folder, PackOrder order,
                                              const Patience& patience) {
  NOGUESS_TRY(CheckPackOrder(order));
  NOGUESS_ASSIGN(std::optional<Manifest> earlier, LoadManifest(folder));
  if (!earlier || earlier->checksums.empty())
    return Invalid("extend", folder.string(),
                   " holds no finished pack; leave --extend out to begin or finish one");
  if (order.pack.seed.empty()) order.pack.seed = earlier->order.pack.seed;
  if (WriteManifest({order}) == WriteManifest({earlier->order}))
    return Open(folder, std::move(order));
  NOGUESS_ASSIGN(EarlierBoards boards,
                 EarlierBoards::Open(folder, *std::move(earlier), order, patience));
  return PackWriter(folder, {std::move(order)}, std::move(boards));
}

bool PackWriter::FinishedElsewhere() const { return !earlier_ && Exists(ManifestPath(folder_)); }

absl::StatusOr<PartNote> PackWriter::NoteOn(int part) const {
  if (earlier_ && earlier_->KeepsPart(part)) return PartNote{earlier_->manifest().checksums[part]};
  return LoadPartNote(NotePath(part));
}

std::filesystem::path PackWriter::NotePath(int part) const {
  return work_ / (order().PartName(part) + ".note");
}

std::filesystem::path PackWriter::NewPath(int part) const {
  return (earlier_ ? work_ : folder_) / order().PartName(part);
}

std::filesystem::path PackWriter::PartPath(int part) const {
  return Exists(NewPath(part)) ? NewPath(part) : folder_ / order().PartName(part);
}

std::vector<int> PackWriter::PartsToMake(Shard shard) const {
  std::vector<int> parts;
  for (int64_t next = shard.index; next < order().part_count(); next += shard.count) {
    const auto part = static_cast<int>(next);
    const std::string expected =
        finished() ? manifest_.checksums[part] : NoteOn(part).value_or(PartNote()).checksum;
    if (expected.empty() || ChecksumOf(PartPath(part)).value_or("") != expected)
      parts.push_back(part);
  }
  return parts;
}

absl::Status PackWriter::MakeParts(const std::vector<int>& parts, const BoardFeed& feed,
                                   const std::function<void(int)>& on_progress) {
  if (parts.empty()) return absl::OkStatus();
  const absl::Status status = WriteParts(parts, feed, on_progress);
  return !finished() && FinishedElsewhere() ? absl::OkStatus() : status;
}

absl::Status PackWriter::WriteParts(const std::vector<int>& parts, const BoardFeed& feed,
                                    const std::function<void(int)>& on_progress) {
  NOGUESS_TRY(MakeFolder(work_));
  const Format& format = order().part_format();
  auto part = parts.begin();
  std::optional<PartFile> file;
  int missing_from_part = 0;
  int written = 0;
  const auto take = [&](const BoardBatch& batch) -> absl::Status {
    for (size_t taken = 0; taken < batch.items.size();) {
      if (!file) {
        NOGUESS_ASSIGN(NewFile fresh, NewFile::Begin(NewPath(*part), work_));
        file.emplace(std::move(fresh), format, order().FirstIndex(*part),
                     earlier_ ? &*earlier_ : nullptr);
        missing_from_part = order().FirstIndex(*part + 1) - order().FirstIndex(*part);
      }
      const int count = std::min(static_cast<int>(batch.items.size() - taken), missing_from_part);
      NOGUESS_TRY(file->Append(batch, taken, taken + count));
      taken += count;
      missing_from_part -= count;
      on_progress(written += count);
      if (missing_from_part > 0) continue;
      NOGUESS_TRY(Place(*part++, *file));
      file.reset();
    }
    return absl::OkStatus();
  };
  NOGUESS_TRY(feed(RunsOf(order(), parts), &format, take));
  return part == parts.end()
             ? absl::OkStatus()
             : absl::UnavailableError("the boards stopped coming before the pack was done");
}

absl::Status PackWriter::Place(int part, PartFile& file) {
  const PartNote note = file.TakeNote();
  if (finished() && note.checksum != manifest_.checksums[part]) {
    return absl::DataLossError(absl::StrCat(
        order().PartName(part),
        " came out with another checksum than the manifest's, which must have been edited"));
  }
  // The note comes first, so that a part which is there is never made again.
  NOGUESS_TRY(WriteWholeFile(NotePath(part), WritePartNote(note), NewFile::kReplace));
  return file.Commit();
}

absl::Status PackWriter::ReplaceEarlier(const Manifest& whole) const {
  // All is on disk before the first move, so that a full disk cannot stop it half way.
  NOGUESS_TRY(WriteWholeFile(ManifestPath(work_), WriteManifest(whole), NewFile::kReplace));
  NOGUESS_ASSIGN(const std::optional<Manifest> present, LoadManifest(folder_));
  if (!present || !earlier_ || present->checksums != earlier_->manifest().checksums)
    return Invalid("extend", folder_.string(), " was changed by another command meanwhile");
  // The earlier pack's own parts go last.
  std::vector<int> moving;
  for (int part = order().part_count(); part-- > 0;) {
    if (!Exists(NewPath(part)) || earlier_->HasPart(part, whole.checksums[part])) continue;
    NOGUESS_TRY(earlier_->BackUp(part));
    moving.push_back(part);
  }
  for (const int part : moving) NOGUESS_TRY(MoveInto(folder_, NewPath(part)));
  return MoveInto(folder_, ManifestPath(work_));
}

absl::StatusOr<int> PackWriter::Finish() {
  int missing = 0;
  Manifest whole{order(), {}, earlier_ ? earlier_->spread_of_kept() : Spread()};
  for (int part = 0; part < order().part_count(); ++part) {
    const absl::StatusOr<PartNote> note = NoteOn(part);
    if (!Exists(PartPath(part)) || (!note.ok() && !FinishedElsewhere())) ++missing;
    if (!note.ok()) continue;
    whole.checksums.push_back(note->checksum);
    whole.spread.Add(note->spread);
  }
  if (missing > 0) return missing;
  if (earlier_) {
    NOGUESS_TRY(ReplaceEarlier(whole));
  } else if (!Exists(ManifestPath(folder_))) {
    absl::Status written = WriteWholeFile(ManifestPath(folder_), WriteManifest(whole),
                                          NewFile::kKeepExisting, WorkFolder(folder_));
    if (!Exists(ManifestPath(folder_))) return written;
  }
  // Shards that finish together trip over each other here.
  std::error_code error;
  for (int tries = 0; tries < 100 && Exists(WorkFolder(folder_)); ++tries)
    std::filesystem::remove_all(WorkFolder(folder_), error);
  return 0;
}

void PackWriter::ReleaseIfEmpty() {
  std::error_code error;
  if (earlier_ ? Exists(work_) && !std::filesystem::is_empty(work_, error)
               : HoldsOtherFiles(folder_))
    return;
  std::filesystem::remove_all(work_, error);
  // Unless another extension's parts are in it.
  std::filesystem::remove(WorkFolder(folder_), error);
}

}  // namespace noguess
