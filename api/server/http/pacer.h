#pragma once

#include <boost/asio/steady_timer.hpp>
#include <deque>
#include <functional>

#include "noguess/api/server/http/http_stream.h"

namespace noguess {

// Spreads the reads of large bodies over time, so that however many there are, other requests wait
// for one read at most. For the server's own thread.
class Pacer {
 public:
  static constexpr size_t kReadBytes = size_t{64} << 10;

  explicit Pacer(const HttpStream::Executor& executor) : timer_(executor) {}

  void WhenDue(std::function<void()> read) {
    reads_.push_back(std::move(read));
    if (reads_.size() == 1) Wait();
  }

 private:
  // That makes about 60 MB a second. A thread that wakes more often has used up its share of a busy
  // processor when a daily is asked for, and then waits for the next tick.
  static constexpr auto kGap = std::chrono::milliseconds(1);

  void Wait() {
    timer_.expires_after(kGap);
    timer_.async_wait([this](HttpStream::Error error) {
      if (error) return;
      const std::function<void()> read = std::move(reads_.front());
      reads_.pop_front();
      if (!reads_.empty()) Wait();
      read();
    });
  }

  boost::asio::steady_timer timer_;
  std::deque<std::function<void()>> reads_;
};

}  // namespace noguess
