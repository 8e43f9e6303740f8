#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace noguess {

// A line with one byte, a mark, for each character as a person sees it. ASCII stands for itself.
struct MarkedLine {
  // Marks for characters that have no meaning.
  static constexpr char kSymbol = 1, kLetter = 2;

  // "file:line".
  std::string where;
  std::string marks;
  // The first of those characters.
  std::string stranger;
};

// What the user has said that characters mean. Each of them gets the mark of its name.
class Legend {
 public:
  static constexpr std::array kNames = {"covered", "flag", "zero", "mine", "safe", "gap", "free"};
  static constexpr uint8_t kFirstMark = 0x80;

  // "covered=# zero=space".
  static absl::StatusOr<Legend> Parse(std::string_view text);
  static bool IsNamed(char mark) { return static_cast<uint8_t>(mark) >= kFirstMark; }
  // "--legend 'covered=#'".
  static std::string Flag(std::string_view name, std::string_view character);

  bool empty() const { return marks_.empty(); }
  // 0 unless it is named.
  char MarkOf(const std::string& character) const;
  // Spaces stay. Quotes, and the frame of a Markdown table, go.
  MarkedLine Mark(const std::string& line, std::string where) const;

 private:
  std::map<std::string, char> marks_;
};

// Without what editors and word processors put in unasked.
std::string WithoutTypography(const std::string& line);

}  // namespace noguess
