# promtool test rules alerts.test.yml. Each rule is tried just inside its threshold, and then past it.
rule_files: [alerts.yml]
evaluation_interval: 5m

tests:
  - interval: 1m
    input_series:
      - {series: 'stead_profile_creations_total{outcome="success"}', values: 0+100x60}
      - {series: 'stead_profile_creations_total{outcome="refused"}', values: 0+500x60}
      - {series: 'stead_profile_creations_total{outcome="error"}', values: 0+5x30 156+6x29}
      - {series: 'stead_profile_creation_duration_seconds_bucket{le="1.0"}', values: 0+96x30 2970+90x29}
      - {series: 'stead_profile_creation_duration_seconds_bucket{le="2.5"}', values: 0+100x60}
      - {series: 'stead_profile_creation_duration_seconds_bucket{le="+Inf"}', values: 0+100x60}
      - {series: stead_reminder_lag_seconds, values: 100+0x30 130+0x29}
    alert_rule_test:
      - {eval_time: 30m, alertname: SteadProfileCreationFailing}
      - {eval_time: 30m, alertname: SteadProfileCreationSlow}
      - {eval_time: 30m, alertname: SteadRemindersLate}
      - eval_time: 60m
        alertname: SteadProfileCreationFailing
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: Over 5% of profile creations fail}
      - eval_time: 60m
        alertname: SteadProfileCreationSlow
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: Profile creation takes over 1 s at the 95th percentile}
      - eval_time: 60m
        alertname: SteadRemindersLate
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: Reminders wait over two minutes}

  # Eight days at 80 completions in 100, two at 70, and two at 55.
  - interval: 1h
    input_series:
      - {series: stead_onboarding_starts_total, values: 0+100x288}
      - {series: stead_onboarding_completions_total, values: 0+80x192 15430+70x47 18775+55x47}
    alert_rule_test:
      - {eval_time: 240h, alertname: SteadOnboardingCompletionFalling}
      - eval_time: 268h
        alertname: SteadOnboardingCompletionFalling
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: The onboarding completion rate has fallen by over 20%}
