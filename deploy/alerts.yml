groups:
  - name: stead
    rules:
      # A refusal, such as a missing answer or a second attempt, is the user's and no failure.
      - alert: SteadProfileCreationFailing
        expr: |
          sum(increase(stead_profile_creations_total{outcome="error"}[15m]))
            / sum(increase(stead_profile_creations_total{outcome!="refused"}[15m])) > 0.05
        for: 5m
        labels: {severity: critical}
        annotations: {summary: Over 5% of profile creations fail}

      - alert: SteadProfileCreationSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(stead_profile_creation_duration_seconds_bucket[15m]))) > 1
        for: 5m
        labels: {severity: warning}
        annotations: {summary: Profile creation takes over 1 s at the 95th percentile}

      # The last day against the week before it. Under 20 starts say too little.
      - alert: SteadOnboardingCompletionFalling
        expr: |
          sum(increase(stead_onboarding_completions_total[1d])) / sum(increase(stead_onboarding_starts_total[1d]))
            < 0.8 * sum(increase(stead_onboarding_completions_total[7d] offset 1d))
                  / sum(increase(stead_onboarding_starts_total[7d] offset 1d))
          and sum(increase(stead_onboarding_starts_total[1d])) >= 20
        for: 1h
        labels: {severity: warning}
        annotations: {summary: The onboarding completion rate has fallen by over 20%}

      - alert: SteadRemindersLate
        expr: max(stead_reminder_lag_seconds) > 120
        for: 5m
        labels: {severity: warning}
        annotations: {summary: Reminders wait over two minutes}
