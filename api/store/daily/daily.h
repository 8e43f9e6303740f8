#pragma once

#include <memory>
#include <optional>
#include <string>
#include <tuple>

#include "noguess/api/io/gzip.h"
#include "noguess/generator/schedule.h"

namespace noguess {

struct DailyKey {
  Date date;
  std::string density;

  // For messages.
  std::string Name() const { return "the daily of " + DateName(date) + " " + density; }
  friend bool operator<(const DailyKey& a, const DailyKey& b) {
    return std::tie(a.date, a.density) < std::tie(b.date, b.density);
  }
};

// A daily as a server sends it. The store only keeps these bytes.
struct DailyBytes {
  std::string proto;
  std::string json;
  std::string etag;
  // The JSON but for its last brace, compressed, and the writer that can end it.
  std::string gzipped_head;
  GzipWriter gzip;
};

// A proven daily.
struct Daily {
  DailyKey key;
  Board board;
  // Never to be shown.
  std::string classic_seed;
  // The schedule's, for a board that was just made from it.
  std::optional<Order> order;
  // That of its pin, if any.
  std::string title;
  // Served while the archive is down, and so not final.
  bool provisional = false;
  DailyBytes bytes;
};

using SharedDaily = std::shared_ptr<const Daily>;

}  // namespace noguess
