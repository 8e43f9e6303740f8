// One libFuzzer target for the engines and the service. The first byte chooses what gets the rest.

#include <cstdlib>
#include <future>

#include "noguess/api/c/noguess.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/client/library_logs.h"
#include "noguess/api/formats/boards/board_reader.h"
#include "noguess/api/formats/boards/board_writer.h"
#include "noguess/api/formats/games/position_reader.h"
#include "noguess/api/formats/orders/recipe_files.h"
#include "noguess/api/formats/orders/schedule_files.h"
#include "noguess/api/formats/orders/template_files.h"
#include "noguess/api/io/endpoint.h"
#include "noguess/api/server/http/gateway.h"
#include "noguess/api/server/http/site.h"
#include "noguess/api/service/handlers.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/generator.h"
#include "noguess/solver/hint.h"
#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/odds.h"
#include "noguess/solver/sieve/sieve.h"
#include "noguess/solver/solve.h"
#include "noguess/solver/verify.h"
#include "support/brute_clues.h"
#include "support/two_clue_engines.h"

namespace noguess {
namespace {

constexpr auto kPatience = std::chrono::milliseconds(30);

void Require(bool holds) {
  if (!holds) std::abort();
}

// Whatever the input, our own code must never be at fault.
void RequireNoFault(const absl::Status& status) { Require(!absl::IsInternal(status)); }

DailyBoards& Dailies() {
  static auto* const kDailies = [] {
    Schedule schedule = UngradedSchedule();
    schedule.periods[0].densities.resize(2);
    return new DailyBoards({.schedule = schedule,
                            .secret = "a secret for fuzzing",
                            .clock = [] { return absl::FromUnixSeconds(1'800'000'000); },
                            .encode = EncodeDaily});
  }();
  return *kDailies;
}

void FuzzBoards(const std::string& bytes) {
  RequireNoFault(ReadBoards(
      TextSource("f", bytes), [](const BoardRecord& record, const std::string& /*where*/) {
        for (const Format& format : Format::All()) {
          if (format.stream_writer.append == nullptr) continue;
          std::string written;
          EncodedBoards boards;
          if (!boards.Add(format, record).ok()) continue;
          Require(BoardWriter(format,
                              [&](std::string_view more) {
                                written += more;
                                return absl::OkStatus();
                              })
                      .Write(boards)
                      .ok());
          if (!format.is_read()) continue;
          Require(ReadBoards(TextSource("again", written), [&](const BoardRecord& back,
                                                               const std::string& /*where*/) {
                    Require(back.board.mines == record.board.mines &&
                            back.board.extra == record.board.extra &&
                            (!format.holds_start || back.board.start == record.board.start));
                    return absl::OkStatus();
                  }).ok());
        }
        return absl::OkStatus();
      }));
}

absl::Status Analyse(const GivenPosition& given, const std::string& /*where*/) {
  const Position& position = given.position;
  RequireNoFault(FindHintWithoutTotal(position, Deadline::After(kPatience)).status());
  const absl::StatusOr<Odds> odds =
      (position.has_extra_clues() ? ComputeOdds : ComputeOddsAndBestGuess)(
          position, Deadline::After(kPatience));
  const absl::StatusOr<Hint> hint = FindHint(position, Deadline::After(kPatience));
  RequireNoFault(odds.status());
  RequireNoFault(hint.status());
  if (!odds.ok() || !hint.ok()) return absl::OkStatus();
  double mines = 0;
  for (const double chance : odds->mine_chances) mines += chance;
  Require(std::abs(mines - position.mine_count()) < 1e-6 &&
          hint->safe.empty() == odds->facts.safe.Empty());
  return absl::OkStatus();
}

// A byte for the width and the grid, and then one for each cell: a mine, an open cell, a covered
// one or a gap. Some layout always fits.
void FuzzEngines(const std::string& bytes) {
  const int first = bytes.empty() ? 0 : static_cast<uint8_t>(bytes[0]);
  const int width = 2 + first % 40;
  const int kind = first / 40;
  Size size{width, std::min(static_cast<int>(bytes.size()) / width, kMaxSide),
            kGrids[kind % kGrids.size()], kind >= 3};
  if (!CheckSize(size).ok()) return;
  if (CheckSize(size, kMaxGridSide).ok()) {
    CellSet gaps(size);
    for (int index = 2; index < size.area(); ++index) {
      if (bytes[index] == '_') gaps.Insert(size.CellAt(index));
    }
    size.gaps = gaps.Mask();
  }
  CellSet mines(size);
  CellSet open(size);
  for (int index = 1; index < size.area(); ++index) {
    if (!size.Contains(size.CellAt(index))) continue;
    if ((bytes[index] & 7) == 1) mines.Insert(size.CellAt(index));
    if ((bytes[index] & 7) > 4) open.Insert(size.CellAt(index));
  }
  RequireNoFault(Analyse({Position(mines, open)}, ""));
  const auto proven = Verify(mines, {0, 0}, Deadline::After(kPatience));
  const auto sieved = Sieve(size, Level::kCount, ActiveKernels().sieve)
                          .Grade(mines, {0, 0}, Deadline::After(kPatience));
  RequireNoFault(proven.status());
  Require(!proven.ok() || !sieved.ok() || proven->level == *sieved);
}

// A byte for the size, and then one for each cell: whether it is a mine, given or hidden, and which
// of five zones have it. On so small a board, brute force has the last word.
void FuzzClues(const std::string& bytes) {
  if (bytes.empty()) return;
  const Size& size = SmallSizes()[static_cast<uint8_t>(bytes[0]) % SmallSizes().size()];
  if (std::ssize(bytes) <= size.area() || size.wrap) return;
  CellSet mines(size), given(size), hidden(size);
  std::vector<Zone> zones(5);
  for (const Cell cell : CellSet::All(size).Cells()) {
    const uint8_t bits = bytes[1 + size.IndexOf(cell)];
    const bool is_mine = (bits & 7) == 1 && mines.Count() < 6;
    if (is_mine) mines.Insert(cell);
    if ((bits & 7) >= 6) given.Insert(cell);
    if (!is_mine && (bits & 3) == 3) hidden.Insert(cell);
    for (int zone = 0; zone < std::ssize(zones); ++zone) {
      if (!HasBit(bits, 3 + zone)) continue;
      zones[zone].name = std::to_string(zone);
      zones[zone].cells.push_back(cell);
      zones[zone].mines += is_mine ? 1 : 0;
    }
  }
  std::erase_if(zones, [](const Zone& zone) { return zone.cells.empty(); });
  const Puzzle puzzle{mines, std::nullopt, {given.Mask(), hidden.Mask(), zones}};
  if (!puzzle.extra.can_replace_start()) return;
  const auto [level, fault] = CompareClueEngines(puzzle);
  Require(fault.empty() && level == BruteLevel(puzzle) && level == Solve(puzzle).value().level);
  RequireNoFault(Analyse({Game(puzzle).position()}, ""));
}

void FuzzOrders(const std::string& bytes) {
  if (const absl::StatusOr<Json> json = Json::Parse(bytes, "f"); json.ok()) {
    RequireNoFault(ParseSchedule(*json).status());
    RequireNoFault(ParseAccessFile(*json).status());
    if (const absl::StatusOr<Pack> pack = ParseRecipe(*json, ""); pack.ok()) {
      Require(RecipeText(ParseRecipe(Json::Parse(RecipeText(*pack), "f").value(), "").value()) ==
              RecipeText(*pack));
    }
  }
  OrderText drawn = {{"density", "15%"}};
  if (ReadTemplateFile(TextSource("f", bytes), drawn).ok()) {
    if (const absl::StatusOr<Order> order = ParseOrder(drawn); order.ok())
      RequireNoFault(Generate(*order, "s", Deadline::After(kPatience)).status());
  }
  RequireNoFault(ParseAddress("a", bytes).status());
  RequireNoFault(ParseDuration("d", bytes).status());
}

void FuzzHandlers(const std::string& bytes) {
  if (bytes.empty()) return;
  const Rpc& rpc = Rpc::All()[static_cast<uint8_t>(bytes[0]) % Rpc::All().size()];
  if (rpc.handle == nullptr) return;
  Context context{{.deadline = Deadline::After(kPatience)}};
  context.dailies = &Dailies();
  const auto decode = [&](Message request, size_t /*most_bytes*/, const Deadline& deadline) {
    return DecodeRequest(std::string_view(bytes).substr(1), Encoding::kProto, request, deadline);
  };
  RequireNoFault(rpc.handle({.decode = decode}, context).status);
}

// A letter that chooses the call, and its request.
void FuzzCInterface(const std::string& bytes) {
  constexpr std::array kCalls = {
      noguess_generate, noguess_deal_classic, noguess_verify, noguess_solve, noguess_hint,
      noguess_odds,     noguess_replay,       noguess_mend,   noguess_drill, noguess_deduce};
  if (bytes.empty()) return;
  char* reply = nullptr;
  const int32_t code = kCalls[static_cast<uint8_t>(bytes[0] - '0') % kCalls.size()](
      &bytes[1], /*timeout_ms=*/20, &reply);
  Require(code != NOGUESS_INTERNAL && reply != nullptr && Json::Parse(reply, "reply").ok());
  noguess_free(reply);
}

// A target, and on the next line a body if it is a POST. What follows a space in the first line is
// the Content-Type, Accept-Encoding and traceparent.
void FuzzGateway(const std::string& bytes) {
  static auto* const kMonitor = new Monitor;
  static auto* const kDispatcher = new Dispatcher(
      {.limits = {.max_pack_boards = 3, .max_work_time = kPatience}}, Dailies(), *kMonitor);
  static const auto* const kGateway =
      new HttpHandler(MakeGateway(*kDispatcher, {"*"}, RespondNotFound).handler);
  const size_t line_end = std::min(bytes.find('\n'), bytes.size());
  const std::string_view all = bytes;
  const auto response = std::make_shared<std::promise<HttpResponse>>();
  const size_t space = std::min(bytes.find(' '), line_end);
  const std::string header = Trim(all.substr(space, line_end - space));
  const std::string body = bytes.substr(std::min(line_end + 1, bytes.size()));
  (*kGateway)({.method = line_end < bytes.size() ? "POST" : "GET",
               .target = ParseTarget(all.substr(0, space)),
               .body = {body.size(), [body] { return std::string(body); }},
               .header =
                   [&](std::string_view name) {
                     return name == "Content-Encoding" || name.find("timeout") != name.npos
                                ? std::string_view()
                                : header;
                   }},
              [response](const HttpResponse& made) {
                response->set_value({made.status, made.headers, made.body});
              });
  const HttpResponse made = response->get_future().get();
  Require(made.status != 500 && (!header.empty() || ToUtf8(made.body) == made.body));
}

}  // namespace
}  // namespace noguess

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data,
                                      size_t size) {  // NOLINT(readability-identifier-naming)
  using namespace noguess;
  if (size == 0) return 0;
  TakeLibraryLogs();
  const std::string bytes(reinterpret_cast<const char*>(data) + 1, size - 1);
  switch (data[0]) {
    case 'b':
      FuzzBoards(bytes);
      break;
    case 'e':
      FuzzEngines(bytes);
      break;
    case 'h':
      FuzzHandlers(bytes);
      break;
    case 'o':
      FuzzOrders(bytes);
      break;
    case 'p':
      RequireNoFault(ReadPositions(TextSource("f", bytes), std::nullopt, Analyse));
      break;
    case 'c':
      FuzzCInterface(bytes);
      break;
    case 'z':
      FuzzClues(bytes);
      break;
    case 'w':
      FuzzGateway(bytes);
      break;
    default:
      return -1;
  }
  return 0;
}
