import gzip
from datetime import timedelta
from pathlib import Path

import pytest

from tests.support.api import ok, stored_rows
from tests.vertical import recordings
from tests.vertical.recordings import FIT_START, START, fit, gpx, records, segment, session
from tests.vertical.support import create, reread

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"
HILL = [1000, 1100, 1200, 1300, 1250]
# An export starts at the first position fix, later than the watch did.
GPX = gpx(segment(HILL, START + timedelta(seconds=95), 600))
FIT = fit(*records(HILL, 600), session(seconds=2500, ascent=310))


def upload(api, data, **params):
    headers = {"Authorization": f"Bearer {api.token}"}
    return api.http.post("/api/v1/imports", content=data, params=params, headers=headers)


@pytest.mark.parametrize("data", [GPX, FIT, gzip.compress(FIT, mtime=0)], ids=["gpx", "fit", "gzip"])
def test_an_imported_activity_fills_its_day_and_ticks_its_habit_until_undone(api, services, data):
    plan = create(api, start_date="2026-03-09")
    habit = api.do("CreateHabit", title="Weekend hike", frequencyUnit="Week")
    before = stored_rows(services)
    result = ok(upload(api, data))
    assert reread(api, plan)["weeks"][0]["days"][5]["status"] == "done"
    assert [log["date"] for log in api.items(f"/habits/{habit['entityId']}/logs")] == ["2026-03-14"]
    assert ok(api.get(f"/habits/{habit['entityId']}"))["total_completions"] == 1
    api.do("Undo", receiptId=result["receipt_id"])
    assert stored_rows(services) == before


@pytest.mark.parametrize("files", [(GPX, FIT), (FIT, GPX)], ids=["gpx first", "fit first"])
def test_the_same_activity_from_two_files_is_one_with_the_devices_ascent(api, files):
    assert [ok(upload(api, data))["created"]["activities"] for data in (*files, *files)] == [1, 0, 0, 0]
    assert [(each["ascent_m"], each["ascent_source"]) for each in api.items("/activities")] == [(310, "device")]


def test_a_correction_outlives_another_import(api):
    ok(upload(api, GPX))
    api.do("UpdateActivity", ascentM=333)
    ok(upload(api, FIT))
    assert [(each["ascent_m"], each["ascent_source"]) for each in api.items("/activities")] == [(333, "manual")]


def test_a_typed_outing_is_completed_by_its_file_and_counts_once(api, services):
    habit = api.do("CreateHabit", title="Hike", frequencyUnit="Week", target=120, unit="minutes")
    api.do("LogActivity", sport="hike", date="2026-03-14", ascentM=300)
    before = stored_rows(services)
    preview, result = (ok(upload(api, FIT, dry_run=dry_run)) for dry_run in (True, False))
    for report in (preview, result):
        assert (report["skipped_because"], report["warnings"][0]["code"]) == ({"already_there": 1}, "TYPED_ALREADY")
    again = [ok(upload(api, data)) for data in (FIT, GPX)]
    assert [(report["skipped"], report["warnings"]) for report in again] == [(1, [])] * 2
    [activity] = api.items("/activities")
    columns = ("ascent_m", "ascent_source", "start_at", "source")
    assert [activity[column] for column in columns] == [300, "manual", "2026-03-14T16:00:00Z", "fit"]
    assert [round(log["value"]) for log in api.items(f"/habits/{habit['entityId']}/logs")] == [42]
    api.do("Undo", receiptId=result["receipt_id"])
    assert stored_rows(services) == before


@pytest.mark.parametrize(
    ("typed", "created"),
    [
        ({}, 0),
        ({"sport": "walk", "durationMinutes": 45}, 0),
        ({"ascentM": 600}, 1),
        ({"ascentM": 300, "durationMinutes": 120}, 1),
        ({"sport": "cycling"}, 1),
        ({"date": "2026-03-13"}, 1),
    ],
)
def test_a_typed_outing_is_the_files_when_date_sport_and_figures_agree(api, typed, created):
    api.do("LogActivity", **{"sport": "hike", "date": "2026-03-14"} | typed)
    assert ok(upload(api, FIT))["created"]["activities"] == created
    assert len(api.items("/activities")) == 1 + created


@pytest.mark.parametrize(("ascent_m", "warnings"), [(300, ["RECORDED_ALREADY"]), (600, [])])
def test_an_outing_typed_after_its_file_is_kept_with_a_warning(api, ascent_m, warnings):
    ok(upload(api, FIT))
    result = api.do("LogActivity", sport="hike", date="2026-03-14", ascentM=ascent_m)
    assert [warning["code"] for warning in result["warnings"]] == warnings
    assert len(api.items("/activities")) == 2


def test_a_typed_outing_stands_for_one_recording(api):
    api.do("LogActivity", sport="hike", date="2026-03-14")
    assert ok(upload(api, fit(session(0, 600), session(7200, 600))))["created"]["activities"] == 1
    assert len(api.items("/activities")) == 2


def test_sessions_that_only_touch_are_separate(api):
    legs = fit(session(0, 60, recordings.SWIMMING), session(60, 900, recordings.RUNNING))
    assert ok(upload(api, legs))["created"]["activities"] == 2


def test_the_date_is_where_the_device_was(api):
    ok(upload(api, fit(session(), ("activity", {"at": FIT_START, "local": FIT_START + 9 * 3600}))))
    [activity] = api.items("/activities")
    assert (activity["start_at"], activity["date"]) == ("2026-03-14T16:00:00Z", "2026-03-15")


@pytest.mark.parametrize("data", [GPX[:-30], FIT[:-30]], ids=["gpx", "fit"])
def test_a_truncated_file_is_refused_and_stores_nothing(api, services, data):
    before, response = stored_rows(services), upload(api, data)
    assert (response.status_code, response.json()["code"]) == (422, "TRUNCATED_FILE")
    assert stored_rows(services) == before


if SAMPLES.is_dir():
    LAKE = ("walking", "2010-08-05T14:23:59Z", "2010-08-05", 4580, None, None)
    FACTS = {
        "gpx/Mojstrovka.gpx": ("other", None, "2010-12-13", 2701, pytest.approx(465, abs=20), "estimated"),
        "gpx/cerknicko-jezero-without-elevations.gpx": LAKE,
        "gpx/cerknicko-jezero-with-elevations-zero.gpx": LAKE,
        "fit/activity-small-fenix2-run.fit": ("running", "2015-08-15T14:45:08Z", "2015-08-15", 9008, 64, "device"),
        "fit/garmin-fenix-5-walk.fit": ("walking", "2017-06-11T14:32:51Z", "2017-06-11", 68, 1, "device"),
        "fit/sample-activity-indoor-trainer.fit": ("cycling", "2011-11-02T12:54:19Z", "2011-11-02", 0, 4, "device"),
    }

    @pytest.mark.parametrize("name", FACTS)
    def test_files_from_real_devices(api, name):
        ok(upload(api, (SAMPLES / name).read_bytes()))
        [found] = api.items("/activities")
        found["distance_m"] = round(found["distance_m"])
        columns = ("sport", "start_at", "date", "distance_m", "ascent_m", "ascent_source")
        assert tuple(found[column] for column in columns) == FACTS[name]

    def test_a_real_route_and_a_real_scale(api):
        route = upload(api, (SAMPLES / "gpx/route.gpx").read_bytes())
        assert (route.status_code, "planned route of 55 points" in route.json()["detail"]) == (422, True)
        created = ok(upload(api, (SAMPLES / "fit/WeightScaleSingleUser.fit").read_bytes()))["created"]
        assert (created["activities"], created["weights"]) == (0, 2)
