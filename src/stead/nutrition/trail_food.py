"""Food to carry on a long climb, within a user's diet and exclusions."""

from collections import Counter
from itertools import cycle

from stead.nutrition.allergens import exclusions_for
from stead.nutrition.foods import Food, all_foods
from stead.nutrition.kitchen import measure
from stead.nutrition.plans import MealPlanRequest, Portion

_HELPINGS_G = {"banana": 120, "bagel": 100, "dates": 45, "almonds": 25, "rice_cakes": 30, "raisins": 40, "apple": 180}
_MOST_KINDS = 5


def trail_food(kcal: int, request: MealPlanRequest) -> list[Portion]:
    """Helpings in turn, until one more would be further from `kcal` than stopping."""
    exclusions = exclusions_for(request)
    helpings = [(all_foods()[key], grams) for key, grams in _HELPINGS_G.items()]
    allowed = [(food, grams) for food, grams in helpings if food.suits(request.diet_type) and not exclusions.bans(food)]
    packed: Counter[Food] = Counter()
    left = float(kcal)
    for food, grams in cycle(allowed[:_MOST_KINDS]):
        if packed and left < grams * food.per_gram.kcal / 2:
            break
        packed[food] += grams
        left -= grams * food.per_gram.kcal
    return [
        Portion(usda_id=f.usda_id, name=f.name, grams=grams, measure=measure(f, grams)) for f, grams in packed.items()
    ]
