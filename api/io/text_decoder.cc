#include "noguess/api/io/text_decoder.h"

#include <unicode/ucnv.h>

#include <array>

namespace noguess {
namespace {

UConverter* OpenStrictConverter(const char* encoding) {
  UErrorCode error = U_ZERO_ERROR;
  UConverter* converter = ucnv_open(encoding, &error);
  ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &error);
  return converter;
}

}  // namespace

const char* TextDecoder::MarkedEncoding(std::string_view head) {
  // The mark of UTF-7 is plain ASCII, and a token may begin like it.
  if (head.starts_with('+')) return nullptr;
  UErrorCode error = U_ZERO_ERROR;
  return ucnv_detectUnicodeSignature(head.data(), static_cast<int32_t>(head.size()), nullptr,
                                     &error);
}

TextDecoder::TextDecoder(std::string_view head)
    : encoding_(MarkedEncoding(head) == nullptr ? "UTF-8" : MarkedEncoding(head)),
      from_(OpenStrictConverter(encoding_), ucnv_close),
      to_(OpenStrictConverter("UTF-8"), ucnv_close) {}

bool TextDecoder::Decode(std::string_view bytes, std::string& text) {
  const size_t before = text.size();
  // Two bytes become at most three, and a character may have begun in the piece before.
  text.resize(before + 2 * bytes.size() + 8);
  char* out = &text[before];
  const char* in = bytes.empty() ? "" : bytes.data();
  std::array<UChar, 1024> pivot{};
  UChar *pivot_in = pivot.data(), *pivot_out = pivot.data();
  UErrorCode error = U_ZERO_ERROR;
  ucnv_convertEx(to_.get(), from_.get(), &out, text.data() + text.size(), &in, in + bytes.size(),
                 pivot.data(), &pivot_in, &pivot_out, pivot.data() + pivot.size(), /*reset=*/0,
                 /*flush=*/static_cast<UBool>(bytes.empty()), &error);
  text.resize(out - text.data());
  return U_SUCCESS(error) != 0;
}

}  // namespace noguess
