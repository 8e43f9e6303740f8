#include <algorithm>

#include "noguess/api/calls/order_spec.h"
#include "noguess/api/cli/backend.h"
#include "noguess/api/cli/commands.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/formats/orders/schedule_files.h"

namespace noguess {
namespace {

absl::StatusOr<ScheduledDensity> ReadServedDensity(const v1::Density& message) {
  ScheduledDensity density{message.name};
  if (message.weekdays.size() != density.orders.size())
    return absl::InternalError("the server's schedule has no order for some weekday");
  for (size_t day = 0; day < density.orders.size(); ++day) {
    NOGUESS_ASSIGN(density.orders[day], OrderOf(message.weekdays[day]));
    density.days[day] =
        message.days.empty() || std::ranges::count(message.days, kDayNames[day]) > 0;
  }
  return density;
}

class ScheduleCommand final : public Command {
  Help Describe() const override {
    return {"schedule",
            "Print the schedule in force, as a file that --schedule reads",
            {"schedule", "schedule --schedule paced",
             "schedule --server 127.0.0.1:50051 --token-file token"}};
  }

  void Define(Flags& flags) override { backend_.Define(flags, &storage_); }

  absl::StatusOr<Schedule> AskServer() {
    NOGUESS_ASSIGN(const auto reply, backend_.Call<v1::Schedule>(v1::GetScheduleRequest()));
    if (std::ranges::count(reply.scopes, ScopeName(Scope::kPreview)) == 0)
      Note("periods that have not begun may be left out, as this caller lacks the scope preview");
    Schedule schedule;
    for (const v1::Period& message : reply.periods) {
      Period& period = schedule.periods.emplace_back();
      NOGUESS_ASSIGN(period.from, ParseDate("start_date", message.start_date));
      for (const v1::Density& density : message.densities) {
        NOGUESS_ASSIGN(period.densities.emplace_back(), ReadServedDensity(density));
      }
    }
    return schedule;
  }

  absl::StatusOr<Answer> Run() override {
    NOGUESS_TRY(backend_.Open());
    NOGUESS_ASSIGN(const Schedule schedule,
                   backend_.remote() ? AskServer() : ScheduleInForce(storage_.Options()));
    NOGUESS_TRY(Print(ScheduleText(schedule)));
    return Answer::kYes;
  }

  StorageFlags storage_;
  Backend backend_;
};

}  // namespace

std::unique_ptr<Command> MakeScheduleCommand() { return std::make_unique<ScheduleCommand>(); }

}  // namespace noguess
