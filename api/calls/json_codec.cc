#include "noguess/api/calls/json_codec.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "noguess/api/text/json_writer.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

using ValueKind = ValueType::Kind;

class MessagePrinter {
 public:
  MessagePrinter(std::string before, const Deadline& deadline)
      : json_(std::move(before)), deadline_(deadline) {}

  absl::StatusOr<std::string> Print(const Fields& fields) {
    PrintMessage(fields);
    NOGUESS_TRY(status_);
    return json_.Finish();
  }

 private:
  void PrintMessage(const Fields& fields) {
    json_.Object();
    for (const Field& field : fields) {
      const size_t count = field.count();
      if (count == 0 && field.is_left_out_if_empty) continue;
      if (field.repeated()) {
        json_.PlainKey(field.name).List();
        for (size_t i = 0; i < count && GoesOn(); ++i) PrintValue(field, i);
        json_.End();
      } else if (count > 0 ||
                 (field.kind() == ValueKind::kEnum && !field.enum_type().is_optional)) {
        json_.PlainKey(field.name);
        PrintValue(field, 0);
      }
    }
    json_.End();
  }

  bool GoesOn() {
    constexpr int kItemsBetweenChecks = 1024;
    if (++items_ % kItemsBetweenChecks == 0) status_.Update(deadline_.Checkpoint());
    return status_.ok();
  }

  JsonWriter& PrintValue(const Field& field, size_t index) {
    if (field.kind() == ValueKind::kEnum)
      return json_.Value(field.enum_type().names[field.EnumNumber(index)]);
    void* const value = field.at(index);
    switch (field.kind()) {
      case ValueKind::kBool:
        return json_.Value(*static_cast<bool*>(value));
      case ValueKind::kInt32:
        return json_.Value(*static_cast<int*>(value));
      case ValueKind::kInt64:
        return json_.Value(absl::StrCat(*static_cast<int64_t*>(value)));
      case ValueKind::kFixed64:
        return json_.Value(absl::StrCat(*static_cast<uint64_t*>(value)));
      case ValueKind::kDouble:
        return json_.Literal(ShortestDecimal(*static_cast<double*>(value)));
      case ValueKind::kText:
        return json_.Value(*static_cast<std::string*>(value));
      default:
        if (field.type->value.as_text != nullptr)
          return json_.Value(field.type->value.as_text(value));
        PrintMessage(field.type->value.fields(value));
        return json_;
    }
  }

  JsonWriter json_;
  const Deadline& deadline_;
  absl::Status status_;
  int64_t items_ = 0;
};

// Fills a message as the parser goes, with no tree in between.
class MessageFiller final : public nlohmann::json_sax<nlohmann::json> {
 public:
  MessageFiller(Message root, Reading reading) : root_(root), reading_(reading) {}

