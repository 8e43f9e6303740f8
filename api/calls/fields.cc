#include "noguess/api/calls/fields.h"

#include <cmath>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

// JSON may write one as 10.0 or 1e1.
template <typename Whole>
bool ParseWhole(absl::string_view text, Whole* whole) {
  double number = 0;
  return absl::SimpleAtoi(text, whole) ||
         (absl::SimpleAtod(text, &number) && std::abs(number) < 1e15 &&
          number == std::floor(number) &&
          absl::SimpleAtoi(absl::StrCat(static_cast<int64_t>(number)), whole));
}

std::string ChoicesOf(const EnumType& type) {
  return JoinChoices({type.names.begin() + 1, type.names.end()});
}

}  // namespace

int EnumType::NumberOf(std::string_view text) const {
  const size_t prefix = std::string_view(names[0]).rfind('_') + 1;
  for (int number = 0; number < std::ssize(names); ++number) {
    const std::string_view name = names[number];
    if (IsSameKey(text, name) || IsSameKey(text, name.substr(prefix)) ||
        text == absl::StrCat(number))
      return number;
  }
  // That is the library's word for a method that is not specified.
  return text.empty() || Lower(text).ends_with("auto") ? 0 : -1;
}

std::string Field::proto_name() const {
  std::string snake;
  for (const char c : name) {
    if (absl::ascii_isupper(c)) snake += '_';
    snake += absl::ascii_tolower(c);
  }
  return snake;
}

int Field::EnumNumber(size_t index) const {
  return index < count() ? *static_cast<const uint8_t*>(at(index)) + enum_type().first : 0;
}

absl::Status Field::AddEnum(int64_t enum_number) const {
  const EnumType known = enum_type();
  if (enum_number < 0 || enum_number >= std::ssize(known.names))
    return Invalid(proto_name(), "there is no number ", enum_number, "; it is ", ChoicesOf(known));
  if (enum_number >= known.first) *static_cast<uint8_t*>(Add()) = enum_number - known.first;
  return absl::OkStatus();
}

absl::Status Field::AddFromText(std::string_view text) const {
  const absl::string_view view(text.data(), text.size());
  const auto unless = [&](bool parsed, const char* what) {
    return parsed ? absl::OkStatus() : NotA(proto_name(), text, what);
  };
  switch (kind()) {
    case ValueType::Kind::kBool:
      return unless(absl::SimpleAtob(view, static_cast<bool*>(Add())), "true or false");
    case ValueType::Kind::kInt32:
      return ParseWhole(view, static_cast<int*>(Add())) ? absl::OkStatus()
                                                        : ParseInt(proto_name(), text).status();
    case ValueType::Kind::kInt64:
      return unless(ParseWhole(view, static_cast<int64_t*>(Add())), "a whole number");
    case ValueType::Kind::kFixed64:
      return unless(ParseWhole(view, static_cast<uint64_t*>(Add())), "a whole number of 64 bits");
    case ValueType::Kind::kDouble:
      return unless(absl::SimpleAtod(view, static_cast<double*>(Add())), "a number");
    case ValueType::Kind::kText:
      *static_cast<std::string*>(Add()) = text;
      return absl::OkStatus();
    case ValueType::Kind::kEnum: {
      const int found = enum_type().NumberOf(text);
      return found >= 0 ? AddEnum(found) : unless(false, ChoicesOf(enum_type()).c_str());
    }
    case ValueType::Kind::kMessage:
      break;
  }
  return unless(false, "an object");
}

absl::Status Reading::CountItemOf(const Field& list) {
  if (!is_request || !list.repeated()) return absl::OkStatus();
  item_bytes += list.type->value.bytes;
  if (++items <= kMostItems && item_bytes <= kMostItemBytes) return absl::OkStatus();
  return Because(Reason::kRequestTooLarge, "request: it has more than the limit of ", items - 1,
                 " items");
}

}  // namespace noguess
