#include "noguess/api/calls/order_text.h"

#include <algorithm>

#include "noguess/api/calls/order_spec.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

using v1::BoardSpec;

size_t RowOfKey(std::string_view key) {
  const std::span<const OrderField> all = OrderField::All();
  return std::ranges::find(all, key, &OrderField::key) - all.begin();
}

// Text has these two in other words than the API.

absl::Status ReadKind(const std::string& kind, bool has_method, BoardSpec& spec) {
  const bool classic = KeyOf(kind) == "classic";
  if (!classic && KeyOf(kind) != "guessfree") return NotA("kind", kind, "guess-free or classic");
  if (classic && !has_method) spec.method = Method::kDeferred;
  if (Order{.method = spec.method}.classic() == classic) return absl::OkStatus();
  return Invalid("method", MethodName(spec.method), " does not make ", kind, " boards");
}

absl::Status ReadStart(const std::string& text, BoardSpec& spec) {
  const std::string name = Lower(Trim(text));
  spec.random_start = name == "random";
  if (spec.random_start) return absl::OkStatus();
  Order order{.method = spec.method};
  if (name != "center" && name != "centre")
    return Store(ParseCell(order.classic() ? "click" : "start", text), spec.start);
  NOGUESS_TRY(SettleSize(spec, order));
  spec.start = order.CentralStart();
  return absl::OkStatus();
}

}  // namespace

OrderText::OrderText(std::initializer_list<std::pair<const char*, const char*>> values)
    : by_row_(OrderField::All().size()) {
  for (const auto& [key, text] : values) (*this)[key] = text;
}

std::optional<std::string>& OrderText::operator[](std::string_view key) {
  return by_row_.at(RowOfKey(key));
}

const std::optional<std::string>& OrderText::operator[](std::string_view key) const {
  return by_row_.at(RowOfKey(key));
}

bool OrderText::empty() const {
  return std::count(by_row_.begin(), by_row_.end(), std::nullopt) == std::ssize(by_row_);
}

absl::StatusOr<Order> ParseOrder(const OrderText& text) {
  NOGUESS_ASSIGN(const BoardSpec spec, ParseSpec(text));
  return OrderOf(spec);
}

absl::StatusOr<BoardSpec> ParseSpec(const OrderText& text) {
  BoardSpec spec;
  for (const OrderField& field : OrderField::All()) {
    const std::optional<std::string>& value = text[field];
    if (value && field.read != nullptr) NOGUESS_TRY(field.read(field, *value, spec));
  }
  if (const std::optional<std::string>& kind = text["kind"])
    NOGUESS_TRY(ReadKind(*kind, text["method"].has_value(), spec));
  if (const std::optional<std::string>& start = text["start"]) NOGUESS_TRY(ReadStart(*start, spec));
  return spec;
}

}  // namespace noguess
