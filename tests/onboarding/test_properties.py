"""The thirteen properties of scheduling and completion. A rule that needs no stored state is tested on the action."""

import re
from datetime import UTC, datetime, timedelta
from itertools import accumulate

import pytest
import sqlalchemy as sa
from hypothesis import given, settings
from hypothesis import strategies as st

from stead.coach.schedules import meal_count_faults
from stead.core.errors import InvalidError
from stead.onboarding.actions import SaveHydrationPreferences, SaveMealSchedule, SaveWorkoutSchedule
from stead.onboarding.readiness import OnboardingIncompleteError, choose, complete_answers
from stead.onboarding.sections import AgentContext
from stead.onboarding.sources import Sources
from stead.onboarding.tables import onboarding_states
from stead.profile.tables import profiles
from tests.onboarding.faults import failing_write, profile_row_counts
from tests.support.api import ok
from tests.support.onboarding import WORKED_EXAMPLE, answer

hundred = settings(max_examples=100)

DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
SMALL = {
    "ProposeWorkoutPlan": {"frequency": 2, "duration_minutes": 20},
    "ProposeMealPlan": {"meal_frequency": 2, "daily_calories": 1600},
    "SaveWorkoutSchedule": {"days": ["Monday", "Thursday"], "times": ["07:00", "07:00"]},
    "SaveMealSchedule": {"meal_times": {"brunch": "10:00", "dinner": "18:00"}},
}


def clock(minute):
    return f"{minute // 60:02}:{minute % 60:02}"


ALL_TIMES = frozenset(map(clock, range(24 * 60)))
times = st.integers(0, 24 * 60 - 1).map(clock)
time_like = st.one_of(
    times,
    st.builds("{:02}:{:02}".format, st.integers(0, 30), st.integers(0, 70)),
    st.builds(str.format, st.sampled_from([" {}", "{} ", "{}\n", "{}:00", "{}pm", "+{}"]), times),
    times.map(lambda time: time.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))),
    times.map(lambda time: time[1:]),
    st.text("0123456789:. ", max_size=6),
)
meal_names = st.text("abcXYZ_ é早", min_size=1, max_size=8).filter(str.strip)


def workout_days(count):
    return st.permutations(DAYS).map(lambda days: days[:count])


@st.composite
def meal_schedules(draw, count):
    names = draw(st.lists(meal_names, min_size=count, max_size=count, unique=True))
    gaps = draw(st.lists(st.integers(120, 150), min_size=count - 1, max_size=count - 1))
    return dict(zip(names, map(clock, accumulate(gaps, initial=draw(st.integers(0, 360)))), strict=True))


def faults(action, **fields):
    try:
        action.parse(fields)
    except InvalidError as error:
        return list(error.faults)
    return []


def codes(action, **fields):
    return [fault.code for fault in faults(action, **fields)]


@hundred
@given(st.sampled_from([*DAYS, "Moonday", "Mon", "sunday", "FRIDAY"]) | st.text("MondayFris é", max_size=9))
def test_weekday_names(day):
    """Feature: scheduling-agent-completion, Property 1: Only the seven weekday names are accepted; the error names the bad one ("Moonday") and lists the valid ones"""  # noqa: E501
    found = faults(SaveWorkoutSchedule, days=[day], times=["07:00"])
    if day.lower() in map(str.lower, DAYS):
        assert found == []
    else:
        [fault] = found
        assert (fault.code, fault.field) == ("INVALID_WEEKDAY", "days")
        assert all(word in fault.message for word in [repr(day), *DAYS])


@hundred
@given(time_like)
def test_workout_time_format(time):
    """Feature: scheduling-agent-completion, Property 2: Workout times are HH:MM, 00:00 to 23:59, in ASCII digits with nothing around them"""  # noqa: E501
    expected = [] if time in ALL_TIMES else ["INVALID_TIME_FORMAT"]
    assert codes(SaveWorkoutSchedule, days=["Monday"], times=[time]) == expected


@hundred
@given(st.integers(2, 7).flatmap(workout_days), st.lists(times, min_size=2, max_size=8))
def test_as_many_times_as_days(days, chosen):
    """Feature: scheduling-agent-completion, Property 3: days and times are equally long; the error gives both counts"""
    messages = [fault.message for fault in faults(SaveWorkoutSchedule, days=days, times=chosen)]
    complaint = f"There are {len(days)} days and {len(chosen)} times. Give one time for each day."
    assert messages == ([] if len(days) == len(chosen) else [complaint])


