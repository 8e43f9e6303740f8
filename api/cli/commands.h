#pragma once

#include <memory>

#include "noguess/api/cli/command_line.h"

namespace noguess {

std::unique_ptr<Command> MakeServeCommand();
std::unique_ptr<Command> MakeDailyCommand();
std::unique_ptr<Command> MakeScheduleCommand();
std::unique_ptr<Command> MakePinCommand();
std::unique_ptr<Command> MakeUnpinCommand();
std::unique_ptr<Command> MakePinsCommand();
std::unique_ptr<Command> MakeGenerateCommand();
std::unique_ptr<Command> MakeClassicCommand();
std::unique_ptr<Command> MakePackCommand();
std::unique_ptr<Command> MakeMendCommand();
std::unique_ptr<Command> MakeDrillsCommand();
std::unique_ptr<Command> MakeVerifyCommand();
std::unique_ptr<Command> MakeSolveCommand();
std::unique_ptr<Command> MakeHintCommand();
std::unique_ptr<Command> MakeOddsCommand();
std::unique_ptr<Command> MakeDeduceCommand();
std::unique_ptr<Command> MakeReplayCommand();
std::unique_ptr<Command> MakeConvertCommand();
std::unique_ptr<Command> MakeReportCommand();
std::unique_ptr<Command> MakeBiasCommand();
std::unique_ptr<Command> MakeArchiveCommand();

}  // namespace noguess
