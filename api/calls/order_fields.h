#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/api/calls/messages.h"
#include "noguess/generator/order.h"

namespace noguess {

// One row of the table that flags, recipes, schedules, manifests and the API all work from.
//
//     text --read--> BoardSpec --take--> Order --write--> text
//                        ^-------give------'
struct OrderField {
  static std::span<const OrderField> All();

  struct Flag {
    const char* name = nullptr;
    // Null for a switch, whose text is "true".
    const char* placeholder = nullptr;
    const char* help = nullptr;
    // Whether `classic` has it too.
    bool for_classic = false;
  };
  struct ScheduleKey {
    const char* name = nullptr;
    // Whether it may list seven values, from Monday to Sunday.
    bool by_weekday = false;
  };

  // In recipes and manifests, and in OrderText.
  const char* key;
  // In BoardSpec and GenerateBoardRequest. These three are null where the field has no such form.
  const char* api_name = nullptr;
  Flag flag;
  ScheduleKey in_schedule;
  // The first generator version that has it. The manifests of earlier ones leave it out.
  int since_version = 1;

  // Null for the kind and the start, which are read last.
  absl::Status (*read)(const OrderField& field, const std::string& text,
                       v1::BoardSpec& spec) = nullptr;
  // These two are null for a field that means something only beside others. `take` returns whether
  // the field was given.
  absl::StatusOr<bool> (*take)(const OrderField& field, const v1::BoardSpec& spec,
                               Order& order) = nullptr;
  void (*give)(const Order& order, v1::BoardSpec& spec) = nullptr;
  // Text that `read` takes back, or none for a value that is not set. Null for a field that is
  // short for others.
  std::string (*write)(const Order& order) = nullptr;
  // How JSON has that text. A file may give the last two as lists, whose items the text joins with
  // commas.
  enum class Form : uint8_t { kText, kNumber, kTruth, kNames, kRows };
  Form form = Form::kText;
  // For a field that filters boards: how `board` falls short, or null.
  const char* (*fault_of)(const Board& board, const Order& order) = nullptr;
};

// An order as people write it: text for some of the table's keys.
class OrderText {
 public:
  OrderText(std::initializer_list<std::pair<const char*, const char*>> values = {});

  // `key` must be in the table. The place stays where it is, so a flag can fill it later.
  std::optional<std::string>& operator[](std::string_view key);
  const std::optional<std::string>& operator[](std::string_view key) const;
  const std::optional<std::string>& operator[](const OrderField& row) const {
    return by_row_[&row - OrderField::All().data()];
  }
  bool empty() const;

 private:
  std::vector<std::optional<std::string>> by_row_;
};

// The result has passed CheckOrder. Errors blame a field that `spec` has.
absl::StatusOr<Order> OrderOf(const v1::BoardSpec& spec, int max_side = kMaxSide);
// The same from text.
absl::StatusOr<Order> ParseOrder(const OrderText& text);
absl::StatusOr<v1::BoardSpec> ParseSpec(const OrderText& text);

// With nothing left to a default.
v1::BoardSpec SpecOf(const Order& order);

}  // namespace noguess