@hundred
@given(meal_names, time_like)
def test_meal_time_format(name, time):
    """Feature: scheduling-agent-completion, Property 4: Meal times have the same format"""
    assert codes(SaveMealSchedule, meal_times={name: time}) == ([] if time in ALL_TIMES else ["INVALID_TIME_FORMAT"])


@hundred
@given(st.integers(2, 7).flatmap(meal_schedules), st.integers(2, 6))
def test_as_many_meals_as_the_plan(meals, frequency):
    """Feature: scheduling-agent-completion, Property 5: The number of meals equals the meal plan's meal_frequency; the error gives both"""  # noqa: E501
    messages = [fault.message for fault in meal_count_faults(SaveMealSchedule(meal_times=meals), frequency)]
    complaint = f"The schedule has {len(meals)} meals, and the meal plan needs {frequency}."
    assert messages == ([] if len(meals) == frequency else [complaint])


@hundred
@given(st.integers(-2, 7) | st.integers())
def test_reminder_hours(hours):
    """Feature: scheduling-agent-completion, Property 6: frequency_hours is 1 to 4"""
    expected = [] if hours in (1, 2, 3, 4) else ["OUT_OF_RANGE"]
    assert codes(SaveHydrationPreferences, frequency_hours=hours, target_ml=2000) == expected


@hundred
@given(st.sampled_from([1499, 1500, 5000, 5001]) | st.integers(-1000, 8000))
def test_water_target(target_ml):
    """Feature: scheduling-agent-completion, Property 7: target_ml is 1,500 to 5,000"""
    expected = [] if 1500 <= target_ml <= 5000 else ["OUT_OF_RANGE"]
    assert codes(SaveHydrationPreferences, frequency_hours=2, target_ml=target_ml) == expected


def test_saves_are_stamped(api, set_now):
    """Feature: scheduling-agent-completion, Property 8: Each successful save stamps completed_at in the format YYYY-MM-DDTHH:MM:SSZ"""  # noqa: E501
    answer(api, **SMALL)
    saves = ["SaveWorkoutSchedule", "SaveMealSchedule", "SaveHydrationPreferences"]
    sections = dict.fromkeys(saves, "scheduling") | {
        "SaveFitnessAssessment": "fitness_assessment",
        "SaveFitnessGoals": "goal_setting",
        "ApproveWorkoutPlan": "workout_planning",
        "ApproveMealPlan": "diet_planning",
    }

    @hundred
    @given(st.sampled_from(sorted(sections)), st.integers(0, 10**6))
    def check(name, seconds):
        now = datetime(2026, 3, 17, tzinfo=UTC) + timedelta(seconds=seconds)
        set_now(now.isoformat())
        answer(api, name, **SMALL)
        stamp = ok(api.get("/onboarding/state"))["agent_context"][sections[name]]["completed_at"]
        assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", stamp)
        assert now <= datetime.fromisoformat(stamp) < now + timedelta(minutes=10)

    check()


def complete_context():
    stamp = {"completed_at": "2026-03-16T16:12:33Z"}
    return {
        "fitness_assessment": WORKED_EXAMPLE["SaveFitnessAssessment"] | stamp,
        "goal_setting": WORKED_EXAMPLE["SaveFitnessGoals"] | stamp,
        "workout_planning": {"preferences": WORKED_EXAMPLE["ProposeWorkoutPlan"], "user_approved": True} | stamp,
        "diet_planning": {"preferences": WORKED_EXAMPLE["ProposeMealPlan"], "user_approved": True} | stamp,
        "scheduling": {
            "workout_schedule": WORKED_EXAMPLE["SaveWorkoutSchedule"],
            "meal_schedule": WORKED_EXAMPLE["SaveMealSchedule"]["meal_times"],
            "hydration_preferences": WORKED_EXAMPLE["SaveHydrationPreferences"],
        }
        | stamp,
    }


REQUIRED = [
    *complete_context(),
    *(f"{section}.completed_at" for section in complete_context()),
    "workout_planning.user_approved",
    "diet_planning.user_approved",
    "scheduling.workout_schedule",
    "scheduling.meal_schedule",
    "scheduling.hydration_preferences",
]


