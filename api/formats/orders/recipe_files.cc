#include "noguess/api/formats/orders/recipe_files.h"

#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/api/calls/order_spec.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/formats/orders/order_json.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::StatusOr<SizeAndMines> ParseSizeAndMines(const std::string& text, const v1::BoardSpec& spec,
                                               int max_side) {
  const size_t slash = text.find('/');
  NOGUESS_ASSIGN(const Size size, ParseSize(text.substr(0, slash)));
  NOGUESS_TRY(CheckSize(size, max_side));
  if (slash != std::string::npos) {
    NOGUESS_ASSIGN(const int mines, ParseInt("mines", text.substr(slash + 1)));
    return SizeAndMines{size, mines};
  }
  if (spec.mine_count.has_value() != spec.density.empty())
    return Invalid("mines",
                   "write it as 9x9/13, or give the section one of a mine count and a density");
  if (spec.mine_count) return SizeAndMines{size, *spec.mine_count};
  NOGUESS_ASSIGN(const Share share, ParseShare(spec.density));
  return SizeAndMines{size, share.MinesOn(size)};
}

// Also gives `spec` the first of them.
absl::StatusOr<std::vector<SizeAndMines>> TakeSizes(const std::vector<std::string>& names,
                                                    int max_side, v1::BoardSpec& spec) {
  std::vector<SizeAndMines> sizes;
  for (const std::string& text : names) {
    const absl::StatusOr<SizeAndMines> each = ParseSizeAndMines(text, spec, max_side);
    NOGUESS_TRY(Blaming("sizes", Located("sizes: " + Quote(text), each.status())));
    sizes.push_back(*each);
  }
  if (sizes.empty()) return sizes;
  const auto [size, mines] = sizes.front();
  const Size own = {spec.width, spec.height};
  if (!spec.preset.empty() || (own != Size{0, 0} && own != size))
    return Invalid("sizes", "give them without a size or a preset");
  if (!spec.template_rows.empty() || spec.map)
    return Invalid("sizes", spec.map ? "a map" : "a template", " has one size, so leave them out");
  spec.width = size.width;
  spec.height = size.height;
  spec.mine_count = mines;
  spec.density.clear();
  return sizes;
}

// What decides the version of a section that names none.
struct RecipeVersions {
  // The recipe's own, or 0.
  int named = 0;
  int least = 1;
  // The section's place in the folder, if it has one.
  const Section* begun = nullptr;
};

absl::StatusOr<Section> ParseOrders(OrderText text, const std::vector<std::string>& sizes,
                                    RecipeVersions& versions) {
  // The centre is not known until the size is.
  const std::string start = Lower(Trim(text["start"].value_or("")));
  const bool centred = !sizes.empty() && (start == "center" || start == "centre");
  if (centred) text["start"].reset();
  NOGUESS_ASSIGN(v1::BoardSpec spec, ParseSpec(text));
  if (spec.generator_version == 0) spec.generator_version = versions.named;
  Section section;
  NOGUESS_ASSIGN(section.sizes, TakeSizes(sizes, kMaxSide, spec));
  const auto order = [&] {
    return OrderFromVersion(std::max(versions.least, OldestVersionWithKeys(text)), spec);
  };
  if (versions.begun != nullptr && spec.generator_version == 0) {
    // A folder that was begun otherwise, as without its seed, decides for new sections too.
    const int kept = versions.begun->order.generator_version;
    const absl::StatusOr<Order> usual = order();
    if (!usual.ok() || usual->generator_version != kept) versions.least = kept;
  }
  NOGUESS_ASSIGN(section.order, order());
  if (centred) section.order.start = section.order.CentralStart();
  return section;
}

// As ShareCode writes it.
absl::StatusOr<std::string> CheckedCode(const std::string& field, std::string_view code,
                                        int max_side) {
  const absl::StatusOr<Board> board = ParseShareCode(Trim(code));
  const absl::Status status =
      board.ok() ? CheckSize(board->mines.size(), max_side) : board.status();
  NOGUESS_TRY(Blaming(field, Located(field, status)));
  return ShareCode(*board);
}

