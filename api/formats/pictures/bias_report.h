#pragma once

#include <span>
#include <string>

#include "noguess/generator/packs/bias.h"

namespace noguess {

struct MethodSample {
  // "classic", "auto", or a guess-free method.
  std::string method;
  int generator_version = 0;
  BiasSample sample;
};

// Means with their errors, and how far each method is from rejection. Then a heat map for each.
std::string BiasText(std::span<const MethodSample> samples, Size size, bool colour);
// One object for each method.
std::string BiasJsonLines(std::span<const MethodSample> samples);
std::string BiasSvg(std::span<const MethodSample> samples, Size size);

}  // namespace noguess
