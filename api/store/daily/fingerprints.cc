#include "noguess/api/store/daily/fingerprints.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/api/calls/order_fields.h"
#include "noguess/generator/digest/digest.h"

namespace noguess {
namespace {

std::string DigestOf(const Schedule& schedule) {
  std::string text;
  const Order* last = nullptr;
  for (const Period& period : schedule.periods) {
    for (const ScheduledDensity& density : period.densities) {
      absl::StrAppend(&text, DateName(period.from), " ", density.name, " ",
                      absl::StrJoin(DayNames(density.days), ","), "\n");
      for (const Order& order : density.orders) {
        absl::StrAppend(&text, last != nullptr && *last == order ? "" : OrderKey(order), "\n");
        last = &order;
      }
    }
  }
  return ToHex(Sha256(text));
}

std::string KeyedBy(const std::string& secret, const std::string& text) {
  return ToHex(HmacSha256(secret, "noguess/fingerprint/" + text)).substr(0, 12);
}

}  // namespace

std::string OrderKey(const Order& order) {
  std::string key;
  for (const OrderField& field : OrderField::All()) {
    if (field.write == nullptr || field.since_version > order.generator_version) continue;
    const std::string text = field.write(order);
    if (!text.empty() || !field.came_later) absl::StrAppend(&key, field.key, "=", text, " ");
  }
  return key;
}

std::string Fingerprints::OfSecret(const std::string& secret) { return KeyedBy(secret, "secret"); }

Fingerprints Fingerprints::Of(const std::string& secret, const Schedule& schedule) {
  const std::string digest = DigestOf(schedule);
  return {OfSecret(secret), KeyedBy(secret, digest), {OfSecret(secret), digest}};
}

}  // namespace noguess