absl::Status ParseReplacements(const Json& json, Section& section) {
  std::vector<std::string> boards;
  for (const Json* code : json.Items("boards")) {
    if (code->type != Json::Type::kScalar)
      return code->Error("boards: each is a share code, as `noguess convert --format code` gives");
    boards.push_back(code->text);
  }
  std::vector<Replacement> replace;
  for (const Json* entry : json.Items("replace")) {
    NOGUESS_TRY(entry->CheckKeys({"at", "board", "seed"}));
    if (entry->Find("at") == nullptr)
      return entry->Error("at: it is required: a place of the section, from 0");
    NOGUESS_ASSIGN(const int at, entry->Int("at", 0));
    NOGUESS_ASSIGN(const std::optional<std::string> code, entry->Text("board"));
    if (code == "") return entry->Error("board: it is empty; leave it out to draw the place again");
    NOGUESS_ASSIGN(const std::optional<std::string> seed, entry->Text("seed"));
    replace.push_back({at, code.value_or(""), seed.value_or("")});
  }
  return Located(json.where, SetReplacements(boards, std::move(replace), section));
}

void WriteReplacements(const Section& section, JsonWriter& json) {
  json.Key(section.has_order ? "replace" : "boards").List(JsonWriter::Layout::kSpaced);
  for (const std::string& code : FinishedCodes(section)) json.Value(code);
  for (const Replacement& each : section.replacements) {
    if (!section.has_order) break;
    json.Object(JsonWriter::Layout::kSpaced).Add("at", each.at);
    if (!each.is_drawn()) json.Add("board", each.code);
    if (!each.seed.empty()) json.Add("seed", each.seed);
    json.End();
  }
  json.End();
}

absl::StatusOr<Section> ParseSection(const Json& json, RecipeVersions& versions) {
  std::vector<std::string> keys = {"title", "id",        "count", "sorted", "ramp",
                                   "sizes", "breathers", "boss",  "boards", "replace"};
  for (const OrderField& field : OrderField::All()) keys.emplace_back(field.key);
  NOGUESS_TRY(json.CheckKeys(keys));
  OrderText text;
  for (const OrderField& field : OrderField::All()) {
    NOGUESS_ASSIGN(text[field.key], FieldText(json, field.key, field));
  }
  NOGUESS_ASSIGN(const std::optional<std::string> sizes, ListText(json, "sizes"));
  OrderText demands = text;
  demands["generatorVersion"].reset();
  const bool has_order = json.Items("boards").empty() || sizes || !demands.empty();
  absl::StatusOr<Section> ordered =
      !has_order ? SectionWithoutOrder()
                 : ParseOrders(text, Split(sizes.value_or(""), ","), versions);
  NOGUESS_TRY(Located(json.where, ordered.status()));
  Section section = *std::move(ordered);
  NOGUESS_ASSIGN(const std::optional<std::string> title, json.Text("title"));
  section.title = title.value_or("");
  NOGUESS_ASSIGN(section.count, json.Int("count", 0));
  NOGUESS_TRY(ParseReplacements(json, section));
  if (section.count < 1) return json.Error("count: a section needs at least 1 board");
  NOGUESS_ASSIGN(section.sorted, json.Bool("sorted"));
  NOGUESS_ASSIGN(section.ramp, json.Bool("ramp"));
  NOGUESS_ASSIGN(section.breathers, json.Int("breathers", 0));
  NOGUESS_ASSIGN(section.boss, json.Bool("boss"));
  NOGUESS_ASSIGN(const std::optional<std::string> id, json.Text("id"));
  section.id = id.value_or("");
  return section;
}

void WriteSection(const Section& section, JsonWriter& json) {
  json.Object(JsonWriter::Layout::kSpaced).Add("title", section.title).Add("count", section.count);
  for (const OrderField& field : OrderField::All()) {
    if (!section.has_order || field.write == nullptr ||
        field.since_version > section.order.generator_version)
      continue;
    // Where the manifests that exist have it.
    if (field.key == std::string_view("generatorVersion")) json.Add("sorted", section.sorted);
    const std::string text = field.write(section.order);
    if (!text.empty()) WriteFieldText(field, text, json.Key(field.key));
  }
  if (!section.sizes.empty()) json.Add("sizes", absl::StrJoin(SizeNames(section), ","));
  if (section.ramp) json.Add("ramp", true);
  if (section.breathers > 0) json.Add("breathers", section.breathers);
  if (section.boss) json.Add("boss", true);
  if (!section.id.empty()) json.Add("id", section.id);
  if (!section.replacements.empty()) WriteReplacements(section, json);
  json.End();
}

}  // namespace

absl::StatusOr<Section> SectionOf(v1::BoardSpec spec, const std::vector<std::string>& sizes,
                                  int max_side) {
  Section section;
  NOGUESS_ASSIGN(section.sizes, TakeSizes(sizes, max_side, spec));
  NOGUESS_ASSIGN(section.order, OrderOf(spec, max_side));
  return section;
}

Section SectionWithoutOrder() {
  return {.order = {.size = {kMinSide, kMinSide}}, .has_order = false};
}

