#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/status/status.h"

// How a codec sees a message. A message is a plain struct with one list of its fields:
//
//     Fields FieldsOf(Cell& cell) { return {{1, "x", cell.x}, {2, "y", cell.y}}; }
//
// The JSON codec and the Protobuf codec both walk that list. All else about a field follows from
// its member's type: an optional may be missing, and a vector is repeated.

namespace noguess {

struct Field;
using Fields = absl::InlinedVector<Field, 32>;

// The values of an enum, which EnumOf(E) gives for each. The first is number 0, UNSPECIFIED.
struct EnumType {
  std::span<const char* const> names;
  // The number of the C++ enum's first value: 1 if it has none for UNSPECIFIED.
  int first = 0;
  // Whether its fields are `optional`, so that JSON leaves a missing one out.
  bool is_optional = false;

  // -1 if there is none. "LEVEL_PAIR", "pair" and "2" are all the same.
  int NumberOf(std::string_view text) const;
};

// One value of a field.
struct ValueType {
  enum class Kind : uint8_t { kBool, kInt32, kInt64, kFixed64, kDouble, kText, kEnum, kMessage };

  Kind kind;
  size_t bytes;
  EnumType (*enum_type)() = nullptr;
  Fields (*fields)(void* message) = nullptr;
  void (*clear)(void* message) = nullptr;
  // Set for a message that JSON has as a string, such as a time. It is only written.
  std::string (*as_text)(const void* message) = nullptr;
};

// The member that holds a field's values: none, one or many.
struct MemberType {
  enum class Label : uint8_t { kPlain, kOptional, kRepeated };

  Label label;
  ValueType value;
  size_t (*count)(const void* member);
  // The first. The others follow it.
  void* (*values)(void* member);
  // The place for a value that is read: a list's next, or else the only one.
  void* (*add)(void* member);
};

template <typename T>
constexpr ValueType ValueTypeOf() {
  using enum ValueType::Kind;
  ValueType type{kMessage, sizeof(T)};
  if constexpr (std::is_enum_v<T>) {
    static_assert(sizeof(T) == 1);
    type.kind = kEnum;
    type.enum_type = [] { return EnumOf(T()); };
  } else if constexpr (std::is_arithmetic_v<T> || std::same_as<T, std::string>) {
    type.kind = std::same_as<T, bool>       ? kBool
                : std::same_as<T, int>      ? kInt32
                : std::same_as<T, int64_t>  ? kInt64
                : std::same_as<T, uint64_t> ? kFixed64
                : std::same_as<T, double>   ? kDouble
                                            : kText;
  } else {
    type.fields = [](void* message) { return FieldsOf(*static_cast<T*>(message)); };
    type.clear = [](void* message) { *static_cast<T*>(message) = T(); };
    if constexpr (requires(const T& message) { message.AsText(); })
      type.as_text = [](const void* message) { return static_cast<const T*>(message)->AsText(); };
  }
  return type;
}

template <typename T>
inline constexpr MemberType kMemberType = {
    MemberType::Label::kPlain, ValueTypeOf<T>(), [](const void*) { return size_t{1}; },
    [](void* member) { return member; }, [](void* member) { return member; }};

template <typename T>
inline constexpr MemberType kMemberType<std::optional<T>> = {
    MemberType::Label::kOptional, ValueTypeOf<T>(),
    [](const void* member) -> size_t {
      return *static_cast<const std::optional<T>*>(member) ? 1 : 0;
    },
    [](void* member) -> void* {
      auto& held = *static_cast<std::optional<T>*>(member);
      return held ? &*held : nullptr;
    },
    [](void* member) -> void* {
      auto& held = *static_cast<std::optional<T>*>(member);
      return held ? &*held : &held.emplace();
    }};

template <typename T>
inline constexpr MemberType kMemberType<std::vector<T>> = {
    MemberType::Label::kRepeated, ValueTypeOf<T>(),
    [](const void* member) { return static_cast<const std::vector<T>*>(member)->size(); },
    [](void* member) -> void* { return static_cast<std::vector<T>*>(member)->data(); },
    [](void* member) -> void* { return &static_cast<std::vector<T>*>(member)->emplace_back(); }};

// One field of one message, which must outlive it.
struct Field {
  template <typename T>
  Field(int proto_number, std::string_view json_name, T& place)
      : number(proto_number), name(json_name), type(&kMemberType<T>), member(&place) {}

  // For a list that JSON leaves out while it is empty.
  Field UnlessEmpty() && {
    is_left_out_if_empty = true;
    return *this;
  }

  ValueType::Kind kind() const { return type->value.kind; }
  bool repeated() const { return type->label == MemberType::Label::kRepeated; }
  size_t count() const { return type->count(member); }
  void* at(size_t index) const {
    return static_cast<char*>(type->values(member)) + index * type->value.bytes;
  }
  void* Add() const { return type->add(member); }
  // As the proto and errors have it, such as "mine_count".
  std::string proto_name() const;

  // These three are for an enum. One that is missing has the number 0.
  EnumType enum_type() const { return type->value.enum_type(); }
  int EnumNumber(size_t index) const;
  absl::Status AddEnum(int64_t enum_number) const;

  // Adds a value that is not a message. Errors name the field.
  absl::Status AddFromText(std::string_view text) const;

  int number;
  bool is_left_out_if_empty = false;
  std::string_view name;
  const MemberType* type;
  void* member;
};

// Any message, by reference. Only the codecs' readers change it, and they take none that is const.
class Message {
 public:
  template <typename T>
  requires(!std::same_as<T, Message>)
      Message(const T& message)  // NOLINT(google-explicit-constructor)
      : type_(&kMemberType<T>.value), address_(const_cast<T*>(&message)) {}
  Message(const ValueType& type, void* address) : type_(&type), address_(address) {}

  const ValueType& type() const { return *type_; }
  Fields fields() const { return type_->fields(address_); }
  void Clear() const { type_->clear(address_); }

 private:
  const ValueType* type_;
  void* address_;
};

// How a message is read.
struct Reading {
  // An error once the lists of a request have had more than any sound one has: an empty item takes
  // two bytes to send, and up to hundreds to hold.
  absl::Status CountItemOf(const Field& list);

  bool is_request = false;
  // In JSON, they are otherwise an error.
  bool ignores_unknown_fields = false;
  int64_t items = 0;
  size_t item_bytes = 0;
};

// The most that the lists of a request hold.
inline constexpr int64_t kMostItems = 750'000;
inline constexpr size_t kMostItemBytes = size_t{32} << 20;

}  // namespace noguess
