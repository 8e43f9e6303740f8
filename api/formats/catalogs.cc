#include "noguess/api/formats/catalogs.h"

#include <unicode/listformatter.h>
#include <unicode/numfmt.h>
#include <unicode/plurrule.h>

#include <algorithm>
#include <filesystem>

#include "absl/strings/str_cat.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/text/json.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

std::string FromIcu(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

// With its usual script and region: zh-TW is zh-Hant-TW, which zh-Hans-CN will not do for.
icu::Locale FullLocale(std::string tag) {
  UErrorCode error = U_ZERO_ERROR;
  // As in de_DE.UTF-8.
  std::ranges::replace(tag, '_', '-');
  icu::Locale locale = icu::Locale::forLanguageTag(tag.substr(0, tag.find('.')), error);
  if (*locale.getLanguage() != 0) locale.addLikelySubtags(error);
  return locale;
}

// ICU is also what i18next uses, through Intl.
class IcuLanguage final : public Language {
 public:
  IcuLanguage(Catalog catalog, const icu::Locale& locale, UErrorCode& error)
      : Language(std::move(catalog)),
        plurals_(icu::PluralRules::forLocale(locale, error)),
        lists_(icu::ListFormatter::createInstance(locale, error)),
        numbers_(icu::NumberFormat::createInstance(locale, error)) {}

  std::string PluralOf(int count) const override { return FromIcu(plurals_->select(count)); }

 private:
  std::string List(std::span<const std::string> items) const override {
    std::vector<icu::UnicodeString> texts;
    for (const std::string& item : items) texts.push_back(icu::UnicodeString::fromUTF8(item));
    icu::UnicodeString list;
    UErrorCode error = U_ZERO_ERROR;
    return FromIcu(lists_->format(texts.data(), static_cast<int32_t>(texts.size()), list, error));
  }
  std::string Number(double value) const override {
    icu::UnicodeString text;
    return FromIcu(numbers_->format(value, text));
  }

  std::unique_ptr<icu::PluralRules> plurals_;
  std::unique_ptr<icu::ListFormatter> lists_;
  std::unique_ptr<icu::NumberFormat> numbers_;
};

absl::Status AddTexts(const Json& json, const std::string& key, Catalog& catalog) {
  if (json.type == Json::Type::kObject) {
    for (const Json& child : json.children)
      NOGUESS_TRY(AddTexts(child, key.empty() ? child.key : key + "." + child.key, catalog));
    return absl::OkStatus();
  }
  if (json.type != Json::Type::kScalar || key.empty())
    return json.Error("a catalog has only objects and texts");
  for (size_t open = json.text.find("{{"); open != std::string::npos;
       open = json.text.find("{{", open + 2)) {
    const size_t close = json.text.find("}}", open);
    const std::string placeholder = json.text.substr(open + 2, close - open - 2);
    if (close == std::string::npos || !Language::Knows(placeholder))
      return json.Error(absl::StrCat(Quote(key), ": there is no placeholder ", Quote(placeholder),
                                     "; write it as in en.json"));
  }
  catalog[key] = OneLine(json.text);
  return absl::OkStatus();
}

absl::Status CheckIsWhole(const IcuLanguage& language, const std::string& file) {
  // Every plural form that a count on a board can take shows below this.
  constexpr int kCountsTried = 200;
  for (const auto& [key, text] : Language::English().catalog()) {
    const std::string id = key.substr(0, key.find('_'));
    const bool has_count = id != key || text.find("{{count}}") != std::string::npos;
    for (int count = 1; count < kCountsTried && !language.catalog().contains(id); ++count) {
      const std::string form = has_count ? absl::StrCat(id, "_", language.PluralOf(count)) : id;
      if (!language.catalog().contains(form))
        return absl::InvalidArgumentError(absl::StrCat(file, ": ", form, " is missing"));
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<const Asset*> FindCatalog(std::string_view tag) {
  const icu::Locale wanted = FullLocale(std::string(tag));
  std::vector<std::string> tags;
  const Asset* best = nullptr;
  for (const Asset& asset : CatalogAssets()) {
    const icu::Locale locale =
        FullLocale(tags.emplace_back(std::filesystem::path(asset.name).stem()));
    const auto share = [&](const char* (icu::Locale::*part)() const) {
      return std::string_view((locale.*part)()) == (wanted.*part)();
    };
    if (share(&icu::Locale::getLanguage) && share(&icu::Locale::getScript) &&
        (best == nullptr || share(&icu::Locale::getCountry)))
      best = &asset;
  }
  if (best != nullptr) return best;
  return Blaming("language", absl::NotFoundError(absl::StrCat("language: ", Quote(tag), " is not ",
                                                              JoinChoices(tags))));
}

absl::StatusOr<std::unique_ptr<Language>> LoadLanguage(const std::string& name) {
  std::string file = name;
  Json json;
  if (Lower(name).ends_with(".json")) {
    NOGUESS_ASSIGN(json, ReadJsonFile(name));
  } else {
    const absl::StatusOr<const Asset*> asset = FindCatalog(Trim(name));
    if (!asset.ok())
      return absl::InvalidArgumentError(
          absl::StrCat(asset.status().message(), ", or a file such as fr.json"));
    file = (*asset)->name;
    NOGUESS_ASSIGN(json, Json::Parse((*asset)->bytes, file));
  }
  Catalog catalog;
  NOGUESS_TRY(AddTexts(json, "", catalog));
  UErrorCode error = U_ZERO_ERROR;
  const icu::Locale locale(std::filesystem::path(file).stem().c_str());
  if (*locale.getISO3Language() == 0)
    return Invalid("language", "name the file after its language, such as fr.json or pt-BR.json");
  auto language = std::make_unique<IcuLanguage>(std::move(catalog), locale, error);
  if (U_FAILURE(error)) return absl::InternalError(absl::StrCat("language: ", u_errorName(error)));
  NOGUESS_TRY(CheckIsWhole(*language, file));
  return language;
}

}  // namespace noguess
