#pragma once

#include <string_view>

namespace noguess {

// Takes the errors that gRPC would print itself, and drops all else that it and Protobuf log. gRPC
// aborts after one that `is_last`. Without a function, those errors are dropped too.
using GrpcErrorTaker = void (*)(std::string_view message, bool is_last);
void TakeLibraryLogs(GrpcErrorTaker take = nullptr);

}  // namespace noguess
