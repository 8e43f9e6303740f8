#include "noguess/api/calls/order_fields.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/api/calls/templates.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/boards/appraise.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

namespace {

using v1::BoardSpec;

template <typename Place, typename T>
absl::Status Store(absl::StatusOr<T> value, Place& place) {
  NOGUESS_TRY(value.status());
  place = *std::move(value);
  return absl::OkStatus();
}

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

// One end of a range, for each type of end: from text, into an order, and back to both.

absl::Status ReadEnd(const char* field, const std::string& end, const std::string& /*range*/,
                     std::optional<int>& place) {
  return Store(ParseInt(field, end), place);
}
absl::Status ReadEnd(const char* /*field*/, const std::string& end, const std::string& /*range*/,
                     std::optional<Level>& place) {
  return Store(ParseLevel(end), place);
}
absl::Status ReadEnd(const char* field, const std::string& end, const std::string& range,
                     std::optional<double>& place) {
  // In "10..40%" the sign is for both.
  const bool shares_sign = !end.ends_with('%') && (end == "0" || Trim(range).ends_with('%'));
  const std::optional<Share> share = ParsePercent(end + (shares_sign ? "%" : ""));
  if (!share) return NotA(field, range, "a range of shares such as ..40% or 10%..25%");
  place = share->millionths / 1e6;
  return absl::OkStatus();
}

template <typename End>
absl::Status TakeEnd(const char* /*field*/, const std::optional<End>& end, End& place) {
  place = end.value_or(place);
  return absl::OkStatus();
}
absl::Status TakeEnd(const char* field, const std::optional<double>& end, Share& place) {
  if (!end) return absl::OkStatus();
  if (!(*end >= 0 && *end <= 1)) return Invalid(field, "each end is a share from 0 to 1");
  place.millionths = static_cast<int>(std::lround(*end * 1e6));
  return absl::OkStatus();
}

std::optional<int> GivenEnd(int end) {
  return end == kAnyAmount.max ? std::nullopt : std::optional(end);
}
Level GivenEnd(Level end) { return end; }
double GivenEnd(Share end) { return end.millionths / 1e6; }

std::string EndText(int end) { return end == kAnyAmount.max ? "" : absl::StrCat(end); }
std::string EndText(Level end) { return LevelName(end); }
std::string EndText(Share end) { return PercentText(end); }

// "A", "A..B", "A.." or "..B".
template <typename End>
absl::Status ReadEnds(const char* field, const std::string& text, v1::Ends<End>& ends) {
  const size_t dots = text.find("..");
  const bool single = dots == std::string::npos;
  const std::string low = Trim(text.substr(0, dots));
  const std::string high = single ? low : Trim(text.substr(dots + 2));
  if (single || !low.empty()) NOGUESS_TRY(ReadEnd(field, low, text, ends.min));
  return high.empty() ? absl::OkStatus() : ReadEnd(field, high, text, ends.max);
}

template <auto kInOrder>
std::string RangeText(const Order& order) {
  return EndText((order.*kInOrder).min) + ".." + EndText((order.*kInOrder).max);
}

// Completes `row` for a range, which is `kInSpec` in the API and `kInOrder` in an order.
template <auto kInSpec, auto kInOrder>
constexpr OrderField RangeField(OrderField row) {
  row.read = [](const OrderField& field, const std::string& text, BoardSpec& spec) {
    return ReadEnds(field.api_name, text, (spec.*kInSpec).emplace());
  };
  row.take = [](const OrderField& field, const BoardSpec& spec,
                Order& order) -> absl::StatusOr<bool> {
    const auto& ends = spec.*kInSpec;
    if (!ends) return false;
    NOGUESS_TRY(TakeEnd(field.api_name, ends->min, (order.*kInOrder).min));
    NOGUESS_TRY(TakeEnd(field.api_name, ends->max, (order.*kInOrder).max));
    return true;
  };
  row.give = [](const Order& order, BoardSpec& spec) {
    const auto range = order.*kInOrder;
    if (range != Order().*kInOrder) spec.*kInSpec = {GivenEnd(range.min), GivenEnd(range.max)};
  };
  row.write = RangeText<kInOrder>;
  return row;
}

// A row for a range of one of a difficulty's numbers, which `kMeasure` gives.
template <auto kInSpec, auto kInOrder, auto kMeasure>
constexpr OrderField AmountField(const char* key, const char* api_name, const char* flag,
                                 const char* help) {
  return RangeField<kInSpec, kInOrder>(
      {.key = key,
       .api_name = api_name,
       .flag = {flag, "MIN..MAX", help},
       .in_schedule = {key, true},
       .since_version = 2,
       .fault_of = [](const Board& board, const Order& order) {
         const bool fits = order.*kInOrder == kAnyAmount ||
                           (board.difficulty &&
                            (order.*kInOrder).Contains(std::invoke(kMeasure, *board.difficulty)));
         return fits ? nullptr : "is outside the ordered difficulty or stalls";
       }});
}

// A row for a range of one of a pace's shares.
template <auto kInSpec, auto kInOrder, auto kMeasure>
constexpr OrderField PaceField(const char* key, const char* api_name, const char* flag,
                               const char* help) {
  return RangeField<kInSpec, kInOrder>(
      {.key = key,
       .api_name = api_name,
       .flag = {flag, "MIN%..MAX%", help},
       .in_schedule = {key, true},
       .since_version = 3,
       .fault_of = [](const Board& board, const Order& order) {
         const bool fits =
             order.*kInOrder == kAnyShare ||
             (board.pace && order.CellsOf(order.*kInOrder).Contains(*board.pace.*kMeasure));
         return fits ? nullptr : "is outside the ordered pace";
       }});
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
  return absl::SimpleAtob(Trim(text), &spec.wrap.emplace()) ? absl::OkStatus()
                                                            : NotA("wrap", text, "true or false");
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

absl::StatusOr<bool> TakeKnown(const OrderField& /*field*/, const BoardSpec& spec, Order& order) {
  if (!spec.known.empty())
    NOGUESS_TRY(Store(ParseKnown(absl::StrJoin(spec.known, ",")), order.known));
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

bool FollowsSyllabus(const Board& board, Order order) {
  // A ramp orders each of its boards by that board's own score.
  if (board.difficulty) order.difficulty.min = board.difficulty->score;
  const absl::StatusOr<bool> follows = Follows(board, Syllabus(order), {});
  return follows.ok() && *follows;
}

// In the order of a manifest.
constexpr std::array kOrderFields = {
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
        .flag = {"--grid", "NAME", "square (default), hex or triangle", true},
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
    OrderField{.key = "template",
               .api_name = "template",
               .flag = {"--template", "FILE",
                        "Rows that give the size and fix cells: ? free, _ a gap, * a mine, . safe, "
                        "S the start",
                        true},
               .in_schedule = {"template", true},
               .since_version = 3,
               .read = ReadTemplate,
               .give = [](const Order& order,
                          BoardSpec& spec) { spec.template_rows = TemplateRows(order); },
               .write = [](const Order& order) { return absl::StrJoin(TemplateRows(order), ","); },
               .form = OrderField::Form::kRows,
               .fault_of =
                   [](const Board& board, const Order& order) {
                     const bool fits =
                         board.mines.Includes(CellSet(order.size, order.drawn_mines)) &&
                         !board.mines.Intersects(CellSet(order.size, order.drawn_safe));
                     return fits ? nullptr : "does not keep the template's drawn cells";
                   }},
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
    OrderField{.key = "kind",
               .write = [](const Order& order) -> std::string {
                 return KindName(order.classic() ? Kind::kClassic : Kind::kGuessFree);
               }},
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
    RangeField<&BoardSpec::level, &Order::levels>(
        {.key = "level",
         .api_name = "level",
         .flag = {"--level", "A|A..B", "single, pair, chain or count"},
         .in_schedule = {"level"},
         .fault_of =
             [](const Board& board, const Order& order) {
               return board.level && order.levels.Contains(*board.level)
                          ? nullptr
                          : "is outside the ordered levels";
             }}),
    OrderField{.key = "threeBv",
               .api_name = "three_bv",
               .flag = {"--3bv", "MIN..MAX", "The fewest clicks that clear the board"},
               .in_schedule = {"threeBv"},
               .read = ReadThreeBv,
               .take = TakeThreeBv,
               .give = GiveThreeBv,
               .write = RangeText<&Order::three_bv>,
               .fault_of =
                   [](const Board& board, const Order& order) {
                     return order.three_bv.Contains(board.metrics.three_bv)
                                ? nullptr
                                : "is outside the ordered 3BV";
                   }},
    AmountField<&BoardSpec::difficulty, &Order::difficulty, &Difficulty::score>(
        "difficulty", "difficulty", "--difficulty",
        "The score: 0 with no stall, and about 10 for most Expert boards"),
    AmountField<&BoardSpec::pair_stalls, &Order::pair_stalls, &Difficulty::pair_stalls>(
        "pairStalls", "pair_stalls", "--pair-stalls", "How often it takes two numbers to go on"),
    AmountField<&BoardSpec::chain_stalls, &Order::chain_stalls, &Difficulty::chain_stalls>(
        "chainStalls", "chain_stalls", "--chain-stalls", "How often it takes three or more"),
    AmountField<&BoardSpec::count_stalls, &Order::count_stalls, &Difficulty::count_stalls>(
        "countStalls", "count_stalls", "--count-stalls", "How often it takes the mine total"),
    AmountField<&BoardSpec::deep_stalls, &Order::deep_stalls, &Difficulty::deep_stalls>(
        "deepStalls", "deep_stalls", "--deep-stalls", "Chain and count stalls together"),
    RangeField<&BoardSpec::opening, &Order::opening>(
        {.key = "opening",
         .api_name = "opening",
         .flag = {"--opening", "MIN%..MAX%",
                  "The share of the safe cells that the first click opens"},
         .in_schedule = {"opening", true},
         .since_version = 2,
         .fault_of =
             [](const Board& board, const Order& order) {
               const bool fits = order.opening == kAnyOpening ||
                                 (board.difficulty &&
                                  order.opened_cells().Contains(board.difficulty->opened_cells));
               return fits ? nullptr : "is outside the ordered opening";
             }}),
    OrderField{
        .key = "pattern",
        .api_name = "pattern",
        .flag = {"--pattern", "NAME",
                 "A lesson in 1-1, 1-2, 1-2-1, 1-2-2-1, subset, overlap, chain, mine-count, "
                 "reduced, hole, triangle or corner"},
        .in_schedule = {"pattern", true},
        .since_version = 2,
        .read = ReadName<&BoardSpec::pattern>,
        .take = TakePattern,
        .give = [](const Order& order, BoardSpec& spec) { spec.pattern = PatternText(order); },
        .write = PatternText,
        .fault_of =
            [](const Board& board, const Order& order) {
              return !order.pattern || FollowsSyllabus(board, order)
                         ? nullptr
                         : "is no lesson in the ordered pattern";
            }},
    PaceField<&BoardSpec::easy_run, &Order::easy_run, &Pace::longest_easy_run>(
        "easyRun", "easy_run", "--easy-run",
        "The most that opens with no stall in between. --opening limits the first click"),
    PaceField<&BoardSpec::warm_up, &Order::warm_up, &Pace::warm_up>(
        "warmUp", "warm_up", "--warm-up",
        "The share that opens between the first click and the first stall"),
    PaceField<&BoardSpec::peak, &Order::peak, &Pace::peak>(
        "peak", "peak", "--peak", "The share that is open at the costliest stall"),
    OrderField{
        .key = "known",
        .api_name = "known",
        .flag = {"--known", "A,B",
                 "The only patterns that a board may need: 1-1, 1-2, 1-2-1, 1-2-2-1, subset, "
                 "overlap, chain, mine-count, reduced; or none"},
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
        .form = OrderField::Form::kNames,
        .fault_of =
            [](const Board& board, const Order& order) {
              // A lesson's row has looked at that.
              return !order.known || order.pattern || FollowsSyllabus(board, order)
                         ? nullptr
                         : "needs a pattern that is not known";
            }},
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
};

size_t RowOfKey(std::string_view key) {
  const auto* field = std::find_if(kOrderFields.begin(), kOrderFields.end(),
                                   [&](const OrderField& each) { return key == each.key; });
  return field - kOrderFields.begin();
}

// A start that is given beside the template takes the place of its own.
absl::Status SettleTemplate(const BoardSpec& spec, Order& order) {
  if (spec.template_rows.size() > kMaxGridSide)
    return Invalid("template", Reason::kSideOutOfRange, "it has at most ", kMaxGridSide, " rows");
  NOGUESS_ASSIGN(const Order drawn,
                 ParseTemplate(spec.template_rows, {spec.grid, spec.wrap},
                               [](int row) { return absl::StrCat("template[", row, "]"); }));
  const Size sides = {drawn.size.width, drawn.size.height};
  if ((spec.width != 0 || spec.height != 0) && Size{spec.width, spec.height} != sides)
    return Invalid("template", "it is ", SizeName(sides), ", so leave the size out");
  order.size = drawn.size;
  order.drawn_mines = drawn.drawn_mines;
  order.drawn_safe = drawn.drawn_safe;
  if (!spec.start && !spec.random_start) order.start = drawn.start;
  return absl::OkStatus();
}

absl::Status SettleSize(const BoardSpec& spec, Order& order) {
  const Joins joins = {spec.grid, spec.wrap};
  const bool has_size = spec.width != 0 || spec.height != 0 || !spec.template_rows.empty();
  if (!spec.preset.empty()) {
    if (has_size || spec.mine_count || !spec.density.empty()) {
      return Invalid(
          "preset",
          "it sets the size and mines, so give it without size, template, mine count or density");
    }
    for (const Preset& preset : {kPresets[0], kPresets[1], kPresets[2], kEvilPreset}) {
      if (Lower(Trim(spec.preset)) != preset.name) continue;
      order.size = joins.Sized(preset.size.width, preset.size.height);
      order.mines = preset.mines;
      return absl::OkStatus();
    }
    return NotA("preset", spec.preset, "beginner, intermediate, expert or evil");
  }
  if (!has_size) {
    return Blaming("width", Invalid("size", Reason::kMissingField,
                                    "give a preset, or a width and height of 2 to 255 with a mine "
                                    "count or density"));
  }
  order.size = joins.Sized(spec.width, spec.height);
  if (!spec.template_rows.empty()) NOGUESS_TRY(SettleTemplate(spec, order));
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

absl::Status MakeEvil(Order& order) {
  const auto need_one = [](const char* field, Range<int>& stalls) {
    stalls.min = std::max(stalls.min, 1);
    return stalls.max == 0 ? Invalid(field, "the evil preset has at least 1") : absl::OkStatus();
  };
  NOGUESS_TRY(need_one("deep_stalls", order.deep_stalls));
  if (order.generator_version < 3) return absl::OkStatus();
  if (order.easy_run.min.millionths > kEvilEasyRun.millionths)
    return Invalid("easy_run", "the evil preset has at most ", PercentText(kEvilEasyRun));
  order.easy_run.max.millionths = std::min(order.easy_run.max.millionths, kEvilEasyRun.millionths);
  return need_one("chain_stalls", order.chain_stalls);
}

// Text has these two in other words than the API.

absl::Status ReadKind(const std::string& kind, bool has_method, BoardSpec& spec) {
  const bool classic = KeyOf(kind) == "classic";
  if (!classic && KeyOf(kind) != "guessfree") return NotA("kind", kind, "guess-free or classic");
  if (classic && !has_method) spec.method = Method::kDeferred;
  if (Order{.method = spec.method}.classic() == classic) return absl::OkStatus();
  return Invalid("method", MethodName(spec.method), " does not make ", kind, " boards");
}

absl::Status ReadStart(const std::string& text, BoardSpec& spec) {
  const std::string name = Lower(Trim(text));
  spec.random_start = name == "random";
  if (spec.random_start) return absl::OkStatus();
  Order order{.method = spec.method};
  if (name != "center" && name != "centre")
    return Store(ParseCell(order.classic() ? "click" : "start", text), spec.start);
  NOGUESS_TRY(SettleSize(spec, order));
  spec.start = order.CentralStart();
  return absl::OkStatus();
}

// The library blames what an order has, which the caller may have given in another form.
absl::Status BlameWhatWasSent(const BoardSpec& spec, const absl::Status& error) {
  const std::string field = FieldOf(error);
  if (field == "mine_count" && !spec.density.empty()) return Renamed("density", error);
  const bool of_template =
      field == "width" || field == "height" || (field == "start" && !spec.start);
  if (of_template && !spec.template_rows.empty()) return Renamed("template", error);
  const bool of_size = field == "width" || field == "height" || field == "mine_count";
  return of_size && !spec.preset.empty() ? Renamed("preset", error) : error;
}

}  // namespace

std::span<const OrderField> OrderField::All() { return kOrderFields; }

OrderText::OrderText(std::initializer_list<std::pair<const char*, const char*>> values)
    : by_row_(kOrderFields.size()) {
  for (const auto& [key, text] : values) (*this)[key] = text;
}

std::optional<std::string>& OrderText::operator[](std::string_view key) {
  return by_row_.at(RowOfKey(key));
}

const std::optional<std::string>& OrderText::operator[](std::string_view key) const {
  return by_row_.at(RowOfKey(key));
}

bool OrderText::empty() const {
  return std::count(by_row_.begin(), by_row_.end(), std::nullopt) == std::ssize(by_row_);
}

absl::StatusOr<Order> OrderOf(const BoardSpec& spec, int max_side) {
  Order order{.start = spec.start, .method = spec.method};
  if (spec.generator_version != 0) order.generator_version = spec.generator_version;
  const OrderField* first_filter = nullptr;
  for (const OrderField& field : kOrderFields) {
    if (field.take == nullptr) continue;
    NOGUESS_ASSIGN(const bool given, field.take(field, spec, order));
    if (!given) continue;
    if (order.classic() && first_filter == nullptr && field.write(order) != field.write(Order()))
      first_filter = &field;
  }
  if (spec.start && spec.random_start) return Invalid("start", "give it or random_start, not both");
  NOGUESS_TRY(SettleSize(spec, order));
  // Some patterns never show from the middle of a small board.
  if (!order.start && !spec.random_start && !order.pattern) order.start = order.CentralStart();
  if (first_filter != nullptr) {
    return Invalid(first_filter->api_name,
                   "classic boards are unfiltered, so they take no ranges and no pattern");
  }
  if (Lower(Trim(spec.preset)) == kEvilPreset.name && !order.classic())
    NOGUESS_TRY(MakeEvil(order));
  NOGUESS_TRY(BlameWhatWasSent(spec, CheckOrder(order)));
  NOGUESS_TRY(BlameWhatWasSent(spec, CheckSize(order.size, max_side)));
  return order;
}

absl::StatusOr<Order> ParseOrder(const OrderText& text) {
  NOGUESS_ASSIGN(const BoardSpec spec, ParseSpec(text));
  return OrderOf(spec);
}

absl::StatusOr<BoardSpec> ParseSpec(const OrderText& text) {
  BoardSpec spec;
  for (const OrderField& field : kOrderFields) {
    const std::optional<std::string>& value = text[field];
    if (value && field.read != nullptr) NOGUESS_TRY(field.read(field, *value, spec));
  }
  if (const std::optional<std::string>& kind = text["kind"])
    NOGUESS_TRY(ReadKind(*kind, text["method"].has_value(), spec));
  if (const std::optional<std::string>& start = text["start"]) NOGUESS_TRY(ReadStart(*start, spec));
  return spec;
}

BoardSpec SpecOf(const Order& order) {
  BoardSpec spec{.width = order.size.width,
                 .height = order.size.height,
                 .mine_count = order.mines,
                 .start = order.start,
                 .random_start = !order.start,
                 .method = order.method,
                 .generator_version = order.generator_version};
  for (const OrderField& field : kOrderFields) {
    if (field.give != nullptr) field.give(order, spec);
  }
  return spec;
}

}  // namespace noguess
