#include "noguess/api/calls/zones.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// The whole of the row or column that `zone` names, or else that of its first cell.
absl::StatusOr<Zone> LineOf(const std::string& field, const Zone& zone, const Size& size) {
  const bool is_row = zone.kind == ZoneKind::kRow;
  for (int at = 0; at < (is_row ? size.height : size.width); ++at) {
    Zone line = is_row ? Zone::Row(size, at) : Zone::Column(size, at);
    if (zone.name.empty() ? line.cells == zone.cells : Lower(line.name) == Lower(zone.name))
      return line;
  }
  return Invalid(field, SizeName(size), " has no ", is_row ? "row " : "column ", Quote(zone.name));
}

absl::StatusOr<Zone> ReadZone(const std::string& field, const v1::Zone& message, const Size& size) {
  Zone zone{message.kind.value_or(ZoneKind::kOther), Trim(message.name), message.cells};
  if (!IsUtf8(zone.name) || OneLine(zone.name) != zone.name)
    return Invalid(field, "its name is not one line of UTF-8 text");
  std::ranges::sort(zone.cells, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
  if (zone.kind == ZoneKind::kColour && std::ranges::count(kColours, Lower(zone.name)) > 0)
    zone.name = Lower(zone.name);
  if (zone.kind != ZoneKind::kRow && zone.kind != ZoneKind::kColumn) return zone;
  NOGUESS_ASSIGN(Zone line, LineOf(field, zone, size));
  if (!zone.cells.empty()) line.cells = std::move(zone.cells);
  return line;
}

}  // namespace

std::vector<v1::Zone> ToMessages(std::span<const Zone> zones) {
  std::vector<v1::Zone> messages;
  messages.reserve(zones.size());
  for (const Zone& zone : zones) messages.push_back({zone.kind, zone.name, zone.cells, zone.mines});
  return messages;
}

absl::StatusOr<std::vector<Zone>> ReadZones(std::span<const v1::Zone> messages, const Size& size,
                                            const CellSet* mines) {
  if (messages.size() > kMostZones)
    return Invalid("zones", messages.size(), " are too many; the limit is ", kMostZones);
  std::vector<Zone> zones;
  for (const v1::Zone& message : messages) {
    const std::string field = absl::StrCat("zones[", zones.size(), "]");
    NOGUESS_ASSIGN(Zone zone, ReadZone(field, message, size));
    if (!message.mines && mines == nullptr)
      return Invalid(field, Reason::kMissingField, "give the number of mines in ", zone.Label());
    zone.mines = message.mines.value_or(0);
    zones.push_back(std::move(zone));
  }
  NOGUESS_TRY(CheckZones(size, zones));
  for (size_t index = 0; index < zones.size(); ++index) {
    if (!messages[index].mines) zones[index].mines = zones[index].CountIn(*mines);
  }
  return zones;
}

}  // namespace noguess
