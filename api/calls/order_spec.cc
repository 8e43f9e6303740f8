#include "noguess/api/calls/order_spec.h"

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/order_fields.h"
#include "noguess/api/calls/presets.h"
#include "noguess/api/calls/templates.h"
#include "noguess/api/calls/values.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

using v1::BoardSpec;

// A start that is given beside the template takes the place of its own.
absl::Status SettleTemplate(const BoardSpec& spec, const Joins& joins, Order& order) {
  if (spec.template_rows.size() > kMostTemplateRows)
    return Invalid("template", Reason::kSideOutOfRange, "it has at most ", kMaxGridSide, " rows");
  NOGUESS_ASSIGN(const Order drawn, ParseTemplate(spec.template_rows, joins, [](int row) {
                   return absl::StrCat("template[", row, "]");
                 }));
  const Size sides = {drawn.size.width, drawn.size.height};
  if ((spec.width != 0 || spec.height != 0) && Size{spec.width, spec.height} != sides)
    return Invalid("template", "it is ", SizeName(sides), ", so leave the size out");
  order.size = drawn.size;
  order.drawn_mines = drawn.drawn_mines;
  order.drawn_safe = drawn.drawn_safe;
  order.drawn_given = drawn.drawn_given;
  order.drawn_hidden = drawn.drawn_hidden;
  order.drawn_zones = drawn.drawn_zones;
  if (!spec.start && !spec.random_start) order.start = drawn.start;
  return absl::OkStatus();
}

// The library blames what an order has, which the caller may have given in another form.
absl::Status BlameWhatWasSent(const BoardSpec& spec, const absl::Status& error) {
  const std::string field = FieldOf(error);
  if (field == "mine_count" && !spec.density.empty()) return Renamed("density", error);
  const bool of_template =
      field == "width" || field == "height" || (field == "start" && !spec.start);
  if (of_template && !spec.template_rows.empty()) return Renamed("template", error);
  if ((field == "width" || field == "height") && spec.map) return Renamed("map", error);
  const bool of_size = field == "width" || field == "height" || field == "mine_count";
  return of_size && !spec.preset.empty() ? Renamed("preset", error) : error;
}

}  // namespace

absl::Status SettleSize(const BoardSpec& spec, Order& order) {
  NOGUESS_ASSIGN(const Joins joins, Joins::Read(spec.grid, spec.wrap, spec.map, Islands::kRefused));
  const bool has_sides = spec.width != 0 || spec.height != 0;
  const bool has_size = has_sides || !spec.template_rows.empty() || joins.map;
  if (!spec.preset.empty()) {
    if (has_size || spec.mine_count || !spec.density.empty()) {
      return Invalid("preset",
                     "it sets the size and mines, so give it without size, template, map, mine "
                     "count or density");
    }
    NOGUESS_ASSIGN(const Preset preset, ParsePreset(spec.preset));
    order.size = joins.Sized(preset.size.width, preset.size.height);
    order.mines = preset.mines;
    return absl::OkStatus();
  }
  if (!has_size) {
    return Blaming("width", Invalid("size", Reason::kMissingField,
                                    "give a preset, or a width and height of 2 to 255 with a mine "
                                    "count or density"));
  }
  order.size = joins.Sized(spec.width, spec.height);
  if (const Shared<Map>& map = joins.map) {
    if (has_sides && (spec.width != map->width() || spec.height != map->height()))
      return Invalid("map", "it is ", map->width(), "x", map->height(), ", so leave the size out");
    order.size = joins.Sized(map->width(), map->height());
  }
  if (!spec.template_rows.empty()) NOGUESS_TRY(SettleTemplate(spec, joins, order));
  NOGUESS_TRY(CheckSize(order.size));
  if (spec.mine_count.has_value() != spec.density.empty())
    return Invalid("mine_count", "give exactly one of a mine count and a density");
  if (spec.mine_count) {
    order.mines = *spec.mine_count;
    return absl::OkStatus();
  }
  NOGUESS_ASSIGN(const Share share, ParseShare(spec.density));
  order.mines = share.MinesOn(order.size);
  return absl::OkStatus();
}

absl::StatusOr<Order> OrderOf(const BoardSpec& spec, int max_side) {
  Order order{.start = spec.start, .method = spec.method};
  if (spec.generator_version != 0) order.generator_version = spec.generator_version;
  const OrderField* first_filter = nullptr;
  for (const OrderField& field : OrderField::All()) {
    if (field.take == nullptr) continue;
    NOGUESS_ASSIGN(const bool given, field.take(field, spec, order));
    if (!given) continue;
    if (order.classic() && first_filter == nullptr && field.write(order) != field.write(Order()))
      first_filter = &field;
  }
  if (spec.start && spec.random_start) return Invalid("start", "give it or random_start, not both");
  NOGUESS_TRY(SettleSize(spec, order));
  // Some patterns never show from the middle of a small board.
  if (!order.start && !spec.random_start && !order.pattern && order.has_start())
    order.start = order.CentralStart();
  if (first_filter != nullptr) {
    return Invalid(
        first_filter->api_name,
        "classic boards are unfiltered, so they take no ranges, no pattern and no further clues");
  }
  NOGUESS_TRY(AddDemandsOfPreset(spec.preset, order));
  NOGUESS_TRY(BlameWhatWasSent(spec, CheckOrder(order)));
  NOGUESS_TRY(BlameWhatWasSent(spec, CheckSize(order.size, max_side)));
  return order;
}

BoardSpec SpecOf(const Order& order) {
  BoardSpec spec{.width = order.size.width,
                 .height = order.size.height,
                 .mine_count = order.mines,
                 .start = order.start,
                 .random_start = !order.start,
                 .method = order.method,
                 .generator_version = order.generator_version};
  for (const OrderField& field : OrderField::All()) {
    if (field.give != nullptr) field.give(order, spec);
  }
  return spec;
}

}  // namespace noguess
