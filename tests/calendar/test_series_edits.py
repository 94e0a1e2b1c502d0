import pytest

from tests.calendar.support import cancel, create, create_all_day, edit, faults, listed, path, starts
from tests.support.api import ok, stored_rows

TUESDAYS = ["03-17T09:00", "03-24T09:00", "03-31T09:00", "04-07T09:00"]


@pytest.fixture
def weeks(api):
    """The occurrences of four Tuesdays at nine."""
    create(api, recurrence="FREQ=WEEKLY;BYDAY=TU;COUNT=4")
    return listed(api)


def titles(api):
    return [item["title"] for item in listed(api)]


def test_a_moved_occurrence_keeps_its_name_and_is_found_where_it_went(api, weeks):
    moved = edit(api, weeks[1], "this", start_at="2026-08-01T10:00:00-07:00")
    assert moved["occurrence_start"] == "2026-03-24T16:00:00Z"
    assert starts(api, end_at="2026-05-01T00:00:00Z") == ["03-17T09:00", "03-31T09:00", "04-07T09:00"]
    assert starts(api, start_at="2026-07-01T00:00:00Z") == ["08-01T10:00"]


def test_an_occurrence_moved_back_leaves_no_override(api, services, weeks):
    edit(api, weeks[1], "this", start_at="2026-03-25T10:00:00-07:00", title="Other")
    edit(api, weeks[1], "this", start_at=weeks[1]["start_at"], title="Choir")
    assert stored_rows(services)["event_overrides"] == []


def test_the_scope_defaults_to_what_is_named(api, weeks):
    ok(api.patch(path(weeks[0]), {"title": "One"}, occurrence_start=weeks[1]["occurrence_start"]))
    ok(api.patch(path(weeks[0]), {"title": "All", "location": "Hall"}))
    assert titles(api) == ["All", "One", "All", "All"]
    assert {item["location"] for item in listed(api)} == {"Hall"}


def test_scope_faults(api, weeks):
    assert faults(api.delete(path(weeks[0]), scope="this")) == [("occurrence_start", "FIELD_REQUIRED")]
    assert faults(api.delete(path(weeks[0]), scope="some")) == [("scope", "INVALID_VALUE")]
    named = {"scope": "this", "occurrence_start": weeks[1]["occurrence_start"]}
    assert faults(api.patch(path(weeks[0]), {"recurrence": "FREQ=DAILY"}, **named)) == [("scope", "INVALID_SCOPE")]
    cancel(api, weeks[1])
    assert api.delete(path(weeks[0]), **named).status_code == 404


@pytest.mark.parametrize(
    ("index", "scope", "left"), [(1, "this", [0, 2, 3]), (2, "following", [0, 1]), (0, "following", []), (2, "all", [])]
)
def test_deleting(api, weeks, index, scope, left):
    cancel(api, weeks[index], scope)
    assert starts(api) == [TUESDAYS[each] for each in left]


def test_a_series_goes_with_its_last_occurrence(api, services, weeks):
    for week in weeks:
        cancel(api, week)
    assert (stored_rows(services)["events"], stored_rows(services)["event_overrides"]) == ([], [])


@pytest.mark.parametrize("sent_back", [{}, {"recurrence": "FREQ=WEEKLY;BYDAY=TU;COUNT=4"}])
def test_following_splits_the_count_and_takes_later_overrides_along(api, weeks, sent_back):
    edit(api, weeks[3], "this", title="Concert")
    rest = edit(api, weeks[1], "following", start_at="2026-03-26T18:00:00-07:00", **sent_back)
    assert rest["id"] != weeks[0]["id"]
    assert starts(api) == ["03-17T09:00", "03-26T18:00", "04-02T18:00", "04-09T18:00"]
    assert titles(api) == ["Choir", "Choir", "Choir", "Concert"]
    rules = [item["recurrence"] for item in listed(api)[:2]]
    assert rules == ["FREQ=WEEKLY;BYDAY=TU;COUNT=1", "FREQ=WEEKLY;BYDAY=TH;COUNT=3"]


