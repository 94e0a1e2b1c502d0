import json
import logging
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from stead.core.logs import JsonFormatter
from stead.onboarding import actions as onboarding_actions
from tests.support.api import ok
from tests.support.onboarding import answer

DEPLOY = Path(__file__).parents[2] / "deploy"


def scrape(http, token):
    response = http.get("/metrics", headers={"Authorization": f"Bearer {token}"})
    assert response.status_code == 200, response.text
    families = text_string_to_metric_families(response.text)
    return {(each.name, *sorted(each.labels.values())): each.value for family in families for each in family.samples}


def test_metrics_are_for_the_admin_or_the_scraper(api, stranger, http, configure):
    configure(metrics_token="scraper")
    statuses = [
        http.get("/metrics", headers=token and {"Authorization": f"Bearer {token}"}).status_code
        for token in (None, "wrong", stranger.token, api.token, "scraper")
    ]
    assert statuses == [401, 401, 403, 200, 200]


def test_metrics_count_what_was_committed(api, http, monkeypatch):
    before = scrape(http, api.token)
    assert api.post("/onboarding/complete").status_code == 400
    answer(api)
    with monkeypatch.context() as patch:
        patch.setattr(onboarding_actions, "complete", lambda _: 1 / 0)
        assert api.post("/onboarding/complete").status_code == 500
    ok(api.post("/onboarding/complete"))
    api.attempt("CreateHabit", title="Read", days=["Caturday"])
    api.patch("/me", {"timezone": "Mars/Olympus"})
    after = scrape(http, api.token)
    expected = {
        ("stead_onboarding_starts_total",): 1,
        ("stead_onboarding_completions_total",): 1,
        **{("stead_profile_creations_total", outcome): 1 for outcome in ("success", "refused", "error")},
        ("stead_profile_creation_duration_seconds_count",): 1,
        ("stead_actions_total", "ProposeMealPlan", "Success"): 1,
        ("stead_actions_total", "CreateHabit", "Failed"): 1,
        ("stead_validation_errors_total", "INVALID_WEEKDAY"): 1,
        ("stead_validation_errors_total", "INVALID_TIMEZONE"): 1,
        ("stead_rollbacks_total", "transaction"): 2,
        ("stead_rollbacks_total", "action"): 1,
        ("stead_request_duration_seconds_count", "/onboarding/complete", "201", "POST"): 1,
    }
    assert {key: after[key] - before.get(key, 0) for key in expected} == expected
    assert after[("stead_reminder_lag_seconds",)] == 0


def test_a_log_line_has_the_request_id_and_nothing_that_was_asked(api, http, caplog):
    caplog.set_level(logging.INFO, "stead.requests")
    caplog.handler.setFormatter(JsonFormatter())
    headers = {"Authorization": f"Bearer {api.token}", "X-Request-ID": "trace-7"}
    assert http.get("/api/v1/habits/private?timezone=secret", headers=headers).headers["X-Request-ID"] == "trace-7"
    line = json.loads(caplog.text)
    assert (line["request_id"], line["route"], line["status"]) == ("trace-7", "/habits/{habit_id}", 422)
    assert "private" not in caplog.text
    assert http.get("/healthz", headers={"X-Request-ID": 'a "quote'}).headers["X-Request-ID"].isalnum()


def test_the_alert_rules_fire_as_described():
    promtool = shutil.which("promtool") or shutil.which("promtool", path=Path(sys.executable).parent)
    if promtool is None:
        pytest.skip("promtool is not installed")
    done = subprocess.run([promtool, "test", "rules", "alerts.test.yml"], cwd=DEPLOY, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
