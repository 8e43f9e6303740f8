#include <unistd.h>

#include <csignal>

#include "noguess/api/cli/commands.h"

int main(int argc, char** argv) {
  using namespace noguess;
  // A file that outgrows its limit is then an error like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  // The first process of a container gets only the signals that it handles.
  if (getpid() == 1) {
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
      std::signal(number, [](int received) { _exit(128 + received); });
  }
  std::vector<std::unique_ptr<Command>> commands;
  for (const auto make :
       {MakeServeCommand,  MakeDailyCommand,   MakeScheduleCommand, MakePinCommand,
        MakeUnpinCommand,  MakePinsCommand,    MakeGenerateCommand, MakeClassicCommand,
        MakePackCommand,   MakeMendCommand,    MakeDrillsCommand,   MakeVerifyCommand,
        MakeSolveCommand,  MakeHintCommand,    MakeOddsCommand,     MakeDeduceCommand,
        MakeReplayCommand, MakeConvertCommand, MakeReportCommand,   MakeBiasCommand,
        MakeArchiveCommand}) {
    commands.push_back(make());
  }
  return RunCommandLine(argc, argv, commands);
}
