#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "noguess/api/calls/fields.h"
#include "noguess/generator/mend.h"
#include "noguess/generator/orders/figures.h"
#include "noguess/solver/odds.h"
#include "noguess/solver/replay.h"
#include "noguess/solver/step.h"

// The messages of the calls that need no server. The protos say what each field means.

namespace noguess {

// The library's own types serve where they have all that the API does.
EnumType EnumOf(Action value);
EnumType EnumOf(Argument value);
EnumType EnumOf(Grid value);
EnumType EnumOf(Kind value);
EnumType EnumOf(Level value);
EnumType EnumOf(MendBy value);
EnumType EnumOf(Method value);
EnumType EnumOf(Outcome value);
EnumType EnumOf(Pattern value);
EnumType EnumOf(Role value);
EnumType EnumOf(Shape value);
EnumType EnumOf(StallEnd value);
EnumType EnumOf(ZoneKind value);
Fields FieldsOf(Cell& message);
Fields FieldsOf(CitedNumber& message);
Fields FieldsOf(Guess& message);
Fields FieldsOf(Mark& message);
Fields FieldsOf(PlayedStall& message);
Fields FieldsOf(Point& message);
Fields FieldsOf(Sentence& message);
Fields FieldsOf(SentenceValues& message);

namespace v1 {

template <typename End>
struct Ends {
  std::optional<End> min;
  std::optional<End> max;

  friend bool operator==(const Ends&, const Ends&) = default;
  friend Fields FieldsOf(Ends& range) { return {{1, "min", range.min}, {2, "max", range.max}}; }
};
using AmountRange = Ends<int>;
using LevelRange = Ends<Level>;
using ShareRange = Ends<double>;

// The arrays go by Figure::Id, and have each figure in the type that the proto gives it.
struct Difficulty {
  int score() const { return counts[Figure::kScore]; }

  std::array<int, Figure::kIdCount> counts{};
  double opening_share = 0;
  std::array<std::optional<double>, Figure::kIdCount> pace;
};
Fields FieldsOf(Difficulty& message);

struct Stall {
  std::optional<Level> level;
  int cost = 0;
  double open_share = 0;
};
Fields FieldsOf(Stall& message);

struct Zone {
  std::optional<ZoneKind> kind;
  std::string name;
  std::vector<Cell> cells;
  std::optional<int> mines;
};
Fields FieldsOf(Zone& message);

struct Ring {
  std::vector<Point> corners;

  friend bool operator==(const Ring&, const Ring&) = default;
};
Fields FieldsOf(Ring& message);

struct MapCell {
  std::optional<Cell> cell;
  std::vector<Point> outline;
  std::vector<Cell> neighbours;
  std::optional<Point> middle;
  std::vector<Ring> rings;

  friend bool operator==(const MapCell&, const MapCell&) = default;
};
Fields FieldsOf(MapCell& message);

struct Map {
  std::vector<MapCell> cells;
  std::optional<Point> step;
  std::optional<std::string> code;
  std::optional<std::string> geojson;
  std::optional<bool> irregular;

  friend bool operator==(const Map&, const Map&) = default;
};
Fields FieldsOf(Map& message);

struct Board {
  int width = 0;
  int height = 0;
  int mine_count = 0;
  std::optional<Cell> start;
  std::vector<std::string> rows;
  Kind kind = Kind::kUnknown;
  std::optional<Level> level;
  int three_bv = 0;
  std::string code;
  double effective_density = 0;
  int openings = 0;
  Method method = Method::kAuto;
  int generator_version = 0;
  int index = 0;
  std::optional<std::string> title;
  std::optional<Difficulty> difficulty;
  std::optional<Grid> grid;
  std::optional<bool> wrap;
  std::vector<Zone> zones;
  std::optional<Map> map;
};
Fields FieldsOf(Board& message);

struct Position {
  std::vector<std::string> rows;
  std::optional<int> mine_count;
  std::optional<Grid> grid;
  std::optional<bool> wrap;
  std::optional<Cell> start;
  std::vector<Zone> zones;
  std::optional<Map> map;
};
Fields FieldsOf(Position& message);

struct ThreeBvRange {
  int min = 0;
  int max = 0;

