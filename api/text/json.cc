#include "noguess/api/text/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <span>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Lets the tree builder know which line the parser has reached.
struct LineCountingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  reference operator*() const { return *at; }
  LineCountingIterator& operator++() {
    if (*at++ == '\n') ++*line;
    return *this;
  }
  bool operator==(const LineCountingIterator& other) const { return at == other.at; }

  const char* at;
  int* line;
};

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  TreeBuilder(const std::string& file, int first_line, int most_values)
      : file_(file), line_(first_line), most_values_(most_values) {}

  absl::StatusOr<Json> Build(std::string_view text) {
    nlohmann::json::sax_parse(LineCountingIterator{text.data(), &line_},
                              LineCountingIterator{text.data() + text.size(), &line_}, this,
                              nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
    NOGUESS_TRY(status_);
    return std::move(open_.front().children.front());
  }

  bool null() override { return Add(Json::Type::kNull, ""); }
  bool boolean(bool value) override { return Add(Json::Type::kScalar, value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override {
    return Add(Json::Type::kScalar, absl::StrCat(value));
  }
  bool number_unsigned(number_unsigned_t value) override {
    return Add(Json::Type::kScalar, absl::StrCat(value));
  }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    // The parser has put in the decimal mark of the program's locale.
    const std::string plain = absl::StrReplaceAll(text, {{",", "."}});
    return Add(Json::Type::kScalar, std::string(absl::StripSuffix(plain, ".0")));
  }
  bool string(string_t& value) override { return Add(Json::Type::kScalar, std::move(value)); }
  bool binary(binary_t& /*value*/) override { return Fail("binary values are not JSON"); }
  bool start_object(size_t /*size*/) override { return Open(Json::Type::kObject); }
  bool start_array(size_t /*size*/) override { return Open(Json::Type::kList); }
  bool end_object() override { return Close(); }
  bool end_array() override { return Close(); }
  bool key(string_t& name) override {
    if (!IsNewKey(name)) return Fail(absl::StrCat("the key ", Quote(name), " stands twice"));
    key_ = std::move(name);
    key_line_ = line_;
    return true;
  }
  bool parse_error(size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    return Fail(DescribeJsonError(error.what()));
  }

 private:
  // Only a large object is worth a set of its keys.
  bool IsNewKey(const std::string& name) {
    constexpr size_t kMostCompared = 8;
    // Those of a GeoJSON feature are other people's, who may have both "name" and "NAME".
    if (open_.back().key == "properties") return true;
    const std::vector<Json>& members = open_.back().children;
    if (members.size() >= kMostCompared && !keys_.back().insert(KeyOf(name)).second) return false;
    return std::ranges::none_of(std::span(members).first(std::min(members.size(), kMostCompared)),
                                [&](const Json& member) { return IsSameKey(member.key, name); });
  }
  void Fill(Json& value, Json::Type type) {
    const int line = open_.back().type == Json::Type::kObject ? key_line_ : line_;
    if (std::exchange(where_line_, line) != line) where_ = absl::StrCat(file_, ":", line);
    value.type = type;
    value.where = where_;
    value.key = std::exchange(key_, std::string());
  }
  bool Add(Json::Type type, std::string text) {
    Json& value = open_.back().children.emplace_back();
    Fill(value, type);
    value.text = std::move(text);
    return Count();
  }
  bool Open(Json::Type type) {
    if (open_.size() > kDeepestJson)
      return Fail(absl::StrCat("JSON may be at most ", kDeepestJson, " deep"));
    Json value;
    Fill(value, type);
    value.children.reserve(3);
    open_.push_back(std::move(value));
    keys_.emplace_back();
    return Count();
  }
  bool Count() {
    return ++values_ <= most_values_ ||
           Fail(absl::StrCat("it has more than ", most_values_, " values"));
  }
  bool Close() {
    open_[open_.size() - 2].children.push_back(std::move(open_.back()));
    open_.pop_back();
    keys_.pop_back();
    return true;
  }
  bool Fail(const std::string& message) {
    status_ = absl::InvalidArgumentError(absl::StrCat(file_, ":", line_, ": ", message));
    return false;
  }

  const std::string& file_;
  int line_;
  int most_values_;
  int values_ = 0;
  int key_line_ = 0;
  std::string key_;
  int where_line_ = -1;
  std::string where_;
  std::vector<Json> open_ = std::vector<Json>(1);
  std::vector<std::set<std::string>> keys_;
  absl::Status status_;
};

}  // namespace

absl::StatusOr<Json> Json::Parse(std::string_view text, const std::string& file, int first_line,
                                 int most_values) {
  return TreeBuilder(file, first_line, most_values).Build(text);
}

const Json* Json::Find(std::string_view name) const {
  for (const Json& child : children) {
    if (child.type != Type::kNull && IsSameKey(child.key, name)) return &child;
  }
  return nullptr;
}

absl::StatusOr<std::optional<std::string>> Json::Text(std::string_view name) const {
  const Json* value = Find(name);
  if (value == nullptr) return std::nullopt;
  if (value->type != Type::kScalar)
    return value->Error(absl::StrCat(std::string(name), ": must be text or a number"));
  return value->text;
}

absl::StatusOr<int> Json::Int(std::string_view name, int if_missing) const {
  NOGUESS_ASSIGN(const std::optional<std::string> digits, Text(name));
  if (!digits) return if_missing;
  return ParseInt(absl::StrCat(Find(name)->where, ": ", std::string(name)), *digits);
}

absl::StatusOr<bool> Json::Bool(std::string_view name) const {
  NOGUESS_ASSIGN(const std::optional<std::string> word, Text(name));
  const std::string truth = Lower(word.value_or("false"));
  if (truth != "true" && truth != "false")
    return Find(name)->Error(absl::StrCat(std::string(name), ": must be true or false"));
  return truth == "true";
}

std::vector<const Json*> Json::Items(std::string_view name) const {
  const Json* value = Find(name);
  if (value == nullptr) return {};
  if (value->type != Type::kList) return {value};
  std::vector<const Json*> items;
  items.reserve(value->children.size());
  for (const Json& item : value->children) items.push_back(&item);
  return items;
}

absl::Status Json::CheckKeys(const std::vector<std::string>& allowed) const {
  const auto keys = [&] { return absl::StrJoin(allowed, ", "); };
  if (type != Type::kObject) return Error("expected an object, with the keys " + keys());
  for (const Json& child : children) {
    if (std::none_of(allowed.begin(), allowed.end(),
                     [&](const std::string& name) { return IsSameKey(name, child.key); })) {
      return child.Error(
          absl::StrCat("unknown key ", Quote(child.key), "; the keys here are ", keys()));
    }
  }
  return absl::OkStatus();
}

absl::Status Json::Error(const std::string& message) const {
  return absl::InvalidArgumentError(absl::StrCat(where, ": ", message));
}

}  // namespace noguess
