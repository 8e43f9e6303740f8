#include "noguess/api/service/order_messages.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/request_rules.h"
#include "noguess/api/formats/values.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

using google::protobuf::EnumDescriptor;
using google::protobuf::FieldDescriptor;

// Null if the message has no such field.
const FieldDescriptor* FieldNamed(const Message& message, const char* name) {
  return name == nullptr ? nullptr : message.GetDescriptor()->FindFieldByName(name);
}

absl::Status UnknownValue(const char* name, const FieldDescriptor& field, int number) {
  if (field.name() == name)
    return absl::InvalidArgumentError(absl::StrCat(name, ": there is no ", name, " ", number));
  std::vector<std::string> values;
  for (int i = 1; i < field.enum_type()->value_count(); ++i)
    values.push_back(field.enum_type()->value(i)->name());
  return absl::InvalidArgumentError(absl::StrCat(name, ": each end is ", JoinChoices(values)));
}

// Empty if the field is not set. A message is a cell or a range. Errors name `name`.
absl::StatusOr<std::string> TextOfField(const Message& message, const FieldDescriptor* field,
                                        const char* name) {
  const google::protobuf::Reflection& values = *message.GetReflection();
  if (field == nullptr || !values.HasField(message, field)) return "";
  switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_STRING:
      return values.GetString(message, field);
    case FieldDescriptor::CPPTYPE_INT32:
      return absl::StrCat(values.GetInt32(message, field));
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return ShareText(name, values.GetDouble(message, field));
    case FieldDescriptor::CPPTYPE_ENUM: {
      const int number = values.GetEnumValue(message, field);
      const auto* value = field->enum_type()->FindValueByNumber(number);
      if (value == nullptr) return UnknownValue(name, *field, number);
      return value->name();
    }
    case FieldDescriptor::CPPTYPE_MESSAGE: {
      const Message& inner = values.GetMessage(message, field);
      if (const auto* cell = dynamic_cast<const v1::Cell*>(&inner))
        return absl::StrCat(cell->x(), ",", cell->y());
      NOGUESS_ASSIGN(const std::string least, TextOfField(inner, FieldNamed(inner, "min"), name));
      NOGUESS_ASSIGN(const std::string most, TextOfField(inner, FieldNamed(inner, "max"), name));
      return absl::StrCat(least, "..", most);
    }
    default:
      return absl::InternalError(absl::StrCat(name, ": its type has no text"));
  }
}

// The reverse, for text that a row has written. A message is a range.
void SetFromText(const std::string& text, const FieldDescriptor* field, Message& message) {
  const google::protobuf::Reflection& values = *message.GetReflection();
  if (text.empty()) return;
  if (field->cpp_type() == FieldDescriptor::CPPTYPE_MESSAGE) {
    Message& range = *values.MutableMessage(&message, field);
    const size_t dots = text.find("..");
    SetFromText(text.substr(0, dots), FieldNamed(range, "min"), range);
    SetFromText(text.substr(dots + 2), FieldNamed(range, "max"), range);
  } else if (const EnumDescriptor* type = field->enum_type()) {
    for (int i = 0; i < type->value_count(); ++i) {
      if (KeyOf(type->value(i)->name()) == KeyOf(type->name() + text))
        values.SetEnum(&message, field, type->value(i));
    }
  } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_INT32) {
    values.SetInt32(&message, field, ParseInt("", text).value());
  } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_DOUBLE) {
    values.SetDouble(&message, field, ParsePercent(text).value_or(Share()).millionths / 1e6);
  } else {
    values.SetString(&message, field, text);
  }
}

}  // namespace

v1::BoardSpec ToMessage(const Order& order) {
  // These two take two fields each.
  v1::BoardSpec spec;
  spec.set_width(order.size.width);
  spec.set_height(order.size.height);
  if (order.start) *spec.mutable_start() = ToMessage(*order.start);
  spec.set_random_start(!order.start);
  for (const OrderField& row : OrderField::All()) {
    const std::string_view key = row.key;
    if (row.api_name == nullptr || row.write == nullptr || key == "size" || key == "start")
      continue;
    const std::string text = row.write(order);
    if (row.is_number || text != row.write(Order()))
      SetFromText(text, FieldNamed(spec, row.api_name), spec);
  }
  return spec;
}

v1::GeneratePackRequest ToMessage(const Pack& pack) {
  v1::GeneratePackRequest request;
  for (const Section& section : pack.sections) {
    v1::PackSection& message = *request.add_sections();
    *message.mutable_spec() = ToMessage(section.order);
    message.set_count(section.count);
    message.set_title(section.title);
    message.set_sorted(section.sorted);
    message.set_ramp(section.ramp);
    message.set_id(section.id);
  }
  request.set_seed(pack.seed);
  request.set_unique(pack.unique);
  request.mutable_excluded_shapes()->Add(pack.excluded.begin(), pack.excluded.end());
  return request;
}

absl::StatusOr<OrderText> OrderTextOf(const Message& message) {
  OrderText text;
  for (const OrderField& row : OrderField::All()) {
    NOGUESS_ASSIGN(std::string value,
                   TextOfField(message, FieldNamed(message, row.api_name), row.api_name));
    if (!value.empty()) text[row.key] = std::move(value);
  }
  const google::protobuf::Reflection& values = *message.GetReflection();
  const int height = values.GetInt32(message, FieldNamed(message, "height"));
  const FieldDescriptor* random_start = FieldNamed(message, "random_start");
  NOGUESS_TRY(AddHeightAndStart(
      height, random_start != nullptr && values.GetBool(message, random_start), text));
  return text;
}

absl::StatusOr<Order> ReadOrder(const OrderText& text, bool has_seed, const Limits& limits) {
  NOGUESS_ASSIGN(const Order order, ParseOrder(text, has_seed));
  NOGUESS_TRY(CheckSize(order.size, limits.max_side));
  return order;
}

absl::StatusOr<Pack> ReadPack(const v1::GeneratePackRequest& request, const Limits& limits) {
  Pack pack{.unique = request.unique(),
            .excluded = {request.excluded_shapes().begin(), request.excluded_shapes().end()}};
  std::sort(pack.excluded.begin(), pack.excluded.end());
  NOGUESS_ASSIGN(pack.seed, SeedOrRandom(request.seed(), limits.max_seed_bytes));
  for (const v1::PackSection& section : request.sections()) {
    const absl::StatusOr<OrderText> text = OrderTextOf(section.spec());
    const absl::StatusOr<Order> order =
        text.ok() ? ReadOrder(*text, !request.seed().empty(), limits) : text.status();
    if (!order.ok())
      return Located(absl::StrCat("sections[", pack.sections.size(), "].spec"), order.status());
    pack.sections.push_back(
        {section.title(), *order, section.count(), section.sorted(), section.ramp(), section.id()});
  }
  NOGUESS_TRY(CheckPack(pack, limits.max_pack_boards));
  return pack;
}

}  // namespace noguess
