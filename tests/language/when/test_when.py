import tomllib
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

import pytest
from dateutil.relativedelta import relativedelta
from hypothesis import given, settings
from hypothesis import strategies as st

from stead.core.zones import is_zone
from stead.language.lexicon import load
from stead.language.when import find_durations, find_recurrence, find_times, found_times

INSTANT = datetime(2026, 3, 16, 9, 12, tzinfo=UTC)
NOW = INSTANT.replace(tzinfo=None)
TIMES = tomllib.loads(Path(__file__).with_name("times.toml").read_text(encoding="utf-8"))
CASES = [case for group in TIMES.values() for case in group.items()]


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_times_are_found(text, expected):
    found = found_times(text, INSTANT, "UTC")
    assert " ".join("/".join(end.isoformat() for end in (each.start, each.end) if end) for each in found) == expected


def test_a_phrase_spans_its_words_and_leaves_amounts_alone():
    text = "read 20 yesterday, then dentist on Friday at 9 with Ana"
    assert [text[each.start : each.end] for each in find_times(text, NOW)] == ["yesterday", "on Friday at 9"]


def test_hours_from_now_are_elapsed_time_across_a_clock_change():
    half_past_one_in_los_angeles = datetime(2026, 3, 8, 9, 30, tzinfo=UTC)
    [found] = found_times("in 2 hours", half_past_one_in_los_angeles, "America/Los_Angeles")
    assert found.start.isoformat() == "2026-03-08T04:30:00"


def test_an_ambiguous_date_names_its_rival():
    [phrase] = find_times("on 4/5", NOW)
    assert (phrase.date, phrase.rival_date) == (date(2026, 4, 5), date(2026, 5, 4))


def test_an_impossible_date_keeps_its_time():
    [phrase] = find_times("April 31 at 5pm", NOW)
    assert (phrase.is_impossible, phrase.date, phrase.clock) == (True, None, time(17))


@pytest.mark.parametrize(
    ("text", "zone", "unknown"),
    [
        ("9am Tokyo time", "Asia/Tokyo", None),
        ("9am in London", "Europe/London", None),
        ("9am Ulaanbaatar time", "Asia/Ulaanbaatar", None),
        ("9am Kenya time", "Africa/Nairobi", None),
        ("9am EST", "America/New_York", None),
        ("9am (PT)", "America/Los_Angeles", None),
        ("9am UTC+8", "Etc/GMT-8", None),
        ("9am GMT+5:30", "Asia/Kolkata", None),
        ("9am America/Port-au-Prince", "America/Port-au-Prince", None),
        ("北京时间9点", "Asia/Shanghai", None),
        ("9am Narnia time", None, "Narnia"),
        ("9am Europe/Athnes", None, "Athnes"),
        ("9am PT session", None, None),
        ("10am story time", None, None),
    ],
)
def test_zones(text, zone, unknown):
    [phrase] = find_times(text, NOW)
    assert (phrase.zone, phrase.unknown_zone) == (zone, unknown)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_listed_zone_exists(lang):
    data = load(lang, "zones")
    named = [zone for table in data.get("values", {}).values() for zone in table.values()]
    named += [zone for zones in data["places"] for zone in zones.split(",")]
    assert [zone for zone in named if not is_zone(zone)] == []


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("half an hour", 30), ("1h30", 90), ("2.5 hours", 150), ("an hour and 10 mins", 70), ("两个半小时", 150)],
)
def test_durations(text, minutes):
    assert [each.length for each in find_durations(text)] == [timedelta(minutes=minutes)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("twice a day", {"unit": "Day", "times": 2}),
        ("3x a week", {"unit": "Week", "times": 3}),
        ("every other day", {"unit": "Day", "interval": 2}),
        ("fortnightly", {"unit": "Week", "interval": 2}),
        ("every other Tuesday", {"unit": "Week", "interval": 2, "weekdays": (1,)}),
        ("Monday, Wednesday, Friday", {"unit": "Week", "weekdays": (0, 2, 4)}),
        ("on weekdays", {"unit": "Week", "weekdays": (0, 1, 2, 3, 4)}),
        ("daily except Sunday", {"unit": "Week", "weekdays": (0, 1, 2, 3, 4, 5)}),
        ("first Monday of the month", {"unit": "Month", "weekdays": (0,), "nth": 1}),
        ("monthly on the 15th", {"unit": "Month", "month_day": 15}),
        ("every morning for 6 weeks", {"unit": "Day", "part": "morning", "lasts": relativedelta(weeks=6)}),
        ("Mondays at 6 until June 8", {"unit": "Week", "weekdays": (0,), "until": date(2026, 6, 8)}),
        ("每周三次", {"unit": "Week", "times": 3}),
        ("每周三下午", {"unit": "Week", "weekdays": (2,)}),
        ("每周一三五", {"unit": "Week", "weekdays": (0, 2, 4)}),
        ("每周游两次泳", {"unit": "Week", "times": 2}),
        ("每隔一天", {"unit": "Day", "interval": 2}),
    ],
)
def test_recurrences(text, expected):
    found = vars(find_recurrence(text, NOW))
    said = {name: value for name, value in found.items() if value not in (None, ()) and name != "spans"}
    assert said == {"interval": 1, "times": 1} | expected


@pytest.mark.parametrize("text", ["on Monday", "a day ago", "for 6 weeks"])
def test_what_happens_once_is_no_recurrence(text):
    assert find_recurrence(text, NOW) is None


def test_an_endless_chain_of_numbers_does_not_exhaust_the_stack():
    assert found_times("1-" * 400 + " ok tomorrow", INSTANT, "UTC")[-1].start == date(2026, 3, 17)


WORDS = sorted({word for text, _ in CASES for word in text.split()} | {"every", "until", "9999", "years", "0"})


@settings(deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=8).map(" ".join))
def test_any_text_gives_spans_in_order(text):
    found_times(text, INSTANT, "UTC")
    find_recurrence(text, NOW)
    edges = [edge for phrase in find_times(text, NOW) for edge in (phrase.start, phrase.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])
