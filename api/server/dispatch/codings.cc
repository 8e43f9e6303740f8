#include "noguess/api/server/dispatch/codings.h"

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "noguess/api/io/gzip.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::Status RequestTooLargeError(size_t most_bytes) {
  return WithCode(absl::StatusCode::kResourceExhausted,
                  Because(Reason::kRequestTooLarge, "request: it is larger than the limit of ",
                          most_bytes, " bytes"));
}

bool AcceptsGzip(std::string_view accept_encoding) {
  bool accepts_any = false;
  for (const absl::string_view choice :
       absl::StrSplit(absl::string_view(accept_encoding.data(), accept_encoding.size()), ',')) {
    const absl::string_view coding = absl::StripAsciiWhitespace(choice.substr(0, choice.find(';')));
    const size_t equals = choice.find('=');
    double weight = 1;
    if (equals != absl::string_view::npos && !absl::SimpleAtod(choice.substr(equals + 1), &weight))
      continue;
    if (absl::EqualsIgnoreCase(coding, "gzip")) return weight > 0;
    if (coding == "*") accepts_any = weight > 0;
  }
  return accepts_any;
}

bool IsIdentity(std::string_view coding) {
  const std::string name = Lower(Trim(coding));
  return name.empty() || name == "identity";
}

absl::Status CheckCoding(std::string_view coding) {
  const std::string name = Lower(Trim(coding));
  if (IsIdentity(name) || name == "gzip" || name == "x-gzip") return absl::OkStatus();
  return absl::UnimplementedError("request: it is compressed with " + Quote(name) +
                                  ", and only gzip and identity are taken");
}

absl::StatusOr<std::string> Uncompressed(std::string bytes, std::string_view coding,
                                         size_t most_bytes) {
  if (IsIdentity(coding)) return bytes;
  NOGUESS_TRY(CheckCoding(coding));
  return InflateRequest(bytes, most_bytes);
}

absl::StatusOr<std::string> InflateRequest(std::string_view bytes, size_t most_bytes) {
  std::optional<std::string> plain = bytes.empty() ? "" : Gunzip(bytes, most_bytes);
  if (!plain) return Because(Reason::kMalformedRequest, "request: it is not whole gzip");
  if (plain->size() > most_bytes) return RequestTooLargeError(most_bytes);
  return *std::move(plain);
}

}  // namespace noguess
