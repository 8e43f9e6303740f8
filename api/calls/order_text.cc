#include "noguess/api/calls/order_text.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "noguess/api/calls/json_codec.h"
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

absl::StatusOr<BoardSpec> ParseSpec(const OrderText& text, BoardSpec spec) {
  for (const OrderField& field : OrderField::All()) {
    const std::optional<std::string>& value = text[field];
    if (value && field.read != nullptr) NOGUESS_TRY(field.read(field, *value, spec));
  }
  if (const std::optional<std::string>& kind = text["kind"])
    NOGUESS_TRY(ReadKind(*kind, text["method"].has_value(), spec));
  if (const std::optional<std::string>& start = text["start"]) NOGUESS_TRY(ReadStart(*start, spec));
  return spec;
}

absl::StatusOr<v1::GenerateBoardRequest> ParseMixedOrder(std::string_view json) {
  nlohmann::json keys = nlohmann::json::parse(json, nullptr, /*allow_exceptions=*/false);
  if (!keys.is_object()) return Invalid("order", "it is not an object in JSON");
  OrderText text;
  for (const OrderField& field : OrderField::All()) {
    const auto value = keys.find(field.key);
    if (value == keys.end() || value->is_structured() || value->is_null()) continue;
    const bool is_repeated =
        field.key == std::string_view("size")
            ? keys.contains("width") || keys.contains("height")
            : field.key == std::string_view("mines") && keys.contains("mineCount");
    if (is_repeated) return Invalid(field.key, "it is given twice, also under the API's name");
    text[field.key] = value->is_string() ? value->get<std::string>() : value->dump();
    keys.erase(value);
  }
  v1::GenerateBoardRequest request;
  NOGUESS_TRY(FromJson(keys.dump(), request));
  NOGUESS_ASSIGN(request.spec, ParseSpec(text, std::move(request.spec)));
  return request;
}

}  // namespace noguess
