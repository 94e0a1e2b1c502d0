import pytest

from tests.support.api import ok, stored_rows
from tests.support.onboarding import FORM, WORKED_EXAMPLE, answer, fill_form

ACTIONS = list(WORKED_EXAMPLE)


def finish(api):
    ok(api.post("/onboarding/complete"))
    return ok(api.get("/profile"))


def limitations(profile):
    return [each["description"] for each in profile["physical_constraints"]]


def test_the_form_alone_yields_plans_with_the_agents_switched_off(api, configure):
    configure(agent_onboarding=False)
    fill_form(api)
    assert ok(api.get("/onboarding/state"))["step_data"]["step_8"] == FORM[8]
    profile = finish(api)

    assert (profile["fitness_level"], profile["height_cm"]) == ("beginner", 165.1)
    assert limitations(profile) == ["bad left knee", "sore wrist"]
    assert [(goal["goal_type"], goal["target_weight_kg"]) for goal in profile["fitness_goals"]] == [("fat_loss", 68)]
    assert {name: profile["meal_plan"][name] for name in FORM[5]} == FORM[5]
    plan = profile["workout_plan"]
    assert (plan["plan_name"], plan["location"], plan["duration_minutes"]) == ("Beginner Fat Loss Plan", "home", 60)
    assert [bool(day["exercises"]) for day in plan["days"]] == [True, True]
    assert [each["day_of_week"] for each in profile["workout_schedules"]] == [1, 6]
    assert [each["meal_name"] for each in profile["meal_schedules"]] == ["Breakfast", "Lunch", "Tea Time"]
    assert profile["hydration_preference"]["reminder_frequency_minutes"] == 90


@pytest.mark.parametrize(("step_3", "expected"), [(None, []), ({"limitations": "I tire easily"}, ["I tire easily"])])
def test_limitations_are_optional_and_free_text(api, step_3, expected):
    fill_form(api, 8, 7, 6, 5, 4, 2, 1)
    if step_3:
        ok(api.post("/onboarding/step", {"step": 3, "data": step_3}))
    profile = finish(api)
    assert (limitations(profile), len(profile["workout_plan"]["days"])) == (expected, 2)


@pytest.mark.parametrize(
    ("step", "name"),
    [
        (1, "fitness_assessment"),
        (2, "goal_setting"),
        (4, "diet_planning"),
        (5, "diet_planning"),
        (6, "scheduling.meal_schedule"),
        (7, "workout_planning"),
        (8, "scheduling.hydration_preferences"),
    ],
)
def test_a_step_left_out_is_named(api, step, name):
    fill_form(api, *(each for each in FORM if each != step))
    response = api.post("/onboarding/complete")
    assert (response.status_code, response.json()["errors"][0]["field"]) == (400, name)
    assert str(step) in response.json()["errors"][0]["message"]


def meals(*pairs):
    return {"meals": [{"mealName": name, "scheduledTime": time} for name, time in pairs]}


def workouts(*days):
    return {"workouts": [{"day_of_week": day, "scheduled_time": "07:00"} for day in days]}


REFUSALS = [
    (0, {}, ["OUT_OF_RANGE"]),
    (1, {"level": "beginner"}, ["UNKNOWN_FIELD", "FIELD_REQUIRED"]),
    (2, {"goals": []}, ["TOO_SHORT"]),
    (2, {"goals": [{"goal_type": "fat_loss"}] * 2}, ["DUPLICATE_GOAL"]),
    (4, {"diet_type": "vegan", "intolerances": ["zorbleberry"]}, ["UNKNOWN_ALLERGEN"]),
    (5, FORM[5] | {"fats_percentage": 31}, ["INVALID_PERCENTAGES"]),
    (5, FORM[5] | {"daily_calorie_target": 1100}, ["CALORIES_TOO_LOW"]),
    (
        6,
        meals(("a", "08:00"), ("a", "09:00"), ("c", "9pm")),
        ["INVALID_TIME_FORMAT", "DUPLICATE_MEAL", "MEALS_TOO_CLOSE"],
    ),
    (6, meals(("a", "12:00"), ("b", "08:00")), ["MEALS_OUT_OF_ORDER"]),
    (6, {"meals": [7, None]}, ["INVALID_VALUE"] * 2),
    (7, workouts(0, "monday", 7, True), ["INVALID_WEEKDAY", "INVALID_WEEKDAY", "DUPLICATE_DAY"]),
    (7, workouts(0), ["TOO_SHORT"]),
    (8, {"daily_water_target_ml": 1499, "reminder_frequency_minutes": 241}, ["OUT_OF_RANGE"] * 2),
    (9, {"happy": True}, ["UNKNOWN_FIELD"]),
]


