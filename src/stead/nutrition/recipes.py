"""The recipes, and how one is adapted to a diet and its exclusions.

Each file in data/recipes is one kind of dish. `foods` gives grams for one person: a fixed amount, or `[least, most]`.
A step names foods only inside braces, `{onion garlic}`, so its wording follows a swap or an omission.
"""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, get_args

from stead.nutrition.allergens import Exclusions
from stead.nutrition.foods import Food, all_foods
from stead.nutrition.plans import DietType
from stead.nutrition.usda import read_data
from stead.nutrition.words import listed, phrases_in

Kind = Literal["breakfasts", "lunches", "dinners", "sides", "snacks", "sweets"]

_FOOD_GROUP = re.compile(r"\{([a-z_ ]+)\}")


@dataclass(frozen=True)
class Ingredient:
    food: Food
    least_g: int
    most_g: int


@dataclass(frozen=True, eq=False)
class Recipe:
    """`ingredients` is by the key that the steps use, which stays the same after a swap."""

    name: str
    kind: Kind
    minutes: int
    ingredients: Mapping[str, Ingredient]
    templates: tuple[str, ...]

    @property
    def foods(self) -> list[Food]:
        return [ingredient.food for ingredient in self.ingredients.values()]

    @property
    def steps(self) -> list[str]:
        return [_FOOD_GROUP.sub(self._wording, template) for template in self.templates]

    def _wording(self, group: re.Match[str]) -> str:
        words = (self.ingredients[key].food.word for key in group[1].split() if key in self.ingredients)
        return listed(list(dict.fromkeys(words)))


@cache
def all_recipes() -> tuple[Recipe, ...]:
    return tuple(
        _recipe(name, kind, entry)
        for kind in get_args(Kind)
        for name, entry in tomllib.loads(read_data("recipes", f"{kind}.toml")).items()
    )


def allowed_recipes(diet: DietType, exclusions: Exclusions) -> list[Recipe]:
    """The recipes that can be made with no excluded food, in their ingredients or in their wording."""
    allowed = {key: food for key, food in all_foods().items() if food.suits(diet) and not exclusions.bans(food)}
    adapted = filter(None, (_adapted(recipe, allowed) for recipe in all_recipes()))
    return [recipe for recipe in adapted if not _mentions(recipe, exclusions)]


def _recipe(name: str, kind: Kind, entry: dict[str, Any]) -> Recipe:
    ingredients = {
        key: Ingredient(all_foods()[key], *(grams if isinstance(grams, list) else (grams, grams)))
        for key, grams in entry["foods"].items()
    }
    return Recipe(name, kind, entry["minutes"], ingredients, tuple(entry["steps"]))


def _adapted(recipe: Recipe, allowed: Mapping[str, Food]) -> Recipe | None:
    kept = {}
    for key, ingredient in recipe.ingredients.items():
        food = ingredient.food
        if key in allowed:
            kept[key] = ingredient
        elif phrases_in(recipe.name) & (food.families | phrases_in(food.word)):
            return None
        elif swap := next((allowed[other] for other in food.swaps if other in allowed), None):
            kept[key] = replace(ingredient, food=swap)
        elif not food.optional:
            return None
    templates = []
    for template in recipe.templates:
        has_food = [any(key in kept for key in group.split()) for group in _FOOD_GROUP.findall(template)]
        # A step that has lost all of its foods goes. One that has lost only some of its groups no longer makes sense.
        if all(has_food):
            templates.append(template)
        elif any(has_food):
            return None
    return replace(recipe, ingredients=kept, templates=tuple(templates)) if kept else None


def _mentions(recipe: Recipe, exclusions: Exclusions) -> bool:
    if (exclusions.phrases | exclusions.dish_names) & phrases_in(recipe.name):
        return True
    return bool(exclusions.phrases) and any(exclusions.phrases & phrases_in(step) for step in recipe.steps)
