#include "noguess/api/formats/order_fields.h"

#include <algorithm>
#include <array>
#include <functional>

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/values.h"
#include "noguess/api/io/text.h"
#include "noguess/generator/appraise.h"
#include "noguess/solver/reason.h"
#include "noguess/solver/status_macros.h"

namespace noguess {

struct OrderDraft {
  // All but what is below, which means something only beside other fields.
  Order order{.generator_version = 0};
  std::string preset;
  std::optional<Size> size;
  std::optional<int> mines;
  std::string density;
  std::optional<std::string> start;
  std::optional<std::string> kind;
  bool has_method = false;
};

namespace {

template <typename Place, typename T>
absl::Status Store(absl::StatusOr<T> value, Place& place) {
  NOGUESS_TRY(value.status());
  place = *std::move(value);
  return absl::OkStatus();
}

template <auto kMember>
absl::Status KeepText(const OrderField& /*field*/, const std::string& text, OrderDraft& draft) {
  draft.*kMember = text;
  return absl::OkStatus();
}

// "A", "A..B", "A.." or "..B". An end that is left out stays as it is.
template <typename T, typename ParseEnd>
absl::Status ReadRange(const std::string& text, ParseEnd parse, Range<T>& range) {
  const size_t dots = text.find("..");
  const bool single = dots == std::string::npos;
  const std::string low = Trim(text.substr(0, dots));
  const std::string high = single ? low : Trim(text.substr(dots + 2));
  if (single || !low.empty()) NOGUESS_TRY(Store(parse(low), range.min));
  return high.empty() ? absl::OkStatus() : Store(parse(high), range.max);
}

std::string RangeText(Range<int> range) {
  return absl::StrCat(range.min, "..", range.max == kAnyAmount.max ? "" : absl::StrCat(range.max));
}

// A row for the range `kMember` of one of a difficulty's numbers, which `kMeasure` gives.
template <auto kMember, auto kMeasure>
constexpr OrderField AmountField(const char* key, const char* api_name, const char* flag,
                                 const char* help) {
  return {
      .key = key,
      .api_name = api_name,
      .flag = {flag, "MIN..MAX", help},
      .in_schedule = {key, true},
      .since_version = 2,
      .read =
          [](const OrderField& field, const std::string& text, OrderDraft& draft) {
            const auto parse = [&](std::string_view end) { return ParseInt(field.api_name, end); };
            return ReadRange(text, parse, draft.order.*kMember);
          },
      .write = [](const Order& order) { return RangeText(order.*kMember); },
      .fault_of =
          [](const Board& board, const Order& order) {
            const bool fits = order.*kMember == kAnyAmount ||
                              (board.difficulty &&
                               (order.*kMember).Contains(std::invoke(kMeasure, *board.difficulty)));
            return fits ? nullptr : "is outside the ordered difficulty or stalls";
          }};
}

absl::Status ReadOpening(const OrderField& /*field*/, const std::string& text, OrderDraft& draft) {
  const auto parse = [&](std::string_view end) -> absl::StatusOr<Share> {
    // In "10..40%" the sign is for both.
    const bool shares_sign = !end.ends_with('%') && (end == "0" || Trim(text).ends_with('%'));
    const std::optional<Share> share = ParsePercent(std::string(end) + (shares_sign ? "%" : ""));
    if (!share) return NotA("opening", text, "a range of shares such as ..40% or 10%..25%");
    return *share;
  };
  return ReadRange(text, parse, draft.order.opening);
}

// In the order of a manifest.
constexpr std::array kOrderFields = {
    OrderField{.key = "preset",
               .api_name = "preset",
               .flag = {"--preset", "NAME",
                        "beginner (9x9/10), intermediate (16x16/40), expert (30x16/99) or evil "
                        "(30x20/130, and a deep stall)",
                        true},
               .read = KeepText<&OrderDraft::preset>},
    OrderField{.key = "size",
               .api_name = "width",
               .flag = {"--size", "WxH", "Each side from 2 to 255", true},
               .in_schedule = {"sizes", true},
               .read = [](const OrderField&, const std::string& text,
                          OrderDraft& draft) { return Store(ParseSize(text), draft.size); },
               .write = [](const Order& order) { return SizeName(order.size); }},
    OrderField{
        .key = "mines",
        .api_name = "mine_count",
        .flag = {"--mines", "N", "The number of mines", true},
        .in_schedule = {"mines", true},
        .read = [](const OrderField&, const std::string& text,
                   OrderDraft& draft) { return Store(ParseInt("mine_count", text), draft.mines); },
        .write = [](const Order& order) { return absl::StrCat(order.mines); },
        .is_number = true},
    OrderField{.key = "density",
               .api_name = "density",
               .flag = {"--density", "NAME|PERCENT%",
                        "easy (12%), medium (16%), hard (21%), cyborg (30%), or a share", true},
               .in_schedule = {"share", true},
               .read = KeepText<&OrderDraft::density>},
    OrderField{.key = "kind",
               .read = KeepText<&OrderDraft::kind>,
               .write = [](const Order& order) -> std::string {
                 return KindName(order.classic() ? Kind::kClassic : Kind::kGuessFree);
               }},
    OrderField{.key = "start",
               .api_name = "start",
               .flag = {"--start", "X,Y|center|random",
                        "The safe start, as 4,4 or E5. Default: center, or for a lesson random"},
               .in_schedule = {"start"},
               .read = KeepText<&OrderDraft::start>,
               .write =
                   [](const Order& order) {
                     return order.start ? absl::StrCat(order.start->x, ",", order.start->y)
                                        : "random";
                   }},
    OrderField{
        .key = "level",
        .api_name = "level",
        .flag = {"--level", "A|A..B", "single, pair, chain or count"},
        .in_schedule = {"level"},
        .read = [](const OrderField&, const std::string& text,
                   OrderDraft& draft) { return ReadRange(text, ParseLevel, draft.order.levels); },
        .write =
            [](const Order& order) {
              return absl::StrCat(LevelName(order.levels.min), "..", LevelName(order.levels.max));
            },
        .fault_of =
            [](const Board& board, const Order& order) {
              return board.level && order.levels.Contains(*board.level)
                         ? nullptr
                         : "is outside the ordered levels";
            }},
    OrderField{
        .key = "threeBv",
        .api_name = "three_bv",
        .flag = {"--3bv", "MIN..MAX", "The fewest clicks that clear the board"},
        .in_schedule = {"threeBv"},
        .read =
            [](const OrderField&, const std::string& text, OrderDraft& draft) {
              const auto parse = [](std::string_view end) { return ParseInt("three_bv", end); };
              return ReadRange(text, parse, draft.order.three_bv);
            },
        .write = [](const Order& order) { return RangeText(order.three_bv); },
        .fault_of =
            [](const Board& board, const Order& order) {
              return order.three_bv.Contains(board.metrics.three_bv) ? nullptr
                                                                     : "is outside the ordered 3BV";
            }},
    AmountField<&Order::difficulty, &Difficulty::score>(
        "difficulty", "difficulty", "--difficulty",
        "The score: 0 with no stall, and about 10 for most Expert boards"),
    AmountField<&Order::pair_stalls, &Difficulty::pair_stalls>(
        "pairStalls", "pair_stalls", "--pair-stalls", "How often it takes two numbers to go on"),
    AmountField<&Order::chain_stalls, &Difficulty::chain_stalls>(
        "chainStalls", "chain_stalls", "--chain-stalls", "How often it takes three or more"),
    AmountField<&Order::count_stalls, &Difficulty::count_stalls>(
        "countStalls", "count_stalls", "--count-stalls", "How often it takes the mine total"),
    AmountField<&Order::deep_stalls, &Difficulty::deep_stalls>(
        "deepStalls", "deep_stalls", "--deep-stalls", "Chain and count stalls together"),
    OrderField{.key = "opening",
               .api_name = "opening",
               .flag = {"--opening", "MIN%..MAX%",
                        "The share of the safe cells that the first click opens"},
               .in_schedule = {"opening", true},
               .since_version = 2,
               .read = ReadOpening,
               .write =
                   [](const Order& order) {
                     return PercentText(order.opening.min) + ".." + PercentText(order.opening.max);
                   },
               .fault_of =
                   [](const Board& board, const Order& order) {
                     const bool fits = order.opening == kAnyOpening ||
                                       (board.difficulty && order.opened_cells().Contains(
                                                                board.difficulty->opened_cells));
                     return fits ? nullptr : "is outside the ordered opening";
                   }},
    OrderField{
        .key = "pattern",
        .api_name = "pattern",
        .flag = {"--pattern", "NAME",
                 "A lesson in 1-1, 1-2, 1-2-1, 1-2-2-1, subset, chain or mine-count"},
        .in_schedule = {"pattern", true},
        .since_version = 2,
        .read = [](const OrderField&, const std::string& text,
                   OrderDraft& draft) { return Store(ParsePattern(text), draft.order.pattern); },
        .write = [](const Order& order) -> std::string {
          return order.pattern ? PatternName(*order.pattern) : "";
        },
        .fault_of =
            [](const Board& board, const Order& order) {
              return !order.pattern || Teaches(board, *order.pattern, {}).value_or(false)
                         ? nullptr
                         : "is no lesson in the ordered pattern";
            }},
    OrderField{.key = "method",
               .api_name = "method",
               .flag = {"--method", "NAME", "auto (default), reject, stir, carve or repair"},
               .in_schedule = {"method"},
               .read =
                   [](const OrderField&, const std::string& text, OrderDraft& draft) {
                     draft.has_method = true;
                     return Store(ParseMethod(text), draft.order.method);
                   },
               .write = [](const Order& order) -> std::string { return MethodName(order.method); }},
    // A schedule has this for each period.
    OrderField{
        .key = "generatorVersion",
        .api_name = "generator_version",
        .flag = {"--generator-version", "N",
                 "Default: the newest, but with a seed the lowest that has these flags", true},
        .read =
            [](const OrderField&, const std::string& text, OrderDraft& draft) {
              return Store(ParseInt("generator_version", text), draft.order.generator_version);
            },
        .write = [](const Order& order) { return absl::StrCat(order.generator_version); },
        .is_number = true},
};

size_t RowOfKey(std::string_view key) {
  const auto* field = std::find_if(kOrderFields.begin(), kOrderFields.end(),
                                   [&](const OrderField& each) { return key == each.key; });
  return field - kOrderFields.begin();
}

absl::Status SettleSize(OrderDraft& draft) {
  Order& order = draft.order;
  if (!draft.preset.empty()) {
    if (draft.size || draft.mines || !draft.density.empty()) {
      return absl::InvalidArgumentError(
          "preset: it sets the size and mines, so give it without size, mine count or density");
    }
    for (const Preset& preset : {kPresets[0], kPresets[1], kPresets[2], kEvilPreset}) {
      if (Lower(Trim(draft.preset)) != preset.name) continue;
      order.size = preset.size;
      order.mines = preset.mines;
      return absl::OkStatus();
    }
    return NotA("preset", draft.preset, "beginner, intermediate, expert or evil");
  }
  if (!draft.size)
    return Because(
        "MISSING_FIELD",
        absl::InvalidArgumentError(
            "size: give a preset, or a width and height of 2 to 255 with a mine count or density"));
  order.size = *draft.size;
  NOGUESS_TRY(CheckSize(order.size));
  if (draft.mines.has_value() != draft.density.empty()) {
    return absl::InvalidArgumentError("mine_count: give exactly one of a mine count and a density");
  }
  if (draft.mines) {
    order.mines = *draft.mines;
    return absl::OkStatus();
  }
  NOGUESS_ASSIGN(const Share share, ParseShare(draft.density));
  order.mines = share.MinesOn(order.size);
  return absl::OkStatus();
}

absl::Status SettleKind(OrderDraft& draft) {
  if (!draft.kind) return absl::OkStatus();
  const bool classic = KeyOf(*draft.kind) == "classic";
  if (!classic && KeyOf(*draft.kind) != "guessfree")
    return NotA("kind", *draft.kind, "guess-free or classic");
  if (classic && !draft.has_method) draft.order.method = Method::kDeferred;
  if (draft.order.classic() == classic) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat("method: ", MethodName(draft.order.method),
                                                 " does not make ", *draft.kind, " boards"));
}

absl::Status SettleStart(OrderDraft& draft) {
  Order& order = draft.order;
  // Some patterns never show from the middle of a small board.
  const std::string text = draft.start.value_or(order.pattern ? "random" : "center");
  const std::string name = Lower(Trim(text));
  if (name == "random") return absl::OkStatus();
  order.start = order.size.center();
  if (name == "center" || name == "centre") return absl::OkStatus();
  return Store(ParseCell(order.classic() ? "click" : "start", text), order.start);
}

}  // namespace

std::span<const OrderField> OrderField::All() { return kOrderFields; }

bool OrderField::is_range() const {
  return write != nullptr && write(Order()).find("..") != std::string::npos;
}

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

absl::StatusOr<Order> ParseOrder(const OrderText& text, bool has_seed) {
  OrderDraft draft;
  int lowest_version = 1;
  for (const OrderField& field : kOrderFields) {
    const std::optional<std::string>& value = text[field];
    if (!value) continue;
    NOGUESS_TRY(field.read(field, *value, draft));
    lowest_version = std::max(lowest_version, field.since_version);
  }
  for (const auto settle : {SettleSize, SettleKind, SettleStart}) NOGUESS_TRY(settle(draft));
  if (Lower(Trim(draft.preset)) == kEvilPreset.name) {
    lowest_version = 2;
    if (!draft.order.classic())
      draft.order.deep_stalls.min = std::max(draft.order.deep_stalls.min, 1);
  }
  if (draft.order.generator_version == 0)
    draft.order.generator_version = has_seed ? lowest_version : kNewestGeneratorVersion;
  NOGUESS_TRY(CheckOrder(draft.order));
  return draft.order;
}

}  // namespace noguess
