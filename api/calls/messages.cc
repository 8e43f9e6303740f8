#include "noguess/api/calls/messages.h"

#include <algorithm>
#include <array>

#include "noguess/api/calls/order_fields.h"

namespace noguess {

EnumType EnumOf(Action /*value*/) {
  static constexpr std::array kNames = {"ACTION_UNSPECIFIED", "ACTION_OPEN", "ACTION_FLAG",
                                        "ACTION_CHORD"};
  return {kNames, 1};
}

EnumType EnumOf(Kind /*value*/) {
  static constexpr std::array kNames = {"KIND_UNSPECIFIED", "KIND_GUESS_FREE", "KIND_CLASSIC"};
  return {kNames};
}

EnumType EnumOf(Level /*value*/) {
  static constexpr std::array kNames = {"LEVEL_UNSPECIFIED", "LEVEL_SINGLE", "LEVEL_PAIR",
                                        "LEVEL_CHAIN", "LEVEL_COUNT"};
  return {kNames, 1};
}

EnumType EnumOf(MendBy /*value*/) {
  static constexpr std::array kNames = {"MEND_BY_UNSPECIFIED", "MEND_BY_MOVING", "MEND_BY_GIVING"};
  return {kNames, 1};
}

EnumType EnumOf(Method /*value*/) {
  static constexpr std::array kNames = {"METHOD_UNSPECIFIED", "METHOD_REJECT", "METHOD_STIR",
                                        "METHOD_CARVE",       "METHOD_REPAIR", "METHOD_DEFERRED",
                                        "METHOD_RELOCATION"};
  return {kNames};
}

EnumType EnumOf(Outcome /*value*/) {
  static constexpr std::array kNames = {"OUTCOME_UNSPECIFIED", "OUTCOME_UNFINISHED", "OUTCOME_WON",
                                        "OUTCOME_LOST"};
  return {kNames, 1};
}

EnumType EnumOf(Grid /*value*/) {
  static constexpr std::array kNames = {"GRID_UNSPECIFIED",
                                        "GRID_SQUARE",
                                        "GRID_HEX",
                                        "GRID_TRIANGLE",
                                        "GRID_OCTAGON",
                                        "GRID_SNUB_SQUARE",
                                        "GRID_CAIRO",
                                        "GRID_KITE",
                                        "GRID_GREAT_HEXAGON",
                                        "GRID_KAGOME",
                                        "GRID_FLORET",
                                        "GRID_DODECAGON",
                                        "GRID_GREAT_DODECAGON",
                                        "GRID_GREAT_GREAT_DODECAGON",
                                        "GRID_COMPASS_DODECAGON",
                                        "GRID_PENROSE_RHOMB",
                                        "GRID_PENROSE_KITE",
                                        "GRID_HAT",
                                        "GRID_SPECTRE",
                                        "GRID_MAP"};
  static_assert(kNames.size() == static_cast<size_t>(Grid::kMap) + 2);
  return {kNames, 1, /*is_optional=*/true};
}

EnumType EnumOf(Argument /*value*/) {
  static constexpr std::array kNames = {"ARGUMENT_UNSPECIFIED", "ARGUMENT_SUM", "ARGUMENT_SUPPOSE",
                                        "ARGUMENT_CASES", "ARGUMENT_SEARCH"};
  return {kNames};
}

EnumType EnumOf(Pattern /*value*/) {
  static constexpr std::array kNames = {
      "PATTERN_UNSPECIFIED",     "PATTERN_SATISFIED", "PATTERN_FULL",
      "PATTERN_ONE_ONE",         "PATTERN_ONE_TWO",   "PATTERN_ONE_TWO_ONE",
      "PATTERN_ONE_TWO_TWO_ONE", "PATTERN_SUBSET",    "PATTERN_OVERLAP",
      "PATTERN_CHAIN",           "PATTERN_MINE_COUNT"};
  return {kNames, 1};
}

EnumType EnumOf(Role /*value*/) {
  static constexpr std::array kNames = {
      "ROLE_UNSPECIFIED",   "ROLE_CLUE",          "ROLE_OTHER_CLUE", "ROLE_AREA", "ROLE_OTHER_AREA",
      "ROLE_SUPPOSED_MINE", "ROLE_SUPPOSED_SAFE", "ROLE_MINE",       "ROLE_SAFE"};
  return {kNames, 1};
}

EnumType EnumOf(Shape /*value*/) {
  static constexpr std::array kNames = {"SHAPE_UNSPECIFIED", "SHAPE_HOLE", "SHAPE_TRIANGLE",
                                        "SHAPE_CORNER"};
  return {kNames};
}

EnumType EnumOf(StallEnd /*value*/) {
  static constexpr std::array kNames = {"STALL_END_UNSPECIFIED", "STALL_END_SOLVED",
                                        "STALL_END_GUESSED", "STALL_END_LOST", "STALL_END_LEFT"};
  return {kNames, 1};
}

EnumType EnumOf(ZoneKind /*value*/) {
  static constexpr std::array kNames = {"ZONE_UNSPECIFIED", "ZONE_ROW", "ZONE_COLUMN",
                                        "ZONE_COLOUR", "ZONE_OTHER"};
  return {kNames, 1};
}

Fields FieldsOf(Cell& message) { return {{1, "x", message.x}, {2, "y", message.y}}; }

Fields FieldsOf(CitedNumber& message) {
  return {{1, "cell", message.cell},
          {2, "number", message.number},
          {3, "remaining", message.remaining}};
}

Fields FieldsOf(Guess& message) {
  return {{1, "cell", message.cell},
          {2, "mineChance", message.mine_chance},
          {3, "openingChance", message.opening_chance}};
}

Fields FieldsOf(Mark& message) { return {{1, "cell", message.cell}, {2, "role", message.role}}; }

Fields FieldsOf(PlayedStall& message) {
  return {{1, "moveIndex", message.move_index},
          {2, "pattern", message.pattern},
          {3, "seconds", message.seconds},
          {4, "end", message.end},
          {5, "safeCell", message.safe_cell}};
}

Fields FieldsOf(Point& message) { return {{1, "x", message.x}, {2, "y", message.y}}; }

Fields FieldsOf(Sentence& message) {
  return {{1, "id", message.id},       {2, "values", message.values},
          {3, "cells", message.cells}, {4, "supposed", message.supposed},
          {5, "marks", message.marks}, Field(6, "zones", message.zones).UnlessEmpty()};
}

Fields FieldsOf(SentenceValues& message) {
  return {{1, "count", message.count},
          {2, "amount", message.amount},
          {3, "cell", message.cell},
          {4, "number", message.number},
          {5, "otherCell", message.other_cell},
          {6, "otherNumber", message.other_number},
          {7, "terms", message.terms},
          {8, "risk", message.risk},
          {9, "chance", message.chance},
          {10, "numbers", message.numbers},
          {11, "mines", message.mines},
          {12, "safe", message.safe},
          {13, "others", message.others},
          {14, "zone", message.zone},
          {15, "zoneKind", message.zone_kind}};
}

namespace v1 {

Fields FieldsOf(Difficulty& message) {
  Fields fields;
  for (const Figure& figure : kFigures) {
    const auto [name, key, number] = figure.stated;
    if (figure.in_pace != nullptr) {
      fields.emplace_back(number, key, message.pace[figure.id()]);
    } else if (figure.shares != nullptr) {
      fields.emplace_back(number, key, message.opening_share);
    } else if (name != nullptr) {
      fields.emplace_back(number, key, message.counts[figure.id()]);
    }
  }
  return fields;
}

Fields FieldsOf(Stall& message) {
  return {
      {1, "level", message.level}, {2, "cost", message.cost}, {3, "openShare", message.open_share}};
}

Fields FieldsOf(Zone& message) {
  return {{1, "kind", message.kind},
          {2, "name", message.name},
          {3, "cells", message.cells},
          {4, "mines", message.mines}};
}

Fields FieldsOf(Ring& message) { return {{1, "corners", message.corners}}; }

Fields FieldsOf(MapCell& message) {
  return {{1, "cell", message.cell},
          {2, "outline", message.outline},
          {3, "neighbours", message.neighbours},
          {4, "middle", message.middle},
          Field(5, "rings", message.rings).UnlessEmpty()};
}

Fields FieldsOf(Map& message) {
  return {{1, "cells", message.cells},
          {2, "step", message.step},
          {3, "code", message.code},
          {4, "geojson", message.geojson},
          {5, "irregular", message.irregular}};
}

Fields FieldsOf(Board& message) {
  return {{1, "width", message.width},
          {2, "height", message.height},
          {3, "mineCount", message.mine_count},
          {4, "start", message.start},
          {5, "rows", message.rows},
          {6, "kind", message.kind},
          {7, "level", message.level},
          {8, "threeBv", message.three_bv},
          {9, "code", message.code},
          {10, "effectiveDensity", message.effective_density},
          {11, "openings", message.openings},
          {12, "method", message.method},
          {13, "generatorVersion", message.generator_version},
          {14, "index", message.index},
          {15, "title", message.title},
          {16, "difficulty", message.difficulty},
          {17, "grid", message.grid},
          {18, "wrap", message.wrap},
          Field(19, "zones", message.zones).UnlessEmpty(),
          {20, "map", message.map}};
}

Fields FieldsOf(Position& message) {
  return {{1, "rows", message.rows},   {2, "mineCount", message.mine_count},
          {3, "grid", message.grid},   {4, "wrap", message.wrap},
          {5, "start", message.start}, Field(6, "zones", message.zones).UnlessEmpty(),
          {7, "map", message.map}};
}

Fields FieldsOf(ThreeBvRange& message) {
  return {{1, "min", message.min}, {2, "max", message.max}};
}

Fields FieldsOf(HiddenShare& message) {
  Fields fields = FieldsOf(message.shares);
  fields.emplace_back(3, "most", message.most);
  return fields;
}

Fields FieldsOf(BoardSpec& message) {
  Fields fields = {{1, "preset", message.preset},
                   {2, "width", message.width},
                   {3, "height", message.height},
                   {4, "mineCount", message.mine_count},
                   {5, "density", message.density},
                   {6, "start", message.start},
                   {7, "randomStart", message.random_start},
                   {8, "level", message.level},
                   {9, "threeBv", message.three_bv},
                   {10, "method", message.method},
                   {11, "generatorVersion", message.generator_version},
                   {18, "pattern", message.pattern},
                   {25, "known", message.known},
                   {26, "grid", message.grid},
                   {27, "wrap", message.wrap},
                   {28, "template", message.template_rows},
                   {29, "hidden", message.hidden},
                   {30, "given", message.given},
                   Field(31, "zones", message.zones).UnlessEmpty(),
                   {32, "zoneCount", message.zone_count},
                   {33, "paper", message.paper},
                   {34, "map", message.map},
                   {35, "times", message.times}};
  for (const Figure& figure : kFigures) {
    const auto [name, key, number] = figure.ordered;
    fields.insert(std::ranges::upper_bound(fields, number, {}, &Field::number),
                  figure.counts != nullptr ? Field(number, key, message.counts[figure.id()])
                                           : Field(number, key, message.shares[figure.id()]));
  }
  return fields;
}

Fields FieldsOf(GenerateBoardRequest& message) {
  Fields fields = FieldsOf(message.spec);
  fields.emplace_back(20, "seed", message.seed);
  fields.emplace_back(21, "index", message.index);
  std::ranges::sort(fields, {}, &Field::number);
  return fields;
}

EnumType EnumOf(Placement /*value*/) {
  static constexpr std::array kNames = {"PLACEMENT_UNSPECIFIED", "PLACEMENT_DEFERRED",
                                        "PLACEMENT_RELOCATION"};
  return {kNames};
}

Fields FieldsOf(DealClassicBoardRequest& message) {
  return {{1, "preset", message.spec.preset},
          {2, "width", message.spec.width},
          {3, "height", message.spec.height},
          {4, "mineCount", message.spec.mine_count},
          {5, "density", message.spec.density},
          {6, "click", message.click},
          {7, "placement", message.placement},
          {8, "seed", message.seed},
          {9, "index", message.index},
          {10, "generatorVersion", message.spec.generator_version},
          {11, "date", message.date},
          {12, "timeZone", message.time_zone},
          {13, "grid", message.spec.grid},
          {14, "wrap", message.spec.wrap},
          {15, "template", message.spec.template_rows},
          {16, "map", message.spec.map}};
}

Fields FieldsOf(GetMapRequest& message) { return {{1, "board", message.board}}; }

Fields FieldsOf(GetMapResponse& message) {
  return {{1, "board", message.board}, {2, "map", message.map}};
}

Fields FieldsOf(Step& message) {
  return {{1, "rule", message.rule},
          {2, "pattern", message.pattern},
          {3, "numbers", message.numbers},
          {4, "knownMines", message.known_mines},
          {5, "minesLeft", message.mines_left},
          {6, "safe", message.safe},
          {7, "mines", message.mines},
          {8, "explanation", message.explanation},
          {9, "shape", message.shape},
          {10, "reduced", message.reduced},
          {11, "argument", message.argument},
          {12, "sentences", message.sentences},
          Field(13, "zones", message.zones).UnlessEmpty()};
}

Fields FieldsOf(GenerateBoardResponse& message) {
  return {{1, "board", message.board}, {2, "seed", message.seed}};
}

Fields FieldsOf(DealClassicBoardResponse& message) {
  return {{1, "board", message.board}, {2, "seed", message.seed}, {3, "date", message.date}};
}

Fields FieldsOf(MendBoardRequest& message) {
  Fields fields = {{1, "board", message.board},
                   {2, "by", message.by},
                   {3, "keep", message.keep},
                   {4, "count", message.count}};
  for (const Field& field : FieldsOf(message.limits)) {
    const auto row = std::ranges::find(OrderField::All(), field.name, &OrderField::key);
    if (row != OrderField::All().end() && row->is_limit()) fields.push_back(field);
  }
  return fields;
}

Fields FieldsOf(MendedBoard& message) {
  return {{1, "board", message.board},
          {2, "changes", message.changes},
          {3, "provenFewest", message.proven_fewest}};
}

Fields FieldsOf(MendBoardResponse& message) {
  Fields fields = FieldsOf(message.nearest);
  fields.emplace_back(4, "others", message.others);
  return fields;
}

Fields FieldsOf(GenerateDrillRequest& message) {
  Fields fields = FieldsOf(message.order);
  fields.insert(std::ranges::upper_bound(fields, 19, {}, &Field::number),
                Field(19, "step", message.step));
  return fields;
}

Fields FieldsOf(Drill& message) {
  return {{1, "position", message.position},
          {2, "safe", message.safe},
          {3, "mines", message.mines},
          {4, "step", message.step},
          {5, "code", message.code}};
}

Fields FieldsOf(GenerateDrillResponse& message) {
  return {{1, "drill", message.drill}, {2, "seed", message.seed}};
}

Fields FieldsOf(DeduceRequest& message) { return {{1, "position", message.position}}; }

Fields FieldsOf(DeduceResponse& message) {
  return {{1, "safe", message.safe},
          {2, "mines", message.mines},
          {3, "numbersOnly", message.numbers_only}};
}

Fields FieldsOf(VerifyBoardRequest& message) {
  return {{1, "board", message.board},
          {2, "allOpenings", message.all_openings},
          {3, "paper", message.paper}};
}

Fields FieldsOf(VerifyBoardResponse& message) {
  return {{1, "guessFree", message.guess_free},
          {2, "level", message.level},
          {3, "threeBv", message.three_bv},
          {4, "openings", message.openings},
          {5, "effectiveDensity", message.effective_density},
          {6, "start", message.start},
          {7, "stuckPosition", message.stuck_position},
          {8, "undecided", message.undecided},
          {9, "guessFreeStarts", message.guess_free_starts},
          {10, "difficulty", message.difficulty},
          {11, "zini", message.zini},
          {12, "islands", message.islands},
          {13, "stalls", message.stalls}};
}

Fields FieldsOf(SolveBoardRequest& message) {
  return {{1, "board", message.board},
          {2, "allSentences", message.all_sentences},
          {3, "paper", message.paper}};
}

Fields FieldsOf(SolveBoardResponse& message) {
  return {{1, "guessFree", message.guess_free},
          {2, "level", message.level},
          {3, "start", message.start},
          {4, "steps", message.steps}};
}

Fields FieldsOf(GetHintRequest& message) {
  return {{1, "position", message.position}, {2, "known", message.known}};
}

Fields FieldsOf(Hint& message) {
  return {{1, "safe", message.safe},
          {2, "mines", message.mines},
          {3, "explanation", message.explanation},
          {4, "wrongFlags", message.wrong_flags},
          {5, "steps", message.steps},
          {6, "level", message.level},
          {7, "guessNeeded", message.guess_needed},
          {8, "numbersOnly", message.numbers_only},
          {9, "sentences", message.sentences}};
}

Fields FieldsOf(GetOddsRequest& message) {
  return {{1, "position", message.position}, {2, "best", message.best}};
}

Fields FieldsOf(FiftyFifty& message) { return {{1, "cells", message.cells}}; }

Fields FieldsOf(BestGuess& message) {
  return {{1, "cell", message.cell},
          {2, "mineChance", message.mine_chance},
          {3, "winChance", message.win_chance},
          {4, "exact", message.exact}};
}

Fields FieldsOf(Odds& message) {
  return {{1, "mineChances", message.mine_chances},
          {2, "safe", message.safe},
          {3, "mines", message.mines},
          {4, "fiftyFifties", message.fifty_fifties},
          {5, "guess", message.guess},
          {6, "advice", message.advice},
          {7, "bestGuess", message.best_guess},
          {8, "advisedGuess", message.advised_guess},
          {9, "sentences", message.sentences}};
}

Fields FieldsOf(Move& message) {
  return {{1, "action", message.action}, {2, "cell", message.cell}, {3, "timeMs", message.time_ms}};
}

Fields FieldsOf(ReplayGameRequest& message) {
  return {{1, "board", message.board},     {2, "date", message.date},
          {3, "density", message.density}, {4, "timeZone", message.time_zone},
          {5, "moves", message.moves},     {6, "earlyFlags", message.early_flags},
          {7, "seconds", message.seconds}};
}

Fields FieldsOf(GuessedMove& message) {
  return {{1, "moveIndex", message.move_index},
          {2, "move", message.move},
          {3, "risk", message.risk},
          {4, "safeCellAvailable", message.safe_cell_available},
          {5, "safeCell", message.safe_cell},
          {6, "provenMine", message.proven_mine},
          {7, "explanation", message.explanation},
          {8, "sentences", message.sentences}};
}

Fields FieldsOf(ReplayGameResponse& message) {
  return {{1, "outcome", message.outcome},       {2, "clicks", message.clicks},
          {3, "threeBv", message.three_bv},      {4, "threeBvSolved", message.three_bv_solved},
          {5, "efficiency", message.efficiency}, {6, "guesses", message.guesses},
          {7, "seconds", message.seconds},       {8, "stalls", message.stalls}};
}

}  // namespace v1
}  // namespace noguess
