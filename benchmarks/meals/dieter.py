"""`python -m benchmarks.meals.dieter`: how near the weekly review brings someone whom the formula misjudges.

The dieter aims at the target and misses it by chance, skips some days' logs, half-logs others, weighs in on most
days on a noisy scale, and accepts each weekly suggestion.
"""

import random
from datetime import date, timedelta
from statistics import fmean

from stead.coach.review.expenditure import WINDOW_DAYS, Intake, estimate, next_target, well_logged
from stead.nutrition.plans import MealPlanRequest
from stead.nutrition.targets import least_kcal, prescribe, target_for

_PERSON = MealPlanRequest(
    sex="male", age=30, height_cm=180, weight_kg=80, primary_goal="fat_loss", diet_type="omnivore", meal_frequency=3
)
_FORMULA_KCAL = 1780 * 1.375
_EATING_SD_KCAL, _LOGGING_SD, _SCALE_SD_KG = 200, 0.05, 0.5
_UNLOGGED, _HALF_LOGGED, _UNWEIGHED = 0.12, 0.05, 0.2


def final_error_kcal(seed: int, offset_kcal: float, weeks: int) -> float:
    """The target after so many weeks, less the 80% of true expenditure that it should be."""
    chance, today = random.Random(seed), date(2026, 1, 5)
    burned, weight_kg, target = _FORMULA_KCAL + offset_kcal, 80.0, prescribe(_PERSON).targets.calories
    intakes: dict[date, Intake] = {}
    weights: dict[date, float] = {}
    for _ in range(weeks):
        for _ in range(7):
            if chance.random() > _UNWEIGHED:
                weights[today] = round(chance.gauss(weight_kg, _SCALE_SD_KG), 1)
            eaten = chance.gauss(target, _EATING_SD_KCAL)
            if (diligence := chance.random()) > _UNLOGGED:
                share = 0.5 if diligence < _UNLOGGED + _HALF_LOGGED else chance.gauss(1, _LOGGING_SD)
                intakes[today] = Intake(eaten * share)
            weight_kg += (eaten - burned) / 7700
            today += timedelta(days=1)
        recent = {day: intake for day, intake in intakes.items() if (today - day).days < WINDOW_DAYS}
        if kcal := estimate(well_logged(recent, today), weights).calories:
            target = next_target(target, target_for(_PERSON, kcal), least_kcal(_PERSON)) or target
    return target - 0.8 * burned


if __name__ == "__main__":
    for offset in (300, -300):
        errors = [final_error_kcal(seed, offset, weeks=6) for seed in range(1000)]
        sizes = list(map(abs, errors))
        print(
            f"Expenditure {offset:+} kcal: after six weeks the target is {fmean(sizes):.0f} kcal off on average "
            f"(bias {fmean(errors):+.0f}), and within 100 for {fmean(size <= 100 for size in sizes):.0%} of 1,000 seeds"
        )