  friend bool operator==(const ThreeBvRange&, const ThreeBvRange&) = default;
};
Fields FieldsOf(ThreeBvRange& message);

struct HiddenShare {
  ShareRange shares;
  std::optional<bool> most;

  friend bool operator==(const HiddenShare&, const HiddenShare&) = default;
};
Fields FieldsOf(HiddenShare& message);

struct BoardSpec {
  std::string preset;
  int width = 0;
  int height = 0;
  std::optional<int> mine_count;
  std::string density;
  std::optional<Cell> start;
  bool random_start = false;
  std::optional<LevelRange> level;
  std::optional<ThreeBvRange> three_bv;
  Method method = Method::kAuto;
  int generator_version = 0;
  // By Figure::Id.
  std::array<std::optional<AmountRange>, Figure::kIdCount> counts;
  std::array<std::optional<ShareRange>, Figure::kIdCount> shares;
  std::string pattern;
  std::vector<std::string> known;
  std::optional<Grid> grid;
  std::optional<bool> wrap;
  std::vector<std::string> template_rows;
  std::optional<HiddenShare> hidden;
  std::optional<AmountRange> given;
  std::vector<std::string> zones;
  std::optional<AmountRange> zone_count;
  std::optional<bool> paper;
  std::optional<Map> map;
  std::optional<int> times;

