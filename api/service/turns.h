#pragma once

#include <deque>
#include <functional>

#include "absl/synchronization/mutex.h"
#include "noguess/solver/deadline.h"

namespace noguess {

// Lets a few of many threads work at a time, each in turn for a few milliseconds. So a quick job
// never waits for a long one to end, and the processors are not oversubscribed.
class Turns {
 public:
  explicit Turns(int at_once) : free_(at_once) {}

  int waiting() const ABSL_LOCKS_EXCLUDED(mutex_);

 private:
  friend class Turn;
  struct Waiter {
    absl::CondVar wake;
    bool granted = false;
  };

  void Take() ABSL_LOCKS_EXCLUDED(mutex_);
  void Give() ABSL_LOCKS_EXCLUDED(mutex_);

  mutable absl::Mutex mutex_;
  int free_ ABSL_GUARDED_BY(mutex_);
  std::deque<Waiter*> line_ ABSL_GUARDED_BY(mutex_);
};

// One thread's place among the turns. Making it waits for the first.
class Turn {
 public:
  explicit Turn(Turns& turns);
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() { turns_.Give(); }

  // `outer`, at whose checkpoints the turn is passed on when it is due. It also ends after `limit`
  // of work from now, in which the waits do not count. It holds until the next call.
  Deadline Allow(const Deadline& outer, Deadline::Clock::duration limit);

 private:
  using Clock = Deadline::Clock;

  absl::Status Pause();

  Turns& turns_;
  const std::function<absl::Status()> pause_ = [this] { return Pause(); };
  Clock::time_point pass_on_at_;
  Clock::time_point end_ = Clock::time_point::max();
  Clock::time_point yield_again_at_;
};

}  // namespace noguess
