#include "noguess/solver/teacher/narrator.h"

#include <algorithm>
#include <utility>

#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

// The sentence that says of a zone what `id` says of a number.
std::string IdForZone(const std::string& id) {
  if (id == "then.safe") return "zone.thenSafe";
  if (id == "then.mines") return "zone.thenMines";
  return "zone" + id.substr(id.find('.'));
}

std::string KindForName(const Zone& zone) {
  if (zone.kind == ZoneKind::kRow) return "row";
  if (zone.kind == ZoneKind::kColumn) return "column";
  const bool has_word =
      zone.kind == ZoneKind::kColour && std::ranges::count(kColours, zone.name) > 0;
  return has_word ? zone.name : "named";
}

}  // namespace

void Narrator::Light(Side side, std::span<const int> premises) {
  Lit& lit = lit_[side] = {};
  // The total has every cell, so marking them would tell nothing.
  for (const int premise : premises) {
    if (!premises_.all[premise].is_total()) lit.premises.push_back(premise);
  }
  lit.cells = CellsBeyond(premises_, lit.premises, {}, truths_);
}

std::vector<Mark> Narrator::Picture() const {
  std::vector<Mark> marks;
  for (const Side side : {kFirst, kOther}) {
    for (const int premise : lit_[side].premises) {
      const Premise& lit = premises_.all[premise];
      if (lit.place) marks.push_back({*lit.place, side == kFirst ? Role::kClue : Role::kOtherClue});
      for (const Cell mine : lit.known_mines) {
        if (std::ranges::count(marks, mine, &Mark::cell) == 0) marks.push_back({mine, Role::kMine});
      }
    }
    for (const int cell : lit_[side].cells)
      marks.push_back({premises_.cells[cell], side == kFirst ? Role::kArea : Role::kOtherArea});
  }
  for (size_t cell = 0; cell < truths_.size(); ++cell) {
    if (truths_[cell] == Truth::kUnknown) continue;
    const bool is_mine = truths_[cell] == Truth::kMine;
    const bool is_supposed = proven_ && (*proven_)[cell] == Truth::kUnknown;
    marks.push_back({premises_.cells[cell], !is_supposed ? (is_mine ? Role::kMine : Role::kSafe)
                                            : is_mine    ? Role::kSupposedMine
                                                         : Role::kSupposedSafe});
  }
  return marks;
}

Sentence& Narrator::Add(Sentence sentence) {
  sentence.supposed = proven_.has_value();
  sentence.marks = Picture();
  for (const Lit& lit : lit_) {
    for (const int premise : lit.premises) {
      if (const std::optional<int> zone = premises_.all[premise].zone)
        sentence.zones.push_back(*zone);
    }
  }
  return sentences_.emplace_back(std::move(sentence));
}

void Narrator::Name(int premise, Sentence& sentence) const {
  const Premise& own = premises_.all[premise];
  if (own.zone) {
    const Zone& zone = premises_.zones[*own.zone];
    sentence.id = IdForZone(sentence.id);
    sentence.values.zone = zone.name;
    sentence.values.zone_kind = KindForName(zone);
  }
  if (!own.place) return;
  sentence.values.cell = CellName(*own.place);
  sentence.values.number = own.shown;
  sentence.cells.insert(sentence.cells.begin(), *own.place);
}

Sentence& Narrator::Say(const char* id, int premise) {
  const Premise& own = premises_.all[premise];
  Sentence& sentence = Add({id});
  if (!own.is_total()) sentence.cells = premises_.CellsAt(own.UnknownCells(truths_));
  Name(premise, sentence);
  return sentence;
}

Sentence& Narrator::Say(const char* id, const std::vector<int>& side) {
  Sentence& sentence = Add({id, {}, premises_.NumbersAt(side)});
  sentence.values.numbers = NamesOf(sentence.cells);
  std::vector<int> numbers = side;
  std::erase_if(numbers, [&](int premise) { return premises_.all[premise].is_total(); });
  for (const int cell : CellsBeyond(premises_, numbers, {}, truths_))
    sentence.cells.push_back(premises_.cells[cell]);
  return sentence;
}

Sentence& Narrator::SayOfCells(const char* id, const std::vector<int>& mines,
                               const std::vector<int>& safe) {
  Sentence& sentence = Add({id, {}, premises_.CellsAt(mines)});
  const std::vector<Cell> safe_cells = premises_.CellsAt(safe);
  sentence.values.mines = NamesOf(sentence.cells);
  sentence.values.safe = NamesOf(safe_cells);
  sentence.cells.insert(sentence.cells.end(), safe_cells.begin(), safe_cells.end());
  return sentence;
}

