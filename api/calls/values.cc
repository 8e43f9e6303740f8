#include "noguess/api/calls/values.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/time/time.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/orders/syllabus.h"
#include "noguess/solver/geometry/layout.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

bool AllDigits(std::string_view text) {
  return std::all_of(text.begin(), text.end(), absl::ascii_isdigit);
}

std::optional<Pattern> PatternAmong(std::span<const Pattern> patterns, std::string_view text) {
  const std::string name =
      absl::StrReplaceAll(KeyOf(text), {{"pattern", ""}, {"one", "1"}, {"two", "2"}, {"–", ""}});
  for (const Pattern pattern : patterns) {
    if (name == KeyOf(PatternName(pattern)) || KeyOf(text) == PatternName(pattern)) return pattern;
  }
  return std::nullopt;
}

}  // namespace

absl::Status NotA(const std::string& field, std::string_view text, const char* what) {
  return Invalid(field, Quote(text), " is not ", what);
}

// In whole numbers, so that no machine rounds a share its own way.
std::optional<Share> ParsePercent(std::string_view text) {
  std::string number = Trim(text);
  if (!number.ends_with('%')) return std::nullopt;
  number = Trim(number.substr(0, number.size() - 1));
  const size_t point = std::min(number.find_first_of(".,"), number.size());
  std::string decimals = number.substr(std::min(point + 1, number.size()));
  if (point == 0 || decimals.size() > 4 || !AllDigits(number.substr(0, point) + decimals))
    return std::nullopt;
  decimals.resize(4, '0');
  int millionths = 0;
  if (!absl::SimpleAtoi(number.substr(0, point) + decimals, &millionths) || millionths > 1'000'000)
    return std::nullopt;
  return Share{millionths};
}

std::string PercentText(Share share) {
  std::string text = absl::StrCat(share.millionths / 10'000, ".",
                                  absl::Dec(share.millionths % 10'000, absl::kZeroPad4));
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text + "%";
}

absl::StatusOr<Share> ParseShare(std::string_view text) {
  for (const NamedDensity& density : kDensities) {
    if (Lower(Trim(text)) == density.name) return density.share;
  }
  if (const std::optional<Share> share = ParsePercent(text)) return *share;
  return NotA("density", text,
              "easy, medium, hard, cyborg, or a share from 0% to 100% with up to four decimals");
}

absl::StatusOr<bool> ParseTruth(const std::string& field, std::string_view text) {
  bool truth = false;
  if (absl::SimpleAtob(Trim(text), &truth)) return truth;
  return NotA(field, text, "true or false");
}

absl::StatusOr<Size> ParseSize(std::string_view text) {
  const std::string plain = absl::StrReplaceAll(Lower(text), {{"×", "x"}});
  const size_t cross = plain.find('x');
  if (cross == std::string::npos) return NotA("size", text, "of the form WxH, such as 30x16");
  NOGUESS_ASSIGN(const int width, ParseInt("width", plain.substr(0, cross)));
  NOGUESS_ASSIGN(const int height, ParseInt("height", plain.substr(cross + 1)));
  return Size{width, height};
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

absl::StatusOr<Cell> ParseCellJson(const Json& json) {
  if (json.type == Json::Type::kScalar) return ParseCell(json.where + ": cell", json.text);
  NOGUESS_TRY(json.CheckKeys({"x", "y"}));
  // One that is left out is 0, as in the API's replies. But null is what JavaScript writes for NaN.
  for (const Json& member : json.children) {
    if (member.type == Json::Type::kNull)
      return member.Error(member.key + ": null is not a number");
  }
  NOGUESS_ASSIGN(const int x, json.Int("x", 0));
  NOGUESS_ASSIGN(const int y, json.Int("y", 0));
  return Cell{x, y};
}

absl::StatusOr<Grid> ParseGrid(std::string_view text) {
  std::string name = KeyOf(Trim(text));
  if (name.starts_with("grid")) name.erase(0, 4);
  if (const std::optional<Grid> grid = GridNamed(name)) return *grid;
  std::vector<std::string> names;
  names.reserve(kGrids.size() + kTilings.size());
  for (const Grid grid : kGrids) names.emplace_back(GridName(grid));
  for (const Grid grid : kTilings) names.emplace_back(GridName(grid));
  return NotA("grid", text, JoinChoices(names).c_str());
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

absl::StatusOr<Pattern> ParsePattern(std::string_view text) {
  if (const std::optional<Pattern> pattern = PatternAmong(kAllLessonPatterns, text))
    return *pattern;
  return NotA("pattern", text, ListPatterns(kAllLessonPatterns).c_str());
}

absl::StatusOr<Patterns> ParseKnown(std::string_view text, std::span<const Pattern> among) {
  Patterns known;
  if (KeyOf(text) == kNoPatterns) return known;
  const std::vector<std::string> names =
      Split(absl::StrReplaceAll(Lower(text), {{"mine count", "mine-count"}}), ",; ");
  if (names.empty()) return Invalid("known", "it is empty; name some patterns, or none");
  for (const std::string& name : names) {
    const std::optional<Pattern> pattern = PatternAmong(among, name);
    if (!pattern) return NotA("known", name, ListPatterns(among).c_str());
    known.Add(*pattern);
  }
  return known;
}

std::optional<Pattern> LessonOfTitle(std::string_view title) {
  const std::vector<std::string> words =
      Split(absl::StrReplaceAll(Lower(title), {{"mine count", "mine-count"}}), " :,.()");
  if (std::ranges::count(words, "lesson") + std::ranges::count(words, "practice") == 0)
    return std::nullopt;
  for (const std::string& word : words) {
    for (const Pattern pattern : kAllLessonPatterns) {
      if (word == PatternName(pattern)) return pattern;
    }
  }
  return std::nullopt;
}

absl::StatusOr<int64_t> ParseBytes(const std::string& field, std::string_view text) {
  std::string plain = Lower(Trim(text));
  const auto take = [&](char last) {
    const bool found = plain.ends_with(last);
    if (found) plain.pop_back();
    return found;
  };
  take('b');
  const double step = take('i') ? 1024 : 1000;
  int steps = 0;
  for (int i = 0; i < 4 && steps == 0; ++i) steps = take("kmgt"[i]) ? i + 1 : 0;
  double bytes = 0;
  const bool is_number = absl::SimpleAtod(plain, &bytes);
  for (; steps > 0; --steps) bytes *= step;
  if (is_number && bytes >= 0 && bytes < 1e18) return static_cast<int64_t>(bytes);
  return NotA(field, text, "an amount of memory such as 512MiB or 2GiB");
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
