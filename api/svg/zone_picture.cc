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

bool HasKind(std::span<const Zone> zones, ZoneKind kind) {
  return std::ranges::count(zones, kind, &Zone::kind) > 0;
}

// A zone that is no line.
struct Keyed {
  std::string Words() const { return absl::StrCat(tag, " ", zone->name, ": ", zone->mines); }
  int width() const { return kKeyLine + kPixelsForLetter * static_cast<int>(Words().size()); }

  const Zone* zone;
  // It stands in each cell, for those who cannot tell the tints apart.
  std::string tag;
  const char* tint;
  // In the key.
  Pixels place;
};

std::vector<Keyed> KeyOfZones(std::span<const Zone> zones, int width) {
  std::vector<Keyed> key;
  Pixels next{0, 0};
  int others = 0;
  for (const Zone& zone : zones) {
    if (zone.kind == ZoneKind::kRow || zone.kind == ZoneKind::kColumn) continue;
    const size_t colour = std::ranges::find(kColours, zone.name) - kColours.begin();
    Keyed& entry =
        key.emplace_back(zone.kind == ZoneKind::kColour && colour < kColours.size()
                             ? Keyed{&zone, {absl::ascii_toupper(zone.name[0])}, kTints[colour]}
                             : Keyed{&zone, absl::StrCat("Z", ++others), "#94a3b8"});
    if (next.x > 0 && next.x + entry.width() > width) next = {0, next.y + kKeyLine};
    entry.place = next;
    next.x += entry.width();
  }
  return key;
}

int TopOfKey(Pixels cells, std::span<const Zone> zones) {
  return cells.y + 6 + (HasKind(zones, ZoneKind::kColumn) ? kCellPitch - 4 : 0);
}

}  // namespace

Pixels WithRoomForZones(Pixels cells, std::span<const Zone> zones) {
  if (zones.empty()) return cells;
  Pixels far{cells.x + (HasKind(zones, ZoneKind::kRow) ? kCellPitch : 0), TopOfKey(cells, zones)};
  for (const Keyed& entry : KeyOfZones(zones, cells.x)) {
    far = {std::max(far.x, entry.place.x + entry.width()),
           TopOfKey(cells, zones) + entry.place.y + kKeyLine};
  }
  return far;
}

std::string DrawZones(const Size& size, std::span<const Zone> zones, Medium medium) {
  const Pixels far = ExtentInPixels(size);
  std::string svg;
  for (const Zone& zone : zones) {
    const Cell last = zone.cells.back();
    const int row_middle =
        (MiddleInPixels(size.grid, {0, last.y}).y + MiddleInPixels(size.grid, {1, last.y}).y) / 2;
    constexpr const char* kCount = R"(<text class="zone" x="%d" y="%d">%d</text>)";
    if (zone.kind == ZoneKind::kRow)
      absl::StrAppendFormat(&svg, kCount, far.x + kCellPitch / 2, row_middle + 5, zone.mines);
    if (zone.kind == ZoneKind::kColumn)
      absl::StrAppendFormat(&svg, kCount, MiddleInPixels(size.grid, last).x, far.y + 17,
                            zone.mines);
  }
  std::vector<std::string> tags(size.area());
  for (const Keyed& entry : KeyOfZones(zones, far.x)) {
    absl::StrAppendFormat(&svg, R"(<path fill="%s" fill-opacity="%s" d=")",
                          medium == Medium::kPrint ? "#000" : entry.tint,
                          medium == Medium::kPrint ? ".1" : ".3");
    for (const Cell cell : entry.zone->cells) {
      svg += OutlinePath(size.grid, cell);
      tags[size.IndexOf(cell)] += entry.tag;
    }
    const int top = TopOfKey(far, zones) + entry.place.y;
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
    const auto [x, y] = MiddleInPixels(size.grid, size.CellAt(index));
    absl::StrAppendFormat(&svg, R"(<text x="%d" y="%d" style="font-size:6px">%s</text>)", x - 8,
                          y - 5, tags[index]);
  }
  return svg;
}

}  // namespace noguess
