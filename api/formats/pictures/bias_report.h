#pragma once

#include <optional>
#include <span>
#include <string>

#include "noguess/generator/bias.h"

namespace noguess {

struct MethodSample {
  // "classic", "auto", or a guess-free method.
  std::string method;
  BiasSample sample;
  // The same method in generator version 2, if the first sample is of version 1.
  std::optional<BiasSample> version2;
};

// Means with their errors, and how far each method is from rejection. Then a heat map for each.
std::string BiasText(std::span<const MethodSample> methods, Size size, bool colour);
// One object for each method, with that of version 2 inside it.
std::string BiasJsonLines(std::span<const MethodSample> samples);
std::string BiasSvg(std::span<const MethodSample> samples, Size size);

}  // namespace noguess
