#include "noguess/api/server/dispatch/monitor.h"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include <array>
#include <atomic>
#include <deque>
#include <map>
#include <utility>
#include <vector>

#include "absl/synchronization/mutex.h"
#include "noguess/api/server/dispatch/access_file.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

prometheus::Labels LabelsOf(const std::string& caller, const Rpc& rpc, Transport transport) {
  return {{"caller", caller},
          {"rpc", rpc.name},
          {"transport", kTransportNames.at(static_cast<size_t>(transport))}};
}

}  // namespace

// Looking labels up would cost more than serving a daily, so each series is found once.
struct Monitor::Meter {
  struct Series {
    std::atomic<prometheus::Histogram*> latency = nullptr;
    std::array<std::atomic<prometheus::Counter*>, 17> by_code{};
  };

  std::string caller;
  prometheus::Counter* rate_limited = nullptr;
  std::vector<std::array<Series, kTransportNames.size()>> by_rpc{Rpc::All().size()};
};

struct Monitor::Families {
  prometheus::Gauge& AddGauge(const char* name, const char* help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({});
  }

  prometheus::Histogram& LatencyOf(const prometheus::Labels& labels) {
    return latency.Add(labels, prometheus::Histogram::BucketBoundaries{0.0001, 0.0005, 0.0025, 0.01,
                                                                       0.05, 0.25, 1, 5, 10});
  }

  void DropOldLosses() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex) {
    std::erase_if(shown_losses, [&](const auto& shown) {
      const bool is_over = !shown.second.Check().ok();
      if (is_over) losses.Remove(shown.first);
      return is_over;
    });
  }

  prometheus::Registry registry;
  prometheus::Family<prometheus::Counter>& requests = prometheus::BuildCounter()
                                                          .Name("noguess_requests_total")
                                                          .Help("Finished calls.")
                                                          .Register(registry);
  prometheus::Family<prometheus::Histogram>& latency = prometheus::BuildHistogram()
                                                           .Name("noguess_request_duration_seconds")
                                                           .Help("Time from a call to its reply.")
                                                           .Register(registry);
  prometheus::Histogram& candidates =
      prometheus::BuildHistogram()
          .Name("noguess_board_candidates")
          .Help("Layouts tried for each board.")
          .Register(registry)
          .Add({}, prometheus::Histogram::BucketBoundaries{1, 4, 16, 64, 256, 1024, 4096, 16384,
                                                           65536, 262144});
  prometheus::Counter& archive_errors = prometheus::BuildCounter()
                                            .Name("noguess_archive_errors_total")
                                            .Help("Failed uses of the archive.")
                                            .Register(registry)
                                            .Add({});
  prometheus::Gauge& queue_depth = AddGauge("noguess_queue_depth", "Jobs that wait for a worker.");
  prometheus::Gauge& workers = AddGauge("noguess_workers", "Threads that generate and solve.");
  prometheus::Gauge& days_ahead =
      AddGauge("noguess_precomputed_dates", "Days after today whose dailies are ready.");
  prometheus::Gauge& ready = AddGauge("noguess_ready", "1 if the server is ready.");
  prometheus::Family<prometheus::Counter>& rate_limited =
      prometheus::BuildCounter()
          .Name("noguess_rate_limited_total")
          .Help("Calls refused for their caller's rate.")
          .Register(registry);
  prometheus::Family<prometheus::Gauge>& reload_failed =
      prometheus::BuildGauge()
          .Name("noguess_reload_failed")
          .Help("1 while a file is bad, and its last good contents are in force.")
          .Register(registry);
  prometheus::Family<prometheus::Gauge>& build =
      prometheus::BuildGauge().Name("noguess_build_info").Help("Always 1.").Register(registry);
  prometheus::Family<prometheus::Gauge>& fingerprints =
      prometheus::BuildGauge()
          .Name("noguess_fingerprint_info")
          .Help("Always 1. Replicas with the same labels make the same dailies.")
          .Register(registry);
  prometheus::Gauge* current_fingerprints = nullptr;
  prometheus::Gauge& unscheduled_pins =
      AddGauge("noguess_unscheduled_pins", "Pins whose density the schedule no longer has.");
  prometheus::Gauge& provisional_boards =
      AddGauge("noguess_provisional_dailies", "Dailies that are served, and not published yet.");
  prometheus::Gauge& lost_boards = AddGauge("noguess_provisional_dailies_lost",
                                            "Provisional dailies that gave way to other boards.");
  prometheus::Gauge& memory_bytes =
      AddGauge("noguess_memory_limit_bytes", "The memory that the server stays under.");
  prometheus::Gauge& secret_refused =
      AddGauge("noguess_secret_refused", "1 while the archive belongs to another secret.");
  prometheus::Family<prometheus::Gauge>& losses =
      prometheus::BuildGauge()
          .Name("noguess_archive_loss")
          .Help("1 for a day after the archive has lost that daily or its pin.")
          .Register(registry);
  absl::Mutex mutex;
  // When each of those ends.
  std::map<prometheus::Gauge*, Deadline> shown_losses ABSL_GUARDED_BY(mutex);
  std::deque<Meter> meters;
};

