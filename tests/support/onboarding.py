"""One person's way through onboarding, by the agents' actions and by the form."""

from tests.support.api import ok

WORKED_EXAMPLE = {
    "SaveFitnessAssessment": {"fitness_level": "intermediate", "limitations": ["no_equipment_at_home"]},
    "SaveFitnessGoals": {"primary_goal": "muscle_gain", "secondary_goal": "fat_loss", "target_weight_kg": 75},
    "ProposeWorkoutPlan": {"frequency": 4, "location": "gym", "duration_minutes": 60},
    "ApproveWorkoutPlan": {},
    "ProposeMealPlan": {
        "diet_type": "omnivore",
        "allergies": ["dairy"],
        "dislikes": ["mushrooms"],
        "meal_frequency": 4,
        "daily_calories": 2800,
    },
    "ApproveMealPlan": {},
    "SaveWorkoutSchedule": {
        "days": ["Monday", "Wednesday", "Friday", "Saturday"],
        "times": ["07:00", "07:00", "18:00", "09:00"],
    },
    "SaveMealSchedule": {"meal_times": {"breakfast": "08:00", "lunch": "13:00", "snack": "16:00", "dinner": "19:00"}},
    "SaveHydrationPreferences": {"frequency_hours": 2, "target_ml": 3000},
}

# Someone else altogether, so that a test can tell which source an answer came from.
FORM = {
    1: {"fitness_level": "beginner", "sex": "female", "age": 45, "height_cm": 165.1, "weight_kg": 75},
    2: {"goals": [{"goal_type": "fat_loss", "target_weight_kg": 68}]},
    3: {"equipment": ["dumbbells"], "injuries": ["bad left knee"], "limitations": ["sore wrist"]},
    4: {"diet_type": "vegetarian", "allergies": ["sesame"], "intolerances": [], "dislikes": ["olives"]},
    5: {"daily_calorie_target": 1800, "protein_percentage": 25, "carbs_percentage": 45, "fats_percentage": 30},
    6: {
        "meals": [
            {"meal_name": "Breakfast", "scheduled_time": "07:30"},
            {"meal_name": "Lunch", "scheduled_time": "12:30"},
            {"meal_name": "Tea Time", "scheduled_time": "18:30"},
        ]
    },
    7: {
        "workouts": [
            {"day_of_week": 1, "scheduled_time": "17:00"},
            {"day_of_week": "sunday", "scheduled_time": "10:00"},
        ]
    },
    8: {"daily_water_target_ml": 2000, "reminder_frequency_minutes": 90},
    9: {},
}


def answer(api, *types, **changes):
    """Run these actions of the worked example, or all of them. `SaveFitnessGoals={...}` replaces fields of one."""
    results = api.run(
        *({"type": name} | WORKED_EXAMPLE[name] | changes.get(name, {}) for name in types or WORKED_EXAMPLE)
    )
    assert [result for result in results if result["status"] != "Success"] == []
    return results


def fill_form(api, *steps):
    """Save these steps of the form, or all of them."""
    for step in steps or FORM:
        ok(api.post("/onboarding/step", {"step": step, "data": FORM[step]}))


def onboard(api, **changes):
    """Take the worked example through to the end, and return the profile. `changes` are as for `answer`."""
    answer(api, **changes)
    ok(api.post("/onboarding/complete"))
    return ok(api.get("/profile"))
