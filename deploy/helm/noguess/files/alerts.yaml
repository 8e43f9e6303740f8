# The chart puts its own release in the place of each job=~".*".
groups:
  - name: noguess
    rules:
      - alert: NoguessDown
        expr: max by (namespace, job) (noguess_ready{job=~".*"}) == 0 or absent(noguess_ready{job=~".*"})
        for: 2m
        labels: { severity: critical }
        annotations: { summary: No replica is ready. }
      - alert: NoguessWindowShort
        expr: min by (namespace, job) (noguess_precomputed_dates{job=~".*"}) < 28
        for: 15m
        labels: { severity: warning }
        annotations: { summary: A coming daily cannot be generated. }
      - alert: NoguessArchiveErrors
        expr: sum by (namespace, job) (increase(noguess_archive_errors_total{job=~".*"}[2m])) > 0
        for: 5m
        labels: { severity: critical }
        annotations: { summary: The archive is away or damaged. }
      - alert: NoguessOverloaded
        expr: >-
          (sum by (namespace, job) (rate(noguess_requests_total{job=~".*",code="RESOURCE_EXHAUSTED"}[5m]))
          - sum by (namespace, job) (rate(noguess_rate_limited_total{job=~".*"}[5m])))
          / sum by (namespace, job) (rate(noguess_requests_total{job=~".*"}[5m])) > 0.05
        for: 10m
        labels: { severity: warning }
        annotations: { summary: More than 5% of calls find the queue full. }
      - alert: NoguessSlow
        expr: >-
          histogram_quantile(0.99, sum by (namespace, job, le)
          (rate(noguess_request_duration_seconds_bucket{job=~".*",rpc="GetDailyBoard"}[5m]))) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations: { summary: More than 1% of the calls for a daily take over 250 ms. }
      - alert: NoguessReplicasDiffer
        # They may differ for as long as a roll-out takes.
        expr: >-
          count by (namespace, job)
          (count by (namespace, job, secret, schedule) (noguess_fingerprint_info{job=~".*"})) > 1
        for: 15m
        labels: { severity: critical }
        annotations: { summary: The replicas do not all have the same secret and schedule. }
      - alert: NoguessSecretRefused
        # It is for as long as the roll-out of a rotation takes.
        expr: max by (namespace, job) (noguess_secret_refused{job=~".*"}) > 0
        for: 15m
        labels: { severity: critical }
        annotations: { summary: "The archive belongs to another secret than a replica's, which publishes nothing." }
      - alert: NoguessDailyReplaced
        expr: max by (namespace, job, date, density) (noguess_archive_loss{job=~".*",event="daily_replaced"}) > 0
        labels: { severity: critical }
        annotations: { summary: "Players have had two boards as the daily of {{ $labels.date }} {{ $labels.density }}." }
      - alert: NoguessPinLost
        expr: max by (namespace, job, date, density) (noguess_archive_loss{job=~".*",event="pin_lost"}) > 0
        labels: { severity: warning }
        annotations: { summary: "The archive has lost the pin of {{ $labels.date }} {{ $labels.density }}." }
      - alert: NoguessPinUnscheduled
        expr: max by (namespace, job) (noguess_unscheduled_pins{job=~".*"}) > 0
        for: 15m
        labels: { severity: warning }
        annotations: { summary: "A pin will not be served, because the schedule lacks its density." }
      - alert: NoguessProvisionalLost
        expr: sum by (namespace, job) (delta(noguess_provisional_dailies_lost{job=~".*"}[1h]) > 0)
        labels: { severity: warning }
        annotations: { summary: Players were served a daily that is not the published one. }
      - alert: NoguessReloadFailed
        expr: max by (namespace, job, file) (noguess_reload_failed{job=~".*"}) > 0
        for: 2m
        labels: { severity: warning }
        annotations: { summary: "A changed file is bad, so the old one is still in force." }
      - alert: NoguessInternalErrors
        # A series appears with its first error, so increase() would miss that one.
        expr: sum by (namespace, job) (noguess_requests_total{job=~".*",code="INTERNAL"}) > 0
        labels: { severity: warning }
        annotations: { summary: The service has found a fault in itself. }