@hundred
@given(st.sets(st.sampled_from(REQUIRED), min_size=1))
def test_all_that_is_missing_is_named(removed):
    """Feature: scheduling-agent-completion, Property 9: Any missing section, timestamp, approval or schedule raises OnboardingIncompleteError, naming each"""  # noqa: E501
    context = complete_context()
    for section, _, part in (name.partition(".") for name in sorted(removed, reverse=True)):
        context[section].pop(part) if part else context.pop(section)
    gone = [name for name in REQUIRED if name in removed or name.partition(".")[0] in removed]
    # A section that is not there has no timestamp to complain of.
    expected = {name for name in gone if not (name.endswith("_at") and name.partition(".")[0] in removed)}

    with pytest.raises(OnboardingIncompleteError) as raised:
        complete_answers(choose(Sources(AgentContext.model_validate(context))))
    assert {fault.field for fault in raised.value.faults} == expected
    assert all(name in str(raised.value) for name in expected)


def start_again(services):
    with services.database.write() as connection:
        connection.execute(profiles.delete())
        connection.execute(onboarding_states.update().values(is_complete=False))


def test_every_row_or_none(api, services):
    """Feature: scheduling-agent-completion, Property 10: Profile creation makes every row or none"""
    answer(api, **SMALL)
    split = ok(api.get("/onboarding/state"))["agent_context"]["workout_planning"]["proposed_plan"]["training_split"]

    @hundred
    @given(workout_days(2), times, meal_schedules(2), st.sampled_from([None, "fat_loss"]), st.booleans())
    def check(days, time, meals, second_goal, is_approved):
        actions = [
            {"type": "SaveFitnessGoals", "primary_goal": "muscle_gain", "secondary_goal": second_goal},
            {"type": "SaveWorkoutSchedule", "days": days, "times": [time, time]},
            {"type": "SaveMealSchedule", "meal_times": meals},
        ]
        if not is_approved:
            actions.append({"type": "ProposeWorkoutPlan", "frequency": 2, "location": "home", "duration_minutes": 20})
        *saves, completion = api.run(*actions, {"type": "CompleteOnboarding"})
        counts = profile_row_counts(services)
        if is_approved:
            start_again(services)
        else:
            api.do("Undo", receiptId=saves[-1]["receiptId"])

        assert completion["status"] == ("Success" if is_approved else "Failed")
        every_row = {
            "profiles": 1,
            "physical_constraints": 1,
            "fitness_goals": 2 if second_goal else 1,
            "dietary_preferences": 1,
            "meal_plans": 1,
            "meal_plan_days": 7,
            "shopping_lists": 1,
            "workout_plans": 1,
            "workout_days": 2,
            "workout_exercises": sum(len(day["exercises"]) for day in split),
            "workout_schedules": 2,
            "meal_schedules": 2,
            "hydration_preferences": 1,
            "profile_versions": 1,
        }
        assert counts == (every_row if is_approved else {})

    check()


def test_a_failure_leaves_nothing(api, services):
    """Feature: scheduling-agent-completion, Property 11: A failure injected at any point, a constraint violation too, leaves no row and leaves onboarding open"""  # noqa: E501
    answer(api, **SMALL)
    with failing_write(at=None) as writes:
        ok(api.post("/onboarding/complete"))
    start_again(services)
    errors = [RuntimeError("broken"), sa.exc.OperationalError("INSERT", {}, OSError("disk full")), MemoryError(), None]

    @hundred
    @given(st.integers(0, len(writes) - 1), st.sampled_from(errors))
    def check(position, error):
        with failing_write(at=position, error=error):
            assert api.post("/onboarding/complete").status_code == 500
        assert profile_row_counts(services) == {}
        assert ok(api.get("/onboarding/state"))["is_complete"] is False

    check()


@hundred
@given(st.integers(0, 1000), st.sampled_from([0, 119, 120]) | st.integers(0, 400))
def test_meals_are_two_hours_apart(start, gap):
    """Feature: scheduling-agent-completion, Property 12: Consecutive meals are at least 2 hours apart (exactly 2 passes); the error names both meals and the gap"""  # noqa: E501
    found = faults(SaveMealSchedule, meal_times={"Elevenses": clock(start), "highTea": clock(start + gap)})
    assert [fault.code for fault in found] == ([] if gap >= 120 else ["MEALS_TOO_CLOSE"])
    assert all(word in fault.message for fault in found for word in ("Elevenses", "highTea", f" {gap} minute"))


@hundred
@given(st.integers(2, 6).flatmap(meal_schedules), st.data())
def test_meals_are_in_time_order(meals, data):
    """Feature: scheduling-agent-completion, Property 13: Meals are in time order as given"""
    names = data.draw(st.permutations(list(meals)))
    found = set(codes(SaveMealSchedule, meal_times={name: meals[name] for name in names}))
    assert found == (set() if names == list(meals) else {"MEALS_OUT_OF_ORDER"})