def test_following_from_the_first_is_the_same_series(api, weeks):
    assert edit(api, weeks[0], "following", title="New")["id"] == weeks[0]["id"]
    assert titles(api) == ["New"] * 4


def test_all_shifts_the_series_with_its_cancellations_and_leaves_moved_occurrences(api, weeks):
    cancel(api, weeks[1])
    edit(api, weeks[3], "this", start_at="2026-04-11T12:00:00-07:00")
    shifted = edit(api, weeks[2], "all", start_at="2026-04-02T10:30:00-07:00")
    assert (shifted["occurrence_start"], shifted["id"]) == ("2026-04-02T17:30:00Z", weeks[0]["id"])
    assert starts(api) == ["03-19T10:30", "04-02T10:30", "04-11T12:00"]


def test_a_shift_is_in_wall_time_across_a_clock_change(api):
    create(api, "2026-03-03T09:00:00-08:00", recurrence="FREQ=WEEKLY;COUNT=3")
    edit(api, listed(api)[2], "all", start_at="2026-03-17T10:00:00-07:00")
    assert starts(api) == ["03-03T10:00", "03-10T10:00", "03-17T10:00"]


@pytest.mark.parametrize(
    "start", ["2026-03-24T11:00:00-07:00", "2026-03-26T09:00:00-07:00", "2026-03-16T09:00:00-07:00"]
)
def test_a_shift_neither_adds_nor_loses_an_occurrence_at_until(api, start):
    create(api, recurrence="FREQ=WEEKLY;BYDAY=TU;UNTIL=20260407T160000Z")
    edit(api, listed(api)[1], "all", start_at=start)
    assert len(listed(api)) == 4


def test_a_form_that_renames_all_from_a_moved_occurrence_moves_nothing(api, weeks):
    moved = edit(api, weeks[1], "this", start_at="2026-03-25T10:00:00-07:00")
    form = {name: moved[name] for name in ("start_at", "end_at", "timezone", "recurrence")}
    edit(api, moved, "all", **form, title="New")
    assert (starts(api), titles(api)) == (["03-17T09:00", "03-25T10:00", *TUESDAYS[2:]], ["New"] * 4)
    edit(api, moved, "all", start_at=moved["start_at"])
    assert starts(api) == ["03-18T10:00", "03-25T10:00", "04-01T10:00", "04-08T10:00"]


def test_a_new_end_on_a_moved_occurrence_changes_only_the_length_of_all(api, weeks):
    moved = edit(api, weeks[1], "this", start_at="2026-03-25T10:00:00-07:00")
    edit(api, moved, "all", end_at="2026-03-25T12:00:00-07:00")
    assert [item["end_local"][5:16] for item in listed(api)[:3]] == ["03-17T11:00", "03-25T12:00", "03-31T11:00"]


def test_a_new_zone_keeps_the_instant_and_then_that_zones_wall_time(api):
    made = create(api, "2026-03-03T09:00:00-08:00", recurrence="FREQ=WEEKLY;BYDAY=TU;COUNT=2")
    assert ok(api.patch(path(made), {"timezone": "Asia/Tokyo"}))["recurrence"] == "FREQ=WEEKLY;BYDAY=WE;COUNT=2"
    assert [item["start_at"] for item in listed(api)] == ["2026-03-03T17:00:00Z", "2026-03-10T17:00:00Z"]


