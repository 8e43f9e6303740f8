#include "noguess/api/store/packs/manifest.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/api/formats/orders/order_json.h"
#include "noguess/api/formats/orders/recipe_files.h"
#include "noguess/api/io/file.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/digest/digest.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kMostParts = 100'000;

const char* LevelKey(size_t level) {
  return level < kLevels.size() ? LevelName(kLevels[level]) : "needsGuess";
}

void WriteSpread(const Spread& spread, JsonWriter& json) {
  json.Key("levels").Object(JsonWriter::Layout::kSpaced);
  for (size_t level = 0; level < spread.by_level.size(); ++level)
    json.Add(LevelKey(level), spread.by_level[level]);
  json.End().Key("threeBv").Object(JsonWriter::Layout::kSpaced);
  for (const auto& [three_bv, boards] : spread.by_three_bv)
    json.Add(absl::StrCat(three_bv), boards);
  json.End();
}

absl::StatusOr<Spread> ParseSpread(const Json& json) {
  const Json* levels = json.Find("levels");
  const Json* three_bvs = json.Find("threeBv");
  if (levels == nullptr || three_bvs == nullptr) return json.Error("levels or threeBv is missing");
  Spread spread;
  for (size_t level = 0; level < spread.by_level.size(); ++level) {
    NOGUESS_ASSIGN(spread.by_level[level], levels->Int(LevelKey(level), 0));
  }
  for (const Json& boards : three_bvs->children) {
    NOGUESS_ASSIGN(const int three_bv, ParseInt(boards.where, boards.key));
    NOGUESS_ASSIGN(spread.by_three_bv[three_bv], ParseInt(boards.where, boards.text));
  }
  return spread;
}

absl::StatusOr<Manifest> ParseManifest(const Json& json) {
  NOGUESS_TRY(CheckFormatVersion(json));
  Manifest manifest;
  for (const auto& [key, digest] :
       {std::pair{"excluded", &manifest.order.excluded}, {"chosen", &manifest.order.chosen}}) {
    NOGUESS_ASSIGN(const std::optional<std::string> text, json.Text(key));
    *digest = text.value_or("");
  }
  if (!manifest.order.chosen.empty()) {
    NOGUESS_ASSIGN(const int count, json.Int("boardCount", 0));
    NOGUESS_ASSIGN(const int version, json.Int("generatorVersion", 1));
    manifest.order.pack = ChosenPack(count, version);
  } else if (const Json* request = json.Find("request")) {
    NOGUESS_ASSIGN(manifest.order.pack, ParseRecipe(*request, ""));
  } else {
    return json.Error("not the manifest of a pack: it has no request");
  }
  NOGUESS_ASSIGN(const std::optional<std::string> format, json.Text("format"));
  NOGUESS_ASSIGN(manifest.order.format, ParseFormat(format.value_or("")));
  NOGUESS_ASSIGN(manifest.order.part_size, json.Int("partSize", 0));
  NOGUESS_TRY(Located(json.where, CheckPackOrder(manifest.order)));
  for (const Json* part : json.Items("parts")) {
    NOGUESS_ASSIGN(const std::optional<std::string> checksum, part->Text("sha256"));
    manifest.checksums.push_back(checksum.value_or(""));
  }
  if (!manifest.checksums.empty() &&
      std::ssize(manifest.checksums) != manifest.order.part_count()) {
    return json.Error(absl::StrCat("it lists ", manifest.checksums.size(),
                                   " parts, but its request makes ", manifest.order.part_count()));
  }
  NOGUESS_ASSIGN(manifest.spread, ParseSpread(json));
  return manifest;
}

}  // namespace

std::string PackOrder::PartName(int part) const {
  return absl::StrFormat("part-%05d.%s", part, format->endings.front());
}

const Section& PackOrder::SectionAt(int board_index) const {
  for (const Section& section : pack.sections) {
    if (board_index < section.count) return section;
    board_index -= section.count;
  }
  return pack.sections.back();
}

int PackOrder::generator_version() const {
  int version = 0;
  for (const Section& section : pack.sections)
    version = std::max(version, section.order.generator_version);
  return version;
}

const Format& PackOrder::part_format() const {
  if (format->later_writers.empty()) return *format;
  int version = generator_version();
  bool has_zones = false;
  for (const Section& section : pack.sections) {
    has_zones |= section.order.may_have_zones();
    for (const Replacement& each : section.replacements) {
      if (each.is_drawn()) continue;
      version = kNewestGeneratorVersion;
      const absl::StatusOr<Board> board = ParseShareCode(each.code);
      has_zones |= board.ok() && !board->extra.zones.empty();
    }
  }
  return format->ForVersion(version, has_zones);
}

