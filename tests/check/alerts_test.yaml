rule_files: [../../deploy/helm/noguess/files/alerts.yaml]
tests:
  # Twenty healthy minutes, then twenty with everything wrong.
  - interval: 1m
    input_series:
      - { series: noguess_ready, values: 1x20 0x20 }
      - { series: noguess_precomputed_dates, values: 30x20 20x20 }
      - { series: noguess_archive_errors_total, values: 0x20 1+60x20 }
      - { series: 'noguess_requests_total{code="OK"}', values: 0+100x41 }
      # A caller over its rate is no overload.
      - { series: 'noguess_requests_total{code="RESOURCE_EXHAUSTED"}', values: 0+31x20 700+80x20 }
      - { series: noguess_rate_limited_total, values: 0+30x41 }
      - { series: 'noguess_reload_failed{file="access"}', values: 0x20 1x20 }
      - { series: 'noguess_requests_total{code="INTERNAL"}', values: _x21 1x20 }
      - { series: 'noguess_request_duration_seconds_bucket{rpc="GetDailyBoard",le="0.25"}', values: 0+1000x20 20900+900x20 }
      - { series: 'noguess_request_duration_seconds_bucket{rpc="GetDailyBoard",le="1"}', values: 0+1000x41 }
      - { series: 'noguess_request_duration_seconds_bucket{rpc="GetDailyBoard",le="+Inf"}', values: 0+1000x41 }
      - { series: 'noguess_fingerprint_info{pod="a",secret="1",schedule="1"}', values: 1x41 }
      - { series: 'noguess_fingerprint_info{pod="b",secret="1",schedule="1"}', values: 1x41 }
      - { series: 'noguess_fingerprint_info{pod="c",secret="1",schedule="2"}', values: _x21 1x20 }
      - { series: noguess_unscheduled_pins, values: 0x20 1x20 }
      - { series: noguess_provisional_dailies_lost, values: 0x20 1x20 }
      - { series: noguess_secret_refused, values: 0x20 1x20 }
      - { series: 'noguess_archive_loss{event="daily_replaced",date="2026-03-15",density="easy"}', values: _x21 1x20 }
      - { series: 'noguess_archive_loss{event="pin_lost",date="2026-04-01",density="easy"}', values: _x21 1x20 }
    alert_rule_test:
      - alertname: NoguessDailyReplaced
        eval_time: 22m
        exp_alerts:
          - exp_labels: { severity: critical, date: "2026-03-15", density: easy }
            exp_annotations: { summary: Players have had two boards as the daily of 2026-03-15 easy. }
    promql_expr_test:
      - { expr: count(ALERTS), eval_time: 20m, exp_samples: [] }
      - expr: count(ALERTS{alertstate="firing"})
        eval_time: 40m
        exp_samples: [{ labels: "{}", value: 13 }]
