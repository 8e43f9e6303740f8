#include "noguess/solver/teacher/language.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace noguess {

// The build makes this from messages/en.json.
Catalog EnglishCatalog();

namespace {

class EnglishLanguage final : public Language {
 public:
  EnglishLanguage() : Language(EnglishCatalog()) {}

 private:
  std::string PluralOf(int count) const override { return count == 1 ? "one" : "other"; }
  std::string List(std::span<const std::string> items) const override {
    if (items.size() <= 2) return absl::StrJoin(items, " and ");
    return absl::StrCat(absl::StrJoin(items.first(items.size() - 1), ", "), ", and ", items.back());
  }
  std::string Number(double value) const override { return absl::StrCat(value); }
};

}  // namespace

const Language& Language::English() {
  static const auto* const kEnglish = new EnglishLanguage;
  return *kEnglish;
}

bool Language::Knows(std::string_view placeholder) {
  return English().Fill(placeholder, {}).has_value();
}

std::optional<std::string> Language::Fill(std::string_view placeholder,
                                          const SentenceValues& values) const {
  std::string name(placeholder);
  std::erase(name, ' ');
  const auto whole = [](std::optional<int> value) { return value ? absl::StrCat(*value) : ""; };
  if (name == "cell") return values.cell.value_or("");
  if (name == "number") return whole(values.number);
  if (name == "safe,list") return List(values.safe);
  if (name == "mines,list") return List(values.mines);
  if (name == "numbers,list") return List(values.numbers);
  if (name == "others,list") return List(values.others);
  if (name == "count") return whole(values.count);
  if (name == "amount") return whole(values.amount);
  if (name == "otherCell") return values.other_cell.value_or("");
  if (name == "otherNumber") return whole(values.other_number);
  if (name == "terms") return values.terms.value_or("");
  if (name == "zone") return values.zone.value_or("");
  if (name == "zoneKind") return values.zone_kind.value_or("");
  if (name == "risk,number") return values.risk ? Number(*values.risk) : "";
  if (name == "chance,number") return values.chance ? Number(*values.chance) : "";
  return std::nullopt;
}

void Language::AppendFilled(std::string_view text, const SentenceValues& values,
                            std::string& words) const {
  for (size_t close = text.find("}}"); close != std::string_view::npos; close = text.find("}}")) {
    const size_t open = text.rfind("{{", close);
    if (open == std::string_view::npos) break;
    words += text.substr(0, open);
    words += Fill(text.substr(open + 2, close - open - 2), values).value_or("");
    text.remove_prefix(close + 2);
  }
  words += text;
}

std::string Language::Say(std::span<const Sentence> sentences) const {
  std::string words;
  for (const Sentence& sentence : sentences) {
    const std::optional<int> count = sentence.values.count;
    auto entry =
        count ? catalog_.find(absl::StrCat(sentence.id, "_", PluralOf(*count))) : catalog_.end();
    if (entry == catalog_.end()) entry = catalog_.find(sentence.id);
    std::string_view text = entry == catalog_.end() ? sentence.id : entry->second;
    // This full stop has its own room after it.
    if (!words.empty() && !words.ends_with("。")) words += ' ';
    // The one text that holds another is that of a zone, which holds its name.
    constexpr std::string_view kZoneName = "$t(zoneName.{{zoneKind}})";
    if (const size_t at = text.find(kZoneName); at != std::string_view::npos) {
      const auto name = catalog_.find("zoneName." + sentence.values.zone_kind.value_or(""));
      AppendFilled(text.substr(0, at), sentence.values, words);
      if (name != catalog_.end()) AppendFilled(name->second, sentence.values, words);
      text.remove_prefix(at + kZoneName.size());
    }
    AppendFilled(text, sentence.values, words);
  }
  return words;
}

std::string InEnglish(std::span<const Sentence> sentences) {
  return Language::English().Say(sentences);
}

}  // namespace noguess
