import pytest

from stead.habits.goals import Circumstances, library, parts_for
from stead.habits.inputs import CreateHabit
from tests.support.api import ok
from tests.support.onboarding import onboard


def titles(goal, **circumstances):
    return [part["title"] for part in parts_for(goal, Circumstances(**circumstances))]


def test_every_goal_of_the_library_gives_valid_habits_in_both_languages():
    assert len(library()) >= 25
    for entry in library().values():
        chinese = entry["phrases"][-1]
        assert titles(chinese) == [part["zh"] for part in entry["parts"]]
        for part in parts_for(chinese, Circumstances(needs_gentle_exercise=True)):
            assert CreateHabit.parse(part).frequency_unit in ("Day", "Week", "Month")


@pytest.mark.parametrize(
    ("goal", "first_part"),
    [
        ("Getting fit", "Walk for 20 minutes"),
        ("Running a half marathon", "Easy run"),
        ("Eating healthier", "Vegetables with two meals"),
        ("Eating less sugar", "Eat regular meals"),
        ("Losing 5 kg", "Walk for 30 minutes"),
        ("Spending less time on social media", "First half hour without the phone"),
    ],
)
def test_the_most_specific_goal_is_chosen(goal, first_part):
    assert titles(goal)[0] == first_part


def test_an_injury_gets_gentler_parts():
    assert titles("Start running", needs_gentle_exercise=True)[0] == "Brisk pain-free walk for 25 minutes"


def test_someone_who_must_not_diet_gets_no_weigh_in():
    left_out = set(titles("Lose weight")) - set(titles("Lose weight", must_not_restrict_food=True))
    assert left_out == {"Choose unsweetened drinks", "Weigh in on the same morning"}


@pytest.mark.parametrize(("flag", "weighs_in"), [("anorexia", False), ("怀孕", False), ("asthma", True)])
def test_a_health_flag_counts_in_the_users_own_words(api, flag, weighs_in):
    onboard(api, SaveFitnessAssessment={"health_flags": [flag]})
    parts = api.do("SuggestBreakdown", title="Lose weight")["suggestedSubHabits"]
    assert ("Weigh in on the same morning" in [part["title"] for part in parts]) == weighs_in


def test_a_breakdown_follows_the_profiles_workout_days(api):
    onboard(api)
    strength = api.do("SuggestBreakdown", title="Get stronger")["suggestedSubHabits"][0]
    assert strength["days"] == ["Monday", "Wednesday", "Friday", "Saturday"]


def test_an_unknown_goal_asks_for_the_parts(api):
    assert api.attempt("SuggestBreakdown", title="Juggling chainsaws")["code"] == "UNKNOWN_GOAL"


def test_a_suggestion_creates_nothing_until_it_is_confirmed_with_its_edits_and_only_once(api):
    suggestion = api.do("SuggestBreakdown", title="Sleep better")
    assert (suggestion["status"], api.items("/habits")) == ("Suggestion", [])
    kept = [suggestion["suggestedSubHabits"][0] | {"title": "In bed by 22:30"}]
    api.do("Confirm", receiptId=suggestion["receiptId"], edits={"suggestedSubHabits": kept})
    assert api.attempt("Confirm", receiptId=suggestion["receiptId"])["code"] == "ALREADY_CONFIRMED"
    assert [habit["title"] for habit in api.items("/habits")] == ["Sleep better", "In bed by 22:30"]


def test_the_suggested_parts_suit_the_bulk_route_and_the_action_route(api):
    parts = api.do("SuggestBreakdown", title="Save money")["suggestedSubHabits"]
    nested = {"title": "Save money", "sub_habits": parts}
    results = ok(api.post("/habits/bulk", {"habits": [*parts, nested]}))["results"] + api.run(*parts)
    assert [result["status"] for result in results] == ["Success"] * 9
