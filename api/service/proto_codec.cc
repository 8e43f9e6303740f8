#include "noguess/api/service/proto_codec.h"

#include <google/protobuf/io/coded_stream.h>

#include <algorithm>
#include <array>
#include <bit>

#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

using google::protobuf::io::CodedInputStream;
using google::protobuf::io::CodedOutputStream;
using FieldKind = ValueType::Kind;

// The low three bits of a tag. The rest are the field's number.
enum WireType : uint8_t { kVarint, kEightBytes, kCounted, kGroupBegins, kGroupEnds, kFourBytes };

WireType WireTypeOf(FieldKind kind) {
  if (kind == FieldKind::kText || kind == FieldKind::kMessage) return kCounted;
  return kind == FieldKind::kDouble || kind == FieldKind::kFixed64 ? kEightBytes : kVarint;
}

void AppendNumber(WireType wire, uint64_t bits, std::string& out) {
  std::array<uint8_t, 10> bytes{};
  const uint8_t* const end =
      wire == kVarint ? CodedOutputStream::WriteVarint64ToArray(bits, bytes.data())
                      : CodedOutputStream::WriteLittleEndian64ToArray(bits, bytes.data());
  out.append(reinterpret_cast<const char*>(bytes.data()), end - bytes.data());
}

void AppendTag(const Field& field, WireType wire, std::string& out) {
  AppendNumber(kVarint, field.number << 3 | wire, out);
}

void AppendCounted(const Field& field, const std::string& bytes, std::string& out) {
  AppendTag(field, kCounted, out);
  AppendNumber(kVarint, bytes.size(), out);
  out += bytes;
}

uint64_t BitsOf(const Field& field, size_t index) {
  const void* const value = field.at(index);
  if (field.kind() == FieldKind::kEnum) return field.EnumNumber(index);
  if (field.kind() == FieldKind::kBool) return *static_cast<const bool*>(value) ? 1 : 0;
  if (field.kind() == FieldKind::kInt32) return int64_t{*static_cast<const int*>(value)};
  if (field.kind() == FieldKind::kInt64) return *static_cast<const int64_t*>(value);
  if (field.kind() == FieldKind::kFixed64) return *static_cast<const uint64_t*>(value);
  return std::bit_cast<uint64_t>(*static_cast<const double*>(value));
}

absl::Status AddBits(const Field& field, uint64_t bits) {
  if (field.kind() == FieldKind::kEnum) return field.AddEnum(static_cast<int>(bits));
  void* const value = field.Add();
  if (field.kind() == FieldKind::kBool) *static_cast<bool*>(value) = bits != 0;
  if (field.kind() == FieldKind::kInt32) *static_cast<int*>(value) = static_cast<int>(bits);
  if (field.kind() == FieldKind::kInt64) *static_cast<int64_t*>(value) = static_cast<int64_t>(bits);
  if (field.kind() == FieldKind::kFixed64) *static_cast<uint64_t*>(value) = bits;
  if (field.kind() == FieldKind::kDouble)
    *static_cast<double*>(value) = std::bit_cast<double>(bits);
  return absl::OkStatus();
}

void AppendField(const Field& field, std::string& out) {
  const WireType wire = WireTypeOf(field.kind());
  const bool zero_is_left_out = field.type->label == MemberType::Label::kPlain;
  std::string packed;
  for (size_t i = 0, count = field.count(); i < count; ++i) {
    if (field.kind() == FieldKind::kMessage) {
      AppendCounted(field, ToProto({field.type->value, field.at(i)}), out);
    } else if (field.kind() == FieldKind::kText) {
      const auto& text = *static_cast<const std::string*>(field.at(i));
      if (!text.empty() || !zero_is_left_out) AppendCounted(field, text, out);
    } else if (field.repeated()) {
      AppendNumber(wire, BitsOf(field, i), packed);
    } else if (const uint64_t bits = BitsOf(field, i); bits != 0 || !zero_is_left_out) {
      AppendTag(field, wire, out);
      AppendNumber(wire, bits, out);
    }
  }
  if (!packed.empty()) AppendCounted(field, packed, out);
}

