#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace noguess {

// One gzip stream, made a piece at a time. No piece refers to an earlier one, so this holds only a
// checksum between them: a copy goes on from the same place, and each piece can be read as it
// comes.
class GzipWriter {
 public:
  enum class Effort : uint8_t { kQuick, kUsual };

  std::string Add(std::string_view bytes, Effort effort = Effort::kUsual);
  // The end of the stream, with a few last bytes as they are. It costs no more than copying them.
  std::string Finish(std::string_view last = "") const;

 private:
  std::string HeaderIfDue() const;

  bool begun_ = false;
  uint32_t checksum_ = 0;
  uint32_t size_ = 0;
};

// All of `bytes`.
std::string Gzip(std::string_view bytes);
// And back. It stops as soon as it has more than `most` bytes. Nothing if it is not whole gzip,
// or zlib's own format, which gRPC calls deflate.
std::optional<std::string> Gunzip(std::string_view bytes, size_t most);

}  // namespace noguess
