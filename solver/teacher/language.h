#pragma once

#include <map>
#include <span>
#include <string>

#include "noguess/solver/sentence.h"

namespace noguess {

// The texts of a file in solver/messages, by keys such as "sum.needs_one".
using Catalog = std::map<std::string, std::string, std::less<>>;

// Turns sentences into words as i18next does. What differs by language, beside the catalog, is left
// to a subclass.
class Language {
 public:
  // Compiled in.
  static const Language& English();

  explicit Language(Catalog catalog) : catalog_(std::move(catalog)) {}
  virtual ~Language() = default;

  const Catalog& catalog() const { return catalog_; }
  // A sentence that the catalog lacks is its id, and a value that the sentence lacks is empty.
  std::string Say(std::span<const Sentence> sentences) const;
  // Whether `placeholder`, such as "safe, list", is one that Say can fill in.
  static bool Knows(std::string_view placeholder);

 protected:
  // "one", "few", "other" and so on.
  virtual std::string PluralOf(int count) const = 0;
  virtual std::string List(std::span<const std::string> items) const = 0;
  virtual std::string Number(double value) const = 0;

 private:
  std::optional<std::string> Fill(std::string_view placeholder, const SentenceValues& values) const;
  void AppendFilled(std::string_view text, const SentenceValues& values, std::string& words) const;

  Catalog catalog_;
};

}  // namespace noguess
