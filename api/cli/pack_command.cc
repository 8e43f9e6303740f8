#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/calls/order_spec.h"
#include "noguess/api/cli/backend.h"
#include "noguess/api/cli/chosen_boards.h"
#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/formats/orders/order_json.h"
#include "noguess/api/formats/orders/recipe_files.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/store/packs/pack_writer.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

absl::StatusOr<Shard> ParseShard(const std::string& text) {
  const size_t slash = text.find('/');
  const Shard shard{ParseInt("", text.substr(0, slash)).value_or(-1),
                    ParseInt("", text.substr(slash + 1)).value_or(0)};
  if (slash != std::string::npos && shard.index >= 0 && shard.index < shard.count) return shard;
  return Invalid("shard", Quote(text), " is not K/M with K from 0 to M - 1");
}

class PackCommand final : public Command {
  Help Describe() const override {
    return {
        "pack",
        "Fill a folder with boards; run it again to go on after a stop",
        {"pack --preset expert --count 1000 --seed spring --out spring",
         "pack --recipe campaign.json --out campaign",
         "pack --recipe campaign.json --out campaign --extend",
         "pack --preset expert --difficulty 5..80 --ramp --count 100 --exclude spring --out summer",
         "pack --from favourites.txt --sorted --out best",
         "pack --preset expert --count 1000000 --seed big --shard 0/4 --out big"}};
  }

  void Define(Flags& flags) override {
    flags.Text("--out", "DIR", folder_,
               "Required. A new or empty folder, or one with this same pack");
    flags.Text("--count", "N", count_, "How many boards");
    flags.Text("--recipe", "FILE", recipe_,
               "Sections as JSON, in place of the board flags and --count");
    flags.Switch("--extend", extend_,
                 "Give the finished pack in the folder the recipe's new sections and replacements");
    flags.Texts("--from", "FILE", chosen_, "Boards to pack as they are, in place of all those");
    flags.Text("--seed", "TEXT", seed_, "Default: the recipe's, the folder's, or a random one");
    flags.Switch("--unique", unique_, "Leave out turns and mirrors of earlier boards");
    flags.Texts("--exclude", "PACK", excluded_, "Leave out the boards of these packs or files");
    flags.Switch("--sorted", sorted_, "From easy to hard");
    flags.Switch("--ramp", ramp_, "Spread the boards evenly over --difficulty, never falling");
    flags.Text("--title", "TEXT", title_, "Names each board");
    flags.Text("--shard", "K/M", shard_, "Make only share K, from 0, of M");
    flags.Text("--format", "FORMAT", format_, ListPackFormats(" (default)"));
    flags.Text("--part-size", "N", part_size_,
               "Boards in a file. Default: 100, 1000 or 10000, by the pack's size");
    flags.Text("--threads", "N", threads_, "Default: all cores");
    order_flags_.Define(flags, Kind::kGuessFree);
    backend_.Define(flags);
  }

  // A folder keeps the versions that it began with, in `begun`.
  absl::StatusOr<Pack> ReadOrderedPack(std::span<const Section> begun) {
    NOGUESS_ASSIGN(const std::string seed, SeedFlag(seed_));
    if (recipe_) {
      if (!order_flags_.text.empty() || count_ || sorted_ || ramp_ || title_)
        return Invalid(
            "recipe",
            "it describes the boards, so give no board flags, --count, --sorted, --ramp or "
            "--title");
      NOGUESS_ASSIGN(const Json recipe, ReadJsonFile(*recipe_));
      NOGUESS_ASSIGN(Pack pack, ParseRecipe(recipe, seed, begun));
      NOGUESS_TRY(Located(recipe.where, CheckSeed(pack.seed)));
      advice_ = AdviceOnVersion(recipe, pack);
      return pack;
    }
    NOGUESS_ASSIGN(const OrderText text, order_flags_.Read());
    NOGUESS_ASSIGN(const v1::BoardSpec spec, ParseSpec(text));
    NOGUESS_ASSIGN(const Order order,
                   begun.empty() ? OrderOf(spec)
                                 : OrderFromVersion(begun.front().order.generator_version, spec));
    if (!count_) return Invalid("count", "give --count N, a --recipe, or --from");
    NOGUESS_ASSIGN(const int count, IntFlag("count", count_, 1, {1, kMaxPackBoards}));
    return Pack{{{title_.value_or(""), order, count, sorted_, ramp_}}, seed};
  }

  absl::Status ReadChosenPack(std::vector<uint64_t> excluded, PackOrder& order) {
    if (!order_flags_.text.empty() || count_ || recipe_ || seed_ || ramp_ || backend_.remote())
      return Invalid(
          "from",
          "it gives the boards, so give no board flags, --count, --recipe, --seed, --ramp or "
          "--server");
    NOGUESS_ASSIGN(records_, ReadChosenBoards({chosen_, std::move(excluded), unique_, sorted_,
                                               title_.value_or(""), backend_.timeout()}));
    int version = 0;
    for (const BoardRecord& record : records_)
      version = std::max(version, record.board.generator_version);
    order.pack = ChosenPack(static_cast<int>(records_.size()), version);
    order.chosen = DigestOf(records_);
    return absl::OkStatus();
  }

