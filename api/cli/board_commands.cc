// generate and classic.

#include <array>

#include "absl/strings/str_cat.h"
#include "noguess/api/cli/backend.h"
#include "noguess/api/cli/board_output.h"
#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/digest/digest.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

// Prints the first boards of a seed.
class SeededCommand : public Command {
 protected:
  void DefineRun(Flags& flags, StorageFlags* storage) {
    output_.Define(flags);
    flags.Text(
        "--seed", "TEXT", seed_,
        "The same seed and version give the same boards. Default: a random one, which is reported");
    flags.Text("--count", "N", count_, "How many boards. Default: 1");
    flags.Text("--threads", "N", threads_,
               "The output is the same on any number. Default: all cores");
    backend_.Define(flags, storage);
  }

  absl::StatusOr<Answer> PrintBoards(bool classic) {
    NOGUESS_ASSIGN(const OrderText text, order_flags_.Read());
    NOGUESS_ASSIGN(const Order order, ParseOrder(text));
    if (order.classic() != classic)
      return Invalid("method", "that one makes classic boards; use `noguess classic`");
    NOGUESS_ASSIGN(const int count, IntFlag("count", count_, 1, {1, kMaxPackBoards}));
    NOGUESS_ASSIGN(const int threads, ThreadsFlag(threads_));
    NOGUESS_ASSIGN(const std::string seed, SeedFlag(seed_));
    NOGUESS_TRY(backend_.Open());
    NOGUESS_TRY(output_.Open());
    const Pack pack{{{output_.board_title(), order, count}}, seed.empty() ? RandomSeed() : seed};
    output_.ExpectVersion(order.generator_version, order.may_have_zones());
    if (seed.empty()) Note(absl::StrCat("generator version: ", order.generator_version));
    if (seed.empty()) Note("seed: " + pack.seed);
    NOGUESS_TRY(backend_.FeedOf(pack, threads, [](int) {})(
        std::array{BoardRun{0, count}}, output_.encoding(),
        [&](BoardBatch& batch) { return output_.Write(batch.encoded); }));
    NOGUESS_TRY(output_.Finish());
    return Answer::kYes;
  }

  OrderFlags order_flags_;
  TextFlag seed_, count_, threads_;
  BoardOutput output_;
  Backend backend_;
};

class GenerateCommand final : public SeededCommand {
  Help Describe() const override {
    return {"generate",
            "Make proven guess-free boards",
            {"generate --preset expert",
             "generate --size 16x16 --density hard --level chain --start E5",
             "generate --preset expert --difficulty 40..60 --opening ..10%",
             "generate --size 6x6 --mines 6 --pattern 1-2-1",
             "generate --size 18x12 --mines 45 --grid triangle --wrap",
             "generate --size 10x10 --mines 25 --zones rows,columns --hidden most --level pair",
             "generate --preset beginner --seed demo --count 1000 --format code"}};
  }

  void Define(Flags& flags) override {
    order_flags_.Define(flags, Kind::kGuessFree);
    DefineRun(flags, nullptr);
  }

  absl::StatusOr<Answer> Run() override { return PrintBoards(/*classic=*/false); }
};

class ClassicCommand final : public SeededCommand {
  Help Describe() const override {
    return {"classic",
            "Deal unfiltered boards around a first click",
            {"classic --preset beginner --click E5",
             "classic --size 20x10 --mines 40 --click 0,0 --placement relocation",
             "classic --date today --density hard --click 3,3"}};
  }

  void Define(Flags& flags) override {
    order_flags_.Define(flags, Kind::kClassic);
    flags.Text("--click", "X,Y", order_flags_.text["start"],
               "Required. The first click, as 4,4 or E5");
    flags.Text("--placement", "NAME", placement_,
               "deferred (default): the click opens an area. relocation: it is only safe");
    daily_.Define(flags, "Deal the classic daily of YYYY-MM-DD or today, at --density");
    DefineRun(flags, &storage_);
  }

  absl::StatusOr<Answer> Run() override {
    if (!order_flags_.text["start"])
      return Invalid("click", "give the first click, as --click 4,4 or --click E5");
    const std::string placement = Lower(placement_.value_or("deferred"));
    if (placement != "deferred" && placement != "relocation") {
      return Invalid("placement", Quote(placement), " is not deferred or relocation");
    }
    if (daily_.date)
      return PrintDaily(
          *daily_.date, *order_flags_.text["start"],
          placement == "deferred" ? v1::Placement::kDeferred : v1::Placement::kRelocation);
    order_flags_.text["method"] = placement;
    return PrintBoards(/*classic=*/true);
  }

  absl::StatusOr<Answer> PrintDaily(const std::string& date, const std::string& click,
                                    v1::Placement placement) {
    OrderText others = order_flags_.text;
    others["density"] = others["start"] = std::nullopt;
    if (!others.empty() || seed_ || count_) {
      return Invalid(
          "date",
          "the classic daily is one board with its own size, mines and seed, so give none of "
          "them");
    }
    v1::DealClassicBoardRequest request;
    request.date = date.empty() ? "today" : date;
    request.spec.density = order_flags_.text["density"].value_or("");
    request.time_zone = daily_.time_zone.value_or("");
    request.placement = placement;
    NOGUESS_ASSIGN(request.click, ParseCell("click", click));
    NOGUESS_TRY(backend_.Open());
    NOGUESS_TRY(output_.Open());
    NOGUESS_TRY(backend_.NeedDailies(/*may_start=*/true));
    NOGUESS_ASSIGN(const auto reply, backend_.Call<v1::DealClassicBoardResponse>(request));
    NOGUESS_ASSIGN(BoardRecord record, ReadServedBoard(reply.board));
    NOGUESS_TRY(output_.Write(std::move(record)));
    NOGUESS_TRY(output_.Finish());
    return Answer::kYes;
  }

  TextFlag placement_;
  DailyFlags daily_;
  StorageFlags storage_;
};

}  // namespace

std::unique_ptr<Command> MakeGenerateCommand() { return std::make_unique<GenerateCommand>(); }
std::unique_ptr<Command> MakeClassicCommand() { return std::make_unique<ClassicCommand>(); }

}  // namespace noguess
