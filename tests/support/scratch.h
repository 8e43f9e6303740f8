#pragma once

#include <filesystem>

#include "noguess/generator/digest/digest.h"

namespace noguess {

// A folder that is gone after the test.
class Scratch {
 public:
  Scratch() { std::filesystem::create_directories(path_); }
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / ("noguess-" + RandomSeed());
};

}  // namespace noguess
