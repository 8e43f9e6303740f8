#include "noguess/api/io/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <cassert>
#include <new>

namespace noguess {
namespace {

const Bytef* ZlibBytes(std::string_view bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

uint32_t ChecksumWith(uint32_t checksum, std::string_view bytes) {
  // zlib starts anew at a null pointer.
  return bytes.empty() ? checksum : crc32_z(checksum, ZlibBytes(bytes), bytes.size());
}

void AppendLittleEndian(uint32_t value, int bytes, std::string& text) {
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
}

}  // namespace

std::string GzipWriter::HeaderIfDue() const {
  // Deflate, with no name, time or known system.
  return begun_ ? "" : std::string("\x1f\x8b\x08\0\0\0\0\0\0\xff", 10);
}

std::string GzipWriter::Add(std::string_view bytes, Effort effort) {
  constexpr int kMemoryLevel = 8;
  constexpr size_t kRoomToFlush = 16;
  z_stream stream{};
  // A negative window leaves out zlib's own header.
  if (deflateInit2(&stream, effort == Effort::kQuick ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION,
                   Z_DEFLATED, -MAX_WBITS, kMemoryLevel, Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  std::string piece = HeaderIfDue();
  const size_t start = piece.size();
  piece.resize(start + deflateBound(&stream, bytes.size()) + kRoomToFlush);
  stream.next_in = ZlibBytes(bytes);
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(&piece[start]);
  stream.avail_out = static_cast<uInt>(piece.size() - start);
  deflate(&stream, Z_SYNC_FLUSH);
  assert(stream.avail_in == 0 && stream.avail_out > 0);
  piece.resize(start + stream.total_out);
  piece.shrink_to_fit();
  deflateEnd(&stream);
  begun_ = true;
  checksum_ = ChecksumWith(checksum_, bytes);
  size_ += static_cast<uint32_t>(bytes.size());
  return piece;
}

std::string GzipWriter::Finish(std::string_view last) const {
  constexpr char kLastStoredBlock = 1;
  assert(last.size() <= UINT16_MAX);
  const auto size = static_cast<uint32_t>(last.size());
  std::string end = HeaderIfDue() + kLastStoredBlock;
  AppendLittleEndian(size, 2, end);
  AppendLittleEndian(~size, 2, end);
  end += last;
  AppendLittleEndian(ChecksumWith(checksum_, last), 4, end);
  AppendLittleEndian(size_ + size, 4, end);
  return end;
}

std::string Gzip(std::string_view bytes) {
  GzipWriter writer;
  const std::string all = writer.Add(bytes);
  return all + writer.Finish();
}

std::optional<std::string> Gunzip(std::string_view bytes, size_t most) {
  constexpr int kGzipOrZlib = 32;
  constexpr size_t kPieceBytes = 16 << 10;
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + kGzipOrZlib) != Z_OK) throw std::bad_alloc();
  stream.next_in = ZlibBytes(bytes);
  stream.avail_in = static_cast<uInt>(bytes.size());
  std::string plain;
  int result = Z_OK;
  while (result == Z_OK && plain.size() <= most) {
    const size_t done = plain.size();
    plain.resize(std::min(done + kPieceBytes, most + 1));
    stream.next_out = reinterpret_cast<Bytef*>(&plain[done]);
    stream.avail_out = static_cast<uInt>(plain.size() - done);
    result = inflate(&stream, Z_NO_FLUSH);
    plain.resize(plain.size() - stream.avail_out);
    // Several streams in a row are one.
    if (result == Z_STREAM_END && stream.avail_in > 0) result = inflateReset(&stream);
  }
  inflateEnd(&stream);
  if (result != Z_OK && result != Z_STREAM_END) return std::nullopt;
  return plain;
}

}  // namespace noguess
