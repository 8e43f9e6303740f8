#include "noguess/api/formats/spec.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/time/time.h"
#include "noguess/api/files/text.h"
#include "noguess/solver/quote.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

absl::Status NotA(const std::string& field, std::string_view text, const char* what) {
  return absl::InvalidArgumentError(absl::StrCat(field, ": ", Quote(text), " is not ", what));
}

bool AllDigits(std::string_view text) {
  return std::all_of(text.begin(), text.end(), absl::ascii_isdigit);
}

// In whole numbers, so that no machine rounds a share its own way.
absl::StatusOr<Share> ParseShare(std::string_view text) {
  std::string name = Lower(Trim(text));
  for (const NamedDensity& density : kDensities) {
    if (name == density.name) return density.share;
  }
  if (name.ends_with('%')) {
    name = Trim(name.substr(0, name.size() - 1));
    const size_t point = std::min(name.find_first_of(".,"), name.size());
    std::string decimals = name.substr(std::min(point + 1, name.size()));
    int millionths = 0;
    if (point > 0 && decimals.size() <= 4 && AllDigits(name.substr(0, point) + decimals)) {
      decimals.resize(4, '0');
      if (absl::SimpleAtoi(name.substr(0, point) + decimals, &millionths) &&
          millionths <= 1'000'000)
        return Share{millionths};
    }
  }
  return NotA("density", text,
              "easy, medium, hard, cyborg, or a share from 0% to 100% with up to four decimals");
}

absl::StatusOr<Size> ParseSize(std::string_view text) {
  const std::string plain = absl::StrReplaceAll(Lower(text), {{"×", "x"}});
  const size_t cross = plain.find('x');
  if (cross == std::string::npos) return NotA("size", text, "of the form WxH, such as 30x16");
  NOGUESS_ASSIGN(const int width, ParseInt("width", plain.substr(0, cross)));
  NOGUESS_ASSIGN(const int height, ParseInt("height", plain.substr(cross + 1)));
  return Size{width, height};
}

// "A", "A..B", "A.." or "..B".
template <typename T, typename ParseEnd>
absl::StatusOr<Range<T>> ParseRange(const std::optional<std::string>& text, Range<T> range,
                                    ParseEnd parse) {
  if (!text) return range;
  const size_t dots = text->find("..");
  const bool single = dots == std::string::npos;
  const std::string low = Trim(text->substr(0, dots));
  const std::string high = single ? low : Trim(text->substr(dots + 2));
  if (single || !low.empty()) {
    NOGUESS_ASSIGN(range.min, parse(low));
  }
  if (!high.empty()) {
    NOGUESS_ASSIGN(range.max, parse(high));
  }
  return range;
}

}  // namespace

absl::StatusOr<Order> OrderOfSize(const SizeChoice& choice) {
  if (!choice.preset.empty()) {
    if (choice.size || choice.mines || !choice.density.empty()) {
      return absl::InvalidArgumentError(
          "preset: it sets the size and mines, so give it without size, mine count or density");
    }
    for (const Preset& preset : kPresets) {
      if (Lower(Trim(choice.preset)) == preset.name)
        return Order{preset.size, preset.mines, preset.size.center()};
    }
    return NotA("preset", choice.preset, "beginner, intermediate or expert");
  }
  if (!choice.size)
    return absl::InvalidArgumentError(
        "size: give a preset, or a width and height of 2 to 255 with a mine count or density");
  NOGUESS_TRY(CheckSize(*choice.size));
  if (choice.mines.has_value() != choice.density.empty()) {
    return absl::InvalidArgumentError("mine_count: give exactly one of a mine count and a density");
  }
  if (choice.mines) return Order{*choice.size, *choice.mines, choice.size->center()};
  NOGUESS_ASSIGN(const Share share, ParseShare(choice.density));
  return Order{*choice.size, share.MinesOn(*choice.size), choice.size->center()};
}

