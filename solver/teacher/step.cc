#include "noguess/solver/step.h"

#include <array>

#include "noguess/solver/teacher/wording.h"

namespace noguess {

const char* PatternName(Pattern pattern) {
  return std::array{"satisfied", "full",    "1-1",    "1-2",        "1-2-1",    "1-2-2-1",
                    "subset",    "overlap", "chain",  "mine-count", "reduced",  "hole",
                    "triangle",  "corner",  "hidden", "zone",       "no-shapes"}
      .at(static_cast<size_t>(pattern));
}

std::string Explain(const Step& step) {
  // A program may have put the step together itself.
  if (step.sentences.empty()) return InEnglish(std::array{Conclusion(step.mines, step.safe)});
  return InEnglish(step.sentences);
}

}  // namespace noguess
