"""Shorthands for the calendar's tests, with the standard library's zoneinfo as the second opinion on zones."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events
from hypothesis import strategies as st

from stead.core import zones
from tests.support.api import ok

LOS_ANGELES = "America/Los_Angeles"
AWKWARD_ZONES = ["Australia/Lord_Howe", "America/Santiago", "Asia/Kathmandu", "Pacific/Apia"]
ALL_ZONES = sorted(zones.zone_names())
YEAR = {"start_at": "2026-01-01T00:00:00Z", "end_at": "2027-01-01T00:00:00Z"}


def create(api, start_at="2026-03-17T09:00:00-07:00", **fields):
    response = api.post("/schedule-items", {"title": "Choir", "start_at": start_at, "timezone": LOS_ANGELES} | fields)
    assert response.status_code == 201, response.text
    return response.json()


def create_all_day(api, start_date, **fields):
    return create(api, None, all_day=True, start_date=start_date, timezone=None, **fields)


def path(event):
    return f"/schedule-items/{event['id']}"


def listed(api, **window):
    return api.items("/schedule-items", **(YEAR | window), limit=1000)


def starts(api, **window):
    """Local starts, as `03-17T09:00`."""
    return [item["start_local"][5:16] for item in listed(api, **window)]


def edit(api, item, scope, **changes):
    return ok(api.patch(path(item), changes, scope=scope, occurrence_start=item["occurrence_start"]))


def cancel(api, item, scope="this"):
    assert api.delete(path(item), scope=scope, occurrence_start=item["occurrence_start"]).status_code == 204


def faults(response):
    assert response.status_code == 422, response.text
    return [(fault["field"], fault["code"]) for fault in response.json()["errors"]]


def feed_bytes(api):
    response = api.http.get(ok(api.get("/calendar/feed"))["url"])
    assert response.status_code == 200, response.text
    return response.content


def from_feed(api, **window):
    """Title, start and end of each entry as another program expands the feed. All-day ends are inclusive."""
    first, last = map(datetime.fromisoformat, (YEAR | window).values())
    entries = recurring_ical_events.of(icalendar.Calendar.from_ical(feed_bytes(api))).between(first, last)
    return sorted((str(entry["SUMMARY"]), *_times(entry["DTSTART"].dt, entry["DTEND"].dt)) for entry in entries)


def _times(start, end):
    if isinstance(start, datetime):
        return zones.format_utc(start), zones.format_utc(end)
    return start.isoformat(), (end - timedelta(days=1)).isoformat()


def from_api(api, **window):
    return sorted(
        (item["title"], item["start_at"] or item["start_date"], item["end_at"] or item["start_at"] or item["end_date"])
        for item in listed(api, **window)
    )


def changes_of(zone):
    """The instants of a zone's clock changes since 1980, or one ordinary instant if it has had none."""
    found = zones.clock_changes(zone, datetime(1980, 1, 1, tzinfo=UTC), datetime(2036, 1, 1, tzinfo=UTC))
    return [change.at for change in found] or [datetime(2026, 3, 8, tzinfo=UTC)]


@st.composite
def near_clock_changes(draw, names=ALL_ZONES, since=1980):
    """A zone, and a wall time within two hours of one of its clock changes. It may be skipped or repeated."""
    zone = draw(st.sampled_from(names))
    recent = [at for at in changes_of(zone) if at.year >= since] or [datetime(2026, 3, 8, tzinfo=UTC)]
    wall = draw(st.sampled_from(recent)).astimezone(ZoneInfo(zone)).replace(tzinfo=None, fold=0)
    return zone, wall + timedelta(minutes=15 * draw(st.integers(-8, 8)))


def instant_of(wall, zone):
    """zoneinfo's reading of a wall time, which is the policy's too: forward over a gap, and the first of two."""
    return wall.replace(tzinfo=ZoneInfo(zone)).astimezone(UTC)
