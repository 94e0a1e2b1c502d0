"""Chooses a day's dishes: varied, big enough for each meal, and likely to reach the macronutrient targets."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from stead.core.errors import InvalidError
from stead.nutrition.foods import Food, nutrients_of
from stead.nutrition.recipes import Kind, Recipe
from stead.nutrition.targets import KCAL_PER_G_CARBS, KCAL_PER_G_FAT, KCAL_PER_G_PROTEIN
from stead.nutrition.usda import Nutrients

LARGE_MEAL_KCAL = 1200
MOST_USES_A_WEEK = 3

_MOST_DISHES = 4
_STARCHES = {
    "rice",
    "pasta",
    "noodle",
    "potato",
    "sweet potato",
    "quinoa",
    "couscous",
    "bulgur",
    "buckwheat",
    "polenta",
}
_STAPLE_KCAL = 45
_SLOT_WEIGHTS = {"breakfast": 0.85, "lunch": 1.0, "dinner": 1.1, "snack": 0.45}
# The kinds that can lead a meal and the kinds that can join it, each with a cost for being second best.
_LEADS: dict[str, dict[Kind, float]] = {
    "breakfast": {"breakfasts": 0},
    "lunch": {"lunches": 0, "dinners": 0.6},
    "dinner": {"dinners": 0, "lunches": 0.9},
    "snack": {"snacks": 0, "sweets": 0, "sides": 2.5},
}
_EXTRAS: dict[str, dict[Kind, float]] = {
    "breakfast": {"sweets": 0, "breakfasts": 2},
    "lunch": {"sides": 0, "sweets": 0.2, "snacks": 0.5, "lunches": 2},
    "dinner": {"sides": 0, "sweets": 0.2, "snacks": 0.8, "lunches": 2},
    "snack": {"snacks": 0, "sweets": 0},
}


class Shares(NamedTuple):
    """Fractions of energy."""

    protein: float
    carbs: float
    fat: float


@dataclass(frozen=True)
class Course:
    """One meal of a menu, before its portions are set."""

    slot: str
    kcal: float
    recipes: tuple[Recipe, ...]


@dataclass(frozen=True, eq=False)
class Candidate:
    """A recipe with what its portion ranges can give."""

    recipe: Recipe
    least_kcal: float
    ample_kcal: float
    share_ranges: tuple[tuple[float, float], ...]
    main_food: Food
    staples: frozenset[str]
    """What its bulk is made of. A meal does not want two dishes of one kind, as pasta with potatoes would be."""
    fiber_g_per_kcal: float

    @classmethod
    def of(cls, recipe: Recipe) -> "Candidate":
        middle = _sized(recipe, 0.5)
        main = max(recipe.ingredients.values(), key=lambda item: item.most_g * item.food.per_gram.protein_g)
        ranges = tuple(_share_range(recipe, macro, share) for macro, share in enumerate(shares_of(middle)))
        least, ample = _sized(recipe, 0).kcal, _sized(recipe, 0.75).kcal
        return cls(recipe, least, ample, ranges, main.food, _staples(recipe), middle.fiber_g / middle.kcal)

    def distance_from(self, aim: Shares) -> float:
        gaps = [max(low - share, share - high, 0) for share, (low, high) in zip(aim, self.share_ranges, strict=True)]
        return 2 * gaps[0] + 0.5 * gaps[1] + gaps[2]


def shares_of(nutrients: Nutrients) -> Shares:
    kcal = nutrients.kcal or 1
    return Shares(
        nutrients.protein_g * KCAL_PER_G_PROTEIN / kcal,
        nutrients.carbs_g * KCAL_PER_G_CARBS / kcal,
        nutrients.fat_g * KCAL_PER_G_FAT / kcal,
    )


def kcal_by_slot(slots: Sequence[str], calories: int) -> dict[str, float]:
    """Dinner is the largest and snacks the smallest, evened out where that avoids a large meal."""
    weights = [_SLOT_WEIGHTS[_role(slot)] for slot in slots]
    sizes, even = [calories * weight / sum(weights) for weight in weights], calories / len(slots)
    ceiling = max(LARGE_MEAL_KCAL - 100, even)
    unevenness = min(1, (ceiling - even) / (max(sizes) - even))
    return {slot: even + (size - even) * unevenness for slot, size in zip(slots, sizes, strict=True)}


def choose_menu(sizes: dict[str, float], costs: dict[Candidate, float], chance: random.Random) -> list[Course]:
    """The cheapest dishes for each meal, give or take some chance, with none twice."""
    left = {candidate: cost + chance.random() for candidate, cost in costs.items()}
    # Every meal gets its main dish before any gets a second.
    leads = {slot: _take(left, _LEADS[_role(slot)], kcal) for slot, kcal in sizes.items()}
    menu = []
    for slot, lead in leads.items():
        if lead is None:
            reason = f"The diet, allergies and dislikes leave too few {_role(slot)} dishes for a week"
            rule = f"with none more than {MOST_USES_A_WEEK} times. Allow more foods, or choose fewer meals."
            raise InvalidError("NO_FEASIBLE_PLAN", f"{reason}, {rule}")
        menu.append(Course(slot, sizes[slot], _filled(lead, left, _role(slot), sizes[slot])))
    return menu


def courses_for(slot: str, kcal: float, costs: dict[Candidate, float]) -> Iterator[Course]:
    """One meal around each dish that can lead it, the most welcome first."""
    leads = dict(costs)
    while lead := _take(leads, _LEADS[_role(slot)], kcal):
        others = {dish: cost + (dish.main_food is lead.main_food) for dish, cost in costs.items() if dish is not lead}
        yield Course(slot, kcal, _filled(lead, others, _role(slot), kcal))


def _filled(lead: Candidate, left: dict[Candidate, float], role: str, kcal: float) -> tuple[Recipe, ...]:
    dishes = [lead]
    while len(dishes) < _MOST_DISHES and (short := kcal - sum(dish.ample_kcal for dish in dishes)) > 0.08 * kcal:
        served = Counter(dish.recipe.kind for dish in dishes)
        kinds = {kind: cost + 0.7 * served[kind] for kind, cost in _EXTRAS[role].items()}
        served_staples = frozenset[str]().union(*(dish.staples for dish in dishes))
        extra = _take(left, kinds, short, kcal - sum(dish.least_kcal for dish in dishes), served_staples)
        if extra is None:
            break
        dishes.append(extra)
    return (lead.recipe, *sorted((dish.recipe for dish in dishes[1:]), key=lambda recipe: recipe.kind == "sweets"))


def _take(
    left: dict[Candidate, float],
    kinds: dict[Kind, float],
    kcal: float,
    room_kcal: float | None = None,
    beside: frozenset[str] = frozenset(),
) -> Candidate | None:
    """Remove and return the best dish to supply `kcal`. Others built on the same food become less welcome."""
    room = room_kcal or kcal

    def cost(candidate: Candidate) -> float:
        too_small, too_big = max(0, 1 - candidate.ample_kcal / kcal), max(0, candidate.least_kcal / room - 0.9)
        sameness = len(candidate.staples & beside)
        return left[candidate] + kinds[candidate.recipe.kind] + 1.5 * too_small + 3 * too_big + 2.5 * sameness

    best = min((candidate for candidate in left if candidate.recipe.kind in kinds), key=cost, default=None)
    if best is not None:
        del left[best]
        for candidate in left:
            if candidate.main_food is best.main_food:
                left[candidate] += 1
            elif candidate.staples & best.staples & {"legume", "seafood"}:
                left[candidate] += 0.7
    return best


def _role(slot: str) -> str:
    return "snack" if slot.endswith("snack") else slot


def _staples(recipe: Recipe) -> frozenset[str]:
    foods = (item.food for item in recipe.ingredients.values() if item.most_g * item.food.per_gram.kcal > _STAPLE_KCAL)
    return frozenset(filter(None, map(_staple, foods)))


def _staple(food: Food) -> str | None:
    if "oil" in food.families or "sugar" in food.families:
        return None
    if food.diet == "pescatarian":
        return "seafood"
    if food.families & _STARCHES and food.aisle != "Chilled":
        return "starch"
    return next((family for family in ("legume", "bread", "juice") if family in food.families), food.key)


def _sized(recipe: Recipe, size: float) -> Nutrients:
    items = recipe.ingredients.values()
    return nutrients_of((item.food, item.least_g + size * (item.most_g - item.least_g)) for item in items)


def _share_range(recipe: Recipe, macro: int, middle_share: float) -> tuple[float, float]:
    """A macronutrient's share with the foods that are rich in it served sparingly, then generously."""
    items = [(item, shares_of(item.food.per_gram)[macro] > middle_share) for item in recipe.ingredients.values()]

    def share(rich_size: float) -> float:
        amounts = (
            (item.food, item.least_g + (rich_size if is_rich else 1 - rich_size) * (item.most_g - item.least_g))
            for item, is_rich in items
        )
        return shares_of(nutrients_of(amounts))[macro]

    return share(0.3), share(0.7)
