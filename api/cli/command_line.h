#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace noguess {

using TextFlag = std::optional<std::string>;

// Declares one command's flags. Values stay text, so that our own parsers give the errors.
class Flags {
 public:
  explicit Flags(CLI::App& app) : app_(app) {}

  // `placeholder` stands for the value in the help.
  void Text(const std::string& name, const char* placeholder, TextFlag& value,
            const std::string& help);
  // It may be given many times.
  void Texts(const std::string& name, const char* placeholder, std::vector<std::string>& values,
             const std::string& help);
  void Switch(const std::string& name, bool& value, const std::string& help);
  // Its text is "true" if it is given.
  void Switch(const std::string& name, TextFlag& value, const std::string& help);
  void Arguments(const char* name, std::vector<std::string>& values, const std::string& help);
  // The heading in the help for the flags that follow.
  void Group(const char* heading) { group_ = heading; }
  // The flags that follow may also be set as NOGUESS_<NAME>.
  void AlsoFromEnvironment() { from_environment_ = true; }

 private:
  CLI::App& app_;
  std::string group_ = "Options";
  bool from_environment_ = false;
};

enum class Answer : uint8_t { kYes, kNo };

class Command {
 public:
  struct Help {
    const char* name;
    const char* summary;
    std::vector<std::string> examples;
  };

  virtual ~Command() = default;
  virtual Help Describe() const = 0;
  virtual void Define(Flags& flags) = 0;
  // kNo exits with 1. An error exits with 2 if it is the input's fault, and otherwise with 1.
  virtual absl::StatusOr<Answer> Run() = 0;
};

// Runs the command that the arguments name, and returns the exit code.
int RunCommandLine(int argc, char** argv, const std::vector<std::unique_ptr<Command>>& commands);

}  // namespace noguess
