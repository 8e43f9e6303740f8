#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/cli/backend.h"
#include "noguess/api/cli/chosen_boards.h"
#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/formats/orders/order_files.h"
#include "noguess/api/io/text.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/store/packs/pack_writer.h"
#include "noguess/solver/quote.h"
#include "noguess/solver/reason.h"
#include "noguess/solver/wording.h"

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
    DefineOrderFlags(flags, Kind::kGuessFree, order_text_);
    backend_.Define(flags);
  }

  // `as_seeded` says which version a section gets that names none.
  absl::StatusOr<Pack> ReadOrderedPack(const std::optional<Json>& recipe,
                                       std::optional<bool> as_seeded) const {
    NOGUESS_ASSIGN(const std::string seed, SeedFlag(seed_));
    if (recipe) {
      NOGUESS_ASSIGN(Pack pack, ParseRecipe(*recipe, seed, as_seeded));
      NOGUESS_TRY(Located(recipe->where, CheckSeed(pack.seed)));
      return pack;
    }
    NOGUESS_ASSIGN(const Order order,
                   ParseOrder(order_text_, as_seeded.value_or(seed_.has_value())));
    if (!count_) return Invalid("count", "give --count N, a --recipe, or --from");
    NOGUESS_ASSIGN(const int count, IntFlag("count", count_, 1, {1, kMaxPackBoards}));
    return Pack{{{ToUtf8(title_.value_or("")), order, count, sorted_, ramp_}}, seed};
  }

  // A folder keeps the versions that it began with, whether or not its seed is given again.
  absl::StatusOr<Pack> ReadPackFor(const std::string& folder) const {
    std::optional<Json> recipe;
    if (recipe_) {
      if (!order_text_.empty() || count_ || sorted_ || ramp_ || title_)
        return Invalid(
            "recipe",
            "it describes the boards, so give no board flags, --count, --sorted, --ramp or "
            "--title");
      NOGUESS_ASSIGN(recipe, ReadJsonFile(*recipe_));
    }
    NOGUESS_ASSIGN(const std::optional<Manifest> begun, LoadManifest(folder));
    for (const bool as_seeded : {false, true}) {
      if (!begun) break;
      NOGUESS_ASSIGN(Pack pack, ReadOrderedPack(recipe, as_seeded));
      const std::vector<Section>& theirs = begun->order.pack.sections;
      if (std::equal(theirs.begin(), theirs.end(), pack.sections.begin(), pack.sections.end(),
                     [](const Section& a, const Section& b) { return a.order == b.order; }))
        return pack;
    }
    return ReadOrderedPack(recipe, std::nullopt);
  }

  absl::Status ReadChosenPack(std::vector<uint64_t> excluded, PackOrder& order) {
    if (!order_text_.empty() || count_ || recipe_ || seed_ || ramp_ || backend_.remote())
      return Invalid(
          "from",
          "it gives the boards, so give no board flags, --count, --recipe, --seed, --ramp or "
          "--server");
    NOGUESS_ASSIGN(records_, ReadChosenBoards({chosen_, std::move(excluded), unique_, sorted_,
                                               ToUtf8(title_.value_or("")), backend_.timeout()}));
    int version = 0;
    for (const BoardRecord& record : records_)
      version = std::max(version, record.board.generator_version);
    order.pack = ChosenPack(static_cast<int>(records_.size()), version);
    order.chosen = DigestOf(records_);
    return absl::OkStatus();
  }

  absl::StatusOr<Answer> Run() override {
    const std::string folder = folder_.value_or("");
    if (folder.empty()) return Invalid("out", "give the folder to fill, as --out DIR");
    NOGUESS_TRY(backend_.Open());
    NOGUESS_ASSIGN(std::vector<uint64_t> excluded, ReadShapes(excluded_));
    PackOrder order;
    if (chosen_.empty()) {
      NOGUESS_ASSIGN(order.pack, ReadPackFor(folder));
      order.pack.unique |= unique_;
      order.excluded = DigestOf(excluded);
      order.pack.excluded = std::move(excluded);
    } else {
      NOGUESS_TRY(ReadChosenPack(std::move(excluded), order));
    }
    NOGUESS_ASSIGN(order.format, ParseFormat(format_.value_or(kUsualPackFormat)));
    NOGUESS_ASSIGN(order.part_size,
                   IntFlag("part_size", part_size_, DefaultPartSize(order.pack.board_count()),
                           {1, kMaxPackBoards}));
    NOGUESS_ASSIGN(const Shard shard, ParseShard(shard_.value_or("0/1")));
    NOGUESS_ASSIGN(const int threads, ThreadsFlag(threads_));
    NOGUESS_ASSIGN(PackWriter writer, PackWriter::Open(folder, order));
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
    return Answer::kYes;
  }

  absl::Status MakeShare(PackWriter& writer, Shard shard, int threads) {
    const PackOrder& order = writer.order();
    const std::vector<int> parts = writer.PartsToMake(shard);
    int64_t boards = 0;
    for (const int part : parts) boards += order.FirstIndex(part + 1) - order.FirstIndex(part);
    Progress planning("planned", order.pack.board_count());
    Progress writing("wrote", boards);
    return writer.MakeParts(
        parts,
        !chosen_.empty()
            ? FeedOfRecords(records_)
            : backend_.FeedOf(order.pack, threads, [&](int done) { planning.Update(done); }),
        [&](int done) { writing.Update(done); });
  }

  OrderText order_text_;
  TextFlag folder_, count_, recipe_, seed_, title_, shard_, format_, part_size_, threads_;
  std::vector<std::string> chosen_, excluded_;
  std::vector<BoardRecord> records_;
  bool ramp_ = false;
  bool unique_ = false;
  bool sorted_ = false;
  Backend backend_;
};

}  // namespace

std::unique_ptr<Command> MakePackCommand() { return std::make_unique<PackCommand>(); }

}  // namespace noguess