  absl::Status Fill(std::string_view json) {
    nlohmann::json::sax_parse(json.data(), json.data() + json.size(), this,
                              nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
    return status_;
  }

  bool null() override {
    return (!open_.empty() && !open_.back().in_list) || Skips() || Fail("null is not allowed here");
  }
  bool boolean(bool value) override { return Take(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return Take(absl::StrCat(value)); }
  bool number_unsigned(number_unsigned_t value) override { return Take(absl::StrCat(value)); }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    // The parser has put in the decimal mark of the program's locale.
    return Take(absl::StrReplaceAll(text, {{",", "."}}));
  }
  bool string(string_t& value) override { return Take(value); }
  bool binary(binary_t& /*value*/) override { return Fail("binary values are not JSON"); }

  bool start_object(size_t /*size*/) override {
    if (Skips()) return SkipDeeper();
    if (open_.empty()) {
      open_.push_back({root_.fields()});
      return true;
    }
    if (!CountItem()) return false;
    if (field().kind() != ValueKind::kMessage) return Fail("an object is not allowed here");
    open_.push_back({Message(field().type->value, field().Add()).fields()});
    return true;
  }

  bool key(string_t& name) override {
    if (skipped_depth_ > 0) return true;
    OpenObject& object = open_.back();
    const auto found = std::ranges::find_if(
        object.fields, [&](const Field& each) { return IsSameKey(each.name, name); });
    object.at = found == object.fields.end() ? -1 : static_cast<int>(found - object.fields.begin());
    object.items = 0;
    if (object.at < 0) {
      return reading_.ignores_unknown_fields ||
             Fail(absl::StrCat("unknown key ", Quote(name), "; the keys here are ",
                               KeysOf(object.fields)));
    }
    const uint64_t bit = uint64_t{1} << object.at;
    return (std::exchange(object.seen, object.seen | bit) & bit) == 0 ||
           Fail(absl::StrCat("the key ", Quote(name), " stands twice"));
  }

  bool end_object() override {
    skipped_depth_ > 0 ? void(--skipped_depth_) : open_.pop_back();
    return true;
  }

  bool start_array(size_t /*size*/) override {
    if (Skips()) return SkipDeeper();
    if (open_.empty() || !field().repeated() || open_.back().in_list)
      return Fail(Expectation("a list is not allowed here"));
    return open_.back().in_list = true;
  }

  bool end_array() override {
    skipped_depth_ > 0 ? void(--skipped_depth_) : void(open_.back().in_list = false);
    return true;
  }

  bool parse_error(size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    open_.clear();
    return Fail(DescribeJsonError(error.what()));
  }

 private:
  struct OpenObject {
    Fields fields;
    // The field whose value is being read; -1 for none, or an unknown one.
    int at = -1;
    // A bit for each field.
    uint64_t seen = 0;
    bool in_list = false;
    int items = 0;
  };

  static std::string KeysOf(const Fields& fields) {
    return absl::StrJoin(fields, ", ",
                         [](std::string* out, const Field& each) { *out += each.name; });
  }

  const Field& field() const { return open_.back().fields[open_.back().at]; }
  bool Skips() const { return skipped_depth_ > 0 || (!open_.empty() && open_.back().at < 0); }

  bool SkipDeeper() {
    return ++skipped_depth_ + std::ssize(open_) <= kDeepestJson ||
           Fail(absl::StrCat("JSON may be at most ", kDeepestJson, " deep"));
  }

  bool CountItem() {
    ++open_.back().items;
    status_ = reading_.CountItemOf(field());
    return status_.ok();
  }

  std::string Expectation(const char* if_no_message) const {
    if (!open_.empty() && field().kind() != ValueKind::kMessage) return if_no_message;
    const Message wanted = open_.empty() ? root_ : Message(field().type->value, field().Add());
    return "expected an object, with the keys " + KeysOf(wanted.fields());
  }

  bool Take(std::string_view text) {
    if (Skips()) return true;
    if (!open_.empty() && !CountItem()) return false;
    if (open_.empty() || field().kind() == ValueKind::kMessage) return Fail(Expectation(""));
    const absl::Status added = field().AddFromText(text);
    if (!added.ok()) status_ = Invalid(Path(), Reason::kMalformedRequest, TextOf(added));
    return added.ok();
  }

  std::string Path() const {
    std::vector<std::string> path;
    for (const OpenObject& object : open_) {
      if (object.at < 0) break;
      path.push_back(object.fields[object.at].proto_name());
      if (object.in_list && object.items > 0)
        absl::StrAppend(&path.back(), "[", object.items - 1, "]");
    }
    return absl::StrJoin(path, ".");
  }

  bool Fail(const std::string& cause) {
    const std::string path = Path();
    status_ = Invalid(path, Reason::kMalformedRequest, path.empty() ? "request: " : "", cause);
    return false;
  }

  const Message root_;
  Reading reading_;
  std::vector<OpenObject> open_;
  // Within the value of an unknown key.
  int skipped_depth_ = 0;
  absl::Status status_;
};

}  // namespace

std::string ToJson(const Fields& fields, std::string before) {
  return *MessagePrinter(std::move(before), Deadline()).Print(fields);
}

absl::StatusOr<std::string> ToJson(Message message, const Deadline& deadline) {
  return MessagePrinter("", deadline).Print(message.fields());
}

absl::Status FromJson(std::string_view json, Message message, Reading reading) {
  return MessageFiller(message, reading).Fill(json);
}

}  // namespace noguess
