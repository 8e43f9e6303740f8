#pragma once

#include "noguess/api/formats/format.h"

// Tametsi's levels, in XML. The game passes over tags that it does not know, and ours begin with
// NOGUESS_.

namespace noguess {

bool LooksLikePuz(TextSource& source);
absl::StatusOr<FileContents> ReadPuz(TextSource& source);
// Only its cells.
absl::StatusOr<std::vector<DrawnCell>> ReadPuzCells(TextSource& source);

absl::Status CheckFitsPuz(const Board& board);
absl::Status WritePuz(const Document& document, const Sink& sink);

// We write lengths so many times larger. The game fits a level to its window, but its own have
// cells of about this size.
inline constexpr double kPuzScale = 40;

// The game's names for kColours, and one more. Each may also be dark.
inline constexpr std::array<std::string_view, kColours.size() + 1> kPuzColours = {
    "RED", "GREEN", "BLUE", "YELLOW", "VIOLET", "ORANGE", "INDIGO", "PINK", "GREY"};

// Such as "purple" or "dark grey".
inline std::string NameOfPuzColour(size_t colour, bool is_dark) {
  return std::string(is_dark ? "dark " : "") +
         (colour < kColours.size() ? kColours[colour] : "grey");
}

}  // namespace noguess
