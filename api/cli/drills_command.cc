#include "noguess/api/calls/order_spec.h"
#include "noguess/api/cli/backend.h"
#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/generator/digest/digest.h"
#include "noguess/generator/packs/in_order.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

class DrillsCommand final : public Command {
  Help Describe() const override {
    return {"drills",
            "Make positions that ask for one technique, with their whole answers, as JSON Lines",
            {"drills --preset beginner --step 1-2-1 --count 100",
             "drills --size 9x9 --mines 15 --step chain --seed demo"}};
  }

  void Define(Flags& flags) override {
    flags.Text("--step", "NAME", step_,
               "The easiest way on: single, pair, chain, count, or a pattern. Default: --pattern");
    flags.Text("--seed", "TEXT", seed_,
               "The same seed gives the same drills. Default: a random one, which is reported");
    flags.Text("--count", "N", count_, "How many, each from a board of its own. Default: 1");
    flags.Text("--threads", "N", threads_,
               "The output is the same on any number. Default: all cores");
    flags.Text("--format", "FORMAT", format_, "Only json");
    order_flags_.Define(flags, Kind::kGuessFree);
    backend_.Define(flags);
  }

  absl::StatusOr<Answer> Run() override {
    if (const absl::StatusOr<bool> json = WantsJson(format_.value_or("json")); !json.ok() || !*json)
      return Invalid("format", "drills are JSON Lines; `noguess deduce` draws them");
    NOGUESS_ASSIGN(const OrderText text, order_flags_.Read());
    NOGUESS_ASSIGN(const Order order, ParseOrder(text));
    NOGUESS_ASSIGN(const int count, IntFlag("count", count_, 1, {1, kMaxPackBoards}));
    NOGUESS_ASSIGN(const int threads, ThreadsFlag(threads_));
    NOGUESS_ASSIGN(const std::string seed, SeedFlag(seed_));
    NOGUESS_TRY(backend_.Open());
    const v1::GenerateDrillRequest first{{SpecOf(order), seed.empty() ? RandomSeed() : seed},
                                         step_.value_or("")};
    if (seed.empty()) Note("seed: " + first.order.seed);
    const auto make_worker = [&] {
      return [this, request = first](int index, std::string& lines) mutable -> absl::Status {
        request.order.index = index;
        NOGUESS_ASSIGN(const auto reply, backend_.Call<v1::GenerateDrillResponse>(request));
        lines = ToJson(reply.drill, std::move(lines)) + "\n";
        return absl::OkStatus();
      };
    };
    NOGUESS_TRY(RunInOrder<std::string>(0, count, threads, make_worker, Print));
    return Answer::kYes;
  }

  OrderFlags order_flags_;
  TextFlag step_, seed_, count_, threads_, format_;
  Backend backend_;
};

}  // namespace

std::unique_ptr<Command> MakeDrillsCommand() { return std::make_unique<DrillsCommand>(); }

}  // namespace noguess
