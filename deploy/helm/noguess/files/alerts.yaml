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
