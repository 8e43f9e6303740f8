#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/shared_flags.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/formats/pictures/bias_report.h"
#include "noguess/api/io/file.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

class BiasCommand final : public Command {
  Help Describe() const override {
    return {"bias",
            "Measure what each method does to the mines",
            {"bias --size 11x11 --mines 36",
             "bias --preset expert --methods classic,auto --count 20000 --svg heat.svg"}};
  }

  void Define(Flags& flags) override {
    flags.Text(
        "--methods", "A,B", methods_,
        "Default: classic,auto,reject,stir,carve,repair. ungraded is auto without the ranges");
    flags.Text("--count", "N", count_, "Boards of each method. Default: 2000");
    flags.Text("--timeout", "TIME", timeout_,
               "For each method; it reports the boards made by then. Default: 30s");
    flags.Text("--seed", "TEXT", seed_, "Default: bias");
    flags.Text("--threads", "N", threads_, "Default: all cores");
    flags.Text("--format", "FORMAT", format_, "text (default), json, or svg for the heat maps");
    flags.Text("--svg", "FILE", svg_, "Also write the heat maps here");
    order_flags_.Define(flags, Kind::kGuessFree);
  }

  absl::StatusOr<std::vector<std::pair<std::string, Order>>> Orders() const {
    if (svg_)
      NOGUESS_TRY(CheckIsNoInput(*svg_, {order_flags_.text["template"].value_or(""),
                                         order_flags_.text["map"].value_or("")}));
    NOGUESS_ASSIGN(const OrderText text, order_flags_.Read());
    NOGUESS_ASSIGN(const Order asked, ParseOrder(text));

    if (asked.has_extra_clues())
      return Invalid("methods",
                     "given cells, hidden numbers and zones have one method, with no fair one to "
                     "set it beside");
    // Rejection may never reach a graded order, so those are set beside boards without one.
    const std::string usual =
        asked.graded() ? "classic,ungraded," + order_flags_.text["method"].value_or("auto")
        : order_flags_.text["method"] ? "classic,reject," + *order_flags_.text["method"]
        : asked.size.two_wide()       ? "classic,auto,reject"
        : asked.has_drawing()         ? "classic,auto,reject,stir,repair"
                                      : "classic,auto,reject,stir,carve,repair";
    std::vector<std::pair<std::string, Order>> orders;
    for (const std::string& name : Split(Lower(methods_.value_or(usual)), ", ")) {
      const bool ungraded = name == "ungraded";
      NOGUESS_ASSIGN(const Method method, ParseMethod(name == "classic" ? "deferred"
                                                      : ungraded        ? "auto"
                                                                        : name));
      Order order = asked;
      order.method = method;
      // Classic boards take no filter.
      if (order.classic() || ungraded)
        order = {.size = asked.size,
                 .mines = asked.mines,
                 .start = asked.start,
                 .method = method,
                 .generator_version = asked.generator_version,
                 .drawn_mines = asked.drawn_mines,
                 .drawn_safe = asked.drawn_safe};
      NOGUESS_TRY(CheckOrder(order));
      orders.emplace_back(method == Method::kDeferred ? "classic"
                          : ungraded                  ? "ungraded"
                                                      : MethodName(method),
                          order);
    }
    if (orders.empty()) return Invalid("methods", "name at least one");
    return orders;
  }

  absl::StatusOr<Answer> Run() override {
    NOGUESS_ASSIGN(const auto orders, Orders());
    NOGUESS_ASSIGN(const int count, IntFlag("count", count_, 2000, {2, kMaxPackBoards}));
    NOGUESS_ASSIGN(const int threads, ThreadsFlag(threads_));
    NOGUESS_ASSIGN(const std::chrono::nanoseconds timeout, TimeoutFlag(timeout_));
    NOGUESS_ASSIGN(const std::string seed, SeedFlag(seed_.value_or("bias")));
    const bool svg = Lower(format_.value_or("")) == "svg";
    NOGUESS_ASSIGN(const bool json, WantsJson(svg ? std::nullopt : format_));
    std::vector<MethodSample> samples;
    for (const auto& [name, order] : orders) {
      Note("sampling " + name);
      // A seed for each, or two methods that agree on a board would not be independent samples.
      NOGUESS_ASSIGN(BiasSample sample,
                     SampleBias(order, seed + name, count, threads, Deadline::After(timeout)));
      samples.push_back({name, order.generator_version, std::move(sample)});
    }
    const Size size = orders.front().second.size;
    NOGUESS_TRY(Print(svg    ? BiasSvg(samples, size)
                      : json ? BiasJsonLines(samples)
                             : BiasText(samples, size, OutputHasColour())));
    if (svg_) NOGUESS_TRY(WriteOutput(*svg_, BiasSvg(samples, size)));
    return Answer::kYes;
  }

  OrderFlags order_flags_;
  TextFlag methods_, count_, timeout_, seed_, threads_, format_, svg_;
};

}  // namespace

std::unique_ptr<Command> MakeBiasCommand() { return std::make_unique<BiasCommand>(); }

}  // namespace noguess
