#pragma once

#include <span>
#include <string>
#include <vector>

#include "noguess/api/calls/rows.h"
#include "noguess/generator/order.h"

// Templates as rows: '?' is free, '_' a gap, '*' a mine, '.' safe and 'S' the start.

namespace noguess {

// A template's colours follow its cells, after a row that says so.
inline constexpr const char* kColoursHeading = "colours";
inline constexpr int kMostTemplateRows = 2 * kMaxGridSide + 1;
bool HeadsColours(std::string_view row);

// An order with only its size, its drawn cells and any start.
absl::StatusOr<Order> ParseTemplate(std::span<const std::string> rows, const Joins& joins,
                                    const RowPlace& place);
// Without the start. None if the order has no gaps and no drawn cell.
std::vector<std::string> TemplateRows(const Order& order);

}  // namespace noguess