absl::Status NotProtobuf() {
  return Because(Reason::kMalformedRequest, "request: not a well-formed Protobuf message");
}

// Reads the bytes of one message, or of one packed list.
class WireReader {
 public:
  WireReader(std::string_view bytes, Reading& reading)
      : bytes_(bytes),
        input_(reinterpret_cast<const uint8_t*>(bytes.data()), static_cast<int>(bytes.size())),
        reading_(reading) {}

  absl::Status ReadMessage(Message message) {
    const Fields fields = message.fields();
    int open_groups = 0;
    while (!AtEnd()) {
      const uint32_t tag = input_.ReadTag();
      const auto wire = static_cast<WireType>(tag & 7);
      // No message of ours has a group, so all that is in one is unknown.
      open_groups += wire == kGroupBegins ? 1 : wire == kGroupEnds ? -1 : 0;
      if (tag >> 3 == 0 || open_groups < 0 || !ReadValue(wire)) return NotProtobuf();
      const auto* field = std::ranges::find(fields, static_cast<int>(tag >> 3), &Field::number);
      if (field != fields.end() && open_groups == 0) NOGUESS_TRY(AddValue(*field, wire));
    }
    return open_groups == 0 ? absl::OkStatus() : NotProtobuf();
  }

 private:
  bool AtEnd() const { return input_.CurrentPosition() == std::ssize(bytes_); }

  // Into `bits_`, or `counted_`.
  bool ReadValue(WireType wire) {
    if (wire == kVarint) return input_.ReadVarint64(&bits_);
    if (wire == kEightBytes) return input_.ReadLittleEndian64(&bits_);
    if (wire == kFourBytes) return input_.Skip(4);
    if (wire != kCounted) return wire == kGroupBegins || wire == kGroupEnds;
    int length = 0;
    if (!input_.ReadVarintSizeAsInt(&length) || !input_.Skip(length)) return false;
    counted_ = bytes_.substr(input_.CurrentPosition() - length, length);
    return true;
  }

  absl::Status ReadPacked(const Field& field) {
    const WireType wire = WireTypeOf(field.kind());
    while (!AtEnd()) NOGUESS_TRY(ReadValue(wire) ? AddValue(field, wire) : NotProtobuf());
    return absl::OkStatus();
  }

  absl::Status AddValue(const Field& field, WireType wire) {
    if (wire != WireTypeOf(field.kind())) {
      return wire == kCounted && field.repeated() ? WireReader(counted_, reading_).ReadPacked(field)
                                                  : absl::OkStatus();
    }
    NOGUESS_TRY(reading_.CountItemOf(field));
    if (wire != kCounted) return AddBits(field, bits_);
    if (field.kind() == FieldKind::kText) {
      return IsUtf8(counted_)
                 ? field.AddFromText(counted_)
                 : Invalid(field.proto_name(), Reason::kMalformedRequest, "it is not UTF-8 text");
    }
    absl::Status inner =
        WireReader(counted_, reading_).ReadMessage({field.type->value, field.Add()});
    if (FieldOf(inner).empty()) return inner;
    const std::string index = field.repeated() ? absl::StrCat("[", field.count() - 1, "]") : "";
    return Renamed(absl::StrCat(field.proto_name(), index, ".", FieldOf(inner)), inner);
  }

  const std::string_view bytes_;
  CodedInputStream input_;
  Reading& reading_;
  uint64_t bits_ = 0;
  std::string_view counted_;
};

}  // namespace

std::string FieldsToProto(const Fields& fields) {
  std::string bytes;
  for (const Field& field : fields) AppendField(field, bytes);
  return bytes;
}

absl::Status FromProto(std::string_view bytes, Message message, Reading reading) {
  return WireReader(bytes, reading).ReadMessage(message);
}

}  // namespace noguess
