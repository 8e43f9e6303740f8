#include "noguess/api/io/url.h"

#include <algorithm>
#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/pchars.hpp>

#include "absl/strings/ascii.h"

namespace noguess {
namespace {

namespace urls = boost::urls;

std::string Decoded(urls::pct_string_view text) {
  return text.decode(urls::encoding_opts(/*space_as_plus_=*/false));
}

// Escapes all that a path or query may not hold, and each % that begins no escape.
std::string EscapeStrays(std::string_view text) {
  std::string escaped;
  for (size_t i = 0; i < text.size(); ++i) {
    const bool begins_escape = text[i] == '%' && i + 2 < text.size() &&
                               absl::ascii_isxdigit(text[i + 1]) &&
                               absl::ascii_isxdigit(text[i + 2]);
    escaped += begins_escape ? "%" : urls::encode(text.substr(i, 1), urls::pchars + '/' + '?');
  }
  return escaped;
}

Target TargetOf(const urls::url_view& url) {
  Target target{.path = std::string(url.encoded_path())};
  for (const urls::pct_string_view segment : url.encoded_segments())
    target.segments.push_back(Decoded(segment));
  while (!target.segments.empty() && target.segments.back().empty()) target.segments.pop_back();
  for (const urls::param_pct_view parameter : url.encoded_params()) {
    if (!parameter.key.empty())
      target.query.emplace_back(Decoded(parameter.key), Decoded(parameter.value));
  }
  return target;
}

}  // namespace

std::string PercentDecode(std::string_view text) {
  if (text.find('%') == std::string_view::npos) return std::string(text);
  return Decoded(EscapeStrays(text));
}

std::string PercentEncode(std::string_view text) { return urls::encode(text, urls::pchars); }

Target ParseTarget(std::string_view text) {
  if (const auto url = urls::parse_origin_form(text)) return TargetOf(*url);
  // The brackets of an IPv6 host are no strays.
  const size_t path = text.starts_with('/')
                          ? 0
                          : std::min(text.find_first_of("/?", text.find("//") + 2), text.size());
  const std::string escaped = std::string(text.substr(0, path)) + EscapeStrays(text.substr(path));
  if (const auto url = urls::parse_origin_form(escaped)) return TargetOf(*url);
  if (const auto url = urls::parse_absolute_uri(escaped); url && url->has_authority()) {
    Target target = TargetOf(*url);
    if (target.path.empty()) target.path = "/";
    return target;
  }
  return {.path = std::string(text)};
}

std::string WithoutDefaultPort(std::string_view origin) {
  if (origin.starts_with("http://") && origin.ends_with(":80")) origin.remove_suffix(3);
  if (origin.starts_with("https://") && origin.ends_with(":443")) origin.remove_suffix(4);
  return std::string(origin);
}

}  // namespace noguess
