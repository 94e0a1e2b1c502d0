from dataclasses import replace
from datetime import UTC, date, datetime
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stead.language.grammar import rules
from stead.language.lexicon import load
from stead.language.reader import read
from stead.language.readings import KnownHabit
from tests.language.reader_support import lines, world_of

WORLD = world_of("nouns")
TOKENS = (
    'I ran log skip tag it as not and , . ? : " ( ✅ ❌ § # 0 1e9 5k habit add every monday 31 february 了 跑步 习惯 \n'
)


def test_a_log_before_the_day_starts_counts_for_the_day_before():
    world = replace(WORLD, now=datetime(2026, 3, 17, 8, 30, tzinfo=UTC), today=date(2026, 3, 16))
    assert lines(read("I ran today. I flossed yesterday", world).readings) == [
        "LogHabit date=2026-03-16 title=Running",
        "LogHabit date=2026-03-15 title=Floss",
    ]


def test_it_is_the_habit_of_the_turn_before():
    world = replace(WORLD, last_habit=WORLD.habits[1])
    assert lines(read("skip it tomorrow", world).readings) == ["SkipHabit date=2026-03-17 title=Meditation"]


def test_it_asks_which_when_no_habit_is_in_view():
    (reading,) = read("log it", WORLD).readings
    assert (reading.kind, reading.question.topic) == ("ask", "which_habit")


def test_namesakes_are_told_apart_by_parent_and_id():
    habits = [KnownHabit("a", "Wind down"), KnownHabit("b", "Stretch", parent_id="a"), KnownHabit("c", "Stretch")]
    (reading,) = read("I stretched", replace(WORLD, habits=habits)).readings
    assert [(choice.label, *lines(choice.readings)) for choice in reading.question.choices] == [
        ("Stretch (Wind down)", "LogHabit date=2026-03-16 habitId=b title=Stretch"),
        ("Stretch", "LogHabit date=2026-03-16 habitId=c title=Stretch"),
    ]


def test_an_archived_habit_gives_way_to_a_live_one_and_can_be_restored():
    world = replace(WORLD, habits=[KnownHabit("a", "Run", is_archived=True), KnownHabit("b", "Running")])
    assert lines(read("I ran", world).readings) == ["LogHabit date=2026-03-16 title=Running"]
    assert lines(read("unarchive Run", world).readings) == ["ArchiveHabit archived=false title=Run"]


@pytest.mark.parametrize("title", ["Strength and conditioning", "C++", "10,000 steps", "Sunday reset", "Йога", "5-4-3"])
def test_any_title_can_be_logged_by_name(title):
    world = replace(WORLD, habits=[KnownHabit("a", title)])
    assert lines(read(f"log {title}", world).readings) == [f"LogHabit date=2026-03-16 title={title}"]


def test_urgent_help_comes_first():
    assert lines(read("I ran and then I fainted", WORLD).readings) == [
        "urgent what=medical",
        "LogHabit date=2026-03-16 title=Running",
    ]


def test_each_reading_keeps_the_words_as_typed():
    readings = read("didnt run, but I flossed 🦷 and blorp the wug", WORLD).readings
    assert [reading.text for reading in readings] == ["didnt run", "I flossed", "blorp the wug"]


def test_a_title_does_not_decide_the_language():
    understanding = read("log 背单词", world_of("chinese"))
    assert (understanding.language, *lines(understanding.readings)) == ("en", "LogHabit date=2026-03-16 title=背单词")


def test_what_lies_beyond_the_limit_is_reported_as_unread():
    readings = read("I flossed. " + "Thanks. " * 490, WORLD).readings
    assert (lines(readings)[0], lines(readings)[-1]) == ("LogHabit date=2026-03-16 title=Floss", "not_understood")


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.text(max_size=60) | st.lists(st.sampled_from(TOKENS.split(" ")), max_size=9).map(" ".join))
def test_any_text_has_a_reading(message):
    assert read(message, WORLD).readings


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_language_has_every_rule_and_question(lang):
    other = "zh" if lang == "en" else "en"
    patterns = " ".join(pattern for alternatives in rules(other).values() for pattern in alternatives)
    building_blocks = {name for name in rules(other) if f"{{{name}}}" in patterns}
    assert rules(other).keys() - building_blocks - rules(lang).keys() == set()
    assert load(lang, "reader/wording").keys() == load(other, "reader/wording").keys()


@pytest.mark.parametrize("gap", [", ", " and ", ". "])
@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_log_a_lift_and_an_event_stay_apart_in_any_order(order, gap):
    said = ["ran today", "bench 3x8 at 60", "dentist tomorrow at 9 Tokyo time"]
    meant = [
        "LogHabit date=2026-03-16 title=Running",
        "LogSets date=2026-03-16 exercise=bench sets=3x8@60kg",
        "CreateEvent eventTimezone=Asia/Tokyo startAt=2026-03-17T09:00:00+09:00 title=Dentist",
    ]
    assert lines(read(gap.join(said[at] for at in order), WORLD).readings) == [meant[at] for at in order]


def test_a_message_that_takes_too_many_steps_writes_nothing():
    assert lines(read("I flossed. " + ("9:30 " * 90 + ". ") * 8, WORLD).readings) == ["not_understood"]


def test_a_long_ordinary_message_is_read_to_its_end():
    message = ". ".join(f"call with client {name} on April {day} at 3pm" for day in range(1, 7) for name in "AB")
    assert [reading.type for reading in read(message, WORLD).readings] == ["CreateEvent"] * 12


def test_a_whole_workout_is_read_to_its_end():
    lifts = "bench, squat, deadlift, barbell row, overhead press, lat pulldown, leg press, curls, shrugs, leg curls"
    message = "\n".join(f"{lift} 40x10, 50x8, 60x8, 60x8, 60x6" for lift in lifts.split(", "))
    assert [len(reading.args["sets"]) for reading in read(message, WORLD).readings] == [5] * 10