Sentence& Narrator::SayOfOthers(const char* id, std::span<const int> others) {
  const std::vector<Cell> cells = premises_.CellsAt(others);
  return Add({id, {.count = static_cast<int>(cells.size()), .others = NamesOf(cells)}, cells});
}

void Narrator::Conclude(const Inference& shown, const std::string& group) {
  shown.ApplyTo(truths_);
  Add(Conclusion(premises_.CellsAt(shown.mines), premises_.CellsAt(shown.safe), group));
}

void Narrator::TellMinesOf(int premise) {
  const Premise& number = premises_.all[premise];
  const std::vector<Cell>& mines = number.known_mines;
  Sentence& sentence = Say(mines.size() == 1 ? "number.hasMine" : "number.hasMines", premise);
  sentence.values.count = number.need;
  sentence.values.terms = TermsOf({premise});
  sentence.values.mines = NamesOf(mines);
  sentence.cells.insert(sentence.cells.end(), mines.begin(), mines.end());
}

void Narrator::Tell(const Inference& inference) {
  Dim();
  switch (inference.kind) {
    case Inference::Kind::kSingle:
      Light(kFirst, inference.premises);
      return sentences_.empty() ? TellFirstSingle(inference) : TellNextSingle(inference);
    case Inference::Kind::kSum:
      return TellSum(inference);
    case Inference::Kind::kSupposition:
      return TellSupposition(inference);
    case Inference::Kind::kCases:
      return TellCases(inference);
  }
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
  Conclude(single);
}

void Narrator::TellNextSingle(const Inference& single) {
  const Premise& own = premises_.all[single.premises.front()];
  const bool is_full = !single.mines.empty();
  if (own.is_total()) {
    Add({is_full ? "then.allMines" : "then.allSafe", {.count = own.NeedWith(truths_)}});
    return Conclude(single);
  }
  single.ApplyTo(truths_);
  const bool is_alone = single.premises.size() == 1;
  Sentence& sentence = SayOfCells(is_full    ? "then.mines"
                                  : is_alone ? "then.safe"
                                             : "then.safeBySeveral",
                                  single.mines, single.safe);
  sentence.values.count = static_cast<int>(sentence.cells.size());
  if (is_alone) return Name(single.premises.front(), sentence);
  const std::vector<Cell> numbers = premises_.NumbersAt(single.premises);
  sentence.values.numbers = NamesOf(numbers);
  sentence.cells.insert(sentence.cells.begin(), numbers.begin(), numbers.end());
}

void Narrator::TellBranch(const char* id, int cell, Truth truth,
                          const std::vector<Inference>& branch) {
  proven_ = truths_;
  truths_[cell] = truth;
  Add({id, {.cell = CellName(premises_.cells[cell])}, {premises_.cells[cell]}});
  for (const Inference& inference : branch) Tell(inference);
  Dim();
}

void Narrator::LeaveBranch() {
  truths_ = std::exchange(proven_, std::nullopt).value_or(truths_);
  Dim();
}

void Narrator::TellUnmet(int premise) {
  const Premise& unmet = premises_.all[premise];
  const Truths before = proven_.value_or(truths_);
  const bool too_many = unmet.NeedWith(truths_) < 0;
  Light(kFirst, {&premise, 1});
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
}

void Narrator::TellSupposition(const Inference& supposition) {
  const bool shows_safe = supposition.mines.empty();
  TellBranch(shows_safe ? "suppose.mine" : "suppose.safe", supposition.split,
             shows_safe ? Truth::kMine : Truth::kSafe, supposition.branches.front());
  supposition.suppliers.empty() ? TellUnmet(supposition.premises.front())
                                : TellShortfall(supposition);
  LeaveBranch();
  std::vector<int> others = shows_safe ? supposition.safe : supposition.mines;
  std::erase(others, supposition.split);
  if (!others.empty())
    SayOfOthers(others.size() > 2 ? "suppose.likewiseCounted" : "suppose.likewise", others);
  Conclude(supposition);
}

void Narrator::TellCases(const Inference& cases) {
  TellBranch("cases.mine", cases.split, Truth::kMine, cases.branches.front());
  LeaveBranch();
  TellBranch("cases.safe", cases.split, Truth::kSafe, cases.branches.back());
  LeaveBranch();
  Conclude(cases, "eitherWay");
}

}  // namespace noguess
