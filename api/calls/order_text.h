#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "noguess/api/calls/order_fields.h"

namespace noguess {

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

// What `text` leaves open stays as `spec` has it.
absl::StatusOr<v1::BoardSpec> ParseSpec(const OrderText& text, v1::BoardSpec spec = {});
// That, and then OrderOf.
absl::StatusOr<Order> ParseOrder(const OrderText& text);

// A request in JSON, which may also give a text, a number or a truth for any of the table's keys.
absl::StatusOr<v1::GenerateBoardRequest> ParseMixedOrder(std::string_view json);

}  // namespace noguess