  absl::StatusOr<PackOrder> ReadPackOrder(const std::string& folder) {
    NOGUESS_ASSIGN(std::vector<uint64_t> excluded, ReadShapes(excluded_));
    NOGUESS_ASSIGN(const std::optional<Manifest> begun, LoadManifest(folder));
    PackOrder order;
    if (chosen_.empty()) {
      NOGUESS_ASSIGN(order.pack,
                     ReadOrderedPack(begun ? begun->order.pack.sections : std::vector<Section>()));
      order.pack.unique |= unique_;
      order.excluded = DigestOf(excluded);
      order.pack.excluded = std::move(excluded);
    } else {
      NOGUESS_TRY(ReadChosenPack(std::move(excluded), order));
    }
    const bool goes_on = extend_ && begun;
    NOGUESS_ASSIGN(order.format, ParseFormat(format_.value_or(goes_on ? begun->order.format->name
                                                                      : kUsualPackFormat)));
    const int usual_size =
        goes_on ? begun->order.part_size : DefaultPartSize(order.pack.board_count());
    NOGUESS_ASSIGN(order.part_size,
                   IntFlag("part_size", part_size_, usual_size, {1, kMaxPackBoards}));
    return order;
  }

  absl::StatusOr<Answer> Run() override {
    const std::string folder = folder_.value_or("");
    if (folder.empty()) return Invalid("out", "give the folder to fill, as --out DIR");
    if (extend_ && (!recipe_ || shard_))
      return Invalid("extend", "it needs a --recipe, and takes no --shard");
    NOGUESS_TRY(backend_.Open());
    NOGUESS_ASSIGN(const PackOrder order, ReadPackOrder(folder));
    NOGUESS_ASSIGN(const Shard shard, ParseShard(shard_.value_or("0/1")));
    NOGUESS_ASSIGN(const int threads, ThreadsFlag(threads_));
    const Patience patience = {.per_board = backend_.timeout()};
    NOGUESS_TRY(CheckFinishedBoards(order.pack, patience));
    NOGUESS_ASSIGN(PackWriter writer, extend_ ? PackWriter::Extend(folder, order, patience)
                                              : PackWriter::Open(folder, order));
    if (absl::Status made = MakeShare(writer, shard, threads); !made.ok()) {
      // Alone and with nothing made, it leaves the folder free for a better order.
      if (shard.count == 1) writer.ReleaseIfEmpty();
      return made;
    }
    NOGUESS_ASSIGN(const int missing, writer.Finish());
    Note(missing == 0
             ? absl::StrCat(
                   folder, ": ", Plural(static_cast<int>(order.pack.board_count()), "board"),
                   " in ", Plural(order.part_count(), "part"),
                   chosen_.empty() ? absl::StrCat(", generator version ", order.generator_version(),
                                                  ", seed ", writer.order().pack.seed)
                                   : "")
             : absl::StrCat(folder, ": this shard is done, with ", Plural(missing, "part"),
                            " left to the others"));
    for (const std::string& line : Split(advice_, "\n")) Note(line);
    return Answer::kYes;
  }

  absl::Status MakeShare(PackWriter& writer, Shard shard, int threads) {
    const PackOrder& order = writer.order();
    const std::vector<int> parts = writer.PartsToMake(shard);
    int64_t boards = 0;
    for (const int part : parts) boards += order.FirstIndex(part + 1) - order.FirstIndex(part);
    Progress planning("planned", order.pack.board_count());
    Progress writing("wrote", boards);
    const auto make = [&](const BoardFeed& feed) {
      return writer.MakeParts(parts, feed, [&](int done) { writing.Update(done); });
    };
    const auto on_planning = [&](int done) { planning.Update(done); };
    if (!chosen_.empty()) return make(FeedOfRecords(records_));
    const std::optional<EarlierBoards>& earlier = writer.earlier();
    if (!earlier) return make(backend_.FeedOf(order.pack, threads, on_planning));
    return make(earlier->Before(
        backend_.FeedOf(earlier->pack_to_make(), threads, on_planning, earlier->finished())));
  }

  OrderFlags order_flags_;
  TextFlag folder_, count_, recipe_, seed_, title_, shard_, format_, part_size_, threads_;
  std::vector<std::string> chosen_, excluded_;
  std::vector<BoardRecord> records_;
  std::string advice_;
  bool extend_ = false;
  bool ramp_ = false;
  bool unique_ = false;
  bool sorted_ = false;
  Backend backend_;
};

}  // namespace

std::unique_ptr<Command> MakePackCommand() { return std::make_unique<PackCommand>(); }

}  // namespace noguess
