#include <cstdio>

#include "absl/strings/str_cat.h"
#include "noguess/api/cli/backend.h"
#include "noguess/api/cli/board_output.h"
#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/inputs.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

// "C5,D7" or "2,4 3,6".
absl::StatusOr<std::vector<Cell>> ParseKeptCells(const std::vector<std::string>& texts) {
  std::vector<Cell> cells;
  for (const std::string& text : texts) {
    const std::vector<std::string> words = Split(text, ",; ");
    if (words.empty()) return Invalid("keep", "it is empty; name cells, such as C5,D7");
    for (auto word = words.begin(); word != words.end(); ++word) {
      std::string name = *word;
      if (ParseInt("keep", name).ok() && word + 1 != words.end())
        absl::StrAppend(&name, ",", *++word);
      NOGUESS_ASSIGN(cells.emplace_back(), ParseCell("keep", name));
    }
  }
  return cells;
}

std::string ChangesText(const v1::MendedBoard& result, const Board& board, bool is_nearest) {
  if (result.changes.empty()) return "it needs no change";
  std::vector<Cell> from, to;
  for (const Cell cell : result.changes) (board.mines.Contains(cell) ? to : from).push_back(cell);
  const auto count = static_cast<int>(from.size());
  return absl::StrCat(to.empty()
                          ? absl::StrCat("gave ", Plural(count, "cell"), " (+): ", NameCells(from))
                          : absl::StrCat("moved ", Plural(count, "mine"), " from ", NameCells(from),
                                         " (-) to ", NameCells(to), " (+)"),
                      result.proven_fewest ? "; that is proven the fewest"
                      : is_nearest         ? "; that is not proven the fewest"
                                           : "");
}

class MendCommand final : public Command {
  Help Describe() const override {
    return {"mend",
            "Make a board guess-free, with as few changes as it can",
            {"mend edited.txt --keep C5,D7 > mended.txt",
             "mend edited.txt --difficulty 20..30 --count 5 --format code",
             "mend picture.txt --by giving"}};
  }

  void Define(Flags& flags) override {
    inputs_.Define(flags, kBoardsHelp);
    inputs_.DefineStart(flags);
    flags.Text("--by", "moving|giving", by_,
               "Move mines (default), or move none and open cells from the start");
    flags.Texts("--keep", "A,B", keep_, "These cells stay as they are, such as C5,D7");
    flags.Text("--count", "N", count_, "How many different results, the nearest first. Default: 1");
    output_.Define(flags);
    limits_.DefineLimits(flags);
    backend_.Define(flags);
  }

  absl::StatusOr<Answer> Run() override {
    v1::MendBoardRequest request;
    const std::string by = Lower(Trim(by_.value_or("moving")));
    if (by != "moving" && by != "giving") return NotA("by", by, "moving or giving");
    request.by = by == "moving" ? MendBy::kMoving : MendBy::kGiving;
    NOGUESS_ASSIGN(request.keep, ParseKeptCells(keep_));
    NOGUESS_ASSIGN(request.count, IntFlag("count", count_, 1, {1, kMostMended}));
    NOGUESS_ASSIGN(request.limits, ParseSpec(limits_.text));
    NOGUESS_TRY(backend_.Open());
    NOGUESS_TRY(output_.Open());
    NOGUESS_TRY(inputs_.ForEachBoard(
        [&](const BoardRecord& record, const std::string& where) -> absl::Status {
          request.board = ByCode(record.board);
          const absl::StatusOr<v1::MendBoardResponse> reply =
              backend_.Call<v1::MendBoardResponse>(request);
          NOGUESS_TRY(Located(where, reply.status()));
          NOGUESS_TRY(Show(reply->nearest, record.title, where, /*is_nearest=*/true));
          for (const v1::MendedBoard& other : reply->others)
            NOGUESS_TRY(Show(other, record.title, where, /*is_nearest=*/false));
          if (const int found = 1 + static_cast<int>(reply->others.size()); found < request.count)
            Note(absl::StrCat(where, ": found only ", Plural(found, "result")));
          return absl::OkStatus();
        }));
    NOGUESS_TRY(output_.Finish());
    return Answer::kYes;
  }

  absl::Status Show(v1::MendedBoard result, const std::string& title, const std::string& where,
                    bool is_nearest) {
    result.board.index = shown_++;
    if (const std::string name = title.empty() ? output_.board_title() : title; !name.empty())
      result.board.title = ToUtf8(name);
    if (output_.is("json")) return Print(ToJson(result) + "\n");
    NOGUESS_ASSIGN(BoardRecord record, ReadServedBoard(result.board));
    const std::string picture = absl::StrCat(shown_ > 1 ? "\n" : "", OneLine(where), ": ",
                                             ChangesText(result, record.board, is_nearest), "\n",
                                             DrawBoard(record, result.changes));
    if (output_.encoding() == nullptr) return Print(picture);
    // The output is for a file or a program, which wants the board alone.
    std::fputs(picture.c_str(), stderr);
    return output_.Write(std::move(record));
  }

  Inputs inputs_;
  TextFlag by_, count_;
  std::vector<std::string> keep_;
  OrderFlags limits_;
  BoardOutput output_;
  Backend backend_;
  int shown_ = 0;
};

}  // namespace

std::unique_ptr<Command> MakeMendCommand() { return std::make_unique<MendCommand>(); }

}  // namespace noguess
