// Prints the OpenAPI document, from the protos and the table of RPCs.

#include <google/protobuf/descriptor.h>
#include <google/protobuf/descriptor.pb.h>

#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/strip.h"
#include "noguess/api/service/rpcs.h"
#include "noguess/api/text/text.h"

namespace noguess {
namespace {

namespace pb = google::protobuf;
using Node = nlohmann::ordered_json;

// On one line. The protos are the API's reference, so a missing comment is an error.
template <typename Descriptor>
std::string CommentOf(const Descriptor& descriptor) {
  pb::SourceLocation location;
  if (!descriptor.GetSourceLocation(&location) || location.leading_comments.empty())
    throw std::runtime_error(std::string(descriptor.full_name()) + " has no comment");
  return absl::StrJoin(Split(location.leading_comments, " \n"), " ");
}

// Requests may leave out what replies always have, so a message that both hold has two schemas.
enum class Side : uint8_t { kRequest, kReply };

constexpr const char* kSkeleton = R"({
  "openapi": "3.1.0",
  "info": {"title": "noguess", "version": "1", "description": "Minesweeper boards that never force a guess."},
  "paths": {
    "/v1/messages/{language}": {"get": {
      "operationId": "GetMessages", "tags": ["SolverService"], "security": [],
      "description": "The catalog that turns sentences into words, in i18next's JSON v4. It needs no token, and is served over HTTP only.",
      "parameters": [{"name": "language", "in": "path", "required": true, "description": "en, de, es, ja or zh. A tag such as de-AT gets its language's catalog.", "schema": {"type": "string"}}],
      "responses": {
        "200": {"description": "The texts by group and key.", "content": {"application/json": {"schema": {"type": "object", "additionalProperties": {"type": "object", "additionalProperties": {"type": "string"}}}}}},
        "default": {"description": "An error.", "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Status"}}}}}}}
  },
  "components": {
    "schemas": {
      "Status": {"type": "object", "description": "A google.rpc.Status.", "required": ["code", "message", "details"], "properties": {
        "code": {"type": "integer", "format": "int32"},
        "message": {"type": "string"},
        "details": {"type": "array", "items": {"oneOf": [
          {"$ref": "#/components/schemas/ErrorInfo"}, {"$ref": "#/components/schemas/BadRequest"}, {"$ref": "#/components/schemas/RetryInfo"}]}}}},
      "ErrorInfo": {"type": "object", "description": "The first detail of every error.", "required": ["@type", "reason", "domain", "metadata"], "properties": {
        "@type": {"type": "string", "enum": ["type.googleapis.com/google.rpc.ErrorInfo"]},
        "reason": {"type": "string", "description": "Such as TOO_MANY_MINES, or else the name of the code."},
        "domain": {"type": "string"},
        "metadata": {"type": "object", "properties": {
          "field": {"type": "string", "description": "The field at fault, such as sections[1].spec.mine_count."}}}}},
      "BadRequest": {"type": "object", "description": "Present if a field is at fault.", "required": ["@type", "fieldViolations"], "properties": {
        "@type": {"type": "string", "enum": ["type.googleapis.com/google.rpc.BadRequest"]},
        "fieldViolations": {"type": "array", "items": {"type": "object", "required": ["field", "description"], "properties": {
          "field": {"type": "string"}, "description": {"type": "string"}}}}}},
      "RetryInfo": {"type": "object", "description": "Present if the call may be made again after a wait.", "required": ["@type", "retryDelay"], "properties": {
        "@type": {"type": "string", "enum": ["type.googleapis.com/google.rpc.RetryInfo"]},
        "retryDelay": {"type": "string", "description": "Such as 0.050s."}}}},
    "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}}})";

bool IsInPath(const Rpc& rpc, const std::string& field) {
  return absl::StrContains(rpc.http_path, "{" + field + "}");
}

// The comment says so where the type does not.
bool IsAlwaysThere(const pb::FieldDescriptor& field, Side side) {
  const std::string comment = CommentOf(field);
  if (comment.starts_with("Required.")) return true;
  if (comment.starts_with("Missing if")) return false;
  return side == Side::kReply && (!field.has_presence() || comment.starts_with("Always set"));
}

Node Reference(const std::string& name) { return {{"$ref", "#/components/schemas/" + name}}; }

Node Content(const char* description, const Node& schema, const char* media = "application/json") {
  return {{"description", description}, {"content", {{media, {{"schema", schema}}}}}};
}

class Document {
 public:
  explicit Document(const pb::DescriptorPool& pool) {
    std::vector<const pb::MethodDescriptor*> methods;
    for (const Rpc& rpc : Rpc::All()) {
      methods.push_back(pool.FindMethodByName(absl::StrCat(rpc.service, ".", rpc.name)));
      if (methods.back() == nullptr)
        throw std::runtime_error(rpc.grpc_path() + " is not in the protos");
      NoteInReplies(*methods.back()->output_type());
    }
    for (const Rpc& rpc : Rpc::All()) {
      const Node operation = OperationOf(rpc, *methods[rpc.index()]);
      root_["paths"][rpc.http_path][Lower(rpc.http_method)] = operation;
    }
  }

  std::string Text() const { return root_.dump(/*indent=*/1); }

 private:
  void NoteInReplies(const pb::Descriptor& type) {
    in_replies_.insert(&type);
    for (int i = 0; i < type.field_count(); ++i) {
      if (const pb::Descriptor* inner = type.field(i)->message_type()) NoteInReplies(*inner);
    }
  }

  // Returns a reference to it.
  Node AddSchema(const std::string& type, const Node& schema) {
    const std::string name(absl::StripPrefix(type, "noguess.v1."));
    root_["components"]["schemas"][name] = schema;
    return Reference(name);
  }

  Node SchemaOf(const pb::EnumDescriptor& type) {
    std::string description = CommentOf(type);
    Node names = Node::array();
    for (int i = 0; i < type.value_count(); ++i) {
      absl::StrAppend(&description, " ", type.value(i)->name(), ": ", CommentOf(*type.value(i)));
      names.push_back(type.value(i)->name());
    }
    return AddSchema(std::string(type.full_name()),
                     {{"type", "string"}, {"description", description}, {"enum", names}});
  }

  // The fields in the path of `route` are not needed in its body.
  Node SchemaOf(const pb::Descriptor& type, Side side, const Rpc* route = nullptr) {
    if (type.full_name() == "google.protobuf.Timestamp")
      return {{"type", "string"}, {"format", "date-time"}};
    Node schema = {
        {"type", "object"}, {"description", CommentOf(type)}, {"properties", Node::object()}};
    for (int i = 0; i < type.field_count(); ++i) {
      const pb::FieldDescriptor& field = *type.field(i);
      schema["properties"][std::string(field.json_name())] = SchemaOf(field, side);
      if (IsAlwaysThere(field, side) &&
          (route == nullptr || !IsInPath(*route, std::string(field.json_name()))))
        schema["required"].push_back(std::string(field.json_name()));
    }
    const bool has_twin = side == Side::kRequest && in_replies_.contains(&type);
    return AddSchema(std::string(type.full_name()) + (has_twin ? "Input" : ""), schema);
  }

  Node SchemaOfValue(const pb::FieldDescriptor& field, Side side) {
    switch (field.type()) {
      case pb::FieldDescriptor::TYPE_BOOL:
        return {{"type", "boolean"}};
      case pb::FieldDescriptor::TYPE_DOUBLE:
        return {{"type", "number"}};
      case pb::FieldDescriptor::TYPE_INT32:
        return {{"type", "integer"}, {"format", "int32"}};
      case pb::FieldDescriptor::TYPE_STRING:
        return {{"type", "string"}};
      case pb::FieldDescriptor::TYPE_FIXED64:
        return {{"type", "string"}, {"format", "uint64"}};
      case pb::FieldDescriptor::TYPE_ENUM:
        return SchemaOf(*field.enum_type());
      case pb::FieldDescriptor::TYPE_MESSAGE:
        return SchemaOf(*field.message_type(), side);
      default:
        throw std::runtime_error(std::string(field.full_name()) +
                                 " has a type that is not described here");
    }
  }

  Node SchemaOf(const pb::FieldDescriptor& field, Side side) {
    Node schema = SchemaOfValue(field, side);
    if (field.is_repeated()) schema = {{"type", "array"}, {"items", schema}};
    schema["description"] = CommentOf(field);
    return schema;
  }

  Node OperationOf(const Rpc& rpc, const pb::MethodDescriptor& method) {
    const pb::Descriptor& request = *method.input_type();
    const Node request_schema = SchemaOf(request, Side::kRequest, &rpc);
    const Node response = SchemaOf(*method.output_type(), Side::kReply);
    const Node reply =
        rpc.streams()
            ? Content(
                  R"(One on each line. If a later board fails, the last line is {"error": Status}.)",
                  response, "application/x-ndjson")
            : Content("The reply.", response);
    Node operation = {
        {"operationId", rpc.name},
        {"description", CommentOf(method)},
        {"responses", {{"200", reply}, {"default", Content("An error.", Reference("Status"))}}}};
    if (rpc.admission.scope != Scope::kPublic)
      operation["security"] = Node::parse(R"([{}, {"token": []}])");
    for (int i = 0; i < request.field_count(); ++i) {
      const pb::FieldDescriptor& field = *request.field(i);
      const bool in_path = IsInPath(rpc, std::string(field.json_name()));
      if (!in_path && rpc.has_http_body()) continue;
      operation["parameters"].push_back({{"name", std::string(field.json_name())},
                                         {"in", in_path ? "path" : "query"},
                                         {"required", in_path},
                                         {"schema", SchemaOf(field, Side::kRequest)}});
    }
    if (rpc.has_http_body()) {
      operation["requestBody"] = Content("The request.", request_schema);
      operation["requestBody"]["required"] = true;
    }
    return operation;
  }

  Node root_ = Node::parse(kSkeleton);
  std::set<const pb::Descriptor*> in_replies_;
};

}  // namespace
}  // namespace noguess

int main() try {
  google::protobuf::FileDescriptorSet files;
  std::ifstream bytes(NOGUESS_DESCRIPTORS, std::ios::binary);
  if (!bytes || !files.ParseFromIstream(&bytes))
    throw std::runtime_error("cannot read " NOGUESS_DESCRIPTORS);
  google::protobuf::DescriptorPool pool;
  for (const google::protobuf::FileDescriptorProto& file : files.file()) pool.BuildFile(file);
  std::cout << noguess::Document(pool).Text() << "\n";
  return 0;
} catch (const std::exception& error) {
  std::cerr << "make_openapi: " << error.what() << "\n";
  return 1;
}
