import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stead.language.interview.answers import Asked
from stead.language.interview.changes import read_profile_change
from stead.language.interview.reader import read_answers

ANSWERS = [
    tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(Path(__file__).parent.glob("answers*.toml"))
]
CHANGES = tomllib.loads(Path(__file__).with_name("changes.toml").read_text(encoding="utf-8"))
CASES = [(topics, *case) for file in ANSWERS for topics, cases in file.items() for case in cases.items()]
WORDS = sorted({word for _, message, _ in CASES for word in message.split()})


@pytest.mark.parametrize(("topics", "message", "expected"), CASES, ids=[message for _, message, _ in CASES])
def test_an_answer_is_read_in_full(topics, message, expected):
    answers = read_answers(message, Asked(tuple(topics.split())))
    parts = {
        "verdict": answers.verdict,
        "questions": list(answers.questions),
        "removed": answers.removed,
        "nudges": answers.nudges,
    }
    assert {**answers.facts, **{name: part for name, part in parts.items() if part}} == expected


def test_a_bare_weight_is_in_the_users_units():
    assert read_answers("165", Asked(("target",), "imperial")).facts == {"target_weight_kg": 74.8}


def test_a_bare_number_fills_a_figure_that_is_not_yet_known():
    assert read_answers("76", Asked(("body",), known=("age", "height_cm"))).facts == {"weight_kg": 76}


def test_a_slip_corrects_the_previous_answer():
    asked = Asked(("location", "equipment"), recent=("frequency", "duration_minutes"))
    assert read_answers("sorry, I meant 4", asked).facts == {"frequency": 4}


def test_times_alone_go_to_the_days_that_wait_for_them():
    answers = read_answers("7am, 7am and 6pm", Asked(("workout_times",), known=("days",)))
    assert answers.facts["times_in_order"] == ["07:00", "07:00", "18:00"]


def test_a_figure_that_cannot_be_placed_is_reported():
    assert read_answers("born in 1990, 180 cm", Asked(("body",))).missed == ("born in 1990",)


def test_asking_what_is_next_does_not_take_back_a_yes():
    assert read_answers("Approved. What's next?", Asked(("workout_plan",))).verdict == "yes"


@given(
    st.sampled_from(sorted({topics for topics, _, _ in CASES})),
    st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=12),
)
def test_any_other_message_with_a_question_mark_is_never_a_yes(topics, words):
    assert read_answers(" ".join(words) + "?", Asked(tuple(topics.split()))).verdict != "yes"


@pytest.mark.parametrize(("clause", "changes"), CHANGES["changes"].items(), ids=list(CHANGES["changes"]))
def test_a_profile_change_is_read(clause, changes):
    assert read_profile_change(clause, "metric") == changes


@pytest.mark.parametrize("clause", CHANGES["ordinary"])
def test_ordinary_chat_is_no_profile_change(clause):
    assert read_profile_change(clause, "metric") is None
