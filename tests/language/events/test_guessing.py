from dataclasses import replace
from datetime import datetime

import pytest

from stead.language.events import guess_event, read_event
from stead.language.reader import answer
from stead.language.readings import KnownEvent
from tests.language.reader_support import lines, world_of

PICNIC, VET = (
    KnownEvent(title, title, datetime.fromisoformat(start), None, "America/Los_Angeles")
    for title, start in (("Picnic", "2026-03-21T12:00"), ("Vet", "2026-03-22T09:00"))
)
WORLD = replace(
    world_of("nouns"),
    events_between=lambda first, last: [each for each in (PICNIC, VET) if first <= each.start.date() <= last],
)


def test_a_guess_to_add_keeps_the_time_and_asks_for_the_title():
    guess = guess_event("squeeze in a meeting with the roofer on Friday at 3", WORLD)
    assert (guess.kind, guess.type, guess.reason) == ("ask", "CreateEvent", "guess")
    (asks_title,) = answer("yes", guess, WORLD)
    assert lines(answer("Roofer", asks_title, WORLD)) == [
        "CreateEvent eventTimezone=America/Los_Angeles startAt=2026-03-20T15:00:00-07:00 title=Roofer"
    ]


def test_a_guess_to_cancel_names_the_event_and_waits_for_a_yes():
    guess = guess_event("I want the picnic event gone", WORLD)
    assert (guess.kind, guess.question.text) == ("ask", "Shall I cancel Picnic (Sat 21 Mar, 12:00)?")
    assert lines(answer("yes", guess, WORLD)) == ["DeleteEvent eventId=Picnic title=Picnic"]


def test_a_guess_to_look_up_keeps_the_day():
    assert lines([guess_event("is there stuff on Friday", WORLD)]) == [
        "query Agenda aspect=list from=2026-03-20 to=2026-03-20"
    ]


@pytest.mark.parametrize("text", ["how much protein is in tofu", "blorp the wug", "what is on the radio tomorrow"])
def test_other_talk_gets_no_guess(text):
    assert guess_event(text, WORLD) is None


def test_a_feast_that_moves_is_not_repeated_on_a_fixed_date():
    (reading,) = read_event("remind me to call Gran at 10am every Easter", WORLD) or [None]
    assert reading.kind == "ask"
    assert "recurrence" not in reading.args
