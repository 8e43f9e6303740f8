#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/generator/order.h"

namespace noguess {

// An order on its way from text; only the table's readers know what is in it.
struct OrderDraft;

// One row of the table that flags, recipes, schedules, manifests and the API all work from.
struct OrderField {
  static std::span<const OrderField> All();

  // Whether its text is "A..B", and the API has it as a message with two ends.
  bool is_range() const;

  struct Flag {
    const char* name = nullptr;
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

  absl::Status (*read)(const OrderField& field, const std::string& text, OrderDraft& draft);
  // Text that `read` takes back, or none for a value that is not set. Null for a field that is
  // short for others.
  std::string (*write)(const Order& order) = nullptr;
  // Whether JSON has that text without quotes.
  bool is_number = false;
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

// The result has passed CheckOrder. Without a version, an order with a seed gets the lowest that
// has all its fields, and one without gets the newest.
absl::StatusOr<Order> ParseOrder(const OrderText& text, bool has_seed);

}  // namespace noguess