int ChooseGeneratorVersion(int asked, bool has_seed) {
  if (asked != 0) return asked;
  if (has_seed) return 1;
  return kNewestGeneratorVersion;
}

absl::StatusOr<Order> ParseSpec(const SpecText& spec, bool has_seed) {
  SizeChoice choice{.preset = spec.preset.value_or(""), .density = spec.density.value_or("")};
  if (spec.size) {
    NOGUESS_ASSIGN(choice.size, ParseSize(*spec.size));
  }
  if (spec.mines) {
    NOGUESS_ASSIGN(choice.mines, ParseInt("mine_count", *spec.mines));
  }
  NOGUESS_ASSIGN(Order order, OrderOfSize(choice));
  NOGUESS_ASSIGN(order.method, ParseMethod(spec.method.value_or("auto")));
  const std::string start = Lower(Trim(spec.start.value_or("center")));
  if (start == "random") {
    order.start.reset();
  } else if (start != "center" && start != "centre") {
    NOGUESS_ASSIGN(order.start,
                   ParseCell(order.classic() ? "click" : "start", spec.start.value_or("")));
  }
  NOGUESS_ASSIGN(order.levels, ParseRange(spec.level, kAnyLevel, ParseLevel));
  NOGUESS_ASSIGN(order.three_bv, ParseRange(spec.three_bv, kAnyThreeBv, [](std::string_view end) {
                   return ParseInt("three_bv", end);
                 }));
  NOGUESS_ASSIGN(const int version,
                 ParseInt("generator_version", spec.generator_version.value_or("0")));
  order.generator_version = ChooseGeneratorVersion(version, has_seed);
  NOGUESS_TRY(CheckOrder(order));
  return order;
}

absl::StatusOr<Cell> ParseCell(const std::string& field, std::string_view text) {
  const std::string name = Lower(Trim(text));
  Cell cell;
  if (const size_t comma = name.find(','); comma != std::string::npos) {
    if (absl::SimpleAtoi(name.substr(0, comma), &cell.x) &&
        absl::SimpleAtoi(name.substr(comma + 1), &cell.y))
      return cell;
  }
  size_t letters = 0;
  for (cell.x = 0; letters < std::min<size_t>(name.size(), 3) && absl::ascii_islower(name[letters]);
       ++letters) {
    cell.x = 26 * cell.x + name[letters] - 'a' + 1;
  }
  if (letters > 0 && AllDigits(name.substr(letters)) &&
      absl::SimpleAtoi(name.substr(letters), &cell.y))
    return Cell{cell.x - 1, cell.y - 1};
  return NotA(field, text, "a cell such as 4,4 or E5");
}

absl::StatusOr<Level> ParseLevel(std::string_view text) {
  const std::string name = KeyOf(text);
  for (const Level level : kLevels) {
    if (name == LevelName(level) || name == absl::StrCat("level", LevelName(level))) return level;
  }
  return NotA("level", text, "single, pair, chain or count");
}

absl::StatusOr<Method> ParseMethod(std::string_view text) {
  const std::string name = KeyOf(text);
  for (const Method method : kMethods) {
    if (name == MethodName(method) || name == absl::StrCat("method", MethodName(method)))
      return method;
  }
  return NotA("method", text,
              "auto, reject, stir, carve or repair, or for a classic board deferred or relocation");
}

absl::StatusOr<std::chrono::nanoseconds> ParseDuration(const std::string& field,
                                                       std::string_view text) {
  std::string plain = Lower(Trim(text));
  if (!plain.empty() && absl::ascii_isdigit(plain.back())) plain += 's';
  absl::Duration duration;
  if (!absl::ParseDuration(plain, &duration) || duration < absl::ZeroDuration() ||
      duration > absl::Hours(24 * 365)) {
    return NotA(field, text, "a time such as 500ms, 30s or 2m, of at most a year");
  }
  return absl::ToChronoNanoseconds(duration);
}

}  // namespace noguess
