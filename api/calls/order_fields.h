#pragma once

#include <cstdint>
#include <span>
#include <string>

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
  // Whether it says how a board plays, and so can be asked of a board that is mended.
  bool is_limit() const;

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
  const char* key = nullptr;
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
  // How JSON has that text. A file may give names and rows as lists, whose items the text joins
  // with commas, and a map as GeoJSON or as the path of a file.
  enum class Form : uint8_t { kText, kNumber, kTruth, kNames, kRows, kMap };
  Form form = Form::kText;
  // It came after its version did, so fingerprints have it only where it is set.
  bool came_later = false;
};

}  // namespace noguess
