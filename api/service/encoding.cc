#include "noguess/api/service/encoding.h"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/util/json_util.h>
#include <google/protobuf/wire_format_lite.h>

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/api_json.h"
#include "noguess/api/io/json.h"
#include "noguess/api/io/text.h"
#include "noguess/api/service/messages.h"
#include "noguess/api/store/daily/daily.h"
#include "noguess/generator/digest.h"
#include "noguess/solver/reason.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

absl::Status CheckJsonDepth(std::string_view json) {
  int depth = 0;
  bool in_string = false;
  for (size_t i = 0; i < json.size(); ++i) {
    const char c = json[i];
    if (c == '"') in_string = !in_string;
    if (in_string && c == '\\') ++i;
    if (!in_string) depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
    if (depth > kDeepestJson)
      return Because("MALFORMED_REQUEST",
                     absl::InvalidArgumentError(
                         absl::StrCat("request: JSON may be at most ", kDeepestJson, " deep")));
  }
  return absl::OkStatus();
}

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;

// A move takes at least six bytes of the 4 MiB.
constexpr int64_t kMostItems = 750'000;
constexpr int kItemsInAPiece = 256;

// The items of lists, and fields that are unknown. What is malformed is for the parser to refuse.
int64_t CountItems(std::string_view bytes, const Descriptor& type) {
  using Wire = google::protobuf::internal::WireFormatLite;
  google::protobuf::io::CodedInputStream input(reinterpret_cast<const uint8_t*>(bytes.data()),
                                               static_cast<int>(bytes.size()));
  int64_t items = 0;
  while (const uint32_t tag = input.ReadTag()) {
    const FieldDescriptor* field = type.FindFieldByNumber(Wire::GetTagFieldNumber(tag));
    const Wire::WireType wire = Wire::GetTagWireType(tag);
    if (field == nullptr || field->is_repeated() ||
        wire != Wire::WireTypeForFieldType(static_cast<Wire::FieldType>(field->type())))
      ++items;
    // No message of ours has a group, whose fields would go uncounted.
    if (wire == Wire::WIRETYPE_START_GROUP) return items + std::ssize(bytes) / 2;
    if (field == nullptr || field->message_type() == nullptr ||
        wire != Wire::WIRETYPE_LENGTH_DELIMITED) {
      if (!Wire::SkipField(&input, tag)) break;
      continue;
    }
    int length = 0;
    if (!input.ReadVarintSizeAsInt(&length) || !input.Skip(length)) break;
    items +=
        CountItems(bytes.substr(input.CurrentPosition() - length, length), *field->message_type());
  }
  return items;
}

// Where the items of `list` go in the JSON of a message whose lists of messages are all empty.
size_t StartOfItems(const std::string& json, const FieldDescriptor& list) {
  const std::string opening = absl::StrCat("\"", list.json_name(), "\":[");
  return json.find(opening) + opening.size();
}

absl::StatusOr<std::string> JsonOfItems(const Message& holder, const FieldDescriptor& list,
                                        const Deadline& deadline) {
  const google::protobuf::Reflection& reflection = *holder.GetReflection();
  const std::unique_ptr<Message> piece(holder.New());
  const std::string empty = Encode(*piece, Encoding::kJson);
  const size_t start = StartOfItems(empty, list);
  std::string items;
  for (int next = 0, size = reflection.FieldSize(holder, &list); next < size;) {
    NOGUESS_TRY(deadline.Check());
    piece->Clear();
    for (const int end = std::min(size, next + kItemsInAPiece); next < end; ++next)
      reflection.AddMessage(piece.get(), &list)
          ->CopyFrom(reflection.GetRepeatedMessage(holder, &list, next));
    const std::string json = Encode(*piece, Encoding::kJson);
    items.append(items.empty() ? "" : ",").append(json, start, json.size() - empty.size());
  }
  return items;
}

std::string_view WithoutLastBrace(std::string_view json) { return json.substr(0, json.size() - 1); }

std::string EndOfDailyJson(std::optional<absl::Time> next_board_time) {
  if (!next_board_time) return "}";
  return absl::FormatTime(R"(,"nextBoardTime":"%Y-%m-%dT%H:%M:%SZ"})", *next_board_time,
                          absl::UTCTimeZone());
}

}  // namespace

std::string Encode(const Message& message, Encoding encoding) {
  if (encoding == Encoding::kProto) return message.SerializeAsString();
  google::protobuf::util::JsonPrintOptions options;
  options.always_print_primitive_fields = true;
  std::string json;
  // It fails only for types that it cannot look up, and ours are compiled in.
  google::protobuf::util::MessageToJsonString(message, &json, options);
  return json;
}

