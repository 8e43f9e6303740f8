#pragma once

#include "noguess/api/calls/fields.h"

// The messages of gRPC's health and reflection services, as far as this server uses them.

namespace noguess::standard {

struct HealthCheck {
  std::string service;
};
Fields FieldsOf(HealthCheck& message);

enum ServingStatus : uint8_t { kUnknown, kServing, kNotServing, kServiceUnknown };

struct HealthReport {
  int status = kUnknown;
};
Fields FieldsOf(HealthReport& message);

struct ExtensionRequest {
  std::string containing_type;
  int extension_number = 0;
};
Fields FieldsOf(ExtensionRequest& message);

struct Question {
  std::string host;
  std::optional<std::string> file_by_filename;
  std::optional<std::string> file_containing_symbol;
  std::optional<ExtensionRequest> file_containing_extension;
  std::optional<std::string> all_extension_numbers_of_type;
  std::optional<std::string> list_services;
};
Fields FieldsOf(Question& message);

struct Files {
  std::vector<std::string> file_descriptor_proto;
};
Fields FieldsOf(Files& message);

struct Extensions {
  std::string base_type_name;
};
Fields FieldsOf(Extensions& message);

struct Service {
  std::string name;
};
Fields FieldsOf(Service& message);

struct Services {
  std::vector<Service> service;
};
Fields FieldsOf(Services& message);

struct Failure {
  int error_code = 0;
  std::string error_message;
};
Fields FieldsOf(Failure& message);

struct Answer {
  std::string valid_host;
  Question original_request;
  std::optional<Files> file_descriptor_response;
  std::optional<Extensions> all_extension_numbers_response;
  std::optional<Services> list_services_response;
  std::optional<Failure> error_response;
};
Fields FieldsOf(Answer& message);

}  // namespace noguess::standard
