#include "noguess/api/store/daily/daily_cache.h"

namespace noguess {
namespace {

size_t BytesOf(const Daily& daily) {
  return 1024 + 2 * daily.bytes.json.size() + daily.bytes.gzipped_head.size();
}

}  // namespace

SharedDaily DailyCache::Find(const DailyKey& key, State state) const {
  const absl::MutexLock lock(&mutex_);
  const auto found = entries_.find(key);
  return found != entries_.end() && found->second.state >= state ? found->second.daily : nullptr;
}

void DailyCache::Keep(const SharedDaily& daily, State state, Date spare_from) {
  const absl::MutexLock lock(&mutex_);
  Entry& entry = entries_[daily->key];
  if (entry.state != State::kPrepared && entry.state >= state) return;
  if (entry.daily == nullptr) oldest_first_.push_back(daily->key);
  bytes_ += BytesOf(*daily) - (entry.daily == nullptr ? 0 : BytesOf(*entry.daily));
  entry = {daily, state};
  // The newest entry stays, so that those who wait for it find it.
  for (size_t left = oldest_first_.size(); left > 1 && bytes_ > most_bytes_; --left) {
    const auto oldest = entries_.find(oldest_first_.front());
    oldest_first_.pop_front();
    if (oldest->first.date >= spare_from || oldest->second.state == State::kProvisional) {
      oldest_first_.push_back(oldest->first);
    } else {
      bytes_ -= BytesOf(*oldest->second.daily);
      entries_.erase(oldest);
    }
  }
}

void DailyCache::Withdraw(const DailyKey& key) {
  const absl::MutexLock lock(&mutex_);
  if (const auto found = entries_.find(key); found != entries_.end())
    found->second.state = State::kPrepared;
}

std::vector<SharedDaily> DailyCache::AllThatAre(State state) const {
  const absl::MutexLock lock(&mutex_);
  std::vector<SharedDaily> all;
  for (const auto& [key, entry] : entries_) {
    if (entry.state == state) all.push_back(entry.daily);
  }
  return all;
}

}  // namespace noguess