Monitor::Monitor() : families_(std::make_unique<Families>()) {
  // These are there from the start; the rest, which could be many, appear with their first call.
  for (const Rpc& rpc : Rpc::All()) {
    for (const Transport transport : {Transport::kGrpc, Transport::kHttp})
      families_->LatencyOf(LabelsOf(kAnonymousCaller, rpc, transport));
  }
}

Monitor::~Monitor() = default;

Monitor::Meter& Monitor::AddMeter(const std::string& caller) {
  Meter& meter = families_->meters.emplace_back();
  meter.caller = caller;
  meter.rate_limited = &families_->rate_limited.Add({{"caller", caller}});
  return meter;
}

void Monitor::CountRequest(Meter& meter, const Rpc& rpc, Transport transport,
                           const absl::Status& outcome, double seconds) {
  Meter::Series& series = meter.by_rpc[rpc.index()].at(static_cast<size_t>(transport));
  std::atomic<prometheus::Counter*>& counter =
      series.by_code.at(static_cast<size_t>(outcome.code()));
  if (counter == nullptr) {
    prometheus::Labels labels = LabelsOf(meter.caller, rpc, transport);
    series.latency = &families_->LatencyOf(labels);
    labels["code"] = absl::StatusCodeToString(outcome.code());
    counter = &families_->requests.Add(labels);
  }
  counter.load()->Increment();
  series.latency.load()->Observe(seconds);
  if (HasReason(outcome, Reason::kRateLimited)) meter.rate_limited->Increment();
}

void Monitor::SetReloadFailed(const char* file, bool failed) {
  families_->reload_failed.Add({{"file", file}}).Set(failed ? 1 : 0);
}

void Monitor::SetBuild(const char* version, const char* commit) {
  families_->build.Add({{"version", version}, {"commit", commit}}).Set(1);
}

void Monitor::SetFingerprints(const std::string& secret, const std::string& schedule) {
  prometheus::Gauge& gauge =
      families_->fingerprints.Add({{"secret", secret}, {"schedule", schedule}});
  gauge.Set(1);
  prometheus::Gauge* const last = std::exchange(families_->current_fingerprints, &gauge);
  if (last != nullptr && last != &gauge) families_->fingerprints.Remove(last);
}

void Monitor::CountBoard(int64_t candidates) {
  families_->candidates.Observe(static_cast<double>(candidates));
}

void Monitor::CountArchiveError() { families_->archive_errors.Increment(); }

void Monitor::NoteLoss(const char* event, const std::string& date, const std::string& density) {
  constexpr size_t kMostShown = 100;
  const absl::MutexLock lock(&families_->mutex);
  families_->DropOldLosses();
  if (families_->shown_losses.size() >= kMostShown) return;
  prometheus::Gauge& gauge =
      families_->losses.Add({{"event", event}, {"date", date}, {"density", density}});
  gauge.Set(1);
  families_->shown_losses[&gauge] = Deadline::After(std::chrono::hours(24));
}

std::string Monitor::Render(const Gauges& gauges) {
  const absl::MutexLock lock(&families_->mutex);
  families_->DropOldLosses();
  families_->secret_refused.Set(gauges.secret_refused ? 1 : 0);
  families_->queue_depth.Set(gauges.queue_depth);
  families_->workers.Set(gauges.workers);
  families_->days_ahead.Set(gauges.days_ahead);
  families_->ready.Set(gauges.ready ? 1 : 0);
  families_->unscheduled_pins.Set(gauges.unscheduled_pins);
  families_->provisional_boards.Set(gauges.provisional_boards);
  families_->lost_boards.Set(gauges.lost_boards);
  families_->memory_bytes.Set(static_cast<double>(gauges.memory_bytes));
  return prometheus::TextSerializer().Serialize(families_->registry.Collect());
}

}  // namespace noguess
