#include "absl/strings/str_cat.h"
#include "noguess/api/cli/backend.h"
#include "noguess/api/cli/board_output.h"
#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/static_api.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/formats/pictures/pictures.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

class DailyCommand final : public Command {
  Help Describe() const override {
    return {
        "daily",
        "Show a daily board, or export a range of them",
        {"daily --server 127.0.0.1:50051", "daily --date 2026-03-14 --density cyborg --format json",
         "daily --date 2030-01-01 --preview --server 127.0.0.1:50051 --token-file token",
         "daily --from 2030-01-01 --to 2030-01-31 --out site"}};
  }

  void Define(Flags& flags) override {
    daily_.Define(flags, "YYYY-MM-DD. Default: today");
    flags.Text("--density", "NAME", density_, "Default: medium, or all of them for a range");
    flags.Switch("--preview", preview_, "Show it even if its date is to come, and publish nothing");
    flags.Text("--from", "D", from_,
               "Export from this date, with the secret at hand. Nothing is published");
    flags.Text("--to", "D", to_, "Export up to this date, which may be in the future");
    flags.Text("--out", "DIR", folder_, "Export to DIR/DATE/DENSITY.json, for static hosting");
    flags.Text("--layout", "files|api", layout_,
               "api: export to DIR/v1/daily/DATE/DENSITY instead, with an index and the schedule");
    output_.Define(flags);
    backend_.Define(flags, &storage_);
  }

  absl::StatusOr<Answer> Run() override {
    NOGUESS_TRY(backend_.Open());
    NOGUESS_TRY(output_.Open());
    NOGUESS_TRY(from_ || to_ || folder_ || layout_ ? Export() : preview_ ? Preview() : ShowOne());
    NOGUESS_TRY(output_.Finish());
    return met_damage_ ? Answer::kNo : Answer::kYes;
  }

  absl::Status ShowOne() {
    v1::GetDailyBoardRequest request;
    request.date = daily_.date.value_or("");
    request.density = density_.value_or("");
    request.time_zone = daily_.time_zone.value_or("");
    NOGUESS_TRY(backend_.NeedDailies(/*may_start=*/true));
    NOGUESS_ASSIGN(const auto daily, backend_.Call<v1::DailyBoard>(request));
    return Show(daily, /*alone=*/true);
  }

  absl::Status Preview() {
    if (!daily_.date || daily_.time_zone)
      return Invalid("date", "a preview needs --date YYYY-MM-DD, and no --time-zone");
    v1::PreviewDailyBoardRequest request;
    request.date = *daily_.date;
    request.density = density_.value_or("");
    NOGUESS_TRY(backend_.NeedDailies());
    NOGUESS_ASSIGN(const auto daily, backend_.Call<v1::DailyBoard>(request));
    return Show(daily, /*alone=*/true);
  }

  absl::Status Show(v1::DailyBoard daily, bool alone) {
    // The same date prints the same bytes, however it was asked for.
    daily.next_board_time.reset();
    if (output_.is("json")) return Print(ToJson(daily) + "\n");
    NOGUESS_ASSIGN(BoardRecord record, ReadServedBoard(daily.board));
    std::string name = absl::StrCat(daily.date, " ", daily.density);
    if (!record.title.empty()) absl::StrAppend(&name, ", ", OneLine(record.title));
    if (alone && output_.encoding() == &FormatNamed("text")) {
      Note(absl::StrCat(name, ": ", Caption(record.board)));
    } else {
      record.title = name;
    }
    return output_.Write(std::move(record));
  }

  absl::Status Export() {
    if (!from_ || !to_ || daily_.date)
      return absl::InvalidArgumentError("from, to: an export needs both, and no --date");
    if (backend_.remote())
      return Invalid("server", "an export needs the secret, so run it where that is");
    const std::string layout = Lower(layout_.value_or("files"));
    if (layout != "files" && layout != "api") return NotA("layout", layout, "files or api");
    if (layout_ && !folder_) return Invalid("layout", "it needs --out");
    const bool as_api = layout == "api";
    NOGUESS_ASSIGN(const Date first, ParseDate("from", *from_));
    NOGUESS_ASSIGN(const Date last, ParseDate("to", *to_));
    if (first > last) return Invalid("from", "it is after --to");
    NOGUESS_TRY(backend_.NeedDailies());
    DailyBoards& dailies = backend_.dailies();
    for (Date date = first; date <= last; ++date) {
      NOGUESS_ASSIGN(std::vector<std::string> densities, dailies.DensitiesOn(date));
      if (density_ || densities.empty())
        densities = {dailies.DensityOrDefault(date, density_.value_or(""))};
      for (const std::string& density : densities) {
        const absl::StatusOr<SharedDaily> daily =
            dailies.Preview({date, density}, Deadline::After(backend_.timeout()));
        if (absl::IsDataLoss(daily.status())) {
          Note(std::string(daily.status().message()));
          met_damage_ = true;
          continue;
        }
        NOGUESS_TRY(daily.status());
        NOGUESS_TRY(folder_ ? Save(**daily, *folder_, as_api)
                            : Show(ToMessage(**daily), /*alone=*/false));
      }
    }
    if (!as_api) return absl::OkStatus();
    if (const Date latest = LatestToday(dailies.now()); last > latest)
      Note(absl::StrCat("the dates after ", DateName(latest),
                        " have not begun, and a bucket will not hide them"));
    return WriteIndexAndSchedule(folder_.value_or(""), dailies);
  }

  static absl::Status Save(const Daily& daily, const std::filesystem::path& root, bool as_api) {
    const std::filesystem::path folder =
        (as_api ? DailiesFolder(root) : root) / DateName(daily.key.date);
    NOGUESS_TRY(MakeFolder(folder));
    return WriteWholeFile(folder / (daily.key.density + (as_api ? "" : ".json")), daily.bytes.json,
                          NewFile::kReplace);
  }

  bool preview_ = false;
  bool met_damage_ = false;
  DailyFlags daily_;
  TextFlag density_, from_, to_, folder_, layout_;
  StorageFlags storage_;
  BoardOutput output_;
  Backend backend_;
};

}  // namespace

std::unique_ptr<Command> MakeDailyCommand() { return std::make_unique<DailyCommand>(); }

}  // namespace noguess
