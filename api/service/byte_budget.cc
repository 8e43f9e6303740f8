#include "noguess/api/service/byte_budget.h"

#include "noguess/api/calls/errors.h"
#include "noguess/solver/status/reason.h"

namespace noguess {

namespace {

// Some bytes of a total, until it goes.
class Claim {
 public:
  Claim() = default;
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim() {
    if (total_ != nullptr) *total_ -= held_;
  }

  bool Raise(std::atomic<size_t>& total, size_t bytes, size_t most) {
    if (bytes <= held_) return true;
    total_ = &total;
    size_t before = total;
    do {
      if (before > held_ && before - held_ + bytes > most) return false;
    } while (!total.compare_exchange_weak(before, before - held_ + bytes));
    held_ = bytes;
    return true;
  }

 private:
  std::atomic<size_t>* total_ = nullptr;
  size_t held_ = 0;
};

}  // namespace

struct ByteBudget::Lease::Share {
  Claim of_all;
  Claim of_holder;
  Claim of_whole;
};

absl::Status ByteBudget::Cover(size_t bytes, Lease& lease, Holder* holder) {
  if (bytes <= kFreeBytes) return absl::OkStatus();
  if (lease.share_ == nullptr) lease.share_ = std::make_shared<Lease::Share>();
  if (holder != nullptr && !lease.share_->of_holder.Raise(holder->used_, bytes, most_bytes_ / 2))
    return Refusal();
  const bool fits = lease.share_->of_all.Raise(used_, bytes, most_bytes_) &&
                    (whole_ == nullptr ||
                     lease.share_->of_whole.Raise(whole_->used_, bytes, whole_->most_bytes_));
  return fits ? absl::OkStatus() : Refusal();
}

MemoryMeter ByteBudget::Meter(Holder* holder) {
  return MemoryMeter([this, holder, lease = Lease()](size_t bytes) mutable {
    if (bytes <= most_bytes_) return Cover(bytes, lease, holder);
    return Because(Reason::kMemoryLimit, "this call needs more than the ", most_bytes_ >> 20,
                   " MiB that the server has for ", what_, "; trying again will not help");
  });
}

absl::Status ByteBudget::Refusal() const {
  return WithWait(kWaitWhenBusy, Because(Reason::kServerBusy, "the server has no room for more ",
                                         what_, "; try again shortly"));
}

}  // namespace noguess