// Protobuf builds a tree of all that it prints, at thirty times the size of the text.
absl::StatusOr<std::string> EncodeInPieces(Message& message, Encoding encoding,
                                           const Deadline& deadline) {
  constexpr size_t kLargestAtOnce = size_t{16} << 10;
  if (encoding == Encoding::kProto || message.ByteSizeLong() <= kLargestAtOnce)
    return Encode(message, encoding);
  std::vector<std::pair<const FieldDescriptor*, std::string>> lists;
  for (int i = 0; i < message.GetDescriptor()->field_count(); ++i) {
    const FieldDescriptor* field = message.GetDescriptor()->field(i);
    if (!field->is_repeated() || field->message_type() == nullptr) continue;
    NOGUESS_ASSIGN(std::string items, JsonOfItems(message, *field, deadline));
    lists.emplace_back(field, std::move(items));
    message.GetReflection()->ClearField(&message, field);
  }
  std::string json = Encode(message, encoding);
  // From the last, so that no search passes through items.
  for (auto list = lists.rbegin(); list != lists.rend(); ++list)
    json.insert(StartOfItems(json, *list->first), list->second);
  return json;
}

absl::Status DecodeRequest(std::string_view bytes, Encoding encoding, Message& request) {
  const int64_t items = std::ssize(bytes) <= kMostItems ? 0
                        : encoding == Encoding::kJson ? std::count(bytes.begin(), bytes.end(), ',')
                                                      : CountItems(bytes, *request.GetDescriptor());
  if (items <= kMostItems) return Decode(bytes, encoding, request);
  return Because("REQUEST_TOO_LARGE",
                 absl::InvalidArgumentError(absl::StrCat("request: it has more than the limit of ",
                                                         kMostItems, " items")));
}

absl::Status Decode(std::string_view bytes, Encoding encoding, Message& message) {
  if (encoding == Encoding::kProto) {
    if (message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())))
      return absl::OkStatus();
    return Because("MALFORMED_REQUEST", absl::InvalidArgumentError("request: not a well-formed " +
                                                                   message.GetTypeName()));
  }
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  if (bytes.empty()) bytes = "{}";
  NOGUESS_TRY(CheckJsonDepth(bytes));
  const auto status =
      google::protobuf::util::JsonStringToMessage({bytes.data(), bytes.size()}, &message);
  if (status.ok()) return absl::OkStatus();
  return Because("MALFORMED_REQUEST", absl::InvalidArgumentError(absl::StrCat(
                                          "request: not a ", message.GetTypeName(), " in JSON: ",
                                          OneLine(status.message().as_string().substr(0, 200)))));
}

DailyBytes EncodeDaily(const Daily& daily) {
  const v1::DailyBoard message = ToMessage(daily);
  DailyBytes bytes{Encode(message, Encoding::kProto), Encode(message, Encoding::kJson)};
  bytes.etag = EntityTag(bytes.json);
  bytes.gzipped_head = bytes.gzip.Add(WithoutLastBrace(bytes.json));
  return bytes;
}

std::string EntityTag(std::string_view bytes) {
  return absl::StrCat("\"", ToHex(Sha256(bytes)).substr(0, 24), "\"");
}

std::string DailyReply(const Daily& daily, std::optional<absl::Time> next_board_time,
                       Encoding encoding) {
  const std::string& stored = encoding == Encoding::kProto ? daily.bytes.proto : daily.bytes.json;
  if (!next_board_time) return stored;
  if (encoding == Encoding::kJson)
    return std::string(WithoutLastBrace(stored)) + EndOfDailyJson(next_board_time);
  // Two encoded messages in a row read as one.
  v1::DailyBoard rest;
  rest.mutable_next_board_time()->set_seconds(absl::ToUnixSeconds(*next_board_time));
  return stored + rest.SerializeAsString();
}

std::string GzippedDailyReply(const Daily& daily, std::optional<absl::Time> next_board_time) {
  return daily.bytes.gzipped_head + daily.bytes.gzip.Finish(EndOfDailyJson(next_board_time));
}

std::string EncodePackItem(const BoardRecord& record, const std::string& seed, Encoding encoding) {
  if (encoding == Encoding::kJson) {
    std::string json = R"({"board":)";
    AppendBoardJson(record, json);
    absl::StrAppend(&json, R"(,"seed":)", JsonString(seed), "}");
    return json;
  }
  v1::GeneratePackResponse item;
  *item.mutable_board() = ToMessage(record);
  item.set_seed(seed);
  return item.SerializeAsString();
}

}  // namespace noguess
