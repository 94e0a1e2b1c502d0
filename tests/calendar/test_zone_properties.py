"""Properties over all IANA zones, with times drawn around their real clock changes."""

import io
from datetime import UTC, datetime, timedelta
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest
from dateutil import tz
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from stead.calendar import ical
from stead.calendar.events import Details, Event, repeating
from stead.calendar.rrule import parse_rule
from stead.calendar.timing import Span, Timed
from stead.core import zones
from tests.calendar.support import (
    ALL_ZONES,
    AWKWARD_ZONES,
    cancel,
    changes_of,
    create,
    from_api,
    from_feed,
    instant_of,
    listed,
    near_clock_changes,
    path,
)
from tests.support.api import Api, ok

WEEK = timedelta(weeks=1)
zone_sets = pytest.mark.parametrize(
    "names", [ALL_ZONES, *([zone] for zone in AWKWARD_ZONES)], ids=["all", *AWKWARD_ZONES]
)


def around(instant, reach):
    return {"start_at": zones.format_utc(instant - reach), "end_at": zones.format_utc(instant + reach)}


def weekly(zone, wall, count):
    event = Event(uuid4(), "uid", Details("Choir"), Timed(instant_of(wall, zone), None, zone))
    return repeating(event, parse_rule(f"FREQ=WEEKLY;COUNT={count}"), wall)


@zone_sets
@settings(max_examples=15)
@given(data=st.data())
def test_stored_then_rendered_gives_the_wall_time_back(api, names, data):
    zone, wall = data.draw(near_clock_changes(names))
    local = wall.replace(tzinfo=ZoneInfo(zone), fold=data.draw(st.integers(0, 1)))
    assume(local.astimezone(UTC).astimezone(local.tzinfo).replace(tzinfo=None) == wall)
    shown = ok(api.get(path(create(api, local.isoformat(), timezone=zone))))
    assert (shown["start_local"], shown["start_at"]) == (local.isoformat(), zones.format_utc(local))


@zone_sets
@settings(max_examples=15)
@given(data=st.data())
def test_a_weekly_event_keeps_its_wall_time(api, names, data):
    zone, wall = data.draw(near_clock_changes(names))
    expected = [instant_of(wall + weeks * WEEK, zone) for weeks in range(-2, 3)]
    made = create(api, expected[0].isoformat(), timezone=zone, recurrence="FREQ=WEEKLY;COUNT=5")
    items = listed(api, **around(expected[2], 3 * WEEK))
    cancel(api, made, "all")
    assert [item["start_at"] for item in items] == list(map(zones.format_utc, expected))
    assert {item["start_local"][11:19] for item in items[:2] + items[3:]} == {wall.time().isoformat()}


def test_a_weekly_event_crosses_the_last_clock_changes_of_every_zone():
    for zone in ALL_ZONES:
        for change in changes_of(zone)[-2:]:
            for minutes in (-90, -15, 0, 15):
                wall = change.astimezone(ZoneInfo(zone)).replace(tzinfo=None, fold=0) + timedelta(minutes=minutes)
                found = weekly(zone, wall - WEEK, 3).within(Span(change - 2 * WEEK, change + 2 * WEEK), "UTC")
                expected = [instant_of(wall + weeks * WEEK, zone) for weeks in (-1, 0, 1)]
                assert [each.timing.start for each in found] == expected, zone


def test_the_vtimezone_of_every_zone_gives_its_offsets():
    """Readers prefer their own rules for a name that they know, so the definition is read here by itself."""
    for zone in ALL_ZONES:
        changes = changes_of(zone)[-2:]
        event = weekly(zone, changes[0].replace(tzinfo=None) - WEEK, (changes[-1] - changes[0]) // WEEK + 3)
        defined = tz.tzical(io.StringIO(ical.calendar_file([event], changes[0]).decode())).get(zone)
        for change in changes:
            for instant in (change - timedelta(minutes=1), change):
                local = instant.astimezone(ZoneInfo(zone))
                assert local.replace(tzinfo=defined).utcoffset() == local.utcoffset(), (zone, local)


RULES = ["FREQ=DAILY", "FREQ=DAILY;INTERVAL=7", "FREQ=WEEKLY", "FREQ=WEEKLY;INTERVAL=2;BYDAY=FR,SA,SU", "FREQ=MONTHLY"]


def random_edit(api, data, item):
    scope = data.draw(st.sampled_from(["this", "following", "all"]))
    kind = data.draw(st.sampled_from(["cancel", "move", "move", "title", "zone", "rule"]))
    if kind == "cancel":
        return cancel(api, item, "this" if scope == "all" else scope)
    if kind == "move":
        start = datetime.fromisoformat(item["start_at"]) + timedelta(hours=data.draw(st.integers(-60, 60)))
        changes = {"start_at": start.isoformat(), "end_at": (start + timedelta(hours=2)).isoformat()}
    elif kind == "zone":
        changes = {"timezone": data.draw(st.sampled_from(ALL_ZONES))}
    elif kind == "rule" and scope != "this":
        changes = {"recurrence": f"{data.draw(st.sampled_from(RULES))};COUNT=4"}
    else:
        changes = {"title": data.draw(st.sampled_from(["One", "Two"]))}
    changed = ok(api.patch(path(item), changes, scope=scope, occurrence_start=item["occurrence_start"]))
    if kind == "move":
        assert changed["start_at"] == zones.format_utc(start)
    return None


@pytest.mark.parametrize("names", [ALL_ZONES, AWKWARD_ZONES], ids=["all", "awkward"])
@settings(max_examples=30)
@given(data=st.data())
def test_the_feed_gives_the_same_instants_as_the_api_after_any_edits(http, names, data):
    api = Api.register(http)
    zone, wall = data.draw(near_clock_changes(names, since=2020))
    start = instant_of(wall - data.draw(st.integers(0, 2)) * WEEK, zone) + timedelta(hours=data.draw(st.integers(0, 1)))
    until = start + 5 * WEEK
    ending = data.draw(st.sampled_from(["COUNT=16", f"UNTIL={until:%Y%m%dT%H%M%SZ}", f"UNTIL={until:%Y%m%d}"]))
    end = start + timedelta(minutes=data.draw(st.sampled_from([0, 45, 150, 1500])))
    rule = f"{data.draw(st.sampled_from(RULES))};{ending}"
    create(api, start.isoformat(), end_at=end.isoformat(), timezone=zone, recurrence=rule)
    window = around(start + timedelta(days=100), timedelta(days=200, minutes=-7))
    for _ in range(data.draw(st.integers(0, 4))):
        if items := listed(api, **window):
            random_edit(api, data, items[data.draw(st.integers(0, 15)) % len(items)])
    assert from_feed(api, **window) == from_api(api, **window)
