#include "noguess/api/cli/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <CLI/Version.hpp>
#include <iostream>

#include "absl/strings/ascii.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/vector_path.h"

namespace noguess {
namespace {

constexpr int kExitFailure = 1;
constexpr int kExitBadInput = 2;

// "--time-zone" becomes NOGUESS_TIME_ZONE.
std::string VariableFor(const std::string& flag) {
  std::string name = "NOGUESS_" + absl::AsciiStrToUpper(flag.substr(2));
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

std::string ExamplesText(const std::vector<std::string>& examples) {
  std::string text = "Examples:";
  for (const std::string& example : examples) text += "\n  noguess " + example;
  return text;
}

int Fail(const absl::Status& status) {
  const std::string message(status.message());
  // That error ends with a picture of the template.
  const size_t picture =
      FieldOf(status) == "template" ? message.find_last_not_of("\n?_*.!") : message.npos;
  const size_t end = std::min(message.find('\n', picture), message.size());
  std::cerr << "noguess: " << OneLine(message.substr(0, end)) << message.substr(end) << "\n";
  return absl::IsInvalidArgument(status) || absl::IsOutOfRange(status) ? kExitBadInput
                                                                       : kExitFailure;
}

}  // namespace

void Flags::Text(const std::string& name, const char* placeholder, TextFlag& value,
                 const std::string& help) {
  CLI::Option* option = app_.add_option_function<std::string>(
      name, [&value](const std::string& text) { value = text; }, help);
  option->type_name(placeholder)->group(group_);
  // The name of a file may be any bytes.
  if (std::string_view(placeholder) == "TEXT")
    option->check(
        [](const std::string& text) { return IsUtf8(text) ? "" : "it is not UTF-8 text"; });
  if (from_environment_) option->envname(VariableFor(name));
}

void Flags::Switch(const std::string& name, TextFlag& value, const std::string& help) {
  app_.add_flag_callback(
          name, [&value] { value = "true"; }, help)
      ->group(group_);
}

void Flags::Texts(const std::string& name, const char* placeholder,
                  std::vector<std::string>& values, const std::string& help) {
  app_.add_option(name, values, help)->type_name(placeholder)->group(group_);
}

void Flags::Switch(const std::string& name, bool& value, const std::string& help) {
  CLI::Option* option = app_.add_flag(name, value, help)->group(group_);
  if (from_environment_) option->envname(VariableFor(name));
}

void Flags::Arguments(const char* name, std::vector<std::string>& values, const std::string& help) {
  app_.add_option(name, values, help)->type_name("");
}

int RunCommandLine(int argc, char** argv, const std::vector<std::unique_ptr<Command>>& commands) {
  if (const absl::Status path = CheckVectorPath(); !path.ok()) return Fail(path);
  CLI::App app("Minesweeper boards that never force a guess.", "noguess");
  app.set_version_flag("--version",
                       "noguess " NOGUESS_VERSION " (vector path: " + VectorPath() + ")");
  app.get_formatter()->column_width(34);
#if CLI11_VERSION_MAJOR * 100 + CLI11_VERSION_MINOR >= 206
  // It would take the indentation out of the examples.
  app.get_formatter()->enable_footer_formatting(false);
#endif
  app.get_help_ptr()->group("Options");
  app.require_subcommand(0, 1);
  std::vector<std::string> examples;
  for (const std::unique_ptr<Command>& command : commands) {
    const Command::Help help = command->Describe();
    CLI::App& own =
        *app.add_subcommand(help.name, help.summary)->footer(ExamplesText(help.examples));
    own.get_help_ptr()->group("Options");
    Flags flags(own);
    command->Define(flags);
    examples.push_back(help.examples.front());
  }
  app.footer(ExamplesText(examples) +
             "\n\nExit status: 0 for success, 1 for a negative answer or a failure, 2 for bad "
             "usage or input.");
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& shown) {
    return app.exit(shown);
  } catch (const CLI::ParseError& error) {
    return Fail(absl::InvalidArgumentError(std::string(error.what()) + "; see --help"));
  }
  for (const std::unique_ptr<Command>& command : commands) {
    if (!app.got_subcommand(command->Describe().name)) continue;
    const absl::StatusOr<Answer> answer = command->Run();
    if (!answer.ok()) return Fail(answer.status());
    return *answer == Answer::kYes ? 0 : kExitFailure;
  }
  std::cerr << app.help();
  return kExitBadInput;
}

}  // namespace noguess