Pack ChosenPack(int count, int generator_version) {
  const Order any{.size = {kMinSide, kMinSide},
                  .generator_version = std::clamp(generator_version, 1, kNewestGeneratorVersion)};
  return {.sections = {{.order = any, .count = count}}, .seed = "none"};
}

int DefaultPartSize(int64_t board_count) {
  return board_count <= 2000 ? 100 : board_count <= 100'000 ? 1000 : 10'000;
}

absl::Status CheckPackOrder(const PackOrder& order) {
  NOGUESS_TRY(CheckPack(order.pack, kMaxPackBoards));
  if (!order.format->suits_packs()) {
    return Invalid("format", "a pack's parts are ", ListPackFormats(),
                   "; `noguess convert DIR` makes the others from it");
  }
  if (order.part_size >= 1 && order.part_count() <= kMostParts) return absl::OkStatus();
  return Invalid("part_size", "it must be at least 1, and make at most ", kMostParts, " parts");
}

void Spread::Add(std::optional<Level> level, int three_bv) {
  ++by_level[level ? static_cast<size_t>(*level) : kLevels.size()];
  ++by_three_bv[three_bv];
}

void Spread::Remove(std::optional<Level> level, int three_bv) {
  --by_level[level ? static_cast<size_t>(*level) : kLevels.size()];
  if (--by_three_bv[three_bv] == 0) by_three_bv.erase(three_bv);
}

void Spread::Add(const Spread& other) {
  for (size_t level = 0; level < by_level.size(); ++level) by_level[level] += other.by_level[level];
  for (const auto& [three_bv, boards] : other.by_three_bv) by_three_bv[three_bv] += boards;
}

std::string WriteManifest(const Manifest& manifest) {
  const PackOrder& order = manifest.order;
  const bool chosen = !order.chosen.empty();
  JsonWriter json;
  json.Object(JsonWriter::Layout::kLines).Add("formatVersion", 1).Key("seed");
  chosen ? json.Null() : json.Value(order.pack.seed);
  json.Add("generatorVersion", order.generator_version())
      .Add("boardCount", order.pack.board_count())
      .Add("format", order.format->name)
      .Add("partSize", order.part_size);
  chosen ? json.Add("chosen", order.chosen) : WriteRecipe(order.pack, json.Key("request"));
  if (!order.excluded.empty()) json.Add("excluded", order.excluded);
  WriteSpread(manifest.spread, json);
  json.Key("parts").List(JsonWriter::Layout::kLines);
  for (int part = 0; part < std::ssize(manifest.checksums); ++part) {
    json.Object(JsonWriter::Layout::kSpaced)
        .Add("file", order.PartName(part))
        .Add("firstIndex", order.FirstIndex(part))
        .Add("count", order.FirstIndex(part + 1) - order.FirstIndex(part))
        .Add("sha256", manifest.checksums[part])
        .End();
  }
  return json.FinishLine();
}

std::filesystem::path WorkFolder(const std::filesystem::path& folder) {
  return folder / ".unfinished";
}

std::filesystem::path ManifestPath(const std::filesystem::path& folder) {
  return folder / "manifest.json";
}

absl::StatusOr<std::optional<Manifest>> LoadManifest(const std::filesystem::path& folder) {
  // Another shard may finish in between, and remove the unfinished one.
  for (const std::filesystem::path& path :
       {ManifestPath(folder), ManifestPath(WorkFolder(folder)), ManifestPath(folder)}) {
    if (!Exists(path)) continue;
    const absl::StatusOr<Json> json = ReadJsonFile(path);
    if (json.ok()) return ParseManifest(*json);
    if (Exists(path)) return json.status();
  }
  return std::nullopt;
}

std::string WritePartNote(const PartNote& note) {
  JsonWriter json;
  WriteSpread(note.spread, json.Object(JsonWriter::Layout::kLines).Add("sha256", note.checksum));
  return json.FinishLine();
}

absl::StatusOr<PartNote> LoadPartNote(const std::filesystem::path& path) {
  NOGUESS_ASSIGN(const Json json, ReadJsonFile(path));
  NOGUESS_ASSIGN(const std::optional<std::string> checksum, json.Text("sha256"));
  NOGUESS_ASSIGN(Spread spread, ParseSpread(json));
  return PartNote{checksum.value_or(""), std::move(spread)};
}

absl::StatusOr<std::string> ChecksumOf(const std::filesystem::path& path) {
  NOGUESS_ASSIGN(File file, File::OpenToRead(path));
  for (Sha256Stream hash;;) {
    NOGUESS_ASSIGN(const std::string bytes, file.Read(size_t{1} << 18));
    if (bytes.empty()) return ToHex(hash.Finish());
    hash.Add(bytes);
  }
}

}  // namespace noguess
