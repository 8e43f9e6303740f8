#include "noguess/api/svg/zone_picture.h"

#include <algorithm>
#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/api/text/text.h"

namespace noguess {
namespace {

constexpr int kKeyLine = 18;
constexpr int kPixelsForLetter = 7;
constexpr std::array<const char*, kColours.size()> kTints = {
    "#ef4444", "#22c55e", "#3b82f6", "#facc15", "#9333ea", "#f97316", "#06b6d4", "#ec4899"};

// The rows and columns of a map are not straight, so they stand in the key as other zones do.
bool HasLines(const Size& size, std::span<const Zone> zones, ZoneKind kind) {
  return !size.map && std::ranges::count(zones, kind, &Zone::kind) > 0;
}

// A zone whose count stands in the key.
struct Keyed {
  std::string Words() const {
    return absl::StrCat(tag, tint == nullptr ? "" : " " + zone->name, ": ", zone->mines);
  }
  int width() const { return kKeyLine + kPixelsForLetter * static_cast<int>(Words().size()); }

  const Zone* zone;
  // It stands in each cell, for those who cannot tell the tints apart.
  std::string tag;
  // Null for a row or a column.
  const char* tint;
  // In the key.
  Pixels place;
};

std::vector<Keyed> KeyOfZones(const Size& size, std::span<const Zone> zones, int width) {
  std::vector<Keyed> key;
  Pixels next{0, 0};
  int others = 0;
  for (const Zone& zone : zones) {
    const bool is_line = zone.kind == ZoneKind::kRow || zone.kind == ZoneKind::kColumn;
    if (is_line && !size.map) continue;
    const size_t colour = std::ranges::find(kColours, zone.name) - kColours.begin();
    Keyed& entry = key.emplace_back(
        is_line ? Keyed{&zone, (zone.kind == ZoneKind::kRow ? "→" : "↓") + zone.name, nullptr}
        : zone.kind == ZoneKind::kColour && colour < kColours.size()
            ? Keyed{&zone, {absl::ascii_toupper(zone.name[0])}, kTints[colour]}
            : Keyed{&zone, absl::StrCat("Z", ++others), "#94a3b8"});
    if (next.x > 0 && next.x + entry.width() > width) next = {0, next.y + kKeyLine};
    entry.place = next;
    next.x += entry.width();
  }
  return key;
}

int TopOfKey(const Size& size, Pixels cells, std::span<const Zone> zones) {
  return cells.y + 6 + (HasLines(size, zones, ZoneKind::kColumn) ? kCellPitch - 4 : 0);
}

}  // namespace

Pixels WithRoomForZones(const Size& size, Pixels cells, std::span<const Zone> zones) {
  if (zones.empty()) return cells;
  Pixels far{cells.x + (HasLines(size, zones, ZoneKind::kRow) ? kCellPitch : 0),
             TopOfKey(size, cells, zones)};
  for (const Keyed& entry : KeyOfZones(size, zones, cells.x)) {
    far = {std::max(far.x, entry.place.x + entry.width()),
           TopOfKey(size, cells, zones) + entry.place.y + kKeyLine};
  }
  return far;
}

std::string DrawZones(const Size& size, std::span<const Zone> zones, Medium medium) {
  const Pixels far = ExtentInPixels(size);
  std::string svg;
  for (const Zone& zone : size.map ? std::span<const Zone>() : zones) {
    const Cell last = zone.cells.back();
    const int row_middle =
        (MiddleInPixels(size, {0, last.y}).y + MiddleInPixels(size, {1, last.y}).y) / 2;
    constexpr const char* kCount = R"(<text class="zone" x="%d" y="%d">%d</text>)";
    if (zone.kind == ZoneKind::kRow)
      absl::StrAppendFormat(&svg, kCount, far.x + kCellPitch / 2, row_middle + 5, zone.mines);
    if (zone.kind == ZoneKind::kColumn)
      absl::StrAppendFormat(&svg, kCount, MiddleInPixels(size, last).x, far.y + 17, zone.mines);
  }
  std::vector<std::string> tags(size.area());
  for (const Keyed& entry : KeyOfZones(size, zones, far.x)) {
    absl::StrAppendFormat(&svg, R"(<path fill="%s" fill-opacity="%s" d=")",
                          entry.tint == nullptr      ? "none"
                          : medium == Medium::kPrint ? "#000"
                                                     : entry.tint,
                          medium == Medium::kPrint ? ".1" : ".3");
    for (const Cell cell : entry.zone->cells) {
      svg += OutlinePath(size, cell);
      tags[size.IndexOf(cell)] += entry.tag;
    }
    const int top = TopOfKey(size, far, zones) + entry.place.y;
    absl::StrAppendFormat(
        &svg,
        R"(M%d %dh12v12h-12z"/><text class="zone" x="%d" y="%d" style="font-size:11px;text-anchor:start">%s</text>)",
        entry.place.x, top, entry.place.x + 15, top + 10,
        medium == Medium::kPrint && entry.zone->kind == ZoneKind::kColour
            ? absl::StrCat(entry.tag, ": ", entry.zone->mines)
            : EscapeMarkup(entry.Words()));
  }
  for (int index = 0; index < size.area(); ++index) {
    if (tags[index].empty()) continue;
    const auto [x, y] = MiddleInPixels(size, size.CellAt(index));
    absl::StrAppendFormat(&svg, R"(<text x="%d" y="%d" style="font-size:6px">%s</text>)",
                          size.map ? x : x - 8, size.map ? y - 7 : y - 5, tags[index]);
  }
  return svg;
}

}  // namespace noguess
