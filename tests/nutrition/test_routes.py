import re

import pytest

from tests.support.api import ok

PATH = "/meal-plans/preview"
BODY = {"diet_type": "omnivore", "meal_frequency": 4, "daily_calories": 2800}


def test_a_preview_with_no_body_figures(api):
    response = api.post(PATH, BODY | {"allergies": ["Dairy"], "dislikes": ["mushrooms"]})
    plan = ok(response)
    assert plan["targets"] == {"calories": 2800, "protein_g": 175, "carbs_g": 350, "fats_g": 78}
    assert plan["warnings"] == []
    slots = [[meal["slot"] for meal in day["meals"]] for day in plan["days"]]
    assert slots == [["breakfast", "lunch", "snack", "dinner"]] * 7
    assert not re.search(r"mushroom|cheese|yogurt|whey|pesto|low-fat milk", response.text, re.IGNORECASE)


def test_it_needs_a_token(http):
    assert http.post(f"/api/v1{PATH}", json=BODY).status_code == 401


@pytest.mark.parametrize(
    ("fields", "faults"),
    [
        (
            {"daily_calories": 900, "allergies": ["blorp"]},
            [("daily_calories", "CALORIES_TOO_LOW"), ("allergies", "UNKNOWN_ALLERGEN")],
        ),
        ({"intolerances": ["blorp"]}, [("intolerances", "UNKNOWN_ALLERGEN")]),
        ({"daily_calories": None}, [("daily_calories", "FIELD_REQUIRED")]),
        ({"meal_frequency": 7}, [("meal_frequency", "OUT_OF_RANGE")]),
        ({"macro_percentages": {"protein": 50, "carbs": 50, "fats": 50}}, [("macro_percentages", "INVALID_VALUE")]),
    ],
)
def test_bad_requests_name_every_fault(api, fields, faults):
    response = api.post(PATH, BODY | fields)
    assert response.status_code == 422
    assert [(error["field"], error["code"]) for error in response.json()["errors"]] == faults
