from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stead.coach.rescheduling import meal_times, workout_days
from stead.coach.schedules import MealSchedule

FOUR_MEALS = MealSchedule(meal_times={"Breakfast": "08:00", "lunch": "13:00", "snack": "16:00", "dinner": "19:00"})


@pytest.mark.parametrize(
    ("current", "expected"),
    [
        ("Monday Wednesday Friday Saturday", "Monday Friday"),
        ("Monday Thursday", "Monday Thursday Saturday"),
        ("Saturday Sunday", "Tuesday Thursday Saturday Sunday"),
    ],
)
def test_days_are_kept_and_spread(current, expected):
    assert workout_days(current.split(), len(expected.split())) == expected.split()


def test_new_meals_fit_round_the_old_ones():
    assert meal_times(FOUR_MEALS, 2) == {"Breakfast": "08:00", "dinner": "19:00"}
    assert meal_times(FOUR_MEALS, 6) == {
        "Breakfast": "08:00",
        "morning snack": "10:30",
        "lunch": "13:00",
        "afternoon snack": "16:00",
        "dinner": "19:00",
        "evening snack": "21:00",
    }


@given(
    st.permutations(["breakfast", "lunch", "snack", "dinner", "evening snack", "Supper"]),
    st.integers(0, 1300),
    st.lists(st.integers(120, 400), min_size=1, max_size=5),
    st.integers(2, 6),
)
def test_suggested_meal_times_follow_the_rules(names, start, gaps, frequency):
    minutes = [minute for minute in accumulate(gaps, initial=start) if minute < 24 * 60]
    current = {name: f"{minute // 60:02}:{minute % 60:02}" for name, minute in zip(names, minutes, strict=False)}
    suggested = meal_times(MealSchedule(meal_times=current), frequency)
    assert len(MealSchedule(meal_times=suggested).meal_times) == frequency
