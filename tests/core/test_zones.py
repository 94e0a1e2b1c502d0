from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from stead.core import zones
from stead.core.errors import InvalidError


def at(text):
    return datetime.fromisoformat(text)


@pytest.mark.parametrize(
    ("event", "device", "profile", "expected"),
    [
        ("Asia/Tokyo", "America/Los_Angeles", "Asia/Shanghai", "Asia/Tokyo"),
        (None, "America/Los_Angeles", "Asia/Shanghai", "America/Los_Angeles"),
        (None, None, "Asia/Shanghai", "Asia/Shanghai"),
        (None, "Mars/Olympus", "Europe/Paris", "Europe/Paris"),
        (None, ["Asia/Tokyo"], "Europe/Paris", "Europe/Paris"),
        (None, "", None, "UTC"),
    ],
)
def test_the_effective_zone(event, device, profile, expected):
    assert zones.effective_zone(event=event, device=device, profile=profile) == expected


@pytest.mark.parametrize(
    ("name", "code", "advice"),
    [
        (None, "TIMEZONE_REQUIRED", "IANA name"),
        ("  ", "TIMEZONE_REQUIRED", "IANA name"),
        ("Europe/Athnes", "INVALID_TIMEZONE", "Did you mean Europe/Athens?"),
        ("asia/tokyo", "INVALID_TIMEZONE", "Did you mean Asia/Tokyo?"),
        ("New York", "INVALID_TIMEZONE", "Did you mean America/New_York?"),
        ("+02:00", "INVALID_TIMEZONE", "'+02:00'"),
        ("localtime", "INVALID_TIMEZONE", "'localtime'"),
        (7, "INVALID_TIMEZONE", "7 is not"),
    ],
)
def test_a_bad_zone(name, code, advice):
    with pytest.raises(InvalidError) as caught:
        zones.parse_zone(name)
    assert caught.value.code == code
    assert advice in str(caught.value)


@pytest.mark.parametrize(
    "text",
    ["2026-03-17T16:00:00Z", "2026-03-17t16:00:00z", "2026-03-17T21:45:00+05:45", "2026-03-17 09:00:00.000-07:00"],
)
def test_rfc_3339_is_read(text):
    assert zones.format_utc(zones.parse_instant(text, "start_at")) == "2026-03-17T16:00:00Z"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("2026-03-17T09:00:00", "NAIVE_DATETIME_FORBIDDEN"),
        ("2026-03-17T09:00", "NAIVE_DATETIME_FORBIDDEN"),
        *(
            (text, "INVALID_DATETIME_FORMAT")
            for text in [
                "2026-03-17",
                "2026-03-17T09:00Z",
                "2026-02-30T09:00:00Z",
                "2026-03-17T09:00:00+0200",
                "2026-03-17T09:00:00+24:00",
                "2026-03-17T09:00:00Z\n",
                "20260317T090000Z",
                "0001-01-01T00:00:00+14:00",
                "9999-12-31T23:59:59-12:00",
                "tomorrow",
                1773658353,
            ]
        ),
    ],
)
def test_any_other_time_is_refused(text, code):
    with pytest.raises(InvalidError) as caught:
        zones.parse_instant(text, "start_at")
    assert (caught.value.code, caught.value.field) == (code, "start_at")


@pytest.mark.parametrize(
    ("zone", "wall", "resolved", "readings"),
    [
        ("America/Los_Angeles", "2026-03-08T02:30", "2026-03-08T10:30:00Z", 0),
        ("America/Los_Angeles", "2026-11-01T01:30", "2026-11-01T08:30:00Z", 2),
        ("America/Los_Angeles", "2026-11-01T02:00", "2026-11-01T10:00:00Z", 1),
        ("Australia/Lord_Howe", "2026-10-04T02:15", "2026-10-03T15:45:00Z", 0),
        ("Australia/Lord_Howe", "2026-04-05T01:45", "2026-04-04T14:45:00Z", 2),
        ("America/Santiago", "2025-09-07T00:00", "2025-09-07T04:00:00Z", 0),
        ("America/Santiago", "2025-04-05T23:30", "2025-04-06T02:30:00Z", 2),
        ("Asia/Kathmandu", "1986-01-01T00:10", "1985-12-31T18:40:00Z", 0),
        ("Pacific/Apia", "2011-12-30T09:00", "2011-12-30T19:00:00Z", 0),
    ],
)
def test_skipped_times_move_forward_and_repeated_ones_take_the_first(zone, wall, resolved, readings):
    assert zones.format_utc(zones.resolve(at(wall), zone)) == resolved
    assert len(zones.instants_at(at(wall), zone)) == readings


def test_a_day_starts_at_its_first_instant_where_midnight_is_skipped():
    start = zones.day_start(date(2025, 9, 7), "America/Santiago")
    assert zones.format_local(start, "America/Santiago") == "2025-09-07T01:00:00-03:00"


def test_the_small_hours_can_count_for_the_day_before():
    assert zones.local_day(at("2026-03-17T09:59:00Z"), "America/Los_Angeles", "03:00") == date(2026, 3, 16)
    assert zones.local_day(at("2026-03-17T10:00:00Z"), "America/Los_Angeles", "03:00") == date(2026, 3, 17)


def test_the_clock_changes_of_a_year():
    assert list(zones.clock_changes("Europe/Paris", at("2026-01-01T00:00Z"), at("2027-01-01T00:00Z"))) == [
        zones.ClockChange(at("2026-03-29T01:00Z"), timedelta(hours=1), timedelta(hours=2)),
        zones.ClockChange(at("2026-10-25T01:00Z"), timedelta(hours=2), timedelta(hours=1)),
    ]


def test_every_clock_change_of_every_zone_agrees_with_zoneinfo():
    checked = 0
    for zone in zones.zone_names():
        for change in zones.clock_changes(zone, at("1980-01-01T00:00Z"), at("2040-01-01T00:00Z")):
            for instant in (change.at - timedelta(seconds=1), change.at):
                assert zones.format_local(instant, zone) == instant.astimezone(ZoneInfo(zone)).isoformat()
            midway = (change.at + (change.offset_before + change.offset_after) / 2).replace(tzinfo=None)
            assert zones.resolve(midway, zone) == midway.replace(tzinfo=ZoneInfo(zone)).astimezone(UTC)
            assert len(zones.instants_at(midway, zone)) == (0 if change.offset_after > change.offset_before else 2)
            checked += 1
    assert checked > 20_000
