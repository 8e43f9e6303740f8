#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "noguess/api/store/archive/archive.h"

namespace noguess {

// Knows whether an archive takes a secret. Safe from many threads.
class SecretGuard {
 public:
  // Asks the archive. FAILED_PRECONDITION if it belongs to another secret. Otherwise it returns
  // what the archive has recorded.
  absl::StatusOr<std::optional<Publisher>> Check(Archive& archive, const std::string& secret);

  // Both are false until the archive has answered.
  bool accepted() const { return standing_ == Standing::kAccepted; }
  bool refused() const { return standing_ == Standing::kReplaced || never_accepted(); }
  // It is refused, and not for a rotation since this began.
  bool never_accepted() const { return standing_ == Standing::kWrong; }

 private:
  enum class Standing : uint8_t { kUnknown, kAccepted, kReplaced, kWrong };

  std::atomic<Standing> standing_ = Standing::kUnknown;
};

}  // namespace noguess
