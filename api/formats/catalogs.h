#pragma once

#include <memory>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "noguess/api/io/asset.h"
#include "noguess/solver/teacher/language.h"

namespace noguess {

// The files of solver/messages.
std::span<const Asset> CatalogAssets();

// The one for a tag such as "de" or "de-AT". NOT_FOUND lists the languages.
absl::StatusOr<const Asset*> FindCatalog(std::string_view tag);

// `name` is such a tag, or a catalog's file that is named after its tag, such as "fr.json". A file
// must have every sentence in every plural form of its language.
absl::StatusOr<std::unique_ptr<Language>> LoadLanguage(const std::string& name);

}  // namespace noguess
