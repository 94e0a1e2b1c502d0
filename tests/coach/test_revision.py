import pytest

from tests.onboarding.conversation.playing import say
from tests.support.api import ok

EVERYTHING = (
    "beginner, bad left knee, no health conditions, 30M, 180 cm, 80 kg. General fitness. Gym, 2 days, 45 minutes. "
    "Omnivore, 3 meals, allergic to pine nuts. Monday at 07:00 and Friday at 18:00."
)


@pytest.fixture
def onboarded(api):
    say(api, EVERYTHING, "yes", "yes", "that works", "that works")
    ok(api.post("/onboarding/complete"))
    return api


def profile_after(api, changes):
    suggestion = api.do("UpdateProfile", changes=changes)
    api.do("Confirm", receipt_id=suggestion["receiptId"])
    return ok(api.get("/profile"))


def test_a_limitation_is_removed_by_a_part_of_its_name(onboarded):
    assert profile_after(onboarded, {"remove_limitations": ["knee"]})["physical_constraints"] == []


def test_one_workout_moves_and_the_other_stays(onboarded):
    profile = profile_after(onboarded, {"days": {"friday": "Saturday"}, "times": {"Saturday": "09:00"}})

    times = [(row["day_of_week"], row["scheduled_time"]) for row in profile["workout_schedules"]]
    assert times == [(0, "07:00"), (5, "09:00")]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"remove_allergies": ["nuts"]}, "'nuts' is not among the allergies"),
        ({"days": {"Tuesday": "Sunday"}}, "There is no workout on 'Tuesday'"),
        ({"days": {"Friday": "Moonday"}}, "Moonday"),
        ({"times": {"Friday": None}}, "is not a time"),
        ({"days": ["Monday", "Sunday"], "times": {"Monday": "08:00"}}, "both be lists"),
    ],
)
def test_a_change_that_names_the_wrong_thing_is_refused(onboarded, changes, words):
    result = onboarded.attempt("UpdateProfile", changes=changes)

    assert result["status"] == "Failed"
    assert words in result["error"]
