#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace noguess {

// %XX becomes its byte; anything else stays.
std::string PercentDecode(std::string_view text);

// The reverse, for all but letters, digits and a few marks.
std::string PercentEncode(std::string_view text);

// What an HTTP request asks for.
struct Target {
  // As it was sent.
  std::string path;
  // Decoded, and without the empty ones at the end. A target that is no path has none.
  std::vector<std::string> segments;
  // Decoded names and values. A + stays as it is: no value has a space, and Etc/GMT+5 is a time
  // zone.
  std::vector<std::pair<std::string, std::string>> query;
};

// A path, or a whole URL as proxies send it. Characters that should have been escaped, as browsers
// and people send them, stand for themselves.
Target ParseTarget(std::string_view text);

// An origin as browsers write it.
std::string WithoutDefaultPort(std::string_view origin);

}  // namespace noguess
