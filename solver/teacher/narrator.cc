#include "noguess/solver/teacher/narrator.h"

#include "noguess/solver/teacher/wording.h"

namespace noguess {

Sentence& Narrator::Say(const char* id, int premise) {
  const Premise& own = premises_.all[premise];
  Sentence& sentence = sentences_.emplace_back(Sentence{id});
  if (!own.place) return sentence;
  sentence.values.cell = CellName(*own.place);
  sentence.values.number = own.shown;
  sentence.cells = premises_.CellsAt(own.UnknownCells(truths_));
  sentence.cells.insert(sentence.cells.begin(), *own.place);
  return sentence;
}

Sentence& Narrator::Say(const char* id, const std::vector<int>& side) {
  Sentence& sentence = sentences_.emplace_back(Sentence{id});
  std::vector<int> numbers;
  for (const int premise : side) {
    const std::optional<Cell>& place = premises_.all[premise].place;
    if (!place) continue;
    numbers.push_back(premise);
    sentence.cells.push_back(*place);
  }
  sentence.values.numbers = NamesOf(sentence.cells);
  const std::vector<int> weights = WeightsOf(premises_, numbers, truths_);
  for (size_t cell = 0; cell < weights.size(); ++cell) {
    if (weights[cell] > 0) sentence.cells.push_back(premises_.cells[cell]);
  }
  return sentence;
}

Sentence& Narrator::SayOfCells(const char* id, const std::vector<int>& mines,
                               const std::vector<int>& safe) {
  Sentence& sentence = sentences_.emplace_back(Sentence{id, {}, premises_.CellsAt(mines)});
  const std::vector<Cell> safe_cells = premises_.CellsAt(safe);
  sentence.values.mines = NamesOf(sentence.cells);
  sentence.values.safe = NamesOf(safe_cells);
  sentence.cells.insert(sentence.cells.end(), safe_cells.begin(), safe_cells.end());
  return sentence;
}

void Narrator::SayOfOthers(const char* id, std::span<const int> others) {
  const std::vector<Cell> cells = premises_.CellsAt(others);
  sentences_.push_back(
      {id, {.count = static_cast<int>(cells.size()), .others = NamesOf(cells)}, cells});
}

void Narrator::TellNeed(int premise) {
  const Premise& number = premises_.all[premise];
  std::vector<Cell> mines = number.known_mines;
  for (const int cell : number.cells) {
    if (truths_[cell] == Truth::kMine) mines.push_back(premises_.cells[cell]);
  }
  Sentence& sentence = Say(mines.empty()       ? "number.needs"
                           : mines.size() == 1 ? "number.hasMine"
                                               : "number.hasMines",
                           premise);
  sentence.values.count = number.NeedWith(truths_);
  if (mines.empty()) return;
  sentence.values.terms = TermsOf({premise});
  sentence.values.mines = NamesOf(mines);
  sentence.cells.insert(sentence.cells.end(), mines.begin(), mines.end());
}

void Narrator::Tell(const Inference& inference) {
  if (inference.kind == Inference::Kind::kSingle && !sentences_.empty()) {
    TellNextSingle(inference);
  } else {
    if (inference.kind == Inference::Kind::kSingle) TellFirstSingle(inference);
    if (inference.kind == Inference::Kind::kSum) TellSum(inference);
    if (inference.kind == Inference::Kind::kSupposition) TellSupposition(inference);
    if (inference.kind == Inference::Kind::kCases) TellCases(inference);
    sentences_.push_back(
        Conclusion(premises_.CellsAt(inference.mines), premises_.CellsAt(inference.safe)));
  }
  inference.ApplyTo(truths_);
}

void Narrator::Skim(std::span<const Inference> singles) {
  std::vector<int> numbers;
  for (const Inference& single : singles) numbers.push_back(single.premises.front());
  Say("then.follows", numbers);
  for (const Inference& single : singles) single.ApplyTo(truths_);
}

void Narrator::TellFirstSingle(const Inference& single) {
  const int premise = single.premises.front();
  const Premise& own = premises_.all[premise];
  if (own.is_total()) {
    Say(own.need == 0 ? "total.none" : "total.full", premise).values.count = own.need;
  } else if (own.need > 0) {
    Say(own.known_mines.empty() ? "number.full" : "number.fullMore", premise).values.count =
        own.need;
  } else {
    Sentence& sentence = Say(own.shown == 0 ? "number.zero" : "number.satisfied", premise);
    sentence.values.count = own.shown;
    sentence.values.mines = NamesOf(own.known_mines);
    sentence.cells.insert(sentence.cells.end(), own.known_mines.begin(), own.known_mines.end());
  }
}

void Narrator::TellNextSingle(const Inference& single) {
  const int premise = single.premises.front();
  const bool is_full = !single.mines.empty();
  Sentence& sentence =
      premises_.all[premise].is_total()
          ? SayOfCells(is_full ? "then.allMines" : "then.allSafe", single.mines, single.safe)
          : Say(is_full ? "then.mines" : "then.safe", premise);
  const std::vector<Cell> cells = premises_.CellsAt(is_full ? single.mines : single.safe);
  (is_full ? sentence.values.mines : sentence.values.safe) = NamesOf(cells);
  sentence.values.count = static_cast<int>(cells.size());
}

void Narrator::TellBranch(const char* id, int cell, Truth truth,
                          const std::vector<Inference>& branch) {
  sentences_.push_back({id, {.cell = CellName(premises_.cells[cell])}, {premises_.cells[cell]}});
  truths_[cell] = truth;
  for (const Inference& inference : branch) Tell(inference);
}

void Narrator::TellSupposition(const Inference& supposition) {
  const Truths before = truths_;
  if (supposition.mines.empty()) {
    TellBranch("suppose.mine", supposition.safe.front(), Truth::kMine,
               supposition.branches.front());
  } else {
    TellBranch("suppose.safe", supposition.mines.front(), Truth::kSafe,
               supposition.branches.front());
  }
  const int premise = supposition.premises.front();
  const Premise& unmet = premises_.all[premise];
  const bool too_many = unmet.NeedWith(truths_) < 0;
  Sentence& clash = Say(unmet.is_total() ? (too_many ? "clash.overTotal" : "clash.underTotal")
                        : too_many       ? "clash.over"
                                         : "clash.under",
                        premise);
  if (unmet.is_total()) clash.values.count = unmet.NeedWith(before);
  // The cells that the supposition has spoilt.
  for (const int cell : unmet.cells) {
    if (truths_[cell] != before[cell] && truths_[cell] == (too_many ? Truth::kMine : Truth::kSafe))
      clash.cells.push_back(premises_.cells[cell]);
  }
  truths_ = before;
  const std::span<const int> shown =
      supposition.safe.empty() ? supposition.mines : supposition.safe;
  if (shown.size() > 1) SayOfOthers("suppose.likewise", shown.subspan(1));
}

void Narrator::TellCases(const Inference& cases) {
  const Truths before = truths_;
  TellBranch("cases.mine", cases.split, Truth::kMine, cases.branches.front());
  truths_ = before;
  TellBranch("cases.safe", cases.split, Truth::kSafe, cases.branches.back());
  truths_ = before;
  SayOfCells("cases.agree", cases.mines, cases.safe);
}

}  // namespace noguess