@pytest.mark.parametrize(
    ("rule", "first", "second_to", "new_rule", "days"),
    [
        ("WEEKLY;BYDAY=MO,FR", "03-16", "03-21", "WEEKLY;BYDAY=TU,SA", ["03-17", "03-21", "03-24"]),
        (
            "WEEKLY;INTERVAL=2;BYDAY=FR,SU",
            "03-20",
            "03-23",
            "WEEKLY;INTERVAL=2;BYDAY=MO,SA",
            ["03-21", "03-23", "04-04"],
        ),
        ("DAILY;INTERVAL=3", "03-16", "03-20", "DAILY;INTERVAL=3", ["03-17", "03-20", "03-23"]),
        ("MONTHLY", "01-15", "03-02", "MONTHLY", ["02-02", "03-02", "04-02"]),
        ("MONTHLY;BYMONTHDAY=15", "01-15", "02-20", "MONTHLY;BYMONTHDAY=20", ["01-20", "02-20", "03-20"]),
        ("MONTHLY;BYMONTHDAY=-1", "01-31", "02-27", "MONTHLY;BYMONTHDAY=-2", ["01-30", "02-27", "03-30"]),
        ("MONTHLY;BYDAY=2MO", "01-12", "02-20", "MONTHLY;BYDAY=3FR", ["01-16", "02-20", "03-20"]),
        ("MONTHLY;BYDAY=-1FR", "01-30", "02-26", "MONTHLY;BYDAY=-1TH", ["01-29", "02-26", "03-26"]),
        ("YEARLY;BYMONTH=1,7", "01-10", "07-12", "YEARLY;BYMONTH=1,7", ["01-12", "07-12"]),
    ],
)
def test_the_rule_follows_a_move(api, rule, first, second_to, new_rule, days):
    create_all_day(api, f"2026-{first}", recurrence=f"FREQ={rule};COUNT=3")
    moved = edit(api, listed(api)[1], "all", start_date=f"2026-{second_to}", end_date=f"2026-{second_to}")
    assert moved["recurrence"].startswith(f"FREQ={new_rule};COUNT=3")
    assert starts(api) == days


def test_a_form_that_sends_the_moved_rule_itself_gets_the_same_shift(api):
    create_all_day(api, "2026-01-12", recurrence="FREQ=MONTHLY;BYDAY=2MO;UNTIL=20260309")
    dates = {"start_date": "2026-02-20", "end_date": "2026-02-20"}
    edit(api, listed(api)[1], "all", **dates, recurrence="FREQ=MONTHLY;BYDAY=3FR;UNTIL=20260309")
    assert starts(api) == ["01-16", "02-20", "03-20"]


def test_a_rule_with_no_clear_way_to_follow_asks_for_the_new_one(api):
    made = create(api, recurrence="FREQ=MONTHLY;BYMONTHDAY=3,17")
    refused = api.patch(path(made), {"start_at": "2026-03-18T09:00:00-07:00"})
    assert faults(refused) == [("recurrence", "INVALID_RECURRENCE")]
    assert ok(api.patch(path(made), {"start_at": "2026-03-17T10:00:00-07:00"}))["recurrence"] == made["recurrence"]


def test_a_new_rule_keeps_the_overrides_that_still_fit_and_warns_of_the_rest(api, weeks):
    edit(api, weeks[1], "this", title="Dropped")
    edit(api, weeks[2], "this", title="Kept")
    changed = ok(api.patch(path(weeks[0]), {"recurrence": "FREQ=WEEKLY;INTERVAL=2;COUNT=3"}))
    assert [warning["code"] for warning in changed["warnings"]] == ["OCCURRENCES_DROPPED"]
    assert (starts(api), titles(api)) == (["03-17T09:00", "03-31T09:00", "04-14T09:00"], ["Choir", "Kept", "Choir"])


def test_a_series_becomes_a_single_event_and_back(api, weeks):
    single = edit(api, weeks[2], "all", recurrence=None)
    assert (single["occurrence_start"], starts(api)) == (None, ["03-31T09:00"])
    ok(api.patch(path(single), {"recurrence": "FREQ=DAILY;COUNT=2"}))
    assert starts(api) == ["03-31T09:00", "04-01T09:00"]


def test_splitting_on_a_skipped_time_keeps_the_series_wall_time(api):
    create(api, "2026-03-07T02:30:00-08:00", recurrence="FREQ=DAILY;COUNT=3")
    edit(api, listed(api)[1], "following", title="Later")
    assert starts(api) == ["03-07T02:30", "03-08T03:30", "03-09T02:30"]


def test_renaming_keeps_a_first_occurrence_in_the_second_of_a_repeated_hour(api):
    create(api, "2026-11-01T01:30:00-08:00", recurrence="FREQ=DAILY;COUNT=2")
    edit(api, listed(api)[1], "all", title="New")
    assert listed(api)[0]["start_at"] == "2026-11-01T09:30:00Z"
