#include "noguess/solver/step.h"

#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "noguess/solver/wording.h"

namespace noguess {
namespace {

std::string Name(const CitedNumber& cited) { return NameNumber(cited.cell, cited.number); }

std::string NameAll(const Step& step) {
  std::vector<std::string> names;
  names.reserve(step.numbers.size());
  for (const CitedNumber& cited : step.numbers) names.push_back(Name(cited));
  return JoinWords(names);
}

std::string Heading(const Step& step) {
  const char* place = step.shape == Shape::kHole       ? " at a hole"
                      : step.shape == Shape::kTriangle ? " in a triangle"
                                                       : "";
  return absl::StrCat(step.shape == Shape::kCorner ? "corner" : PatternName(step.pattern), place,
                      step.known_mines.empty() ? "" : ", reduced by known mines", ": ");
}

std::string Grounds(const Step& step) {
  switch (step.pattern) {
    case Pattern::kSatisfied:
      return absl::StrCat(Name(step.numbers[0]),
                          step.known_mines.empty()       ? " touches no mine"
                          : step.known_mines.size() == 1 ? " already has its mine at "
                                                         : " already has its mines at ",
                          NameCells(step.known_mines));
    case Pattern::kFull:
      return absl::StrCat(
          Name(step.numbers[0]), " needs ",
          Plural(step.numbers[0].remaining, step.known_mines.empty() ? "mine" : "more mine"),
          " and has only ", Plural(step.numbers[0].remaining, "cell"), " left");
    case Pattern::kOneOne:
      return absl::StrCat(Heading(step), "the mine that ", Name(step.numbers[0]),
                          " needs also satisfies ", Name(step.numbers[1]));
    case Pattern::kOneTwoOne:
      return absl::StrCat(Heading(step), NameAll(step),
                          " fit only with the mines beside the outer two");
    case Pattern::kOneTwoTwoOne:
      return absl::StrCat(Heading(step), NameAll(step),
                          " fit only with the mines beside the inner two");
    case Pattern::kSubset:
      return absl::StrCat(Heading(step), Name(step.numbers[1]), " needs ",
                          Plural(step.numbers[1].remaining, "mine"), " and gets exactly ",
                          step.numbers[0].remaining, " from the cells of ", Name(step.numbers[0]));
    case Pattern::kOneTwo:
    case Pattern::kOverlap:
      return absl::StrCat(Heading(step), Name(step.numbers[1]), " needs ",
                          Plural(step.numbers[1].remaining, "mine"), " and can share at most ",
                          step.numbers[0].remaining, " with ", Name(step.numbers[0]));
    case Pattern::kChain:
      return absl::StrCat(step.shape == Shape::kCorner ? Heading(step) : "",
                          "no other choice satisfies ", NameAll(step), " together");
    case Pattern::kMineCount:
      return absl::StrCat(
          "mine count: ", Plural(step.mines_left, "mine"),
          step.mines_left == 1 ? " is left" : " are left",
          step.numbers.empty() ? "" : ", and no other choice with that many satisfies ",
          NameAll(step));
    default:
      return "";
  }
}

}  // namespace

const char* PatternName(Pattern pattern) {
  return std::array{"satisfied", "full",  "1-1",        "1-2",     "1-2-1", "1-2-2-1",  "subset",
                    "overlap",   "chain", "mine-count", "reduced", "hole",  "triangle", "corner"}
      .at(static_cast<size_t>(pattern));
}

std::string Explain(const Step& step) {
  std::string sentence = absl::StrCat(Grounds(step), ", so ");
  if (!step.mines.empty()) {
    absl::StrAppend(&sentence, NameCells(step.mines),
                    step.mines.size() == 1 ? " is a mine" : " are mines",
                    step.safe.empty() ? "" : ", and ");
  }
  if (!step.safe.empty())
    absl::StrAppend(&sentence, NameCells(step.safe),
                    step.safe.size() == 1 ? " is safe" : " are safe");
  sentence[0] = absl::ascii_toupper(sentence[0]);
  return sentence + ".";
}

}  // namespace noguess
