#include "noguess/api/formats/maps/map_files.h"

#include <filesystem>

#include "noguess/api/calls/geojson.h"
#include "noguess/api/calls/maps.h"
#include "noguess/api/formats/maps/tametsi.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::StatusOr<std::string> CodeOfCells(absl::StatusOr<std::vector<DrawnCell>> cells,
                                        const std::string& where) {
  NOGUESS_TRY(Located(where, cells.status()));
  const absl::StatusOr<Shared<Map>> map = DrawMap(*cells, Islands::kRefused);
  if (!map.ok()) return Reworded(map.status(), where + ": " + TextOf(map.status()));
  return MapCode(**map);
}

absl::StatusOr<std::string> CodeOfFeatures(const Json& json, const std::string& where) {
  NOGUESS_ASSIGN(Features features, Features::Read(json));
  return CodeOfCells(std::move(features.cells), where);
}

}  // namespace

absl::StatusOr<std::string> ReadMapFile(TextSource source) {
  if (LooksLikePuz(source)) return CodeOfCells(ReadPuzCells(source), source.name());
  NOGUESS_ASSIGN(const std::string text, source.ReadAll());
  std::string trimmed = Trim(text);
  if (LooksLikeMapCode(trimmed)) return trimmed;
  if (!trimmed.starts_with('{') && !trimmed.starts_with('/'))
    return Invalid(source.name(), "a map is a GeoJSON FeatureCollection or a Tametsi level");
  NOGUESS_ASSIGN(const Json json, Json::Parse(text, source.name()));
  return CodeOfFeatures(json, source.name());
}

absl::StatusOr<std::string> LoadMap(const std::string& text) {
  if (LooksLikeMapCode(text) && !Exists(text)) return text;
  NOGUESS_ASSIGN(TextSource source, TextSource::Open(text));
  return ReadMapFile(std::move(source));
}

absl::StatusOr<std::string> LoadMap(const Json& json) {
  if (json.type != Json::Type::kScalar) return CodeOfFeatures(json, json.where);
  if (LooksLikeMapCode(json.text)) return json.text;
  const std::filesystem::path file = json.where.substr(0, json.where.rfind(':'));
  absl::StatusOr<std::string> code = LoadMap((file.parent_path() / json.text).string());
  NOGUESS_TRY(Located(json.where, code.status()));
  return code;
}

}  // namespace noguess
