#include "noguess/api/store/packs/manifest.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "noguess/api/formats/order_files.h"
#include "noguess/api/io/file.h"
#include "noguess/api/io/text.h"
#include "noguess/api/io/text_source.h"
#include "noguess/generator/digest.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

constexpr int kMostParts = 100'000;

const char* LevelKey(size_t level) {
  return level < kLevels.size() ? LevelName(kLevels[level]) : "needsGuess";
}

std::string WriteSpread(const Spread& spread) {
  std::vector<std::string> levels;
  levels.reserve(spread.by_level.size());
  for (size_t level = 0; level < spread.by_level.size(); ++level)
    levels.push_back(absl::StrFormat(R"("%s": %d)", LevelKey(level), spread.by_level[level]));
  std::vector<std::string> three_bvs;
  three_bvs.reserve(spread.by_three_bv.size());
  for (const auto& [three_bv, boards] : spread.by_three_bv)
    three_bvs.push_back(absl::StrFormat(R"("%d": %d)", three_bv, boards));
  return absl::StrCat("  \"levels\": {", absl::StrJoin(levels, ", "), "},\n  \"threeBv\": {",
                      absl::StrJoin(three_bvs, ", "), "}");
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

int PackOrder::generator_version() const {
  int version = 0;
  for (const Section& section : pack.sections)
    version = std::max(version, section.order.generator_version);
  return version;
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
    return absl::InvalidArgumentError(
        absl::StrCat("format: a pack's parts are ", ListPackFormats(),
                     "; `noguess convert DIR` makes the others from it"));
  }
  if (order.part_size >= 1 && order.part_count() <= kMostParts) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("part_size: it must be at least 1, and make at most ", kMostParts, " parts"));
}

void Spread::Add(std::optional<Level> level, int three_bv) {
  ++by_level[level ? static_cast<size_t>(*level) : kLevels.size()];
  ++by_three_bv[three_bv];
}

void Spread::Add(const Spread& other) {
  for (size_t level = 0; level < by_level.size(); ++level) by_level[level] += other.by_level[level];
  for (const auto& [three_bv, boards] : other.by_three_bv) by_three_bv[three_bv] += boards;
}

std::string WriteManifest(const Manifest& manifest) {
  const PackOrder& order = manifest.order;
  const bool chosen = !order.chosen.empty();
  std::string source = chosen ? R"("chosen": )" + JsonString(order.chosen)
                              : R"("request": )" + WriteRecipe(order.pack, "  ");
  if (!order.excluded.empty())
    absl::StrAppend(&source, ",\n  \"excluded\": ", JsonString(order.excluded));
  std::string parts;
  for (int part = 0; part < std::ssize(manifest.checksums); ++part) {
    absl::StrAppendFormat(
        &parts, R"(%s    {"file": "%s", "firstIndex": %d, "count": %d, "sha256": "%s"})",
        part == 0 ? "\n" : ",\n", order.PartName(part), order.FirstIndex(part),
        order.FirstIndex(part + 1) - order.FirstIndex(part), manifest.checksums[part]);
  }
  return absl::StrFormat(R"({
  "formatVersion": 1,
  "seed": %s,
  "generatorVersion": %d,
  "boardCount": %d,
  "format": "%s",
  "partSize": %d,
  %s,
%s,
  "parts": [%s
  ]
}
)",
                         chosen ? "null" : JsonString(order.pack.seed), order.generator_version(),
                         order.pack.board_count(), order.format->name, order.part_size, source,
                         WriteSpread(manifest.spread), parts);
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
  return absl::StrCat("{\n  \"sha256\": \"", note.checksum, "\",\n", WriteSpread(note.spread),
                      "\n}\n");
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
