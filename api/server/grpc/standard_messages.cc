#include "noguess/api/server/grpc/standard_messages.h"

namespace noguess::standard {

Fields FieldsOf(HealthCheck& message) { return {{1, "service", message.service}}; }

Fields FieldsOf(HealthReport& message) { return {{1, "status", message.status}}; }

Fields FieldsOf(ExtensionRequest& message) {
  return {{1, "containingType", message.containing_type},
          {2, "extensionNumber", message.extension_number}};
}

Fields FieldsOf(Question& message) {
  return {{1, "host", message.host},
          {3, "fileByFilename", message.file_by_filename},
          {4, "fileContainingSymbol", message.file_containing_symbol},
          {5, "fileContainingExtension", message.file_containing_extension},
          {6, "allExtensionNumbersOfType", message.all_extension_numbers_of_type},
          {7, "listServices", message.list_services}};
}

Fields FieldsOf(Files& message) {
  return {{1, "fileDescriptorProto", message.file_descriptor_proto}};
}

Fields FieldsOf(Extensions& message) { return {{1, "baseTypeName", message.base_type_name}}; }

Fields FieldsOf(Service& message) { return {{1, "name", message.name}}; }

Fields FieldsOf(Services& message) { return {{1, "service", message.service}}; }

Fields FieldsOf(Failure& message) {
  return {{1, "errorCode", message.error_code}, {2, "errorMessage", message.error_message}};
}

Fields FieldsOf(Answer& message) {
  return {{1, "validHost", message.valid_host},
          {2, "originalRequest", message.original_request},
          {4, "fileDescriptorResponse", message.file_descriptor_response},
          {5, "allExtensionNumbersResponse", message.all_extension_numbers_response},
          {6, "listServicesResponse", message.list_services_response},
          {7, "errorResponse", message.error_response}};
}

}  // namespace noguess::standard
