#pragma once

#include <string>
#include <string_view>

namespace noguess {

// What ties a call to its lines in our log, and in those of others.
struct Trace {
  std::string request_id;
  // A W3C traceparent, or empty.
  std::string parent;
};

// `offered` if it is fit for a header and a log, and otherwise a new one.
std::string RequestIdFrom(std::string_view offered);
// Empty unless `offered` is well-formed.
std::string TraceparentFrom(std::string_view offered);

}  // namespace noguess
