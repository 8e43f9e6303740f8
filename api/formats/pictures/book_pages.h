#pragma once

#include <span>
#include <vector>

#include "noguess/api/svg/cell_picture.h"

namespace noguess {

// In millimetres.
struct Room {
  double width;
  double height;
};

// Some pictures that follow each other, in slots of one size.
struct BookPage {
  size_t first;
  size_t count;
  int columns;
  Room slot;
};

struct PageRules {
  Room room;
  // Above and beside each picture.
  double caption;
  // A cell may be smaller only on a page of its own.
  double least_cell;
  int most_columns;
};

// Puts the pictures from `first` to `end` on pages, as many on each as keep their cells large
// enough.
std::vector<BookPage> LayOutPages(std::span<const Pixels> extents, size_t first, size_t end,
                                  const PageRules& rules);
// The side of a cell, if the picture fills a slot.
double CellSideIn(Room slot, Pixels extent, const PageRules& rules);

}  // namespace noguess
