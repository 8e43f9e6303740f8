#include "absl/strings/str_cat.h"
#include "noguess/api/cli/backend.h"
#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/inputs.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/formats/pictures/pictures.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

absl::Status PrintPin(const v1::Pin& pin, bool as_json) {
  if (as_json) return Print(ToJson(pin) + "\n");
  NOGUESS_ASSIGN(const BoardRecord record, ReadServedBoard(pin.board));
  const std::string when = absl::FormatTime(
      "%Y-%m-%d %H:%M UTC", absl::FromUnixSeconds(pin.pin_time.seconds), absl::UTCTimeZone());
  return Print(
      OneLine(absl::StrCat(pin.date, " ", pin.density, ": ",
                           record.title.empty() ? "" : record.title + ", ", Caption(record.board),
                           "; pinned by ", pin.pinned_by, " at ", when, pin.begun ? "; begun" : "",
                           pin.unscheduled ? "; will not be served, as its density is gone" : "")) +
      "\n");
}

// The flags that say which daily, and of which server or archive.
class PinTarget {
 public:
  void Define(Flags& flags) {
    flags.Text("--date", "D", date_, "YYYY-MM-DD, which must not have begun anywhere");
    flags.Text("--density", "NAME", density_, "Default: medium");
    backend_.Define(flags, &storage_);
  }

  template <typename Response, typename Request>
  absl::StatusOr<Response> Call(Request request) {
    if (!date_) return Invalid("date", "give --date YYYY-MM-DD");
    request.date = *date_;
    request.density = density_.value_or("");
    NOGUESS_TRY(backend_.Open());
    NOGUESS_TRY(backend_.NeedDailies());
    return backend_.Call<Response>(request);
  }

 private:
  TextFlag date_, density_;
  StorageFlags storage_;
  Backend backend_;
};

class PinCommand final : public Command {
  Help Describe() const override {
    return {"pin",
            "Put a board of your own in the place of a daily to come",
            {"pin --date 2030-01-01 --density hard new-year.txt --server 127.0.0.1:50051 "
             "--token-file token"}};
  }

  void Define(Flags& flags) override {
    inputs_.Define(flags, "One guess-free board, in any format; or - or a share code");
    inputs_.DefineStart(flags);
    flags.Text("--title", "TEXT", title_, "Shown with the daily. Default: the board's own, if any");
    flags.Switch("--any-grid", any_grid_,
                 "Allow another grid, wrapping or gaps on a density of plain squares");
    flags.Text("--format", "text|json", format_, "Default: text");
    target_.Define(flags);
  }

  absl::StatusOr<Answer> Run() override {
    NOGUESS_ASSIGN(const bool as_json, WantsJson(format_));
    v1::PinDailyBoardRequest request{.any_grid = any_grid_};
    NOGUESS_TRY(inputs_.ForEachBoard([&](const BoardRecord& record, const std::string& where) {
      if (!request.board.code.empty())
        return absl::InvalidArgumentError(where + ": a second board, but a pin is one");
      request.board = ByCode(record.board);
      request.board.title = title_.value_or(record.title);
      return absl::OkStatus();
    }));
    NOGUESS_ASSIGN(const auto pin, target_.Call<v1::Pin>(request));
    NOGUESS_TRY(PrintPin(pin, as_json));
    return Answer::kYes;
  }

  Inputs inputs_;
  TextFlag title_, format_;
  bool any_grid_ = false;
  PinTarget target_;
};

class UnpinCommand final : public Command {
  Help Describe() const override {
    return {"unpin",
            "Give a daily to come its scheduled board back",
            {"unpin --date 2030-01-01 --density hard"}};
  }

  void Define(Flags& flags) override { target_.Define(flags); }

  absl::StatusOr<Answer> Run() override {
    NOGUESS_TRY(target_.Call<v1::UnpinDailyBoardResponse>(v1::UnpinDailyBoardRequest()).status());
    Note("unpinned");
    return Answer::kYes;
  }

  PinTarget target_;
};

class PinsCommand final : public Command {
  Help Describe() const override {
    return {"pins", "List the pinned dailies", {"pins --from 2030-01-01 --format json"}};
  }

  void Define(Flags& flags) override {
    flags.Text("--from", "D", from_, "The earliest date. Default: all");
    flags.Text("--format", "text|json", format_, "JSON has the boards. Default: text");
    backend_.Define(flags, &storage_);
  }

  absl::StatusOr<Answer> Run() override {
    NOGUESS_ASSIGN(const bool as_json, WantsJson(format_));
    NOGUESS_TRY(backend_.Open());
    NOGUESS_TRY(backend_.NeedDailies());
    v1::ListPinsRequest request;
    request.start_date = from_.value_or("");
    int sound = 0;
    int damaged = 0;
    do {
      NOGUESS_ASSIGN(const auto page, backend_.Call<v1::ListPinsResponse>(request));
      for (const v1::Pin& pin : page.pins) NOGUESS_TRY(PrintPin(pin, as_json));
      for (const std::string& place : page.damaged)
        Note(OneLine("the pin of " + place + " is damaged"));
      sound += static_cast<int>(page.pins.size());
      damaged += static_cast<int>(page.damaged.size());
      request.page_token = page.next_page_token;
    } while (!request.page_token.empty());
    Note(Plural(sound, "pin"));
    return damaged == 0 ? Answer::kYes : Answer::kNo;
  }

  TextFlag from_, format_;
  StorageFlags storage_;
  Backend backend_;
};

}  // namespace

std::unique_ptr<Command> MakePinCommand() { return std::make_unique<PinCommand>(); }
std::unique_ptr<Command> MakeUnpinCommand() { return std::make_unique<UnpinCommand>(); }
std::unique_ptr<Command> MakePinsCommand() { return std::make_unique<PinsCommand>(); }

}  // namespace noguess