def test_a_bad_step_lists_its_faults_and_stores_nothing(api, services):
    before = stored_rows(services)
    for step, data, codes in REFUSALS:
        response = api.post("/onboarding/step", {"step": step, "data": data})
        assert (response.status_code, [fault["code"] for fault in response.json()["errors"]]) == (422, codes)
    assert stored_rows(services) == before


@pytest.mark.parametrize("order", [(answer, fill_form), (fill_form, answer)])
def test_a_complete_context_beats_a_complete_form_and_says_what_it_left_out(api, order):
    for source in order:
        source(api)
    warnings = ok(api.post("/onboarding/complete"))["warnings"]
    profile = ok(api.get("/profile"))
    assert (profile["fitness_level"], profile["age"]) == ("intermediate", None)
    assert limitations(profile) == ["no_equipment_at_home"]
    unused = [each["message"].split("'")[1] for each in warnings if each["code"] == "ANSWER_NOT_USED"]
    assert unused == ["bad left knee", "sore wrist", "sesame"]


def test_a_complete_form_beats_a_partial_context(api):
    answer(api, *ACTIONS[:4])
    fill_form(api)
    assert finish(api)["workout_plan"]["plan_name"] == "Beginner Fat Loss Plan"


def test_together_the_context_wins_and_the_form_fills_its_blanks(api):
    answer(api, "SaveFitnessAssessment", "SaveFitnessGoals")
    fill_form(api, 1, 3, 4, 5, 6, 7, 8)
    profile = finish(api)
    assert (profile["workout_plan"]["plan_name"], profile["age"]) == ("Intermediate Muscle Gain Plan", 45)
    assert limitations(profile) == ["no_equipment_at_home", "bad left knee"]


def test_the_form_can_finish_what_the_agents_began(api):
    answer(api, *ACTIONS[:7])
    fill_form(api, 5, 6, 8)
    refusal = api.post("/onboarding/complete")
    assert (refusal.status_code, refusal.json()["detail"]) == (
        400,
        "scheduling.meal_schedule does not fit. The schedule has 3 meals, and the meal plan needs 4.",
    )
    data = meals(("one", "06:00"), ("two", "10:00"), ("three", "14:00"), ("four", "18:00"))
    ok(api.post("/onboarding/step", {"step": 6, "data": data}))
    profile = finish(api)
    assert (profile["meal_plan"]["daily_calorie_target"], profile["meal_plan"]["carbs_percentage"]) == (2800, 50)
    assert profile["hydration_preference"]["daily_water_target_ml"] == 2000


def test_an_allergy_from_the_form_stands_unless_the_proposal_gives_its_own(api):
    fill_form(api, 1, 2, 4)
    meals = {"diet_type": "vegan", "meal_frequency": 3, "daily_calories": 2000}
    for given, expected in (({}, ["sesame"]), ({"allergies": []}, [])):
        api.do("ProposeMealPlan", **meals, **given)
        assert (
            ok(api.get("/onboarding/state"))["agent_context"]["diet_planning"]["preferences"]["allergies"] == expected
        )


def test_the_scheduling_agent_can_finish_what_the_form_began(api):
    fill_form(api, 1, 2, 3, 4, 5)
    answer(api, *ACTIONS[6:])
    profile = finish(api)
    assert (profile["workout_plan"]["days_per_week"], profile["meal_plan"]["meal_frequency"]) == (4, 4)


def test_a_plan_that_rested_on_the_form_is_withdrawn_when_the_form_changes(api):
    fill_form(api, 1, 2)
    answer(api, "ProposeWorkoutPlan", "ApproveWorkoutPlan")
    saved = ok(api.post("/onboarding/step", {"step": 3, "data": FORM[3]}))
    assert ([each["code"] for each in saved["warnings"]], saved["current_step"]) == (["APPROVAL_WITHDRAWN"], 4)


def test_broken_text_deep_in_a_step_is_refused(api, http):
    headers = {"Authorization": f"Bearer {api.token}", "Content-Type": "application/json"}
    response = http.post(
        "/api/v1/onboarding/step", content=r'{"step": 1, "data": {"age": {"\ud800": 1}}}', headers=headers
    )
    assert (response.status_code, response.json()["code"]) == (422, "INVALID_TEXT")
