#include <csignal>

#include "noguess/api/cli/commands.h"

int main(int argc, char** argv) {
  using namespace noguess;
  // A file that outgrows its limit is then an error like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  std::vector<std::unique_ptr<Command>> commands;
  for (const auto make :
       {MakeServeCommand, MakeDailyCommand, MakeGenerateCommand, MakeClassicCommand,
        MakePackCommand, MakeVerifyCommand, MakeSolveCommand, MakeHintCommand, MakeOddsCommand,
        MakeReplayCommand, MakeConvertCommand, MakeBiasCommand, MakeArchiveCommand}) {
    commands.push_back(make());
  }
  return RunCommandLine(argc, argv, commands);
}
