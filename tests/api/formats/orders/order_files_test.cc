#include "noguess/api/formats/orders/recipe_files.h"
#include "noguess/api/formats/orders/schedule_files.h"
#include "noguess/solver/status/status_macros.h"
#include "support/drawn.h"
#include "support/order_samples.h"

namespace noguess {
namespace {

TEST(OrderFiles, AMisspeltOrRepeatedKeyIsAnError) {
  const auto recipe = [](const std::string& text) -> absl::Status {
    NOGUESS_ASSIGN(const Json json, Json::Parse(text, "r"));
    return ParseRecipe(json, "").status();
  };
  EXPECT_EQ(recipe(R"({"Sections":[{"preset":"expert","count":1,"three_bv":"100.."}]})"),
            absl::OkStatus());
  EXPECT_THAT(recipe("{\"sections\":[\n{\"preset\":\"expert\",\n\"cuont\":1}]}"),
              IsRefused("r:3: unknown key \"cuont\""));
  EXPECT_THAT(recipe(R"({"seed":"a","seed":"b"})"), IsRefused("stands twice"));
  for (const std::string again : {"A", "h", "i", "J"}) {
    EXPECT_THAT(recipe(R"({"a":1,"b":1,"c":1,"d":1,"e":1,"f":1,"g":1,"h":1,"i":1,"j":1,")" + again +
                       R"(":1})"),
                IsRefused("stands twice"));
  }
  EXPECT_THAT(
      ParseSchedule(Json::Parse(R"({"periods":[{"form":"2020-01-01"}]})", "s").value()).status(),
      IsRefused("s:1: unknown key \"form\""));
}

// Otherwise two orders could share a pack's folder.
TEST(OrderFiles, AManifestKeepsEveryField) {
  for (const OrderField& field : OrderField::All()) {
    const Order order = ParseOrder(SampleOrderWith(field.key)).value();
    const std::string recipe = RecipeText({{{"", order, 1}}, "seed"});
    EXPECT_TRUE(ParseRecipe(Json::Parse(recipe, "").value(), "").value().sections[0].order == order)
        << field.key << " in " << recipe;
  }
}

TEST(OrderFiles, APrintedScheduleKeepsEveryField) {
  int printed = 0;
  for (const OrderField& field : OrderField::All()) {
    if (field.in_schedule.name == nullptr) continue;
    Schedule schedule = PacedSchedule();
    ScheduledDensity& special = schedule.periods[0].densities.emplace_back(
        ScheduledDensity{.name = "special", .days = {true}});
    special.orders.fill(ParseOrder(SampleOrderWith(field.key)).value());
    const std::string text = ScheduleText(schedule);
    EXPECT_TRUE(ParseSchedule(Json::Parse(text, "").value()).value().periods == schedule.periods)
        << text;
    ++printed;
  }
  EXPECT_GE(printed, 19);
}

}  // namespace
}  // namespace noguess
