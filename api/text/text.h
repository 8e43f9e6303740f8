#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

// Users' text: reading it leniently, and writing it so that it stays text.

namespace noguess {

std::string Trim(std::string_view text);
std::string Lower(std::string_view text);
// Lower case, without '_', '-' or spaces: the same for mineCount, mine_count and "Mine count".
std::string KeyOf(std::string_view name);
// Whether KeyOf is the same for both, without making it.
bool IsSameKey(std::string_view a, std::string_view b);
std::vector<std::string> Split(std::string_view text, std::string_view separators);

// "a, b or c".
std::string JoinChoices(const std::vector<std::string>& choices);

// A whole number. Errors name `field`.
absl::StatusOr<int> ParseInt(const std::string& field, std::string_view text);

// An error, naming `field`, unless `name` is fit for a log, a label and a URL as it is.
absl::Status CheckPlainName(const std::string& field, std::string_view name);

// The fewest digits that read back as `value`.
std::string ShortestDecimal(double value);

// For showing text that may be damaged: what is not UTF-8 becomes U+FFFD.
std::string ToUtf8(std::string_view text);
bool IsUtf8(std::string_view text);
// Whether UTF-8 has one of U+0080 to U+009F there, which terminals obey as they do ESC.
bool IsHighControl(const std::string& text, size_t at);
// Control characters become spaces.
std::string OneLine(std::string_view text);
// For HTML and SVG, in content or in an attribute.
std::string EscapeMarkup(std::string_view text);

inline constexpr int kDeepestJson = 32;
// Of what nlohmann's parser says, the part that tells the cause.
std::string DescribeJsonError(std::string what);

// `status` with "`where`: " before its message.
absl::Status Located(const std::string& where, const absl::Status& status);

}  // namespace noguess
