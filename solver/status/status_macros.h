#pragma once

#include <utility>

#include "absl/status/status.h"

// Leaves the function with `expression`'s status unless that is OK.
#define NOGUESS_TRY(expression)                                                            \
  do {                                                                                     \
    if (absl::Status tried_status = (expression); !tried_status.ok()) return tried_status; \
  } while (false)

// Gives `target` the value of a StatusOr, or leaves the function with its error.
#define NOGUESS_ASSIGN(target, expression) \
  NOGUESS_ASSIGN_VIA(NOGUESS_JOIN(status_or_, __LINE__), target, expression)

#define NOGUESS_JOIN_TOKENS(a, b) a##b
#define NOGUESS_JOIN(a, b) NOGUESS_JOIN_TOKENS(a, b)
// NOLINTBEGIN(bugprone-macro-parentheses): `target` may be a declaration.
#define NOGUESS_ASSIGN_VIA(holder, target, expression) \
  auto holder = (expression);                          \
  if (!holder.ok()) return std::move(holder).status(); \
  target = *std::move(holder)
// NOLINTEND(bugprone-macro-parentheses)
