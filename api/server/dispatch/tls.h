#pragma once

#include <memory>
#include <string>

#include "absl/synchronization/mutex.h"
#include "noguess/api/io/endpoint.h"

struct ssl_ctx_st;

namespace noguess {

// A certificate, its key and maybe an authority, which have been checked together.
struct TlsIdentity {
  // In PEM.
  std::string certificate;
  std::string key;
  std::string authority;
  std::shared_ptr<ssl_ctx_st> context;
};

// The TLS settings of both ports, kept in step with their files. Safe from many threads.
class TlsContext {
 public:
  // INVALID_ARGUMENT if the files cannot be read or do not belong together.
  static absl::StatusOr<std::unique_ptr<TlsContext>> Load(const TlsFiles& files);

  // Takes up changed files once two calls in a row find the same in them. On an error, such as a
  // renewal that is half done, the old settings stay. For one thread.
  absl::Status Reload();
  std::shared_ptr<const TlsIdentity> current() const;

 private:
  explicit TlsContext(TlsFiles files) : files_(std::move(files)) {}

  TlsFiles files_;
  TlsIdentity last_read_;
  mutable absl::Mutex mutex_;
  std::shared_ptr<const TlsIdentity> current_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace noguess
