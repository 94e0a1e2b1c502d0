import json
import tomllib
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stead.language.events import answer_event, follow_event, read_event
from stead.language.lexicon import load
from stead.language.readings import KnownEvent, World

ZONE = "America/Los_Angeles"
SENTENCES = tomllib.loads(Path(__file__).with_name("sentences.toml").read_text(encoding="utf-8"))
CASES = [case for group in SENTENCES.values() for case in group.items()]


def march(day, hour):
    return datetime.fromisoformat(f"2026-03-{day}T{hour:02}:00")


EVENTS = [
    KnownEvent("dentist", "Dentist", march(17, 9), march(17, 10), ZONE),
    KnownEvent("yoga", "Yoga class", march(17, 18), march(17, 19), ZONE, "2026-03-18T01:00:00Z"),
    KnownEvent("kenji", "Call with Kenji", march(19, 9), None, "Asia/Tokyo"),
    KnownEvent("team", "部门会议", march(20, 15), None, ZONE),
    KnownEvent("dinner", "Dinner with Ana", march(20, 19), None, ZONE),
    KnownEvent("yoga", "Yoga class", march(24, 18), march(24, 19), ZONE, "2026-03-25T01:00:00Z"),
    KnownEvent("conference", "Conference", date(2026, 3, 25), date(2026, 3, 27), None),
]


def events_between(first, last):
    return [event for event in EVENTS if first.isoformat() <= event.start.isoformat()[:10] <= last.isoformat()]


WORLD = World(
    now=datetime(2026, 3, 16, 16, 12, 33, tzinfo=UTC),
    zone=ZONE,
    today=date(2026, 3, 16),
    events_between=events_between,
    last_event=EVENTS[0],
)


def outcome(readings):
    def line(reading):
        if reading.question:
            return f"{reading.question.topic}: {' | '.join(choice.label for choice in reading.question.choices)}"
        return " ".join([reading.type, *(str(value) for _, value in sorted(reading.args.items()) if value != ZONE)])

    return "; ".join(map(line, readings or ()))


@pytest.mark.parametrize(("conversation", "expected"), CASES)
def test_sentences(conversation, expected):
    request, *answers = conversation.split(" > ")
    readings = read_event(request, WORLD)
    for answer in answers:
        readings = answer_event(answer, readings[0], WORLD)
    assert outcome(readings) == expected


def test_the_action_carries_the_users_zone():
    [reading] = read_event("vet tomorrow at 9", WORLD)
    assert (reading.kind, reading.args) == (
        "action",
        {"title": "Vet", "startAt": "2026-03-17T09:00:00-07:00", "eventTimezone": ZONE},
    )


def test_hours_from_now_are_elapsed_time_across_a_clock_change():
    world = World(datetime(2026, 3, 8, 9, 30, tzinfo=UTC), ZONE, date(2026, 3, 8))
    [reading] = read_event("remind me to leave in 2 hours", world)
    assert reading.args["startAt"] == "2026-03-08T04:30:00-07:00"


def test_cancelling_what_is_not_there_is_a_question_about_deleting():
    [reading] = read_event("cancel the haircut", WORLD)
    assert (reading.kind, reading.type) == ("ask", "DeleteEvent")


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("vet tomorrow at 9", "remind me 30 minutes before", "CreateEvent 30 2026-03-17T09:00:00-07:00 Vet"),
        ("vet tomorrow at 9", "haircut at 2", ""),
        (
            "cancel dinner",
            "reschedule it for Saturday",
            "UpdateEvent False dinner 2026-03-21T19:00:00-07:00 Dinner with Ana",
        ),
        ("vet tomorrow at 9", "I ran at 7", ""),
    ],
)
def test_a_clause_may_lean_on_the_one_before(first, second, expected):
    [earlier] = read_event(first, WORLD)
    assert outcome(follow_event(earlier, second, WORLD)) == expected


def test_both_languages_word_every_question():
    assert load("zh", "events_wording").keys() == load("en", "events_wording").keys()


WORDS = st.sampled_from(sorted({word for text, _ in CASES for word in text.split()} | {"9999 years", "§"}))


@settings(deadline=None, derandomize=True)
@given(st.sampled_from([text for text, _ in CASES]), st.lists(WORDS | st.text(max_size=3), max_size=3).map(" ".join))
def test_any_text_gives_readings_that_can_be_stored(sentence, noise):
    for reading in read_event(f"{sentence} {noise}", WORLD):
        answer_event(noise, reading, WORLD)
        stored = {"args": reading.args, "state": reading.question and reading.question.state}
        assert json.loads(json.dumps(stored)) == stored
