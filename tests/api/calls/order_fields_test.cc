#include "noguess/api/calls/order_fields.h"

#include <boost/pfr/core.hpp>
#include <set>

#include "noguess/api/calls/order_spec.h"
#include "noguess/api/calls/order_text.h"
#include "noguess/api/calls/values.h"
#include "support/drawn.h"
#include "support/order_samples.h"

namespace noguess {
namespace {

Order SampleOf(const OrderField& field) { return ParseOrder(SampleOrderWith(field.key)).value(); }

TEST(OrderFields, EveryMemberOfAnOrderHasARow) {
  constexpr size_t kMembers = boost::pfr::tuple_size_v<Order>;
  std::set<size_t> reached;
  std::vector<Order> samples = {
      ParseOrder({{"mines", "2"},
                  {"hidden", "most"},
                  {"template", "o~???,?????,?????,colours,rr...,.....,....."}})
          .value()};
  for (const OrderField& field : OrderField::All()) samples.push_back(SampleOf(field));
  for (const Order& sample : samples) {
    const Order blank{.generator_version = 0};
    [&]<size_t... kMember>(std::index_sequence<kMember...>) {
      const std::array same = {
          (boost::pfr::get<kMember>(sample) == boost::pfr::get<kMember>(blank))...};
      for (size_t member = 0; member < kMembers; ++member) {
        if (!same[member]) reached.insert(member);
      }
    }
    (std::make_index_sequence<kMembers>());
  }
  EXPECT_EQ(reached.size(), kMembers);
}

TEST(OrderFields, TheApiHasExactlyTheTablesFields) {
  std::set<std::string> in_table = {"height", "random_start"};
  for (const OrderField& field : OrderField::All()) {
    if (field.api_name != nullptr) in_table.insert(field.api_name);
  }
  std::set<std::string> in_api;
  v1::BoardSpec spec;
  for (const Field& field : FieldsOf(spec)) in_api.insert(field.proto_name());
  EXPECT_EQ(in_api, in_table);
}

TEST(OrderFields, EveryFieldReachesAServer) {
  for (const OrderField& field : OrderField::All())
    EXPECT_TRUE(OrderOf(SpecOf(SampleOf(field))).value() == SampleOf(field)) << field.key;
}

TEST(OrderFields, WhatTheApiHasAFlagHasToo) {
  for (const OrderField& field : OrderField::All())
    EXPECT_EQ(field.api_name == nullptr, field.flag.name == nullptr) << field.key;
}

TEST(OrderFields, SharesRoundAHalfUpWithoutFloats) {
  const auto parse = [](const char* size, const char* density) {
    return ParseOrder({{"size", size}, {"density", density}});
  };
  EXPECT_EQ(parse("10x10", "14.5%").value().mines, 15);
  EXPECT_EQ(parse("10 X 10", "14,4999 %").value().mines, 14);
  EXPECT_THAT(parse("10x10", "0.2").status(), IsRefused("density"));
}

TEST(OrderFields, AStartMayBeANameBeyondZ) {
  EXPECT_EQ(ParseCell("start", " aa10").value(), (Cell{26, 9}));
}

}  // namespace
}  // namespace noguess
