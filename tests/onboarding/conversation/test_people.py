import tomllib
from pathlib import Path

import pytest

from tests.onboarding.conversation.playing import outcome, play

PEOPLE = tomllib.loads(Path(__file__).with_name("people.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", PEOPLE)
def test_a_person_finishes_in_twenty_messages_with_the_right_profile(api, name):
    transcript = play(api, PEOPLE[name]["says"])

    assert transcript[-1][1]["next_action"] == "complete_onboarding"
    profile, expected = outcome(api), PEOPLE[name]["gets"]
    assert {field: profile[field] for field in expected} == expected
