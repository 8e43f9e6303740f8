#include "noguess/api/calls/order_fields.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/api/calls/clue_fields.h"
#include "noguess/api/calls/range_ends.h"
#include "noguess/api/calls/templates.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

namespace {

using v1::BoardSpec;

// Empty text would mean a field that is not given.
template <auto kMember>
absl::Status ReadName(const OrderField& field, const std::string& text, BoardSpec& spec) {
  spec.*kMember = text;
  return text.empty() && kMember == &BoardSpec::pattern ? Invalid(field.api_name, "it is empty")
                                                        : absl::OkStatus();
}

template <auto kMember>
absl::Status ReadWhole(const OrderField& field, const std::string& text, BoardSpec& spec) {
  return Store(ParseInt(field.api_name, text), spec.*kMember);
}

template <auto kInOrder>
std::string RangeText(const Order& order) {
  return EndsText(order.*kInOrder);
}

// Completes `row` for a range, which `kInSpec` finds in the API's spec, and `kInOrder` in an order.
template <auto kInSpec, auto kInOrder>
constexpr OrderField RangeField(OrderField row) {
  row.read = [](const OrderField& field, const std::string& text, BoardSpec& spec) {
    return ReadEnds(field.api_name, text, kInSpec(spec).emplace());
  };
  row.take = [](const OrderField& field, const BoardSpec& spec,
                Order& order) -> absl::StatusOr<bool> {
    const auto& ends = kInSpec(spec);
    if (!ends) return false;
    NOGUESS_TRY(TakeEnd(field.api_name, ends->min, (order.*kInOrder).min));
    NOGUESS_TRY(TakeEnd(field.api_name, ends->max, (order.*kInOrder).max));
    return true;
  };
  row.give = [](const Order& order, BoardSpec& spec) {
    const auto range = order.*kInOrder;
    if (range != Order().*kInOrder) kInSpec(spec) = {GivenEnd(range.min), GivenEnd(range.max)};
  };
  row.write = RangeText<kInOrder>;
  return row;
}

template <Figure::Id kId>
constexpr OrderField FigureField() {
  constexpr Figure kFigure = kFigures[kId];
  const OrderField row = {
      .key = kFigure.ordered.key,
      .api_name = kFigure.ordered.plain,
      .flag = {kFigure.flag, kFigure.counts != nullptr ? "MIN..MAX" : "MIN%..MAX%", kFigure.help},
      .in_schedule = {kFigure.ordered.key, true},
      .since_version = kFigure.since_version};
  if constexpr (kFigure.counts != nullptr) {
    return RangeField < [](auto& spec) -> auto& { return spec.counts[kId]; }
    , kFigure.counts > (row);
  } else {
    return RangeField < [](auto& spec) -> auto& { return spec.shares[kId]; }
    , kFigure.shares > (row);
  }
}

// In the API, the upper end of a 3BV is 0 where there is none.
absl::Status ReadThreeBv(const OrderField& field, const std::string& text, BoardSpec& spec) {
  v1::AmountRange ends;
  NOGUESS_TRY(ReadEnds(field.api_name, text, ends));
  if (ends.max == 0) return Invalid(field.api_name, "no board is in ", text, "; 3BV is at least 1");
  spec.three_bv = {ends.min.value_or(0), ends.max.value_or(0)};
  return absl::OkStatus();
}

absl::StatusOr<bool> TakeThreeBv(const OrderField& /*field*/, const BoardSpec& spec, Order& order) {
  if (const std::optional<v1::ThreeBvRange>& ends = spec.three_bv)
    order.three_bv = {ends->min, ends->max == 0 ? kAnyThreeBv.max : ends->max};
  return spec.three_bv.has_value();
}

void GiveThreeBv(const Order& order, BoardSpec& spec) {
  if (order.three_bv != kAnyThreeBv)
    spec.three_bv = {order.three_bv.min, GivenEnd(order.three_bv.max).value_or(0)};
}

absl::Status ReadSize(const OrderField& /*field*/, const std::string& text, BoardSpec& spec) {
  NOGUESS_ASSIGN(const Size size, ParseSize(text));
  spec.width = size.width;
  spec.height = size.height;
  return CheckSize(size);
}

absl::Status ReadWrap(const OrderField& /*field*/, const std::string& text, BoardSpec& spec) {
  return Store(ParseTruth("wrap", text), spec.wrap);
}

absl::Status ReadMapText(const OrderField& /*field*/, const std::string& text, BoardSpec& spec) {
  v1::Map& map = spec.map.emplace();
  (Trim(text).starts_with('{') ? map.geojson : map.code) = text;
  return absl::OkStatus();
}

absl::Status ReadTemplate(const OrderField& /*field*/, const std::string& text, BoardSpec& spec) {
  spec.template_rows = Split(text, ",/\n");
  for (std::string& row : spec.template_rows) std::erase_if(row, absl::ascii_isspace);
  return absl::OkStatus();
}

absl::StatusOr<bool> TakePattern(const OrderField& /*field*/, const BoardSpec& spec, Order& order) {
  if (!spec.pattern.empty()) NOGUESS_TRY(Store(ParsePattern(spec.pattern), order.pattern));
  return order.pattern.has_value();
}

std::string PatternText(const Order& order) {
  return order.pattern ? PatternName(*order.pattern) : "";
}

absl::StatusOr<bool> TakeTimes(const OrderField& /*field*/, const BoardSpec& spec, Order& order) {
  order.times = spec.times.value_or(0);
  return spec.times.has_value();
}

absl::StatusOr<bool> TakeKnown(const OrderField& /*field*/, const BoardSpec& spec, Order& order) {
  if (!spec.known.empty())
    NOGUESS_TRY(Store(ParseKnown(absl::StrJoin(spec.known, ","), kKnowablePatterns), order.known));
  return order.known.has_value();
}

std::vector<std::string> KnownNames(const Order& order) {
  std::vector<std::string> names;
  if (!order.known) return names;
  for (const Pattern pattern : kKnowablePatterns) {
    if (order.known->Has(pattern)) names.emplace_back(PatternName(pattern));
  }
  if (names.empty()) names.emplace_back(kNoPatterns);
  return names;
}

// In the order of a manifest, but for the figures.
constexpr std::array kOtherFields = {
    OrderField{.key = "preset",
               .api_name = "preset",
               .flag = {"--preset", "NAME",
                        "beginner (9x9/10), intermediate (16x16/40), expert (30x16/99) or evil "
                        "(30x20/130, paced and with a chain stall)",
                        true},
               .read = ReadName<&BoardSpec::preset>},
    OrderField{.key = "size",
               .api_name = "width",
               .flag = {"--size", "WxH", "Each side from 2 to 255", true},
               .in_schedule = {"sizes", true},
               .read = ReadSize,
               .write =
                   [](const Order& order) {
                     return SizeName({order.size.width, order.size.height});
                   }},
    OrderField{
        .key = "grid",
        .api_name = "grid",
        .flag =
            {"--grid", "NAME",
             "square (default), hex, triangle, octagon, snub-square, cairo, kite, great-hexagon, "
             "kagome, floret, dodecagon, great-dodecagon, great-great-dodecagon, "
             "compass-dodecagon, penrose-rhomb, penrose-kite, hat or spectre",
             true},
        .in_schedule = {"grid", true},
        .since_version = 3,
        .read = [](const OrderField&, const std::string& text,
                   BoardSpec& spec) { return Store(ParseGrid(text), spec.grid); },
        .give = [](const Order& order, BoardSpec& spec) { spec.grid = Joins::Of(order.size).grid; },
        .write = [](const Order& order) -> std::string {
          return order.size.grid == Grid::kSquare ? "" : GridName(order.size.grid);
        }},
    OrderField{
        .key = "wrap",
        .api_name = "wrap",
        .flag = {"--wrap", nullptr, "Join opposite edges", true},
        .in_schedule = {"wrap", true},
        .since_version = 3,
        .read = ReadWrap,
        .give = [](const Order& order, BoardSpec& spec) { spec.wrap = Joins::Of(order.size).wrap; },
        .write = [](const Order& order) -> std::string { return order.size.wrap ? "true" : ""; },
        .form = OrderField::Form::kTruth},
    OrderField{
        .key = "map",
        .api_name = "map",
        .flag = {"--map", "FILE",
                 "Cells of your own, from GeoJSON or a Tametsi .puz. It gives the size", true},
        .in_schedule = {"map", true},
        .since_version = 3,
        .read = ReadMapText,
        .give = [](const Order& order, BoardSpec& spec) { spec.map = OwnMapByCode(order.size); },
        .write =
            [](const Order& order) {
              return order.size.grid == Grid::kMap ? MapCode(*order.size.map) : "";
            },
        .form = OrderField::Form::kMap,
        .came_later = true},
    OrderField{.key = "template",
               .api_name = "template",
               .flag = {"--template", "FILE",
                        "Rows that give the size and fix cells: ? free, _ a gap, * a mine, . safe, "
                        "S the start, o given, ~ hidden",
                        true},
               .in_schedule = {"template", true},
               .since_version = 3,
               .read = ReadTemplate,
               .give = [](const Order& order,
                          BoardSpec& spec) { spec.template_rows = TemplateRows(order); },
               .write = [](const Order& order) { return absl::StrJoin(TemplateRows(order), ","); },
               .form = OrderField::Form::kRows},
    OrderField{.key = "mines",
               .api_name = "mine_count",
               .flag = {"--mines", "N", "The number of mines", true},
               .in_schedule = {"mines", true},
               .read = ReadWhole<&BoardSpec::mine_count>,
               .write = [](const Order& order) { return absl::StrCat(order.mines); },
               .form = OrderField::Form::kNumber},
    OrderField{.key = "density",
               .api_name = "density",
               .flag = {"--density", "NAME|PERCENT%",
                        "easy (12%), medium (16%), hard (21%), cyborg (30%), or a share", true},
               .in_schedule = {"share", true},
               .read = ReadName<&BoardSpec::density>},
    OrderField{
        .key = "kind",
        .write = [](const Order& order)
            -> std::
                string { return KindName(order.classic() ? Kind::kClassic : Kind::kGuessFree); }},
    OrderField{.key = "start",
               .api_name = "start",
               .flag = {"--start", "X,Y|center|random",
                        "The safe start, as 4,4 or E5. Default: center, or for a lesson random"},
               .in_schedule = {"start", true},
               .write =
                   [](const Order& order) {
                     return order.start ? absl::StrCat(order.start->x, ",", order.start->y)
                                        : "random";
                   }},
    RangeField < [](auto& spec) -> auto& {return spec.level;
}  // namespace
,
    &Order::levels > ({.key = "level",
                       .api_name = "level",
                       .flag = {"--level", "A|A..B", "single, pair, chain or count"},
                       .in_schedule = {"level", true}}),
    OrderField{.key = "threeBv",
               .api_name = "three_bv",
               .flag = {"--3bv", "MIN..MAX", "The fewest clicks that clear the board"},
               .in_schedule = {"threeBv"},
               .read = ReadThreeBv,
               .take = TakeThreeBv,
               .give = GiveThreeBv,
               .write = RangeText<&Order::three_bv>},
    OrderField{
        .key = "pattern",
        .api_name = "pattern",
        .flag = {"--pattern", "NAME",
                 "A lesson in 1-1, 1-2, 1-2-1, 1-2-2-1, subset, overlap, chain, mine-count, "
                 "reduced, hole, triangle, corner, hidden or zone"},
        .in_schedule = {"pattern", true},
        .since_version = 2,
        .read = ReadName<&BoardSpec::pattern>,
        .take = TakePattern,
        .give = [](const Order& order, BoardSpec& spec) { spec.pattern = PatternText(order); },
        .write = PatternText},
    OrderField{
        .key = "known",
        .api_name = "known",
        .flag = {"--known", "A,B",
                 "The only patterns that a board may need: 1-1, 1-2, 1-2-1, 1-2-2-1, subset, "
                 "overlap, chain, mine-count, reduced, hole, triangle, corner, no-shapes; or none"},
        .in_schedule = {"known"},
        .since_version = 3,
        .read =
            [](const OrderField&, const std::string& text, BoardSpec& spec) {
              spec.known = {text};
              return absl::OkStatus();
            },
        .take = TakeKnown,
        .give = [](const Order& order, BoardSpec& spec) { spec.known = KnownNames(order); },
        .write = [](const Order& order) { return absl::StrJoin(KnownNames(order), ","); },
        .form = OrderField::Form::kNames},
    OrderField{
        .key = "times",
        .api_name = "times",
        .flag = {"--times", "N",
                 "The pattern comes early and plainly, and is the only way on at so many stalls"},
        .in_schedule = {"times", true},
        .since_version = 3,
        .read = ReadWhole<&BoardSpec::times>,
        .take = TakeTimes,
        .give =
            [](const Order& order, BoardSpec& spec) {
              if (order.times > 0) spec.times = order.times;
            },
        .write =
            [](const Order& order) { return order.times > 0 ? absl::StrCat(order.times) : ""; },
        .form = OrderField::Form::kNumber,
        .came_later = true},
    OrderField{.key = "method",
               .api_name = "method",
               .flag = {"--method", "NAME", "auto (default), reject, stir, carve or repair"},
               .in_schedule = {"method"},
               .read = [](const OrderField&, const std::string& text,
                          BoardSpec& spec) { return Store(ParseMethod(text), spec.method); },
               .write = [](const Order& order) -> std::string { return MethodName(order.method); }},
    // A schedule also has this for a whole period.
    OrderField{.key = "generatorVersion",
               .api_name = "generator_version",
               .flag = {"--generator-version", "N",
                        "Default: 3. Each version gives the same boards for ever", true},
               .in_schedule = {"generatorVersion"},
               .read = ReadWhole<&BoardSpec::generator_version>,
               .write = [](const Order& order) { return absl::StrCat(order.generator_version); },
               .form = OrderField::Form::kNumber},
};  // namespace noguess

// Version 2's figures stand before the pattern, and later ones after it. The clues stand before the
// method.
template <size_t... kId>
std::vector<OrderField> MakeOrderFields(std::index_sequence<kId...> /*figures*/) {
  std::vector<OrderField> all(kOtherFields.begin(), kOtherFields.end());
  const auto place_of = [&](std::string_view key) {
    return std::ranges::find(all, key, &OrderField::key);
  };
  for (const OrderField& figure : {FigureField<static_cast<Figure::Id>(kId)>()...})
    all.insert(place_of(figure.since_version < 3 ? "pattern" : "known"), figure);
  for (const OrderField& clue : ClueFields()) all.insert(place_of("method"), clue);
  return all;
}

}  // namespace

bool OrderField::is_limit() const {
  constexpr std::array<std::string_view, 5> kOthers = {"level", "threeBv", "pattern", "known",
                                                       "times"};
  const auto is_mine = [&](const Figure& figure) {
    return std::string_view(key) == figure.ordered.key;
  };
  return std::ranges::count(kOthers, key) > 0 || std::ranges::any_of(kFigures, is_mine);
}

std::span<const OrderField> OrderField::All() {
  static const auto* const kAll =
      new std::vector(MakeOrderFields(std::make_index_sequence<kFigures.size()>()));
  return *kAll;
}

}  // namespace noguess