  friend bool operator==(const BoardSpec&, const BoardSpec&) = default;
};
Fields FieldsOf(BoardSpec& message);

struct GenerateBoardRequest {
  BoardSpec spec;
  std::string seed;
  int index = 0;
};
Fields FieldsOf(GenerateBoardRequest& message);

enum class Placement : uint8_t { kUnspecified, kDeferred, kRelocation };
EnumType EnumOf(Placement value);

struct DealClassicBoardRequest {
  // Only its size, grid, map, template, mines and version.
  BoardSpec spec;
  std::optional<Cell> click;
  Placement placement = Placement::kUnspecified;
  std::string seed;
  int index = 0;
  std::string date;
  std::string time_zone;
};
Fields FieldsOf(DealClassicBoardRequest& message);

struct GetMapRequest {
  Board board;
};
Fields FieldsOf(GetMapRequest& message);

struct GetMapResponse {
  Board board;
  std::optional<Map> map;
};
Fields FieldsOf(GetMapResponse& message);

struct Step : noguess::Step {
  std::string explanation;
};
Fields FieldsOf(Step& message);

struct GenerateBoardResponse {
  Board board;
  std::string seed;
};
Fields FieldsOf(GenerateBoardResponse& message);

struct DealClassicBoardResponse {
  Board board;
  std::string seed;
  std::string date;
};
Fields FieldsOf(DealClassicBoardResponse& message);

struct MendBoardRequest {
  Board board;
  std::optional<MendBy> by;
  std::vector<Cell> keep;
  int count = 0;
  // Only the fields that are limits.
  BoardSpec limits;
};
Fields FieldsOf(MendBoardRequest& message);

struct MendedBoard {
  Board board;
  std::vector<Cell> changes;
  bool proven_fewest = false;
};
Fields FieldsOf(MendedBoard& message);

struct MendBoardResponse {
  MendedBoard nearest;
  std::vector<MendedBoard> others;
};
Fields FieldsOf(MendBoardResponse& message);

struct GenerateDrillRequest {
  GenerateBoardRequest order;
  std::string step;
};
Fields FieldsOf(GenerateDrillRequest& message);

struct Drill {
  Position position;
  std::vector<Cell> safe;
  std::vector<Cell> mines;
  Step step;
  std::string code;
};
Fields FieldsOf(Drill& message);

struct GenerateDrillResponse {
  Drill drill;
  std::string seed;
};
Fields FieldsOf(GenerateDrillResponse& message);

struct DeduceRequest {
  Position position;
};
Fields FieldsOf(DeduceRequest& message);

struct DeduceResponse {
  std::vector<Cell> safe;
  std::vector<Cell> mines;
  bool numbers_only = false;
};
Fields FieldsOf(DeduceResponse& message);

struct VerifyBoardRequest {
  Board board;
  bool all_openings = false;
  std::optional<Position> paper;
};
Fields FieldsOf(VerifyBoardRequest& message);

struct VerifyBoardResponse {
  bool guess_free = false;
  std::optional<Level> level;
  int three_bv = 0;
  int openings = 0;
  double effective_density = 0;
  std::optional<Cell> start;
  std::optional<Position> stuck_position;
  std::vector<Cell> undecided;
  std::vector<Cell> guess_free_starts;
  std::optional<Difficulty> difficulty;
  int zini = 0;
  int islands = 0;
  std::vector<Stall> stalls;
};
Fields FieldsOf(VerifyBoardResponse& message);

struct SolveBoardRequest {
  Board board;
  bool all_sentences = false;
  std::optional<Position> paper;
};
Fields FieldsOf(SolveBoardRequest& message);

struct SolveBoardResponse {
  bool guess_free = false;
  std::optional<Level> level;
  std::optional<Cell> start;
  std::vector<Step> steps;
};
Fields FieldsOf(SolveBoardResponse& message);

struct GetHintRequest {
  Position position;
  std::vector<std::string> known;
};
Fields FieldsOf(GetHintRequest& message);

struct Hint {
  std::vector<Cell> safe;
  std::vector<Cell> mines;
  std::string explanation;
  std::vector<Cell> wrong_flags;
  std::vector<Step> steps;
  std::optional<Level> level;
  bool guess_needed = false;
  bool numbers_only = false;
  std::vector<Sentence> sentences;
};
Fields FieldsOf(Hint& message);

struct GetOddsRequest {
  Position position;
  bool best = false;
};
Fields FieldsOf(GetOddsRequest& message);

struct FiftyFifty {
  std::vector<Cell> cells;
};
Fields FieldsOf(FiftyFifty& message);

struct BestGuess {
  Cell cell;
  double mine_chance = 0;
  std::optional<double> win_chance;
  bool exact = false;
};
Fields FieldsOf(BestGuess& message);

struct Odds {
  std::vector<double> mine_chances;
  std::vector<Cell> safe;
  std::vector<Cell> mines;
  std::vector<FiftyFifty> fifty_fifties;
  std::optional<Guess> guess;
  std::string advice;
  std::optional<BestGuess> best_guess;
  std::optional<Cell> advised_guess;
  std::vector<Sentence> sentences;
};
Fields FieldsOf(Odds& message);

struct Move {
  std::optional<Action> action;
  std::optional<Cell> cell;
  std::optional<int> time_ms;
};
Fields FieldsOf(Move& message);

struct ReplayGameRequest {
  std::optional<Board> board;
  std::string date;
  std::string density;
  std::string time_zone;
  std::vector<Move> moves;
  bool early_flags = false;
  std::optional<double> seconds;
};
Fields FieldsOf(ReplayGameRequest& message);

struct GuessedMove {
  int move_index = 0;
  Move move;
  double risk = 0;
  bool safe_cell_available = false;
  std::optional<Cell> safe_cell;
  std::optional<Cell> proven_mine;
  std::string explanation;
  std::vector<Sentence> sentences;
};
Fields FieldsOf(GuessedMove& message);

struct ReplayGameResponse {
  Outcome outcome = Outcome::kUnfinished;
  int clicks = 0;
  int three_bv = 0;
  int three_bv_solved = 0;
  double efficiency = 0;
  std::vector<GuessedMove> guesses;
  std::optional<double> seconds;
  std::vector<PlayedStall> stalls;
};
Fields FieldsOf(ReplayGameResponse& message);

}  // namespace v1
}  // namespace noguess