absl::Status SetReplacements(const std::vector<std::string>& boards,
                             std::vector<Replacement> replace, Section& section, int max_side,
                             const Deadline& deadline) {
  if (section.count == 0) section.count = static_cast<int>(boards.size());
  if (std::ssize(boards) > section.count && !boards.empty())
    return Invalid("count", section.count, " is too few for the section's ", boards.size(),
                   " boards; leave it out");
  std::set<int> replaced;
  for (size_t i = 0; i < replace.size(); ++i) {
    replaced.insert(replace[i].at);
    if (replace[i].is_drawn()) continue;
    NOGUESS_TRY(deadline.Checkpoint());
    NOGUESS_ASSIGN(replace[i].code,
                   CheckedCode(absl::StrCat("replace[", i, "].board"), replace[i].code, max_side));
  }
  section.replacements = std::move(replace);
  for (int at = 0; at < std::ssize(boards); ++at) {
    NOGUESS_TRY(deadline.Checkpoint());
    NOGUESS_ASSIGN(std::string code,
                   CheckedCode(absl::StrCat("boards[", at, "]"), boards[at], max_side));
    if (!replaced.contains(at)) section.replacements.push_back({at, std::move(code)});
  }
  // As they are written and sent.
  if (!section.has_order) std::ranges::stable_sort(section.replacements, {}, &Replacement::at);
  return absl::OkStatus();
}

std::vector<std::string> FinishedCodes(const Section& section) {
  std::vector<std::string> codes(section.has_order ? 0 : section.count);
  for (const Replacement& each : section.replacements) {
    if (!section.has_order) codes.at(each.at) = each.code;
  }
  return codes;
}

std::vector<std::string> SizeNames(const Section& section) {
  std::vector<std::string> names;
  names.reserve(section.sizes.size());
  for (const auto& [size, mines] : section.sizes)
    names.push_back(absl::StrCat(SizeName(size), "/", mines));
  return names;
}

absl::StatusOr<Pack> ParseRecipe(const Json& json, const std::string& seed,
                                 std::span<const Section> begun) {
  NOGUESS_TRY(CheckFormatVersion(json));
  NOGUESS_TRY(json.CheckKeys({"formatVersion", "generatorVersion", "seed", "unique", "sections"}));
  NOGUESS_ASSIGN(const std::optional<std::string> own_seed, json.Text("seed"));
  Pack pack{.seed = seed.empty() ? own_seed.value_or("") : seed};
  NOGUESS_ASSIGN(pack.unique, json.Bool("unique"));
  RecipeVersions versions{.least = pack.seed.empty() ? kNewestGeneratorVersion : 1};
  NOGUESS_ASSIGN(versions.named, NamedVersion(json));
  for (const Json* section : json.Items("sections")) {
    const size_t place = pack.sections.size();
    versions.begun = place < begun.size() ? &begun[place] : nullptr;
    NOGUESS_ASSIGN(pack.sections.emplace_back(), ParseSection(*section, versions));
  }
  NOGUESS_TRY(Located(json.where, CheckPack(pack, kMaxPackBoards)));
  return pack;
}

std::string AdviceOnVersion(const Json& recipe, const Pack& pack) {
  if (recipe.Find("generatorVersion") != nullptr) return "";
  const std::vector<const Json*> sections = recipe.Items("sections");
  std::optional<int> oldest;
  for (size_t place = 0; place < sections.size(); ++place) {
    if (sections[place]->Find("generatorVersion") != nullptr || !pack.sections[place].has_order)
      continue;
    const int version = pack.sections[place].order.generator_version;
    oldest = std::min(oldest.value_or(version), version);
  }
  const bool is_newest = oldest == kNewestGeneratorVersion;
  if (!oldest || (is_newest && recipe.Find("seed") != nullptr)) return "";
  return absl::StrCat(
      "the recipe names no generator version",
      is_newest ? ". To get these boards again from their seed"
                : absl::StrCat(", so it keeps its boards of version ", *oldest,
                               ". For other boards, of the newest version and in a new folder"),
      ", add this line at its top:\n  \"generatorVersion\": ", kNewestGeneratorVersion, ",");
}

JsonWriter& WriteRecipe(const Pack& pack, JsonWriter& json) {
  json.Object(JsonWriter::Layout::kLines).Add("seed", pack.seed).Add("unique", pack.unique);
  json.Key("sections").List(JsonWriter::Layout::kLines);
  for (const Section& section : pack.sections) WriteSection(section, json);
  return json.End().End();
}

std::string RecipeText(const Pack& pack) {
  JsonWriter json;
  return WriteRecipe(pack, json).Finish();
}

}  // namespace noguess
