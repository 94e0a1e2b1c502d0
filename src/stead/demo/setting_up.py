"""What the demo account says once: its answers, habits, calendar and mountain."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Any

from stead.core import zones

Call = tuple[str, dict[str, Any]]
"""An action's type and fields."""

FIRST_WEIGHT_KG = 74

ONBOARDING: list[Call] = [
    (
        "SaveFitnessAssessment",
        {"fitness_level": "intermediate", "sex": "female", "age": 36, "height_cm": 171, "weight_kg": FIRST_WEIGHT_KG},
    ),
    ("SaveFitnessGoals", {"primary_goal": "fat_loss", "secondary_goal": "muscle_gain", "target_weight_kg": 66}),
    ("ProposeWorkoutPlan", {"frequency": 3, "location": "gym", "duration_minutes": 60}),
    ("ApproveWorkoutPlan", {}),
    ("ProposeMealPlan", {"diet_type": "omnivore", "allergies": ["peanuts"], "meal_frequency": 3}),
    ("ApproveMealPlan", {}),
    ("SaveWorkoutSchedule", {"days": ["Monday", "Wednesday", "Friday"], "times": ["17:30", "17:30", "17:30"]}),
    ("SaveMealSchedule", {"meal_times": {"breakfast": "07:30", "lunch": "12:30", "dinner": "19:30"}}),
    ("SaveHydrationPreferences", {"frequency_hours": 3, "target_ml": 2500}),
    ("CompleteOnboarding", {}),
]

HABITS: list[Call] = [
    ("CreateHabit", {"title": "Meditate", "frequency_unit": "Day", "due_time": "07:00"}),
    ("CreateHabit", {"title": "Read", "frequency_unit": "Day", "target": 20, "unit": "pages"}),
    ("CreateHabit", {"title": "Stretch", "frequency_unit": "Week", "frequency_quantity": 3}),
    (
        "CreateHabit",
        {"title": "Coffee", "frequency_unit": "Day", "target": 2, "unit": "cups", "target_kind": "at_most"},
    ),
    ("CreateHabit", {"title": "Phone in bed", "frequency_unit": "Day", "is_bad_habit": True}),
    ("CreateHabit", {"title": "Plan the week", "frequency_unit": "Day", "days": ["Sunday"]}),
    ("AssignTag", {"title": "Meditate", "tag_names": ["mind"]}),
    ("AssignTag", {"title": "Read", "tag_names": ["mind"]}),
    ("AssignTag", {"title": "Stretch", "tag_names": ["body"]}),
]

VERTICAL_PLAN: Call = (
    "CreateVerticalPlan",
    {"baseline_vertical_distance": 550, "baseline_duration": 170, "goal_vertical_distance": 1400, "unit": "m"}
    | {"available_days": ["Tuesday", "Thursday", "Sunday"], "long_day": "Sunday"},
)


def events(start: date, today: date, zone: str) -> Iterator[Call]:
    def event(title: str, day: date, hour: int, minutes: int, own_zone: str = zone, **more: str) -> Call:
        begins = zones.resolve(datetime.combine(day, time(hour)), own_zone)
        times = {"start_at": begins, "end_at": begins + timedelta(minutes=minutes), "event_timezone": own_zone}
        return "CreateEvent", {"title": title, **times, **more}

    yield event("Team check-in", start, 10, 30, recurrence="FREQ=WEEKLY;BYDAY=MO,TH")
    yield event("Choir", start, 20, 90, recurrence="FREQ=WEEKLY;BYDAY=TU")
    yield event("Dentist", today + timedelta(days=1), 9, 45, location="Harbour Street clinic")
    yield event("Call with the Tokyo office", today + timedelta(days=3), 17, 60, "Asia/Tokyo")
    weekend = today + timedelta(days=19 - today.weekday())
    dates = {"start_date": weekend, "end_date": weekend + timedelta(days=1)}
    yield "CreateEvent", {"title": "Hut weekend", "all_day": True, **dates}
