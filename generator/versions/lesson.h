#pragma once

#include "noguess/solver/sieve/stall_tracer.h"
#include "noguess/solver/step.h"

namespace noguess::version2 {

// How far a stall of the pattern's own level is from teaching it, from 0 to 4. At 0, whichever
// easiest step a player takes there is that pattern with its plain numbers, and is all it takes.
int FaultsAsLesson(Pattern pattern, const CellSet& mines, const StallTracer::Stall& stall,
                   const StallTracer& tracer);

}  // namespace noguess::version2
