#include "noguess/api/formats/pictures/book_pages.h"

#include <algorithm>

namespace noguess {

double CellSideIn(Room slot, Pixels extent, const PageRules& rules) {
  return kCellPitch * std::min((slot.width - rules.caption / 2) / extent.x,
                               (slot.height - rules.caption) / extent.y);
}

std::vector<BookPage> LayOutPages(std::span<const Pixels> extents, size_t first, size_t end,
                                  const PageRules& rules) {
  std::vector<BookPage> pages;
  while (first < end) {
    BookPage best{first, 1, 1, rules.room};
    for (int columns = 1; columns <= rules.most_columns; ++columns) {
      for (int rows = 1; rows <= rules.most_columns + 1; ++rows) {
        const BookPage page{first,
                            std::min(end - first, static_cast<size_t>(columns) * rows),
                            columns,
                            {rules.room.width / columns, rules.room.height / rows}};
        const auto fits = [&](Pixels extent) {
          return CellSideIn(page.slot, extent, rules) >= rules.least_cell;
        };
        // Of equals the last, so that a chapter's last page has the slots of the others.
        if (page.count >= best.count &&
            std::ranges::all_of(extents.subspan(first, page.count), fits))
          best = page;
      }
    }
    first += pages.emplace_back(best).count;
  }
  return pages;
}

}  // namespace noguess
