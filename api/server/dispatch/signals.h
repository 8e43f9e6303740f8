#pragma once

#include <chrono>

#include "noguess/solver/deadline.h"

namespace noguess {

// Sets up signals, the limit on open files the scheduler and the allocator, for a process that
// serves.
void PrepareProcess();

// Whether SIGTERM or SIGINT has come.
bool StopSignalled();
Deadline UntilStopSignalled();
// Whether SIGHUP has come since the last call.
bool TakeHangUp();
// Returns early if a stop is signalled.
void Nap(std::chrono::milliseconds time);

}  // namespace noguess
